"""Memory over many turns, with renames, lesson edits and reloads among them.

    python -m benchmarks.soak [TURNS]

Twenty people talk at once, and one turn in five goes to the scripted model.
"""

import asyncio
import gc
from pathlib import Path
import sys
from tempfile import TemporaryDirectory

import psutil

from tests.support.clock import Clock
from tests.support.crowd import Crowd
from tests.support.home import Home
from tests.support.instance import Instance
from tests.support.model import ModelServer
from tests.support.steward import set_up_steward
from tests.support.watch import Watch

SPEAKERS = 20
TURNS_A_ROUND = 5 * SPEAKERS


async def soak(crowd, clock, rounds):
    """Print what is alive after each tenth of the rounds."""
    for done in range(1, rounds + 1):
        await asyncio.gather(
            crowd.talk(teach=False), crowd.rename(), crowd.edit_lesson()
        )
        crowd.model.requests.clear()
        crowd.home.calls.clear()
        if done % max(1, rounds // 10):
            continue
        # Home Assistant ends a conversation after five quiet minutes.
        await clock.advance(minutes=11)
        gc.collect()
        megabytes = psutil.Process().memory_info().rss / 2**20
        print(
            f"{done * TURNS_A_ROUND:6} turns: {len(gc.get_objects()):8} objects, "
            f"{megabytes:.0f} MB, {len(crowd.faults)} crossed",
            flush=True,
        )
        # Half of the run has no reload, which would hide a leak of Steward's own.
        if done > rounds / 2:
            await crowd.reload()


async def main(turns):
    """Run the soak, and give its faults."""
    with TemporaryDirectory() as folder, Watch() as watch, Clock() as clock:
        async with Instance(Path(folder)) as instance, ModelServer() as model:
            entry = await set_up_steward(
                instance.hass, await model.attach(instance.hass)
            )
            crowd = Crowd(Home(instance), model, entry)
            await crowd.gather(SPEAKERS)
            await soak(crowd, clock, turns // TURNS_A_ROUND)
    return [*crowd.faults, *watch.faults, *map(repr, model.errors)]


if __name__ == "__main__":
    faults = asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
    sys.exit("\n".join(faults) or None)
