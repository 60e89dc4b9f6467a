"""Whatever Assist's own tools can do, Steward's can."""

from copy import deepcopy
import json

import pytest

pytestmark = pytest.mark.usefixtures("every_domain")

MEDIA_ID = "album|lib://a%20b%7C%3Cc>%2520"
ALBUM = "lib://a b|<c>%20"


def same(tool, **args):
    return tool, args, tool, args


def merged(tool, ours, action, stock_args=None, our_args=None, **shared):
    our_args = {"action": action, **shared, **(our_args or {})}
    return tool, shared | (stock_args or {}), f"steward__{ours}", our_args


def valued(tool, action, slot, value, **shared):
    return merged(
        tool, "control", action, {slot: value}, {"value": str(value)}, **shared
    )


ON_DEVICES = [
    same("HassTurnOn", floor="Upstairs", domain=["light"]),
    same("HassTurnOff", area="Office", device_class=["blind"]),
    same("HassLightSet", name="Desk Lamp", brightness=40, color="red"),
    same("HassLightSet", area="Office", temperature=2700),
    valued("HassSetPosition", "position", "position", 30, name="Blind"),
    valued("HassSetPosition", "position", "position", 0, name="Tap"),
    valued("HassSetPosition", "position", "position", 30, device_class=["blind"]),
    valued("HassClimateSetTemperature", "thermostat", "temperature", 19.5),
    valued("HassClimateSetTemperature", "thermostat", "temperature", 21, area="Office"),
    valued("broadcast", "announce", "message", "Dinner", area="Office"),
    merged(
        "broadcast",
        "control",
        "announce",
        {"message": "Up", "floor": "Upstairs"},
        {"value": "Up", "area": "Upstairs"},
    ),
    merged("HassStopMoving", "control", "stop_moving", device_class=["blind"]),
    merged(
        "HassFanSetSpeed",
        "control",
        "fan_speed",
        {"percentage": 40, "floor": "Upstairs"},
        {"value": "40", "area": "Upstairs"},
    ),
    merged(
        "HassHumidifierSetpoint",
        "control",
        "humidity",
        {"humidity": 55},
        {"value": "55"},
        name="Mister",
    ),
    merged(
        "HassHumidifierMode",
        "control",
        "humidifier_mode",
        {"mode": "eco"},
        {"value": "Eco"},
        name="Mister",
    ),
    merged("HassVacuumStart", "control", "vacuum_start", name="Robot"),
    merged("HassVacuumCleanArea", "control", "vacuum_area", area="Office"),
    merged("HassVacuumReturnToBase", "control", "vacuum_dock"),
    merged("HassLawnMowerStartMowing", "control", "mower_start", name="Goat"),
    merged("HassLawnMowerDock", "control", "mower_dock"),
    merged("HassMediaPause", "media", "pause"),
    merged("HassMediaUnpause", "media", "resume", name="Radio"),
    merged("HassMediaNext", "media", "next", area="Office"),
    merged("HassMediaPrevious", "media", "previous"),
    merged("HassMediaPlayerMute", "media", "mute"),
    merged("HassMediaPlayerUnmute", "media", "unmute"),
    merged("HassSetVolume", "media", "volume", {"volume_level": 0}, {"percent": 0}),
    merged("HassSetVolumeRelative", "media", "volume_up", {"volume_step": "up"}),
    merged(
        "HassSetVolumeRelative",
        "media",
        "volume_down",
        {"volume_step": -20},
        {"percent": 20},
    ),
    merged(
        "search_media", "media", "search", {"search_query": "blue"}, {"query": "blue"}
    ),
    merged(
        "search_media",
        "media",
        "search",
        {
            "search_query": "x",
            "within_media_content_id": ALBUM,
            "within_media_content_type": "album",
        },
        {"query": "x", "media_id": MEDIA_ID},
    ),
    merged(
        "play_media",
        "media",
        "play",
        {"media_content_id": ALBUM, "media_content_type": "album"},
        {"media_id": MEDIA_ID},
    ),
    merged(
        "play_media",
        "media",
        "play",
        {
            "media_content_id": "http://127.0.0.1/a%20b.mp3",
            "media_content_type": "music",
        },
        {"media_id": "http://127.0.0.1/a%20b.mp3"},
    ),
    merged("HassListAddItem", "list", "add", name="Shopping", item="eggs"),
    merged("HassListCompleteItem", "list", "complete", name="Shopping", item="milk"),
    merged("HassListRemoveItem", "list", "remove", name="Shopping", item="milk"),
]
ON_TIMERS = [
    merged("HassStartTimer", "timer", "start", name="eggs", minutes=10),
    merged("HassStartTimer", "timer", "start", hours=1, seconds=30),
    merged("HassIncreaseTimer", "timer", "add", name="eggs", minutes=2),
    merged("HassDecreaseTimer", "timer", "subtract", start_minutes=10, seconds=30),
    merged("HassPauseTimer", "timer", "pause", name="eggs", area="Office"),
    merged("HassUnpauseTimer", "timer", "resume"),
    merged(
        "HassCancelTimer",
        "timer",
        "cancel",
        {"start_hours": 1, "start_seconds": 30},
        {"start_minutes": 60.5},
    ),
    merged("HassCancelAllTimers", "timer", "cancel_all"),
]
# Each is proved by a test of its own: below, or in the module that is named.
OTHERWISE = {
    "GetDateTime": "test_the_time",
    "GetLiveContext": "test_live_states",
    "HassTimerStatus": "test_timers.py",
    "get_events": "test_reading.py",
    "get_items": "test_reading.py",
    "schedule_command": "test_timers.py",
    "water_bed": "test_scripts.py",
}


