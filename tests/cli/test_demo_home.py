from datetime import UTC, datetime, timedelta
from pathlib import Path

from homeassistant.components.energy.validate import async_validate
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.statistics import statistic_during_period
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util
from hypothesis import given
from hypothesis import strategies as st
import pytest
import yaml

from custom_components.steward.cli.demo.home.build import async_build_home
from custom_components.steward.cli.demo.home.plan import THINGS
from custom_components.steward.cli.demo.home.usage import Usage


@pytest.fixture
async def mealie(hass):
    return await async_build_home(hass, history=False)


@pytest.fixture
def call(hass):
    async def call(action, response=False, **data):
        return await hass.services.async_call(
            *action.split("."), data, blocking=True, return_response=response
        )

    return call


async def test_about_150_devices_are_up(hass, mealie):
    assert 140 <= len(dr.async_get(hass).devices) <= 165
    assert [
        t for t in THINGS if hass.states.get(t.entity_id).state == "unavailable"
    ] == []
    assert async_should_expose(hass, "conversation", "lock.front_door")
    assert not async_should_expose(hass, "conversation", "lock.office_safe")
    assert hass.states.get("todo.household_tasks").state == "5"


async def test_devices_do_as_they_are_told(hass, mealie, call):
    for action, entity_id, data, state in (
        ("light.turn_on", "light.moon_lamp", {"color_name": "red"}, "on"),
        ("switch.turn_on", "switch.printer", {}, "on"),
        ("fan.turn_on", "fan.ventilation", {}, "on"),
        ("lock.lock", "lock.back_door", {}, "locked"),
        ("cover.set_cover_position", "cover.garage_door", {"position": 20}, "open"),
        ("valve.close_valve", "valve.main_water_valve", {}, "closed"),
        ("climate.turn_off", "climate.office_thermostat", {}, "off"),
        (
            "alarm_control_panel.alarm_arm_away",
            "alarm_control_panel.house_alarm",
            {},
            "armed_away",
        ),
        (
            "media_player.select_source",
            "media_player.bedroom_tv",
            {"source": "Films"},
            "playing",
        ),
        (
            "vacuum.clean_area",
            "vacuum.dusty",
            {"cleaning_area_id": ["kitchen"]},
            "cleaning",
        ),
    ):
        assert hass.states.get(entity_id).state != state
        await call(action, entity_id=entity_id, **data)
        assert hass.states.get(entity_id).state == state

    await call("scene.turn_on", entity_id="scene.movie_night")
    assert hass.states.get("light.big_lamp").attributes["brightness"] == 30
    await call(
        "climate.set_temperature",
        entity_id="climate.bedroom_thermostat",
        temperature=23,
    )
    assert (
        hass.states.get("climate.bedroom_thermostat").attributes["hvac_action"]
        == "heating"
    )


async def test_grouped_speakers_play_together_until_one_leaves(hass, mealie, call):
    kitchen, office = "media_player.kitchen_speaker", "media_player.office_speaker"

    await call("media_player.join", entity_id=kitchen, group_members=[office])
    assert hass.states.get(office).state == "playing"
    assert hass.states.get(office).attributes["group_members"] == [kitchen, office]

    await call("media_player.unjoin", entity_id=office)
    assert hass.states.get(office).state == "idle"
    assert hass.states.get(kitchen).state == "playing"
    assert hass.states.get(kitchen).attributes["group_members"] == []


async def test_readings_can_be_set_but_not_to_nonsense(hass, mealie, call):
    await call("demo_home.set_reading", entity_id="sensor.office_co2", value=1800)
    await call(
        "demo_home.set_reading", entity_id="device_tracker.sam_phone", value="home"
    )
    for entity_id, value in (
        ("sensor.office_co2", "nan"),
        ("sensor.rubbish_bin_location", "moon"),
        ("binary_sensor.boiler_leak", "damp"),
        ("light.big_lamp", "on"),
    ):
        with pytest.raises(ServiceValidationError, match=entity_id):
            await call("demo_home.set_reading", entity_id=entity_id, value=value)
    await hass.async_block_till_done()

    assert hass.states.get("sensor.office_co2").state == "1800"
    assert hass.states.get("person.sam").state == "home"


