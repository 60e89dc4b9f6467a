"""CPU for each reading, against a bare pull, parse and acknowledge loop.

    python -m benchmarks.nats_cpu [--readings N] [--sensors N] [PATTERN ...]

Both read the same backlog, in which a tenth of the readings are out of bounds:

standing    a tenth of the sensors are outside all the time
excursions  each sensor is outside for 100 readings of every 1,000
spikes      a tenth of the readings, at random, each raising and clearing an alert
"""

import argparse
import asyncio
import json
from random import Random
import signal
from time import process_time

from benchmarks.nats_rig import rig
from tests.support.nats import reading

PATTERNS = {
    "standing": lambda sensor, turn, dice: sensor % 10 == 0,
    "excursions": lambda sensor, turn, dice: (turn + sensor * 37) % 1000 < 100,
    "spikes": lambda sensor, turn, dice: dice.random() < 0.1,
}


def readings(pattern, count, sensors):
    """Give readings from the sensors in turn."""
    dice = Random(1)
    for index in range(count):
        turn, sensor = divmod(index, sensors)
        middle = 1300 if PATTERNS[pattern](sensor, turn, dice) else 700
        yield reading(round(dice.gauss(middle, 30), 1), location=f"room {sensor}")


async def bare_loop(js, count):
    """Give the CPU seconds that the plainest consumer needs."""
    pulls = await js.pull_subscribe("", "bare", stream="sensors_environmental")
    began = process_time()
    for _ in range(count // 10):
        for message in await pulls.fetch(10, timeout=30):
            json.loads(message.data)
            await message.ack()
    return process_time() - began


async def measure(pattern, count, sensors):
    """Print one pattern's figures."""
    async with rig() as made:
        process = await made.watch()
        await made.caught_up()
        made.watcher.signal(signal.SIGSTOP)
        await made.house.pour(readings(pattern, count, sensors))
        began = sum(process.cpu_times()[:2])
        made.watcher.signal(signal.SIGCONT)
        await made.caught_up()
        ours = sum(process.cpu_times()[:2]) - began
        assert made.metric("readings_total") >= count
        bare = await bare_loop(made.house.js, count)
        print(
            f"{pattern}: {ours / count * 1e6:.1f} µs a reading, bare loop "
            f"{bare / count * 1e6:.1f} µs, ratio {ours / bare:.2f} "
            f"({made.metric('alerts_total'):.0f} alert messages)"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("patterns", nargs="*", choices=PATTERNS)
    parser.add_argument("--readings", type=int, default=100_000)
    parser.add_argument("--sensors", type=int, default=100)
    given = parser.parse_args()
    for name in given.patterns or PATTERNS:
        asyncio.run(measure(name, given.readings, given.sensors))