async def test_every_tool_of_assist_is_accounted_for(home, api, steward_alone):
    stock = await api(
        "assist",
        device_id=home.satellite("Office", timers=True),
        agent_id="conversation.steward",
    )

    covered = {case[0] for case in ON_DEVICES + ON_TIMERS} | OTHERWISE.keys()

    assert {tool.name.partition("__")[2] for tool in stock.tools} == covered


async def test_devices_get_the_same_actions(home, call):
    before = {
        entity: deepcopy((entity.value, entity.attrs, getattr(entity, "items", {})))
        for entity in home.entities.values()
    }

    async def reached(tool, args, api_id):
        for entity, kept in before.items():
            entity.value, entity.attrs, entity.items = deepcopy(kept)
            entity.async_write_ha_state()
        home.calls.clear()
        result = await call(tool, args, api_id=api_id)
        assert home.calls, (tool, args, result)
        return [(each.entity_id, each.service, each.data) for each in home.calls]

    for stock, stock_args, ours, our_args in ON_DEVICES:
        expected = await reached(stock, stock_args, "assist")
        assert await reached(ours, our_args, "steward") == expected, stock


async def test_satellite_gets_the_same_timer_events(home, call):
    device_id = home.satellite("Office", timers=True)

    async def events(calls, api_id):
        seen = []
        for tool, args in calls:
            await call(tool, args, api_id=api_id, device_id=device_id)
            kind, timer = home.timer_events.pop()
            start = (timer.start_hours, timer.start_minutes, timer.start_seconds)
            seen.append((kind, timer.name, start, round(timer.seconds / 15)))
        return seen

    expected = await events([case[:2] for case in ON_TIMERS], "assist")

    assert await events([case[2:] for case in ON_TIMERS], "steward") == expected


async def test_the_time(clock, call):
    clock.set("2027-01-04T12:00Z")

    stock = await call("GetDateTime", {}, api_id="assist")
    ours = await call("GetDateTime", {})

    assert ours | {"time": ours["time"][:5]} == stock | {"time": "12:00"}


async def test_live_states(call):
    found = json.dumps(await call("steward__find", {"text": "Front Door"}))

    assert "Front Door" in found
    assert "locked" in found
