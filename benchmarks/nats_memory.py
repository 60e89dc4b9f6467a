"""Memory with many sensors and a model attached, over a long run.

    python -m benchmarks.nats_memory [--sensors N] [--rounds N] [--standing]

In each round every sensor reports ten times, and another tenth of them is outside;
with --standing it is always the same tenth.
"""

import argparse
import asyncio
import json

from benchmarks.nats_rig import rig
from tests.support.model import ModelServer
from tests.support.nats import reading


async def main(sensors, rounds, standing):
    """Print the resident memory after each round."""
    async with rig() as made, ModelServer() as model:
        model.default = json.dumps(
            {"action": "Air it", "priority": 1, "reason": "Stuffy"}
        )
        process = await made.watch("--llm-model", "scripted", "--llm-url", model.url)
        print(f"at the start: {process.memory_info().rss / 1e6:.0f} MB")
        for turn in range(1, rounds + 1):
            shift = 0 if standing else turn
            await made.house.pour(
                reading(1300 if (n + shift) % 10 == 0 else 700, location=f"room {n}")
                for _ in range(10)
                for n in range(sensors)
            )
            await made.caught_up()
            megabytes = process.memory_info().rss / 1e6
            print(f"{turn * sensors * 10:,} readings: {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sensors", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--standing", action="store_true")
    asyncio.run(main(**vars(parser.parse_args())))
