"""What Steward adds to state changes that no rule is about, and how it takes a storm.

python -m benchmarks.state_changes
"""

import argparse
import asyncio
from collections.abc import Awaitable
import gc
from statistics import median
import tempfile
import time

from homeassistant.core import HomeAssistant, callback

from tests.support.instance import Instance
from tests.support.steward import set_up_steward

RATE = 1000
ATTRIBUTES = {"device_class": "power", "unit_of_measurement": "W"}
SMOKE = {"device_class": "smoke"}


async def cpu_for_changes(
    hass: HomeAssistant, entities: int, turn: int, batch: int
) -> float:
    """Give the CPU seconds of one second's changes, made `batch` at a time."""
    gc.collect()
    started = time.process_time()
    for n in range(turn * RATE, (turn + 1) * RATE):
        hass.states.async_set(f"sensor.power_{n % entities}", str(n), ATTRIBUTES)
        if n % batch == 0:
            await asyncio.sleep(batch / RATE)
    return time.process_time() - started


async def longest_hold(work: Awaitable[object]) -> float:
    """Give the most CPU seconds that one pass of the event loop took meanwhile."""
    task, longest = asyncio.ensure_future(work), 0.0
    while not task.done():
        started = time.thread_time()
        await asyncio.sleep(0)
        longest = max(longest, time.thread_time() - started)
    return longest


async def storm(hass: HomeAssistant, alarms: int) -> None:
    """Set off many smoke alarms, and time their notification."""
    told = asyncio.Event()
    hass.bus.async_listen("steward_advice", callback(lambda event: told.set()))

    async def burn() -> None:
        started = time.perf_counter()
        for n in range(alarms):
            hass.states.async_set(f"binary_sensor.smoke_{n}", "on", SMOKE)
            if n % 20 == 0:
                await asyncio.sleep(0)
        await told.wait()
        print(f"{alarms} critical alerts told in {time.perf_counter() - started:.2f} s")
        await asyncio.sleep(1)

    print(f"longest hold of the loop: {await longest_hold(burn()) * 1000:.0f} ms")


async def main(entities: int, rounds: int, batch: int, alarms: int) -> None:
    """Measure with Steward running and unloaded, by turns."""
    with tempfile.TemporaryDirectory() as folder:
        async with Instance(folder) as instance:
            hass = instance.hass
            for n in range(entities):
                hass.states.async_set(f"sensor.power_{n}", "0", ATTRIBUTES)
            for n in range(alarms):
                hass.states.async_set(f"binary_sensor.smoke_{n}", "off", SMOKE)
            entry = await set_up_steward(hass)
            pairs = []
            for turn in range(rounds):
                await hass.async_block_till_done(wait_background_tasks=True)
                running = await cpu_for_changes(hass, entities, 2 * turn, batch)
                await hass.config_entries.async_unload(entry.entry_id)
                await hass.async_block_till_done()
                pairs.append(
                    (
                        running,
                        await cpu_for_changes(hass, entities, 2 * turn + 1, batch),
                    )
                )
                await hass.config_entries.async_setup(entry.entry_id)
            added = sorted(running / bare - 1 for running, bare in pairs)
            print(
                f"CPU a second at {RATE} changes, {entities} entities: "
                f"{median(p[1] for p in pairs) * 1000:.1f} ms without Steward, "
                f"{median(p[0] for p in pairs) * 1000:.1f} ms with\n"
                f"added: median {median(added):+.1%}, {added[0]:+.1%} to {added[-1]:+.1%}"
            )
            await storm(hass, alarms)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entities", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument(
        "--batch", type=int, default=1, help="changes in one pass of the loop"
    )
    parser.add_argument("--alarms", type=int, default=500)
    asyncio.run(main(**vars(parser.parse_args())))
