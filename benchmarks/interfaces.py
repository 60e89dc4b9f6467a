"""Each feature, timed through each interface, in a small home and a large one.

python -m benchmarks.interfaces

The panel and NATS have benchmarks of their own.
"""

import argparse
import asyncio
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
import resource
from statistics import median
import subprocess
import sys
import tempfile
import time

from homeassistant.core import Context
from homeassistant.helpers import llm
import httpx2
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

from benchmarks.compare.setups import furnish
from benchmarks.footprint import teach
from benchmarks.rig import empty_home, forget_sentences, print_table
from tests.support.entries import config_entry
from tests.support.skills import skill_text
from tests.support.steward import ask, set_up_steward

MEMORY = {"entity_id": "todo.steward_memory"}
SENTENCES = (
    "Turn on the coffee machine",
    "Turn off the kitchen lights",
    "Are all the doors locked?",
    "Which lights are on?",
    "What needs my attention?",
    "Remember that parcel {n} goes to the neighbours",
)
TOOLS = (
    ("intent__HassTurnOn", {"name": "Coffee Machine"}),
    ("intent__HassTurnOff", {"area": "Kitchen", "domain": ["light"]}),
    ("steward__find", {"text": "office temperature"}),
    ("steward__find", {"domain": "light", "state": "off"}),
    ("steward__run", {"command": "INDEX", "args": "domain:light and area:Kitchen"}),
)
CONSOLES = ("ALERTS", "LIGHTS", "ROOMS", "SECURITY", "WATER", "MEDIA", "KUNGFU")
# Domain, action, data, and whether it has a response.
ACTIONS = (
    ("steward", "preview", {"text": "Is the nursery warm enough?"}, True),
    ("steward", "preview", {"text": "Did I leave any windows open anywhere?"}, True),
    ("steward", "remember", {"lesson": "Locker {n} holds the skates"}, False),
    ("steward", "export_lessons", {}, True),
    ("steward", "list_alerts", {}, True),
    ("steward", "snooze", {"entity_id": "binary_sensor.dishwasher_fault"}, False),
    *(("steward", "run", {"command": each}, True) for each in CONSOLES),
    ("todo", "get_items", MEMORY, True),
    ("todo", "add_item", MEMORY | {"item": "Shelf {n} holds the jam"}, False),
    ("todo", "remove_item", MEMORY | {"item": "Shelf {n} holds the jam"}, False),
)


async def in_home(entities, lessons, rounds):
    """Give the median CPU seconds of each feature, by interface and name."""
    found = {}
    async with empty_home() as home, AsyncExitStack() as stack:
        hass = home.hass
        await furnish(home, entities)
        await set_up_steward(hass)
        await teach(hass, lessons)
        session = await _mcp_session(stack, home)
        context = llm.LLMContext("benchmark", Context(), "en", "conversation", None)

        async def speak(n, text):
            forget_sentences(hass)
            assert not (reply := await ask(hass, text.format(n=n))).error, (text, reply)

        async def use(n, tool, args):
            api = await llm.async_get_api(hass, "steward", context)
            result = await api.async_call_tool(llm.ToolInput(tool, args))
            assert not result.error, result

        async def use_remotely(n, tool, args):
            assert not (result := await session.call_tool(tool, args)).is_error, result

        async def act(n, domain, action, data, responds):
            data = {key: value.format(n=n) for key, value in data.items()}
            await hass.services.async_call(
                domain, action, data, blocking=True, return_response=responds
            )

        features = [
            *(("Conversation", each, speak, [each]) for each in SENTENCES),
            *(("Tool", _named(*each), use, each) for each in TOOLS),
            *(("MCP", _named(*each), use_remotely, each) for each in TOOLS),
            *(
                ("To-do list" if a[0] == "todo" else "Action", _named(*a[1:3]), act, a)
                for a in ACTIONS
            ),
        ]
        for interface, name, work, args in features:
            times = []
            for n in range(rounds + 1):
                started = time.process_time()
                await work(n, *args)
                await hass.async_block_till_done()
                times.append(time.process_time() - started)
            found[interface, name.replace("{n}", "N")] = median(times[1:])
    return found


def _named(name, data):
    values = (", ".join(v) if isinstance(v, list) else v for v in data.values())
    return " ".join([f"`{name}`", *(v for v in values if v not in MEMORY.values())])


async def _mcp_session(stack, home):
    settings = {"llm_hass_api": ["steward"], "read_only": False}
    settings |= {"all_llm_apis": False, "require_admin": False}
    entry = config_entry("mcp_server", settings, version=(1, 4))
    await home.hass.config_entries.async_add(entry)
    headers = {"Authorization": f"Bearer {await home.token(await home.user())}"}
    enter = stack.enter_async_context
    http = await enter(httpx2.AsyncClient(headers=headers, trust_env=False))
    url = f"{home.instance.url}/api/mcp"
    streams = await enter(streamable_http_client(url, http_client=http))
    session = await enter(ClientSession(*streams))
    await session.initialize()
    return session


def on_command_line(skills, readings):
    """Give the CPU seconds of each command, start-up included."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for n in range(skills):
            (folder / f"skills/s{n}").mkdir(parents=True)
            (folder / f"skills/s{n}/SKILL.md").write_text(skill_text(f"s{n}"))
        start = datetime(2026, 1, 1, tzinfo=UTC)
        rows = (
            f"{(start + timedelta(minutes=n)).isoformat()},{600 + n % 700}\n"
            for n in range(readings)
        )
        (folder / "co2.csv").write_text("".join(["time,co2\n", *rows]))
        (folder / "rules.yaml").write_text("co2: {max: 1000}\n")
        commands = {
            "--help": [],
            "check": [folder / "skills"],
            "replay": [folder / "co2.csv", "--rules", folder / "rules.yaml", "--json"],
        }
        return {
            ("Command line", f"`steward {command}`"): _cpu_of([command, *args], folder)
            for command, args in commands.items()
        }


def _cpu_of(args, folder):
    """Time a second run, so that the code is compiled, as it is once installed."""
    python = [sys.executable, "-E", "-X", f"pycache_prefix={folder / 'compiled'}"]
    for _ in range(2):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(
            [*python, "-m", "steward.cli", *args],
            cwd=Path(__file__).parents[1] / "custom_components",
            check=True,
            stdout=subprocess.DEVNULL,
        )
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    turns = parser.parse_args().rounds
    small = asyncio.run(in_home(100, 10, turns)) | on_command_line(2, 1000)
    large = asyncio.run(in_home(10_000, 500, turns)) | on_command_line(200, 100_000)
    print("Small: 100 entities, 10 lessons; 2 skills to check, 1,000 readings.")
    print("Large: 10,000 entities, 500 lessons; 200 skills, 100,000 readings.\n")
    print_table(
        ["Interface", "Feature", "Small, CPU ms", "Large, CPU ms"],
        ([*k, f"{small[k] * 1000:,.1f}", f"{large[k] * 1000:,.1f}"] for k in small),
    )