async def test_mealie_integration_plans_moves_and_removes_a_meal(hass, mealie, call):
    entry = {"config_entry_id": hass.config_entries.async_entries("mealie")[0].entry_id}
    day = dt_util.now().date() + timedelta(10)

    async def planned():
        plan = await call(
            "mealie.get_mealplan",
            True,
            start_date=day,
            end_date=day + timedelta(1),
            **entry,
        )
        return [
            (meal["mealplan_date"], meal["recipe"]["name"]) for meal in plan["mealplan"]
        ]

    found = await call("mealie.get_recipes", True, search_terms="salmon", **entry)
    (recipe_id,) = [item["recipe_id"] for item in found["recipes"]["items"]]
    recipe = await call("mealie.get_recipe", True, recipe_id=recipe_id, **entry)
    assert recipe["recipe"]["ingredients"][0]["display"] == "4 salmon fillets"

    meal = {"entry_type": "dinner", "recipe_id": recipe_id, **entry}
    made = await call("mealie.set_mealplan", True, date=day, **meal)
    plan_id = str(made["mealplan"]["mealplan_id"])
    assert await planned() == [(day, "Baked Salmon")]
    await call(
        "mealie.update_mealplan", mealplan_id=plan_id, date=day + timedelta(1), **meal
    )
    assert await planned() == [(day + timedelta(1), "Baked Salmon")]
    await call("mealie.delete_mealplan", mealplan_id=plan_id, **entry)
    assert await planned() == []


async def test_mealie_shopping_list_takes_changes(mealie, call):
    groceries = {"entity_id": "todo.mealie_groceries"}

    await call("todo.add_item", item="2 lemons", **groceries)
    await call("todo.update_item", item="Milk", status="completed", **groceries)
    await call("todo.remove_item", item="Coffee beans", **groceries)

    assert {item["display"]: item["checked"] for item in mealie.items.values()} == {
        "Milk": True,
        "Dishwasher tablets": False,
        "2 lemons": False,
    }


async def test_energy_dashboard_is_valid_and_history_leads_up_to_the_meter(hass):
    await async_build_home(hass)

    report = (await async_validate(hass)).as_dict()
    assert len(report["energy_sources"]) == 4
    assert not any(report["energy_sources"] + report["device_consumption"])
    past = await get_instance(hass).async_add_executor_job(
        statistic_during_period,
        hass,
        None,
        None,
        "sensor.grid_import",
        {"change"},
        None,
    )
    meter = float(hass.states.get("sensor.grid_import").state)
    assert meter > 50
    assert past["change"] == pytest.approx(meter, abs=1)


@given(st.integers(0, 365), st.integers(0, 5000), st.integers(0, 500))
def test_meters_never_run_backwards_and_the_battery_stays_in_range(day, minute, later):
    usage = Usage(datetime(2027, 1, 1, tzinfo=UTC) + timedelta(day))
    at = usage.since + timedelta(minutes=minute)

    for flow in ("grid_in", "grid_out", "solar", "battery_in", "battery_out", "water"):
        assert usage.total(flow, at + timedelta(minutes=later)) >= usage.total(flow, at)
    assert 0 <= usage.rate("battery_level", at) <= 100


async def test_the_action_in_the_manual_works(hass, mealie, call):
    page = Path(__file__).parents[2] / "docs" / "demo.md"
    text = await hass.async_add_executor_job(page.read_text)
    example = yaml.safe_load(text.split("```yaml")[1].split("```")[0])

    await call(example["action"], **example["data"])

    assert hass.states.get(example["data"]["entity_id"]).state == "on"
