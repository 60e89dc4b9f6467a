"""Ways in which a safety sensor could be missed, or wrongly said to be fine."""

from datetime import timedelta

from homeassistant.helpers import entity_registry as er
import pytest

pytestmark = pytest.mark.usefixtures("people", "steward_alone")

LEAK = "binary_sensor.sink"
WET = {"device_class": "moisture", "friendly_name": "Sink"}


def titles(people):
    return [each["title"] for each in people.told]


@pytest.mark.parametrize(
    "name",
    [
        *("Drain", "Rain shower leak", "Rainwater tank overflow", "Soil pipe"),
        *("Rain cistern", "Rain gutter attic", "Rain Bird valve box", "Bathroom rain"),
        *("Regen Zisterne", "Regendusche", "Cuve eau de pluie", "Depósito de lluvia"),
        *("Regen afvoer", "Regenton", "Garden", "Sensor"),
    ],
)
async def test_in_doubt_it_is_a_leak_sensor(hass, people, name):
    hass.states.async_set("binary_sensor.rain", "on", WET | {"friendly_name": name})

    assert (await people.alerts())["binary_sensor.rain"]["severity"] == "critical"


@pytest.mark.parametrize(
    "name",
    [
        *("Rain", "Garden rain sensor 2", "Regensensor Dach", "Capteur de pluie"),
        *("Sensor de lluvia exterior", "Regenmelder buiten", "Soil moisture"),
    ],
)
async def test_a_name_that_says_only_rain_is_no_leak_sensor(hass, people, name):
    hass.states.async_set(LEAK, "on", WET | {"friendly_name": name})

    assert await people.alerts() == {}


async def test_a_weather_gateway_can_carry_leak_sensors(home, people):
    gateway = home.device("GW2000")
    await home.add("sensor.wind", state=3, device_class="wind_speed", device=gateway)
    for key, name in (("a", "Washing machine"), ("b", "GW2000 Rain state")):
        await home.add(
            f"binary_sensor.{key}",
            name,
            state="on",
            device_class="moisture",
            device=gateway,
        )

    assert set(await people.alerts()) == {"binary_sensor.a"}


@pytest.mark.parametrize("more", [["Consumables"], ["Warning", "When Off"]])
async def test_labels_meant_for_the_device_do_not_demote_its_leak(home, people, more):
    device = home.device("Puck", labels=["Alert Manager", *more])
    await home.add(LEAK, state="on", device_class="moisture", device=device)

    assert (await people.alerts())[LEAK]["severity"] == "critical"


@pytest.mark.parametrize(("more", "severity"), [("", "critical"), ("error", "error")])
async def test_a_rule_demotes_a_leak_only_by_saying_so(hass, people, more, severity):
    said = f"severity: {more}, for: 0" if more else "meaning: Close the main valve"
    await people.write_rules(f"{LEAK}: {{state: 'on', {said}}}")
    hass.states.async_set(LEAK, "on", WET)

    assert (await people.alerts())[LEAK]["severity"] == severity


async def test_attributes_that_return_late_keep_the_acknowledgement(
    hass, people, restart
):
    hass.states.async_set(LEAK, "on", WET)
    await people.alerts()
    await people.call("acknowledge", entity_id=LEAK)
    hass = await restart()
    hass.states.async_set(LEAK, "unavailable")
    await people.alerts()

    hass.states.async_set(LEAK, "on", WET)

    assert (await people.alerts())[LEAK]["acknowledged"]


async def test_an_entity_that_is_reloaded_keeps_its_alert(hass, people, clock):
    hass.states.async_set(LEAK, "on", WET)
    await people.alerts()
    await people.call("acknowledge", entity_id=LEAK)

    hass.states.async_remove(LEAK)
    await clock.advance(10)
    assert (await people.alerts())[LEAK]["unreadable"]
    hass.states.async_set(LEAK, "on", WET)

    assert (await people.alerts())[LEAK]["acknowledged"]
    assert titles(people) == ["Critical: Sink"]


@pytest.mark.parametrize("how", ["removed", "restart", "crash"])
async def test_a_safety_sensor_that_disappears_is_told_until_acknowledged(
    hass, people, clock, restart, how
):
    await restart()
    hass = people.part.hass
    hass.states.async_set(LEAK, "off", WET)
    await clock.advance(minutes=3)
    if how == "removed":
        hass.states.async_remove(LEAK)
    else:
        await restart(crash=how == "crash")
    await clock.advance(minutes=18)
    assert [each["message"] for each in people.told] == ["Sink has stopped reporting"]

    await people.call("acknowledge", entity_id=LEAK)
    await clock.advance(minutes=1)
    assert await people.alerts() == {}

    await restart()
    await clock.advance(minutes=18)
    assert len(people.told) == 1


async def test_a_sensor_that_the_owner_deletes_is_not_missed(hass, home, people, clock):
    await home.add(LEAK, state="on", device_class="moisture")
    await clock.advance(1)

    er.async_get(hass).async_remove(LEAK)
    await clock.advance(minutes=20)

    assert (await people.alerts(), len(people.told)) == ({}, 1)


async def test_a_leak_sensor_with_a_milder_label_is_missed_too(home, people, clock):
    labels = ["Alert Manager", "Error", "When On"]
    await home.add(LEAK, "Sink", state="off", device_class="moisture", labels=labels)
    home.set(LEAK, "unavailable")
    await clock.advance(minutes=16)

    assert titles(people) == ["Problem: Sink"]


async def skip(clock, **parts):
    clock.set(clock.now + timedelta(**parts))
    await clock.advance(31)


