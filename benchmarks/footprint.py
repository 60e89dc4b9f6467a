"""What Steward costs Home Assistant: memory, holds on the event loop, and growth.

python -m benchmarks.footprint [memory] [holds] [growth] [--scale FRACTION]
"""

import argparse
import asyncio
from collections import deque
from contextlib import contextmanager
import gc
from itertools import islice, product
from statistics import median
import time
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
import psutil

from benchmarks.compare.mix import CONVERSATIONS
from benchmarks.compare.model import serving
from benchmarks.compare.setups import furnish
from benchmarks.rig import (
    add_pipeline,
    empty_home,
    forget_sentences,
    longest_hold,
    print_table,
    say,
    steward_pipeline,
)
from tests.support.believable import ROOMS
from tests.support.skills import write_skill
from tests.support.steward import set_up_steward

PEOPLE = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun")
PASTIMES = ("reading", "sewing", "cooking", "painting", "studying", "stretching")
WHOLE_HOME = (
    "Which lights are on?",
    "How are all the rooms doing?",
    "Turn off all the lights",
)
SENTENCES = [(room, ask.text) for room, *asks in CONVERSATIONS for ask in asks]


async def teach(hass, count, start=0):
    """Save lessons; every fifth has a phrase."""
    rooms = [room for each in ROOMS.values() for room in each]
    all_of = enumerate(product(PASTIMES, PEOPLE, rooms))
    for n, (pastime, person, room) in islice(all_of, start, count):
        lesson = {"lesson": f"{person} likes the {room} at {17 + n % 6} for {pastime}"}
        if n % 5 == 0:
            phrase = f"{person} {pastime} corner {n}"
            lesson = {
                "lesson": f"{phrase} means the {room} ceiling light",
                "phrase": phrase,
                "entities": [f"{room} Ceiling Light"],
            }
        await hass.services.async_call("steward", "remember", lesson, blocking=True)


async def add_skills(hass, count, start=0):
    """Write skills of the owner's, each on a subject of its own."""
    for n in range(start, count):
        subject = f"gizmo{n}"
        await write_skill(hass, subject, description=f"Looks after the {subject}.")


async def speak(home, pipeline):
    """Say every sentence of the comparison's mix."""
    satellites = {room: home.satellite(room) for room, _ in SENTENCES}
    for room, text in SENTENCES:
        forget_sentences(home.hass)
        await say(home.hass, pipeline, text, device_id=satellites[room])
    await home.hass.async_block_till_done()


async def memory(entities, lessons):
    """Give the resident megabytes added to a stock Assist that has been in use."""

    def resident():
        gc.collect()
        return psutil.Process().memory_info().rss / 1e6

    async with empty_home() as home, serving("OK") as (server, _):
        hass, server.requests = home.hass, deque(maxlen=1)
        await furnish(home, entities)
        agent_id = await server.attach(hass)
        await speak(home, await add_pipeline(hass, agent_id))
        before = resident()
        entry = await set_up_steward(hass, agent_id)
        await teach(hass, lessons)
        await speak(home, steward_pipeline(hass, entry))
        return resident() - before


@contextmanager
def _not_ours(hass):
    """Give a clock of the loop's CPU that stops for two pauses that stock has too.

    They are Python's garbage collector, and Assist listing every name after a change.
    """
    agent = conversation.async_get_agent(hass)
    make, spent, began = agent._make_slot_lists, [0.0], []
    own_thread = time.pthread_getcpuclockid(hass.loop_thread_id)

    def pause(phase, _=None):
        now = time.clock_gettime(own_thread)
        if phase == "start":
            began.append(now)
        elif began and (since := began.pop()) and not began:
            spent[0] += now - since

    async def listing():
        pause("start")
        try:
            return await make()
        finally:
            pause("stop")

    gc.callbacks.append(pause)
    try:
        with patch.object(agent, "_make_slot_lists", listing):
            yield lambda: time.thread_time() - spent[0]
    finally:
        gc.callbacks.remove(pause)


