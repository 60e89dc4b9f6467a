"""Time from a reading to its notification, and from a kill -9 to advice.

python -m benchmarks.nats_latency
"""

import asyncio
import json
from statistics import median
from time import monotonic

from benchmarks.nats_rig import rig
from tests.support.model import ModelServer

# The advisor allows 20 model calls an hour.
ROUNDS = 15


async def main():
    """Print both figures."""
    async with rig() as made, ModelServer() as model:
        model.default = json.dumps(
            {"action": "Air it", "priority": 1, "reason": "Stuffy"}
        )
        await made.watch("--llm-model", "scripted", "--llm-url", model.url)
        told = await made.house.client.subscribe("notifications.climatecore")
        times = []
        for room in range(ROUNDS):
            await asyncio.sleep(0.5)
            began = monotonic()
            await made.house.read(1500, location=f"room {room}")
            assert b"Air it" in (await told.next_msg(60)).data
            times.append(monotonic() - began)
        print(
            f"reading to notification: median {median(times):.3f} s, first "
            f"{times[0]:.3f} s, slowest of the rest {max(times[1:]):.3f} s"
        )

        model.hang().hang()
        await made.house.read(1500, location="crash")
        await model.received(ROUNDS + 1)
        made.watcher.kill()
        began = monotonic()
        made.watcher.start()
        await told.next_msg(120)
        print(f"kill -9 to advice, the model silent: {monotonic() - began:.1f} s")


if __name__ == "__main__":
    asyncio.run(main())