@pytest.mark.parametrize(("reports", "missed"), [(20, True), (3, False)])
async def test_a_sensor_is_missed_once_it_has_shown_that_it_reports_regularly(
    hass, people, clock, restart, reports, missed
):
    for _ in range(reports):
        hass.states.async_set(LEAK, "off", WET)
        await skip(clock, hours=6)
    await skip(clock, hours=12)
    await skip(clock, minutes=16)
    assert await people.alerts() == {}

    await skip(clock, hours=8)
    await skip(clock, minutes=16)
    assert bool(await people.alerts()) == missed

    hass = await restart()
    hass.states.async_set(LEAK, "off", WET)
    await skip(clock, minutes=10)
    assert bool(await people.alerts()) == missed

    hass.states.async_set(LEAK, "off", WET)
    await clock.advance(31)
    assert await people.alerts() == {}


async def test_a_sensor_that_reports_only_changes_is_never_missed(hass, people, clock):
    await people.write_rules("sensor.air: {critical: {max: 5000}}")
    for reading in range(20):
        hass.states.async_set("sensor.air", reading)
        await skip(clock, hours=6)
    await skip(clock, days=5)
    await skip(clock, minutes=16)

    assert await people.alerts() == {}


async def test_a_device_that_was_last_seen_long_ago_is_missed(home, people, clock):
    device, seen = home.device("Puck"), "sensor.puck_last_seen"
    await home.add(LEAK, state="off", device_class="moisture", device=device)
    await home.add(
        seen, state=clock.now.isoformat(), device_class="timestamp", device=device
    )
    await skip(clock, days=7)
    await skip(clock, minutes=16)
    assert await people.alerts() == {}

    await skip(clock, days=2)
    await skip(clock, minutes=16)
    assert (await people.alerts())[LEAK]["kind"] == "silent"

    home.set(seen, clock.now.isoformat())
    await clock.advance(31)
    assert await people.alerts() == {}


@pytest.mark.parametrize("action", ["acknowledge", "snooze", "mute"])
async def test_a_new_entity_id_keeps_the_alert_and_its_silence(
    hass, home, people, clock, action
):
    await home.add("cover.gate", state="open")
    rule = {"state": "open", "severity": "error"}
    await people.call("set_alert_rule", entity_id="cover.gate", rule=rule)
    await clock.advance(5)
    await people.call(action, entity_id="cover.gate")
    before = (await people.alerts())["cover.gate"]

    er.async_get(hass).async_update_entity("cover.gate", new_entity_id="cover.drive")
    await clock.advance(60)

    moved = {"key": "cover.drive", "entity_id": "cover.drive"}
    assert await people.alerts() == {"cover.drive": before | moved}
    assert titles(people) == [each["title"] for each in people.sidebar]

    home.set("cover.gate", "closed")
    await clock.advance(5)
    assert [each["title"] for each in people.sidebar] == ["Cleared: Gate"]


async def test_a_new_entity_id_does_not_wake_an_opted_out_sensor(
    hass, home, people, clock
):
    await home.add(LEAK, state="off", device_class="moisture")
    await people.call("opt_out", entity_id=LEAK)
    home.set(LEAK, "on")
    seen = []
    people.part.async_subscribe(lambda: seen.extend(people.part.active()))

    er.async_get(hass).async_update_entity(LEAK, new_entity_id="binary_sensor.lawn")
    await clock.advance(5)

    assert (seen, people.told) == ([], [])


async def test_the_sidebar_never_says_cleared_of_a_leak_that_is_wet(
    hass, people, clock
):
    for state in ["on", "off"] * 4 + ["on"]:
        hass.states.async_set(LEAK, state, WET)
        await clock.advance(5)
    assert [each["title"] for each in people.sidebar] == ["Critical: Sink"]

    hass.states.async_set(LEAK, "off", WET)
    await clock.advance(minutes=5)
    assert [each["title"] for each in people.sidebar] == ["Cleared: Sink"]


async def test_the_sidebar_never_says_cleared_of_a_warning_that_is_back(
    hass, people, clock
):
    await people.write_rules("sensor.air: {max: 1000, for: 0}")
    for reading in (1100, 500, 1100):
        hass.states.async_set("sensor.air", reading)
        await clock.advance(5)

    assert (len(people.told), people.sidebar) == (1, [])


@pytest.mark.parametrize(
    ("reading", "shown"),
    [
        ("1099.333333", "1099.33"),
        ("1021.375", "1021.375"),
        ("1000.00004", "1000.00004"),
        ("12345678901", "12345678901"),
    ],
)
async def test_a_reading_is_readable_and_still_true(hass, people, reading, shown):
    await people.write_rules("sensor.air: {max: 1000, for: 0}")
    hass.states.async_set("sensor.air", reading)

    alert = (await people.alerts())["sensor.air"]
    assert alert["message"] == f"air: {shown}, above 1000"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("- Sink", r"\- Sink"),
        ("1. Sink", r"1\. Sink"),
        ("=== Sink", r"\=== Sink"),
        ("http://a.example www.a.example", r"http\://a.example www\.a.example"),
        ("me@a.example", r"me\@a.example"),
        ("![a](b) <b>*c*", r"!\[a\](b) &lt;b>\*c\*"),
        ("Sink no_2, -3.5 m", "Sink no_2, -3.5 m"),
    ],
)
async def test_a_name_is_no_markdown(hass, people, clock, name, source):
    hass.states.async_set(LEAK, "on", {"device_class": "gas", "friendly_name": name})
    await clock.advance(1)

    assert people.sidebar[0]["message"].splitlines()[0] == f"{source}: gas detected"


async def test_the_sidebar_links_to_opting_out(hass, people, clock):
    hass.states.async_set(LEAK, "on", WET)
    await clock.advance(1)

    assert people.sidebar[0]["message"].endswith(
        f"[Not a leak sensor](/steward/rules/stop/{LEAK})"
    )