async def holds(entities, lessons):
    """Give the longest pass of the event loop, in seconds, during each kind of work."""
    async with empty_home() as home, serving("OK") as (server, _):
        hass, found = home.hass, {}
        await furnish(home, entities)
        agent_id, registry = await server.attach(hass), er.async_get(hass)
        await say(hass, await add_pipeline(hass, agent_id), "Tell me a joke")

        async def during(name, work):
            async def settled():
                await work
                await hass.async_block_till_done()

            with _not_ours(hass) as clock:
                found[name] = await longest_hold(settled(), clock)

        async def storm(change, things):
            for n, each in enumerate(things):
                change(each)
                if n % 10 == 0:
                    await asyncio.sleep(0)
            await say(hass, pipeline, "Is anything open or leaking?")

        await during("Set-up", set_up_steward(hass, agent_id))
        (entry,) = hass.config_entries.async_entries("steward")
        pipeline = steward_pipeline(hass, entry)
        await during("Saving lessons", teach(hass, lessons))
        await during("Reload", hass.config_entries.async_reload(entry.entry_id))
        await during("Requests", speak(home, pipeline))
        for text in WHOLE_HOME:
            await during(f'"{text}"', say(hass, pipeline, text))
        ids, areas = list(home.entities), ar.async_get(hass)
        label_id, update = home.label("Do Not Touch"), registry.async_update_entity
        await during(
            "Renaming every entity",
            storm(
                lambda each: update(each, name=f"New {home.entities[each].name}"), ids
            ),
        )
        await during(
            "Renaming every area",
            storm(
                lambda area: areas.async_update(area.id, name=f"Old {area.name}"),
                list(areas.async_list_areas()),
            ),
        )
        await during(
            "Labelling every entity",
            storm(lambda each: update(each, labels={label_id}), ids),
        )
        await during(
            "Renaming that label",
            storm(
                lambda each: lr.async_get(hass).async_update(
                    each, name="Water Manager"
                ),
                [label_id],
            ),
        )
        await during(
            "Unexposing every entity", storm(lambda each: home.expose(each, False), ids)
        )
        return found


async def growth(entities, lessons, skills, rounds=3):
    """Give the CPU seconds of a request with each of these, and ten times as many."""
    found = {}
    for size in (entities, entities * 10):
        async with empty_home() as home, serving("OK") as (server, clock):
            hass = home.hass
            await furnish(home, size)
            entry = await set_up_steward(hass, await server.attach(hass))

            async def timed(home=home, entry=entry, clock=clock):
                times = []
                for _ in range(rounds + 1):
                    started = await clock()
                    await speak(home, steward_pipeline(home.hass, entry))
                    times.append((await clock() - started) / len(SENTENCES))
                return median(times[1:])

            found.setdefault(f"{entities:,} entities", []).append(await timed())
            if size > entities:
                continue
            for noun, add, few in (
                ("lessons", teach, lessons),
                ("skills", add_skills, skills),
            ):
                await add(hass, few)
                found[f"{few} {noun}"] = [await timed()]
                await add(hass, few * 10, few)
                found[f"{few} {noun}"].append(await timed())
    return found


async def main(parts, scale):
    """Measure and print; memory comes first, before anything of ours is imported."""
    entities, lessons = max(50, round(1000 * scale)), max(10, round(500 * scale))
    if "memory" in parts:
        added = await memory(entities, lessons)
        print(f"{added:.0f} MB added at {entities:,} entities and {lessons} lessons\n")
    if "holds" in parts:
        found = await holds(max(50, round(10_000 * scale)), lessons)
        rows = ([name, f"{each * 1000:.0f}"] for name, each in found.items())
        print_table(["During", "Longest hold, ms"], rows)
    if "growth" in parts:
        found = await growth(entities, lessons // 10, max(1, round(20 * scale)))
        print_table(
            ["A request with", "CPU ms", "With ten times as many", "Ratio"],
            (
                [name, f"{few * 1000:.1f}", f"{many * 1000:.1f}", f"{many / few:.1f}"]
                for name, (few, many) in found.items()
            ),
        )


if __name__ == "__main__":
    every = ["memory", "holds", "growth"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=every)
    parser.add_argument("--scale", type=float, default=1, help="of every size")
    args = parser.parse_args()
    asyncio.run(main(args.parts or every, args.scale))
