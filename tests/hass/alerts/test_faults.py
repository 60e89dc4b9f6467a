"""Faults that people report in other alert systems."""

import pytest

from custom_components.steward.core.alerts.model import Severity
from custom_components.steward.hass.alerts.views import Reminder
from tests.support.alerts import labels

pytestmark = pytest.mark.usefixtures("people", "steward_alone")

LEAK = "binary_sensor.leak"


@pytest.fixture
async def leak(home, people, steward_alone, clock):
    await home.add(LEAK, "Leak", state="on", device_class="moisture")
    await clock.advance(1)
    assert len(people.told) == 1


async def test_critical_repeats_every_five_minutes_until_acknowledged(
    leak, people, clock
):
    await clock.advance(minutes=11)
    assert len(people.told) == 3
    assert len(people.sidebar) == 1

    await people.call("acknowledge", entity_id=LEAK)
    await clock.advance(minutes=30)
    assert len(people.told) == 3


async def test_on_unavailable_on_is_one_alert(hass, leak, home, people, clock):
    await people.call("acknowledge", entity_id=LEAK)
    since = (await people.alerts())[LEAK]["since"]

    hass.states.async_set(LEAK, "unavailable")
    await clock.advance(minutes=30)
    assert (await people.alerts())[LEAK]["unreadable"]
    home.set(LEAK, "on")
    await clock.advance(minutes=10)

    alert = (await people.alerts())[LEAK]
    assert (alert["acknowledged"], alert["since"], len(people.told)) == (True, since, 1)


async def test_a_new_leak_is_told_though_the_last_was_silenced(
    leak, home, people, clock
):
    await people.call("snooze", entity_id=LEAK, duration={"hours": 8})
    await people.call("mute", entity_id=LEAK)
    home.set(LEAK, "off")
    home.set(LEAK, "on")
    await clock.advance(1)

    assert len(people.told) == 2


async def test_acknowledgement_survives_reload_and_crash(
    hass, leak, steward_alone, people, clock, restart
):
    await hass.config_entries.async_reload(steward_alone.entry_id)
    await restart()
    await people.call("acknowledge", entity_id=LEAK)
    hass = await restart(crash=True)
    await hass.config_entries.async_reload(steward_alone.entry_id)
    await clock.advance(minutes=20)

    assert (await people.alerts())[LEAK]["acknowledged"]
    assert (len(people.told), people.sidebar) == (1, [])


async def test_an_unanswered_notification_is_back_after_a_restart(
    leak, people, restart
):
    await restart()

    assert [each["title"] for each in people.sidebar] == ["Critical: Leak"]
    assert len(people.told) == 1


async def test_a_condition_true_at_boot_alerts(instance, home, people, clock):
    await home.add(LEAK, state="off", device_class="moisture")
    await instance.stop()
    home.entities[LEAK].value = "on"
    await instance.start()
    await clock.advance(2)

    assert [each["priority"] for each in people.told] == [3]


@pytest.mark.parametrize("first", ["off", "unavailable"])
async def test_what_cleared_while_down_is_gone(
    instance, leak, home, people, clock, first
):
    await instance.stop()
    await clock.advance(hours=1)
    home.entities[LEAK].value = first
    await instance.start()
    await clock.advance(30)
    home.set(LEAK, "off")
    await clock.advance(minutes=10)

    assert (await people.alerts(), len(people.told)) == ({}, 1)
    assert [each["title"] for each in people.sidebar] == ["Cleared: Leak"]


async def test_a_leak_whose_sensor_never_returns_is_still_told(
    instance, leak, home, people, clock
):
    await instance.stop()
    home.entities[LEAK].value = "unavailable"
    await instance.start()
    await clock.advance(minutes=6)

    assert "cannot be read" in people.told[1]["message"]


