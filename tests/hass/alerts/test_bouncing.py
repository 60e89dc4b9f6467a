"""A grave alert that bounces: no din, and no silence after an all-clear."""

import pytest

pytestmark = pytest.mark.usefixtures("people", "steward_alone")

SMOKE = "binary_sensor.attic"
PUMP = "binary_sensor.pump"


@pytest.fixture
def smoke(instance, clock):
    async def report(*states, seconds=3):
        attributes = {"device_class": "smoke", "friendly_name": "Attic"}
        for state in states:
            instance.hass.states.async_set(SMOKE, state, attributes)
            await clock.advance(seconds)

    return report


async def test_a_fire_soon_after_testing_the_alarm_is_told_at_once(
    people, clock, smoke
):
    await smoke(*["on", "off"] * 4)
    await clock.advance(65)
    assert [each["title"] for each in people.sidebar] == ["Cleared: Attic"]
    assert await people.alerts() == {}
    people.told.clear()

    await smoke("on", seconds=1)

    assert [each["title"] for each in people.told] == ["Critical: Attic"]


async def test_while_a_return_would_go_untold_nothing_says_all_clear(
    home, people, ask, preview, smoke
):
    await smoke(*["on", "off"] * 4)

    assert SMOKE in await people.alerts()
    assert home.state("sensor.steward_alerts") == "1"
    assert "Attic" in (await ask("what needs my attention")).speech
    assert "1 critical" in (await preview("is all well"))["briefing"]


@pytest.mark.parametrize("action", ["acknowledge", "snooze"])
@pytest.mark.parametrize("last", [["on"], ["on", "off"]])
async def test_silencing_one_alarm_does_not_silence_the_next(
    people, smoke, action, last
):
    await smoke(*["on", "off"] * 3, *last)
    await people.call(action, entity_id=SMOKE)
    await smoke("off")
    people.told.clear()

    await smoke("on", seconds=1)

    assert len(people.told) == 1


async def test_a_quarter_of_an_hour_of_bouncing_is_three_alarms_and_reminders(
    people, smoke
):
    await smoke(*["on", "off"] * 45, seconds=10)

    assert len(people.told) == 3 + 2


async def test_a_restart_while_it_settles_leaves_no_alert_behind(
    people, clock, restart, smoke
):
    await smoke(*["on", "off"] * 4)
    await restart()
    await smoke("off")
    await clock.advance(minutes=4)

    assert await people.alerts() == {}


@pytest.fixture
async def pump(home, clock):
    labels = ["Alert Manager", "Error", "When On"]
    await home.add(PUMP, "Pump", state="off", labels=labels)

    async def report(*states, seconds=3):
        for state in states:
            home.set(PUMP, state)
            await clock.advance(seconds)

    return report


async def test_a_bouncing_error_stays_listed_while_its_return_would_go_untold(
    people, pump
):
    await pump(*["on", "off"] * 6)

    assert PUMP in await people.alerts()
    assert len(people.told) == 3


@pytest.mark.parametrize("acknowledged", [False, True])
async def test_an_error_that_returns_after_an_all_clear_is_told(
    people, clock, pump, acknowledged
):
    await pump(*["on", "off"] * 3, "on")
    if acknowledged:
        await people.call("acknowledge", entity_id=PUMP)
    await pump("off", seconds=3 if acknowledged else 65)
    assert await people.alerts() == {}
    people.told.clear()

    await pump("on")

    assert len(people.told) == 1


async def test_a_momentary_alarm_is_told_and_then_cleared(home, people, clock):
    labels = ["Alert Manager", "Critical", "When On"]
    await home.add("binary_sensor.panic", "Panic Button", state="off", labels=labels)
    await clock.advance(3)

    home.set("binary_sensor.panic", "on")
    home.set("binary_sensor.panic", "off")
    await clock.advance(3)

    assert [each["title"] for each in people.told] == ["Critical: Panic Button"]
    assert [each["title"] for each in people.sidebar] == ["Cleared: Panic Button"]
    assert await people.alerts() == {}
