"""The panel with 5,000 lessons and 5,000 entities: `python -m benchmarks.panel`.

First each websocket command in a real Home Assistant core, then each step of a
visit in Chromium against a real process.
"""

import argparse
import asyncio
from pathlib import Path
import random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from homeassistant.components import conversation
from playwright.async_api import expect

from custom_components.steward.cli.demo.client import connect
from tests.support.browser import PATIENCE_MS, logged_in_page, open_tab
from tests.support.home import Home
from tests.support.instance import Instance
from tests.support.process import RunningHome
from tests.support.steward import set_up_steward

REPEATS = 5
WORDS = "garden kettle evening guest winter quiet window piano coffee laundry".split()  # noqa: SIM905 - shorter
KINDS = (
    ("light", "on", {}),
    ("switch", "off", {}),
    ("binary_sensor", "off", {"device_class": "door"}),
    ("sensor", "21", {"device_class": "temperature", "unit_of_measurement": "°C"}),
    ("sensor", "80", {"device_class": "battery", "unit_of_measurement": "%"}),
)
COMMANDS = (
    ("alerts", {}),
    ("readings", {}),
    ("proposals", {}),
    ("try", {"text": "is the kettle by the piano still on?"}),
    ("skills", {}),
    ("skills/devices", {"name": "lighting-manager", "query": "piano"}),
    ("lessons", {}),
    ("lessons", {"query": "piano coffee"}),
    ("rules", {}),
    ("entities", {"query": ""}),
    ("entities", {"query": "piano 12"}),
)


def states(size):
    """Yield each entity's id, state and attributes; a fifth have an alert rule."""
    for n in range(size):
        domain, state, attributes = KINDS[n % len(KINDS)]
        name = f"{WORDS[n // 5 % len(WORDS)].title()} thing {n}"
        yield f"{domain}.e{n}", state, {**attributes, "friendly_name": name}


async def teach(client, size):
    """Import lessons of about 150 characters."""
    pick = random.Random(1).choices
    lessons = [
        {
            "lesson_id": f"lesson{n}",
            "text": f"Note {n}: {' '.join(pick(WORDS, k=20))}",
            "taught": "2026-12-01T12:00:00+00:00",
            "serial": n,
        }
        for n in range(size)
    ]
    await client.call("steward.import_lessons", lessons=lessons)


async def cost(work):
    """Give the loop's CPU time for some work, and its longest single pass."""
    loop, passes = asyncio.get_running_loop(), []
    run_once = loop._run_once

    def timed():
        started = thread_time()
        run_once()
        passes.append(thread_time() - started)

    loop._run_once = timed
    await asyncio.sleep(0)
    await work
    await asyncio.sleep(0)
    del loop._run_once
    return sum(passes) * 1000, max(passes) * 1000


async def time_commands(folder, size):
    """Print what each command costs Home Assistant."""
    async with Instance(folder) as instance:
        home, hass = Home(instance), instance.hass
        for state in states(size):
            hass.states.async_set(*state)
        await set_up_steward(hass)
        token = await home.token(await home.user(admin=True))
        async with connect(instance.url, token) as client:
            await teach(client, size)
            await hass.async_block_till_done()
            print(f"{'Command':32} {'CPU ms, median':>15} {'Longest hold, ms':>17}")
            total, held = await cost(conversation.async_prepare_intents(hass, "en"))
            print(f"{'(Assist lists its names, once)':32} {total:15.1f} {held:17.1f}")
            for name, fields in COMMANDS:
                runs = [
                    await cost(client.command(f"steward/{name}", **fields))
                    for _ in range(REPEATS)
                ]
                total, held = zip(*runs, strict=True)
                label = f"{name} {fields.get('query', '')}"
                print(f"{label:32} {median(total):15.1f} {max(held):17.1f}")


def steps(page, size):
    """Yield the steps of a visit; each ends when its result is on the screen."""
    shown = page.locator("steward-panel .page:visible")

    async def tab(title, selector):
        await (await open_tab(page, title)).locator(selector).first.wait_for()

    async def fill(box, text, result):
        await box.fill(text)
        await expect(result).to_be_visible()

    async def next_page():
        await shown.get_by_role("button", name="Next").click()
        await shown.get_by_text("26–50").wait_for()

    async def try_it():
        await shown.get_by_label("Sentence").fill("is the piano thing on?")
        await page.keyboard.press("Enter")
        await shown.locator("pre").first.wait_for()

    async def pick():
        await shown.get_by_role("button", name="Add a rule").click()
        dialog = page.locator("steward-panel dialog")
        option = dialog.get_by_role("option", name="thing 41").first
        await fill(dialog.get_by_role("combobox"), "thing 41", option)

    yield "Open Memory", tab("Memory", "li")
    yield "Next page", next_page()
    note = f"Note {size // 2}:"
    box = shown.get_by_role("searchbox")
    yield "Search lessons", fill(box, note, shown.get_by_text(note))
    yield "Open Skills", tab("Skills", "li")
    yield "Open Try it", tab("Try it", "input")
    yield "Try a sentence", try_it()
    yield "Open Alert rules", tab("Alert rules", "li")
    yield "Search entities", pick()


async def time_browser(folder, size):
    """Print how long each step takes, and the CPU time of the page's own thread."""
    async with RunningHome(folder) as home, home.client() as client:
        for entity_id, state, attributes in states(size):
            body = {"state": state, "attributes": attributes}
            await client.rest("POST", f"/api/states/{entity_id}", body)
        await teach(client, size)
        await client.say("what time is it?")
        async with logged_in_page(home) as page:
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

            async def busy():
                metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
                return next(m["value"] for m in metrics if m["name"] == "TaskDuration")

            runs = {}
            for _ in range(3):
                await page.goto(f"{home.url}/steward")
                await page.locator("steward-today .readings li").first.wait_for()
                for name, step in steps(page, size):
                    before, started = await busy(), perf_counter()
                    await step
                    wall = perf_counter() - started
                    runs.setdefault(name, []).append((wall, await busy() - before))
    print(f"\n{'Step':32} {'Wall ms, median':>15} {'Page CPU, ms':>17}")
    for name, times in runs.items():
        wall, cpu = (median(each) * 1000 for each in zip(*times, strict=True))
        print(f"{name:32} {wall:15.0f} {cpu:17.0f}")


def main():
    """Run both parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=5000, help="at least 100")
    parser.add_argument("--no-browser", action="store_true")
    given = parser.parse_args()
    expect.set_options(timeout=PATIENCE_MS)
    with TemporaryDirectory() as folder:
        asyncio.run(time_commands(Path(folder, "core"), given.size))
        if not given.no_browser:
            asyncio.run(time_browser(Path(folder, "process"), given.size))


if __name__ == "__main__":
    main()