async def test_reminders_go_on_once_a_late_sensor_reports(
    instance, leak, home, people, clock
):
    await instance.stop()
    await clock.advance(hours=1)
    home.entities[LEAK].value = "unavailable"
    await instance.start()
    await clock.advance(20)

    home.set(LEAK, "on")
    await clock.advance(1)

    assert [each["message"] for each in people.told] == ["Leak: wet"] * 2


async def test_brief_unavailability_at_start_up_causes_no_storm(
    instance, home, people, clock
):
    ids = [f"binary_sensor.smoke_{n}" for n in range(10)]
    for entity_id in ids:
        await home.add(entity_id, state="unavailable", device_class="smoke")
    await home.add("switch.freezer", state="on", labels=labels("Critical", "When Off"))
    await clock.advance(60)
    await instance.stop()
    await clock.advance(hours=2)
    home.entities["switch.freezer"].value = "unavailable"
    await instance.start()
    await clock.advance(60)
    for entity_id in ids:
        home.set(entity_id, "off")
    home.set("switch.freezer", "on")
    await clock.advance(minutes=30)

    assert people.told == []


async def test_snoozing_one_device_silences_no_other(leak, home, people, clock):
    await home.add("binary_sensor.other", "Other", state="on", device_class="moisture")
    await clock.advance(1)
    await people.call("snooze", entity_id=LEAK, duration={"minutes": 8})
    people.told.clear()

    await clock.advance(minutes=6)
    assert [each["message"] for each in people.told] == ["Other: wet"]
    alerts = await people.alerts()
    assert alerts[LEAK]["snoozed_until"].startswith("2027-01-04T12:08")
    assert alerts["binary_sensor.other"]["snoozed_until"] is None

    await clock.advance(minutes=3)
    assert people.told[-1]["message"] == "Leak: wet"


async def test_a_hold_survives_a_crash(home, people, clock, restart):
    await home.add("sensor.co2", state=500)
    await people.write_rules("sensor.co2: {max: 1000}")
    await restart()
    home.set("sensor.co2", 1500)
    await clock.advance(minutes=8)

    await restart(crash=True)
    await clock.advance(minutes=1)
    assert people.told == []
    await clock.advance(65)

    assert len(people.told) == 1


@pytest.mark.hass(time_zone="Europe/Berlin")
async def test_quiet_hours_span_midnight_and_a_clock_change(home, people, clock):
    clock.set("2027-03-27T23:30+01:00")
    for name in ("stays", "clears"):
        await home.add(f"sensor.{name}", state=5, unit="%", device_class="battery")
    await home.add("binary_sensor.pump", state="on", labels=labels("Error"))
    await clock.advance(5)
    assert [(each["severity"], each["silent"]) for each in people.told] == [
        ("error", True)
    ]
    home.set("binary_sensor.pump", "off")
    home.set("sensor.clears", 100)

    clock.set("2027-03-28T06:55+02:00")
    await clock.advance(minutes=4)
    assert len(people.told) == 1
    await clock.advance(minutes=2)

    assert [each["message"] for each in people.told[1:]] == ["Stays: 5 %, below 20 %"]
    assert {"quiet_hours", "cleared"} <= {
        each.silence for each in people.part.journal()
    }


async def test_reminders_are_replaced_by_source_and_stay_acknowledged(
    people, clock, restart
):
    bins = Reminder(key="bins", text="Bins go out tonight")
    flow = Reminder(key="flow", text="Water is running", severity=Severity.ERROR)
    people.part.async_set_reminders("trash", [bins])
    people.part.async_set_reminders("water", [flow])
    await clock.advance(2)
    await people.call("acknowledge", key="water:flow")

    await restart()
    people.part.async_set_reminders("water", [flow])
    people.part.async_set_reminders("trash", [])
    await clock.advance(minutes=5)

    assert [each["title"] for each in people.told] == [
        "Problem: Water is running",
        "Reminder: Bins go out tonight",
    ]
    assert [(a.key, a.acknowledged) for a in people.part.active()] == [
        ("water:flow", True)
    ]
