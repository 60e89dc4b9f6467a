import re

from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.skills import run
from tests.support.steward import set_up_steward
from tests.support.talk import Talk

FLOW = {"device_class": "volume_flow_rate", "state": "0"}


@pytest.fixture
async def house(home):
    sink = home.device("Sink", "Kitchen")
    await home.add(
        "binary_sensor.sink", "Sink", device=sink, device_class="moisture", state="off"
    )
    await home.add(
        "sensor.cell",
        "Sink Battery",
        device=sink,
        device_class="battery",
        unit="%",
        state="12",
    )
    await home.add("valve.main", "Main Valve", device_class="water", state="open")
    await home.add("valve.lawn", "Lawn Sprinkler", device_class="water")
    await home.add("valve.gas", "Gas Valve", device_class="gas", state="open")
    await home.add("sensor.flow", "Flume Flow", unit="gal/min", **FLOW)
    await home.add("person.ann", "Ann", state="not_home")


@pytest.fixture
def advice(hass):
    told = []
    hass.bus.async_listen("steward_advice", lambda e: told.append(e.data["message"]))
    return told


async def console(hass):
    return (await run(hass, "~WATER~"))["output"].splitlines()


def flagged(hass):
    alerts = hass.config_entries.async_entries("steward")[0].runtime_data.alerts
    return [each for each in alerts.active() if each.entity_id == "sensor.flow"]


async def test_console_in_a_home_that_counts_gallons(hass, home, house, steward_alone):
    await home.add(
        "sensor.day", "Usage Today", device_class="water", unit="ft³", state="10"
    )
    await home.add("sensor.salt", "Softener Salt", unit="lb", state="31.5")
    await home.add("sensor.pool", "Pool Salt", unit="ppm", state="3200")
    home.set("sensor.flow", "1.5")

    assert await console(hass) == [
        "Leaks: none, 1 of 1 sensors are dry",
        "Valves: Lawn Sprinkler closed; Main Valve open",
        "Flow: Flume Flow 1.5 gal/min, running for under a minute",
        "Used today: Usage Today 74.8 gal",
        "Softener: Softener Salt 31.5 lb",
        "Low batteries: Sink Battery 12 %",
    ]


async def test_a_silent_or_hidden_sensor_is_not_dry(hass, home, house, steward_alone):
    home.set("binary_sensor.sink", "unavailable")
    await home.add(
        "binary_sensor.attic", device_class="moisture", state="on", exposed=False
    )

    lines = await console(hass)

    assert lines[0].startswith("Leaks: cannot tell, 0 of 2 sensors are dry (partial")
    assert lines[1] == "Unreachable: Sink"
    assert "Attic" not in str(lines)


async def test_works_the_main_valve_and_no_other(hass, home, house, steward_alone):
    await run(hass, "WATER", "close", user=await home.user())
    await run(hass, "WATER", "open")

    assert home.actions == [("close_valve", "valve.main"), ("open_valve", "valve.main")]
    with pytest.raises(ServiceValidationError, match="not a water valve"):
        await run(hass, "WATER", "open Gas Valve")
    home.set("valve.main", "unavailable")
    with pytest.raises(ServiceValidationError, match="by hand"):
        await run(hass, "WATER", "close")


@pytest.mark.hass(language="de")
async def test_tells_valves_apart_in_the_homes_language(hass, home, steward_alone):
    await home.add("valve.a", "Haupthahn", state="open")
    await home.add("valve.b", "Heizkreis", state="open")
    await home.add("valve.c", "Vorgarten", device_class="water", state="open")

    await run(hass, "WATER", "close")

    assert home.actions == [("close_valve", "valve.a")]


@pytest.mark.parametrize("then", ["on", "unavailable"])
async def test_a_switch_for_a_valve_stays_shut_in_a_leak(
    hass, home, steward_alone, then
):
    await home.add("switch.v", "Shutoff Valve", state="on", labels=["Water Manager"])
    await home.add("binary_sensor.sink", device_class="moisture", state="on")
    await hass.async_block_till_done()
    home.set("binary_sensor.sink", then)

    await run(hass, "WATER", "close")
    result = await run(hass, "WATER", "open")

    assert "Shutoff Valve" in result["not_done"]
    assert home.actions == [("turn_off", "switch.v")]


async def test_long_flow_for_nobody_is_told_once_and_clears(
    clock, hass, home, house, steward_alone, advice, restart
):
    home.set("sensor.flow", "2")
    await clock.advance(minutes=19)
    home.set("sensor.flow", "unavailable")
    assert not flagged(hass)

    await clock.advance(minutes=3)
    assert len([each for each in advice if "Flume Flow: water has been" in each]) == 1

    home.set("sensor.flow", "2")
    hass = await restart()
    assert flagged(hass)
    home.set("sensor.flow", "0")
    await clock.settle()
    assert not flagged(hass)


@pytest.mark.parametrize(
    "change", [("person.ann", "home"), ("valve.lawn", "open"), ("sensor.flow", "0")]
)
async def test_flow_with_a_reason_or_a_break_is_not_flagged(
    clock, hass, home, house, steward_alone, change
):
    home.set("sensor.flow", "2")
    await clock.advance(minutes=15)
    home.set(*change)
    await clock.settle()
    home.set("sensor.flow", "2.5")
    await clock.advance(minutes=15)

    assert not flagged(hass)


@pytest.mark.parametrize(
    ("name", "unit", "expected"),
    [
        ("Supply", "m³/h", False),
        ("Heat Pump Flow", "L/min", False),
        ("Water", "m³/h", True),
    ],
)
async def test_air_and_heating_are_not_tap_water(
    clock, hass, home, steward_alone, name, unit, expected
):
    await home.add(alarm := "alarm_control_panel.house", state="armed_away")
    await home.add("sensor.flow", name, unit=unit, **FLOW | {"state": "9"})
    await clock.settle()
    await clock.advance(minutes=21)

    assert bool(flagged(hass)) == expected
    home.set(alarm, "disarmed")
    await clock.settle()
    assert not flagged(hass)


async def test_a_leak_in_the_demo_home(hass, model_server, ask):
    talk = Talk(model_server)
    await async_build_home(hass)
    await set_up_steward(hass, await model_server.attach(hass))
    valve = "valve.main_water_valve"

    await ask("any leaks?")
    assert len(talk.requests) == 1
    assert "Leaks: none, 4 of 4 sensors are dry" in talk.last.user
    assert re.search(
        r"Water Meter [\d.]+ L \(a usual whole day: \d+ L\)", talk.last.user
    )
    assert "Salt Level 34 %" in talk.last.user

    today = float(hass.states.get("sensor.water_meter_used_today").state)
    hass.states.async_remove("sensor.water_meter_used_today")
    from_statistics = re.search(r"Water Meter ([\d.]+) L", str(await console(hass)))
    assert float(from_statistics[1]) == pytest.approx(today, abs=40)

    wet = {"entity_id": "binary_sensor.kitchen_sink_leak", "value": "on"}
    await hass.services.async_call("demo_home", "set_reading", wet, blocking=True)
    assert (await console(hass))[0].startswith("Leaks: Kitchen Sink Leak WET")
    await run(hass, "WATER", "close")
    assert hass.states.get(valve).state == "closed"

    talk.run("WATER", "open")
    asked = await ask("we need the mains back")
    assert hass.states.get(valve).state == "closed"
    await ask("yes", conversation_id=asked.conversation_id)
    assert hass.states.get(valve).state == "open"
