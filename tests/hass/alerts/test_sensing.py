"""What becomes an alert."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from tests.support.alerts import labels

pytestmark = pytest.mark.usefixtures("people", "steward_alone")


@pytest.mark.parametrize(
    ("entity_id", "when", "fine", "bad"),
    [
        ("binary_sensor.pump", "When On", "off", "on"),
        ("switch.freezer", "when_off", "on", "off"),
        ("lock.door", "When On", "locked", "unlocked"),
        ("lock.door", "When Off", "locked", "jammed"),
        ("cover.garage", "When On", "closed", "open"),
        ("valve.main", "When Off", "open", "closed"),
        ("sensor.boiler", "When On", "ok", "problem"),
    ],
)
async def test_labels_make_an_alert(home, people, entity_id, when, fine, bad):
    await home.add(entity_id, state=fine, labels=labels("Error", when))
    assert await people.alerts() == {}

    home.set(entity_id, bad)
    assert (await people.alerts())[entity_id]["severity"] == "error"

    home.set(entity_id, fine)
    assert await people.alerts() == {}


async def test_an_alias_says_what_the_alert_means(home, people, clock):
    await home.add(
        "binary_sensor.bin",
        "Bin",
        state="on",
        labels=labels("Error"),
        aliases=["The bin is still at the kerb"],
    )
    await clock.advance(2)

    assert people.told[0]["message"] == "Bin: on – The bin is still at the kerb"


async def test_consumable_threshold_is_converted(home, people):
    await home.add(
        "sensor.filter",
        state=376957,
        unit="s",
        labels=["Alert Manager", "Consumables"],
        aliases=["replace when under 2 days"],
    )
    assert await people.alerts() == {}

    home.set("sensor.filter", 170000)

    alert = (await people.alerts())["sensor.filter"]
    assert (alert["min"], alert["message"]) == (172800, "Filter: 47.2 h, below 2 days")


async def test_unclear_threshold_is_a_repair_until_it_is_mended(hass, home, people):
    await home.add(
        "sensor.salt",
        state=5,
        unit="%",
        labels=["Alert Manager", "Consumables"],
        aliases=["under 2 days"],
    )
    assert await people.alerts() == {}
    assert "alert_threshold_sensor.salt" in people.repairs

    er.async_get(hass).async_update_entity("sensor.salt", aliases=["below 10%"])

    assert "sensor.salt" in await people.alerts()
    assert "alert_threshold_sensor.salt" not in people.repairs


async def test_incomplete_labels_are_a_repair_and_smoke_stays_critical(home, people):
    await home.add(
        "binary_sensor.smoke",
        state="on",
        device_class="smoke",
        labels=["Alert Manager", "Error"],
    )

    assert (await people.alerts())["binary_sensor.smoke"]["severity"] == "critical"
    assert "alert_labels_binary_sensor.smoke" in people.repairs


async def test_safety_sensors_and_batteries_need_no_set_up(hass, home, people):
    for kind in ("smoke", "carbon_monoxide", "gas", "moisture", "motion"):
        await home.add(f"binary_sensor.{kind}", state="on", device_class=kind)
    await home.add("sensor.remote", state=7, unit="%", device_class="battery")
    await home.add("sensor.full", state=80, unit="%", device_class="battery")

    found = {key: each["severity"] for key, each in (await people.alerts()).items()}

    assert found == {
        "binary_sensor.smoke": "critical",
        "binary_sensor.carbon_monoxide": "critical",
        "binary_sensor.gas": "critical",
        "binary_sensor.moisture": "critical",
        "sensor.remote": "warning",
    }
    summary = hass.states.get("sensor.steward_alerts")
    assert (summary.state, summary.attributes["critical"]) == ("5", 4)

    await people.configure(default_alerts=False)
    assert await people.alerts() == {}


async def test_rain_is_no_leak(home, people):
    station = home.device("Weather station")
    await home.add("sensor.wind", state=3, device_class="wind_speed", device=station)
    await home.add(
        "binary_sensor.wetness", state="on", device_class="moisture", device=station
    )
    for name in ("rain_sensor", "drain", "rain_barrel_leak"):
        await home.add(f"binary_sensor.{name}", state="on", device_class="moisture")

    assert set(await people.alerts()) == {
        "binary_sensor.drain",
        "binary_sensor.rain_barrel_leak",
    }


async def test_a_silent_safety_sensor_is_an_alert(home, people, clock):
    await home.add(
        "binary_sensor.smoke", "Hall Smoke", state="off", device_class="smoke"
    )
    home.set("binary_sensor.smoke", "unavailable")
    await clock.advance(minutes=14)
    assert people.told == []

    await clock.advance(minutes=2)
    assert [each["message"] for each in people.told] == [
        "Hall Smoke has stopped reporting"
    ]

    home.set("binary_sensor.smoke", "off")
    assert await people.alerts() == {}


async def test_an_hourly_sensor_alerts_when_its_hold_ends(home, people, clock):
    await home.add(
        "sensor.air", "Air", state=600, unit="ppm", device_class="carbon_dioxide"
    )
    await people.write_rules("carbon_dioxide: {max: 1000, critical: {max: 5000}}")
    home.set("sensor.air", 1200)
    await clock.advance(595)
    assert await people.alerts() == {}

    await clock.advance(10)
    assert [each["message"] for each in people.told] == [
        "Air: 1200 ppm, above 1000 ppm"
    ]

    home.set("sensor.air", 5001)
    await clock.advance(1)
    assert people.told[-1]["priority"] == 3
    assert people.part.history("sensor.air")[-1][1] == 5001


@pytest.mark.parametrize(
    ("rule", "unit", "inside", "outside", "bound"),
    [
        ("{max: 25, unit: °C, for: 0}", "°F", 77, 78, 77),
        ("{max: 3000, unit: W, for: 0}", "kW", 2.9, 3.5, 3),
    ],
)
async def test_bounds_are_converted(home, people, rule, unit, inside, outside, bound):
    await home.add("sensor.x", state=inside, unit=unit)
    await people.write_rules(f"sensor.x: {rule}")
    assert await people.alerts() == {}

    home.set("sensor.x", outside)

    assert (await people.alerts())["sensor.x"][
        "message"
    ] == f"X: {outside} {unit}, above {bound} {unit}"


async def test_a_change_of_unit_raises_nothing(home, people, clock):
    await home.add("sensor.x", state=2, unit="kW")
    await people.call("set_alert_rule", entity_id="sensor.x", rule={"max": 3, "for": 0})

    home.set("sensor.x", 2000, unit_of_measurement="W")
    await clock.advance(5)

    assert (await people.alerts(), people.told) == ({}, [])


async def test_a_broken_rules_file_keeps_the_old_rules(home, people, restart):
    await home.add("sensor.x", state=5)
    await people.write_rules("sensor.x: {max: 1, for: 0}")

    await people.write_rules("sensor.x: {maks: 10}")
    await restart()

    assert "sensor.x" in await people.alerts()
    assert "rules_file" in people.repairs


async def test_a_rule_that_fits_nothing_is_a_repair(home, people, clock):
    await home.add("sensor.freezer", state=-20)
    await people.write_rules("sensor.frezer: {max: -15}")
    await clock.advance(minutes=3)
    assert "alert_unmatched" in people.repairs

    await people.write_rules("sensor.freezer: {max: -15}")

    assert "alert_unmatched" not in people.repairs


async def test_a_rule_in_the_wrong_unit_is_refused_or_reported(home, people):
    await home.add("sensor.x", state=5, unit="W")
    with pytest.raises(ServiceValidationError):
        await people.call(
            "set_alert_rule", entity_id="sensor.x", rule={"max": 1, "unit": "°C"}
        )

    await people.write_rules("sensor.x: {max: 1, unit: °C}")

    assert "alert_unit_sensor.x" in people.repairs


async def test_a_ui_rule_follows_a_renamed_entity_until_deleted(hass, home, people):
    await home.add("cover.gate", state="open")
    await people.call(
        "set_alert_rule",
        entity_id="cover.gate",
        rule={"state": "open", "severity": "error"},
    )

    er.async_get(hass).async_update_entity("cover.gate", new_entity_id="cover.drive")
    assert set(await people.alerts()) == {"cover.drive"}

    await people.call("delete_alert_rule", entity_id="cover.drive")
    assert await people.alerts() == {}
