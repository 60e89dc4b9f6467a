"""The harness does what the other tests rely on."""

import asyncio
from datetime import timedelta

from homeassistant.core import Context, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util
import pytest

from tests.support.believable import believable, fill
from tests.support.providers import PROVIDERS

ACTIONS = [
    ("light", "turn_on", {"brightness_pct": 50, "color_name": "red"}, "on"),
    ("switch", "toggle", {}, "on"),
    ("fan", "turn_on", {}, "on"),
    ("fan", "set_percentage", {"percentage": 40}, "on"),
    ("cover", "open_cover", {}, "open"),
    ("cover", "set_cover_position", {"position": 30}, "open"),
    ("valve", "open_valve", {}, "open"),
    ("lock", "unlock", {}, "unlocked"),
    ("climate", "set_temperature", {"temperature": 19}, "heat"),
    ("climate", "set_hvac_mode", {"hvac_mode": "cool"}, "cool"),
    ("media_player", "media_play", {}, "playing"),
    ("media_player", "volume_set", {"volume_level": 0.5}, "idle"),
    ("vacuum", "start", {}, "cleaning"),
    ("humidifier", "set_humidity", {"humidity": 50}, "off"),
    ("alarm_control_panel", "alarm_arm_away", {}, "armed_away"),
    ("button", "press", {}, "unknown"),
    ("scene", "turn_on", {}, "unknown"),
    ("todo", "add_item", {"item": "Milk"}, "1"),
]


async def test_every_kind_of_device_obeys(hass, home):
    for number, (domain, service, data, state) in enumerate(ACTIONS):
        entity_id = await home.add(f"{domain}.thing_{number}")

        await hass.services.async_call(
            domain, service, {"entity_id": entity_id, **data}, blocking=True
        )

        assert (home.state(entity_id), home.calls[-1].entity_id) == (state, entity_id)


async def test_scene_moves_its_members(hass, home):
    await home.add("lock.door")
    await home.add("scene.hello", attributes={"targets": {"lock.door": "unlocked"}})

    await hass.services.async_call(
        "scene", "turn_on", {"entity_id": "scene.hello"}, blocking=True
    )

    assert home.actions == [("turn_on", "scene.hello"), ("unlock", "lock.door")]


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_model_drives_a_device_through_the_real_integration(home, model, ask):
    await home.add("light.desk", "Desk Lamp", area="Office", aliases=["Reading Light"])
    await home.add("light.secret", exposed=False)
    model.call("HassTurnOn", name="Reading Light").say("It is on now.").fail()

    reply = await ask("too dark", agent_id=model.agent_id)

    assert reply.speech == "It is on now."
    assert home.actions == [("turn_on", "light.desk")]
    assert model.last.user == "too dark"
    assert "Desk Lamp" in model.last.system
    assert "Secret" not in model.last.text
    assert "light.desk" in str(model.last.tool_results)
    assert (await ask("again", agent_id=model.agent_id)).error


async def test_home_and_model_survive_a_restart(home, model, ask, restart):
    await fill(home, 50)
    device = home.device("Hub", "Office", labels=["Network"])
    await home.add("sensor.signal", state=3, unit="dB", device=device)
    home.satellite("Kitchen", timers=True)
    home.set("lock.front_door", "unlocked")

    hass = await restart()

    assert home.state("lock.front_door") == "unlocked"
    assert er.async_get(hass).async_get("sensor.signal").device_id == device
    assert (await ask("hello", agent_id=model.agent_id)).speech == "OK"


async def test_crash_loses_what_was_not_on_disk(home, restart):
    home.area("Kitchen")
    await restart()
    home.area("Attic")

    hass = await restart(crash=True)

    assert list(hass.data["area_registry"].areas) == ["kitchen"]


async def test_policy_binds_a_user(hass, home):
    await home.add("light.desk")
    user = await home.user(entities={"light.desk": "read"})

    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "light",
            "turn_on",
            {"entity_id": "light.desk"},
            blocking=True,
            context=Context(user_id=user.id),
        )


async def test_clock_fires_each_timer_at_its_time(hass, clock):
    clock.set("2027-01-04T12:00Z")
    fired = []
    note = callback(lambda _: fired.append(f"{dt_util.utcnow():%H:%M}"))
    async_track_time_interval(hass, note, timedelta(hours=1))

    await clock.advance(hours=3, minutes=1)

    assert fired == ["13:00", "14:00", "15:00"]


async def test_settling_waits_for_a_model_but_not_a_hung_one(model, ask, clock):
    model.hang("Sorry for the wait.")
    asking = asyncio.create_task(ask("hello", agent_id=model.agent_id))
    await clock.advance(5)
    assert (len(model.requests), asking.done()) == (1, False)

    model.release()
    await clock.settle()

    assert asking.result().speech == "Sorry for the wait."


def test_believable_home_has_no_two_entities_alike():
    assert len({spec["entity_id"] for spec in believable(10_000)}) == 10_000
