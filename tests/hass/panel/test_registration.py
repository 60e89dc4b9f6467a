from pathlib import Path
import re

import aiohttp
from homeassistant.components import frontend
import pytest

from custom_components import steward as package
from custom_components.steward.cli.demo.errors import DemoError
from tests.support.steward import set_up_steward

FRONTEND = Path(package.__file__).parent / "frontend"
SOURCES = {path: path.read_text() for path in FRONTEND.rglob("*.*")}


def panels(hass):
    return hass.data[frontend.DATA_PANELS]


async def test_the_panel_is_for_admins_and_its_module_is_served(instance, steward):
    shown = panels(instance.hass)["steward"]
    url = instance.url + shown.config["_panel_custom"]["module_url"]

    async with aiohttp.ClientSession() as session, session.get(url) as response:
        assert "steward-panel" in await response.text()
    assert shown.require_admin


async def test_a_reload_keeps_the_panel_and_its_subscribers(hass, steward, socket, ask):
    changes = await socket.subscribe("steward/subscribe")

    assert await hass.config_entries.async_reload(steward.entry_id)
    await ask("remember that the cat is called Miso")

    heard = set()
    while not heard >= {"started", "lessons", "requests"}:
        heard.update((await changes.get())["topics"])
    assert [path for path in panels(hass) if "steward" in path] == ["steward"]


async def test_unloading_removes_the_panel_and_says_so(hass, steward, panel):
    await hass.config_entries.async_unload(steward.entry_id)
    await hass.async_block_till_done()

    assert "steward" not in panels(hass)
    with pytest.raises(DemoError, match="Steward is not"):
        await panel("lessons")

    await hass.config_entries.async_setup(steward.entry_id)
    assert "steward" in panels(hass)


async def test_a_dashboard_called_steward_is_left_alone(hass):
    frontend.async_register_built_in_panel(
        hass, "lovelace", frontend_url_path="steward"
    )

    entry = await set_up_steward(hass)
    assert panels(hass)["steward_panel"].component_name == "custom"
    await hass.config_entries.async_unload(entry.entry_id)
    await hass.async_block_till_done()

    assert panels(hass)["steward"].component_name == "lovelace"


async def test_every_command_refuses_other_users(hass, home, steward, connect_as):
    valid = {
        **dict.fromkeys(("text", "name", "key", "lesson_id", "proposal_id"), "x"),
        **dict.fromkeys(("on", "new", "opted_out"), True),
        "entity_id": "light.x",
        "minutes": 1,
        "rule": {},
    }
    commands = {
        name: schema
        for name, (_, schema) in hass.data["websocket_api"].items()
        if name.startswith("steward/")
    }
    socket = await connect_as(await home.user())

    assert len(commands) > 30
    for name, schema in commands.items():
        fields = {k: v for k, v in valid.items() if schema and k in schema.schema}
        with pytest.raises(DemoError, match="Unauthorized"):
            await socket.command(name, **fields)


@pytest.mark.parametrize(
    ("name", "fields", "complaint"),
    [
        ("lessons", {"limit": 101}, "limit"),
        ("lessons", {"offset": -1}, "offset"),
        ("entities", {"query": "x" * 201}, "query"),
        ("try", {"text": ""}, "text"),
        ("try", {"text": ["x"]}, "text"),
        ("try", {"text": "x", "area_id": "moon"}, "room no longer exists"),
        ("try", {"text": "x", "profile_id": "gone"}, "profile no longer exists"),
        ("alerts/snooze", {"key": "x", "minutes": 0}, "minutes"),
        ("alerts/acknowledge", {"key": "x"}, "may have cleared"),
        ("proposals/accept", {"proposal_id": "x"}, "No proposal"),
        ("lessons/add", {"text": "x" * 2001}, "limit is 2000"),
        ("lessons/add", {"text": "x", "skill": "nope"}, "no skill called"),
        ("lessons/delete", {}, "lesson_id"),
        ("skills/switch", {"name": "nope", "on": True}, "nope"),
        ("rules/get", {"entity_id": "sensor.gone"}, "no entity"),
        ("rules/set", {"entity_id": "sensor.x", "rule": {"max": []}}, "a number"),
    ],
)
async def test_bad_input_gets_a_clear_error(steward, panel, name, fields, complaint):
    with pytest.raises(DemoError, match=complaint):
        await panel(name, **fields)


def test_the_frontend_never_parses_markup_or_names_another_host():
    unsafe = re.compile(
        r"innerHTML|outerHTML|insertAdjacentHTML|eval\(|\"ha-|https?://(?!www\.w3\.org)"
    )

    assert SOURCES
    assert [path.name for path, text in SOURCES.items() if unsafe.search(text)] == []
