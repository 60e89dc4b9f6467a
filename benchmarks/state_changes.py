"""What Steward adds to state changes that no rule is about, and how it takes a storm.

python -m benchmarks.state_changes
"""

import argparse
import asyncio
from contextlib import AsyncExitStack
import gc
from operator import truediv
from statistics import geometric_mean, median
import tempfile
import time

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from benchmarks.rig import longest_hold
from tests.support.instance import Instance
from tests.support.steward import set_up_steward

RATE = 1000
SLICE = 50
ATTRIBUTES = {"device_class": "power", "unit_of_measurement": "W"}
SMOKE = {"device_class": "smoke"}


async def cpu_for_changes(
    hass: HomeAssistant, entities: int, turn: int, batch: int
) -> float:
    """Give the CPU seconds of a slice of changes, made `batch` at a time."""
    started = time.process_time()
    for n in range(turn * SLICE, (turn + 1) * SLICE):
        hass.states.async_set(f"sensor.power_{n % entities}", str(n + 1), ATTRIBUTES)
        if (n + 1) % batch == 0:
            await asyncio.sleep(batch / RATE)
    return time.process_time() - started


async def storm(hass: HomeAssistant, alarms: int) -> None:
    """Set off many smoke alarms in one pass, and time their notification."""
    told = asyncio.Event()
    hass.bus.async_listen("steward_advice", callback(lambda event: told.set()))

    async def burn() -> None:
        started = time.perf_counter()
        for n in range(alarms):
            hass.states.async_set(f"binary_sensor.smoke_{n}", "on", SMOKE)
        await told.wait()
        print(f"{alarms} critical alerts told in {time.perf_counter() - started:.2f} s")
        await asyncio.sleep(1)

    print(f"longest hold of the loop: {await longest_hold(burn()) * 1000:.0f} ms")


async def main(entities: int, rounds: int, batch: int, alarms: int) -> None:
    """Run two equal homes, one with Steward, in short turns that share any noise."""
    async with AsyncExitStack() as stack:
        homes = []
        for _ in range(2):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            hass = (await stack.enter_async_context(Instance(folder))).hass
            for n in range(entities):
                hass.states.async_set(f"sensor.power_{n}", "0", ATTRIBUTES)
            for n in range(alarms):
                hass.states.async_set(f"binary_sensor.smoke_{n}", "off", SMOKE)
            # Any real home has an automation or a template that follows an entity.
            async_track_state_change_event(hass, "sun.sun", callback(lambda _: None))
            homes.append(hass)
        # The same integrations run in both; only Steward's entry differs.
        entry_ids = {hass: (await set_up_steward(hass)).entry_id for hass in homes}
        without, with_ours, medians = [], [], []
        # Equal homes differ by a few percent, so each has Steward for half the time.
        for half, (bare, served) in enumerate((homes, homes[::-1])):
            await bare.config_entries.async_unload(entry_ids[bare])
            assert await served.config_entries.async_reload(entry_ids[served])
            await asyncio.sleep(3)
            gc.collect()
            cpu: dict[HomeAssistant, list[float]] = {bare: [], served: []}
            for turn in range(half * rounds, (half + 1) * rounds):
                for hass in homes[:: 1 if turn % 2 else -1]:
                    cpu[hass].append(await cpu_for_changes(hass, entities, turn, batch))
            medians.append(median(map(truediv, cpu[served], cpu[bare])))
            without += cpu[bare]
            with_ours += cpu[served]
        print(
            f"CPU a change: {median(without) / SLICE * 1e6:.1f} µs without Steward, "
            f"{median(with_ours) / SLICE * 1e6:.1f} µs with"
        )
        print(
            f"added: {geometric_mean(medians) - 1:+.1%} "
            f"({medians[0] - 1:+.1%} in one home, {medians[1] - 1:+.1%} in the other)"
        )
        await storm(served, alarms)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entities", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument(
        "--batch", type=int, default=1, help="changes in one pass of the loop"
    )
    parser.add_argument("--alarms", type=int, default=500)
    asyncio.run(main(**vars(parser.parse_args())))
