"""A home as Home Assistant exposes it by default: no calendar, meter or lock."""

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder import get_instance
from homeassistant.helpers.recorder import async_initialize_recorder
import pytest

from custom_components.steward.hass.skills.editing import async_opt_in
from custom_components.steward.hass.skills.overview import async_overview
from tests.support.household import add_calendar, add_list, at, lines
from tests.support.steward import set_up_steward

POWER = {"unit": "W", "device_class": "power", "exposed": False}


@pytest.fixture
async def steward(hass, instance, home, clock):
    clock.set(at(10))
    async_initialize_recorder(hass)
    await instance.set_up("recorder", "energy")
    await home.add("sensor.mains", "Quokka Mains", state="1234", **POWER)
    await home.add(
        "sensor.price", "Quokka Price", state="0.31", unit="EUR/kWh", exposed=False
    )
    await home.add(
        "sensor.total", state="5", unit="kWh", device_class="energy", exposed=False
    )
    grid = {
        "type": "grid",
        "stat_energy_from": "sensor.total",
        "stat_rate": "sensor.mains",
        "entity_energy_price": "sensor.price",
    }
    await (await async_get_manager(hass)).async_update({"energy_sources": [grid]})
    await get_instance(hass).async_block_till_done()
    await home.add("lock.front", "Quokka Door", state="unlocked", exposed=False)
    await home.add("binary_sensor.window", device_class="window", state="off")
    rosie = home.device("Rosie")
    await home.add("vacuum.rosie", "Rosie", device=rosie)
    await home.add(
        "sensor.brush",
        "Quokka Brush",
        state="7",
        unit="%",
        device=rosie,
        exposed=False,
    )
    await add_calendar(
        hass, "Bin days", [("Quokka glass", at(11).date())], exposed=False
    )
    await add_calendar(hass, "Family", [("Quokka choir", at(10, 19))], exposed=False)
    await add_list(hass, "Jobs")
    await add_list(hass, "Shopping list", exposed=False)
    return (await set_up_steward(hass)).runtime_data


async def unseen_by(steward, name):
    return next(s for s in await async_overview(steward) if s.name == name).unseen_ids


async def test_each_question_is_told_the_one_step_which_then_answers_it(
    steward, preview
):
    for name, question, answer in (
        ("energy-manager", "how much power are we using?", "1.23 kW; price 0.31"),
        ("trash-trakker", "which bin goes out?", "this evening: Quokka glass"),
        ("taskmaster", "what is on my agenda?", "Quokka choir"),
        ("security-manager", "is the house locked up?", "Unlocked: Quokka Door"),
        ("autovac", "how is the vacuum?", "Quokka Brush 7 % left"),
    ):
        step = f"press Opt in on {steward.skills.library.find(name).title}"
        before = (await preview(question))["briefing"]

        await async_opt_in(steward, name, await unseen_by(steward, name))
        after = (await preview(question))["briefing"]

        assert step in before
        assert answer not in before
        assert answer in after
        assert "Opt in" not in after


async def test_the_step_names_nothing_hidden_and_is_given_only_when_asked(
    hass, home, steward, preview
):
    asked = await preview("which bin goes out, and how much power are we using?")
    guest = await home.user(entities={"vacuum.rosie": "read"})

    assert "quokka" not in str(asked).lower()
    assert "Opt in on Trash Trakker" in (await lines(hass, "TRASHTRAKKER"))[0]
    for question, user in (
        ("tell me a joke", None),
        ("what's for dinner?", None),
        ("which bin goes out?", guest),
    ):
        assert "Opt in" not in (await preview(question, user=user))["briefing"]


async def test_no_other_skill_is_guessed_in_place_of_a_dormant_one(
    home, steward, preview
):
    for number in range(4):
        await home.add(f"light.lamp_{number}")

    assert "LIGHTS now" in (await preview("is it gloomy?"))["briefing"]
    assert "LIGHTS now" not in (await preview("which gloomy bin?"))["briefing"]


async def test_opting_in_makes_no_tasks_of_bins_or_shopping(steward):
    assert await unseen_by(steward, "taskmaster") == ("calendar.family",)
