from homeassistant.components.recorder import get_instance
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.recorder import async_initialize_recorder
from homeassistant.setup import async_setup_component
import pytest

from tests.support.skills import run

pytestmark = pytest.mark.hass(time_zone="Europe/Berlin")


@pytest.fixture
def recorded():
    return False


@pytest.fixture(autouse=True)
async def rooms(hass, clock, home, recorded):
    clock.set("2027-01-04T20:00+01:00")
    if recorded:
        # The recorder refuses to start once there are entities.
        async_initialize_recorder(hass)
        assert await async_setup_component(
            hass, "recorder", {"recorder": {"commit_interval": 0}}
        )
        await get_instance(hass).async_recorder_ready.wait()
    for room, degrees, present in (("Bedroom", "17.5", "off"), ("Office", "22", "on")):
        key, where = room.lower(), {"area": room, "floor": "Upstairs"}
        await home.add(
            f"sensor.{key}_temperature",
            state=degrees,
            device_class="temperature",
            unit="°C",
            **where,
        )
        await home.add(
            f"binary_sensor.{key}_presence",
            state=present,
            device_class="occupancy",
            **where,
        )
    await home.add(
        "binary_sensor.skylight", state="on", device_class="window", area="Bedroom"
    )
    await home.add(
        "binary_sensor.hatch",
        state="on",
        device_class="door",
        area="Bedroom",
        exposed=False,
    )
    await home.add(
        "sensor.co2",
        "Air",
        state="unavailable",
        device_class="carbon_dioxide",
        area="Bedroom",
    )
    await home.add("light.reading", area="Bedroom")


async def test_here_is_the_speakers_room(hass, home, clock, steward_alone):
    await hass.services.async_call(
        "steward", "remember", {"lesson": "The bedroom radiator clanks"}, blocking=True
    )
    clock.set("2027-01-04T20:25:30+01:00")

    output = (await run(hass, "ROOMS", "here", device_id=home.satellite("Bedroom")))[
        "output"
    ]

    assert output.splitlines()[:6] == [
        "Bedroom: empty for 25 min",
        "Climate: Bedroom Temperature 17.5 °C",
        "Air: Air cannot tell",
        "Open: Skylight open (partial: cannot tell for 1 other, not visible)",
        "Lights on: none",
        "No data on: media",
    ]
    assert "radiator clanks" in output.splitlines()[-1]
    with pytest.raises(ServiceValidationError, match="Ask which room"):
        await run(hass, "ROOMS", "here")


async def test_floor_is_briefed_room_by_room(hass, steward_alone):
    output = (await run(hass, "ROOMS", "brief upstairs"))["output"]

    assert output.startswith("Upstairs: Bedroom (empty, ")
    assert "open: 1); Office (occupied, 22 °C)" in output


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how is the bedroom doing", "Open: Skylight open"),
        (
            "which room is the warmest",
            "Temperature by room: Office 22 °C; Bedroom 17.5 °C",
        ),
        ("which rooms are occupied, do you think", "Occupied: Office"),
    ],
)
async def test_plain_question_takes_one_model_call(
    model, steward, ask, question, answer
):
    await ask(question)

    (request,) = model.requests
    assert answer in request.user
    assert "Hatch" not in request.text


@pytest.mark.parametrize("recorded", [True])
async def test_last_change_and_range_today_come_from_the_recorder(
    hass, home, clock, steward_alone, preview
):
    for when, entity_id, state in (
        ("04T21:00", "sensor.bedroom_temperature", "9"),
        ("04T21:10", "binary_sensor.skylight", "off"),
        ("04T21:30", "binary_sensor.skylight", "on"),
        ("04T23:00", "sensor.bedroom_temperature", "17"),
        ("05T05:00", "sensor.bedroom_temperature", "15.5"),
        ("05T06:00", "binary_sensor.skylight", "unavailable"),
        ("05T06:01", "binary_sensor.skylight", "on"),
        ("05T09:00", "sensor.bedroom_temperature", "19"),
    ):
        clock.set(f"2027-01-{when}+01:00")
        home.set(entity_id, state)
    await hass.async_block_till_done()
    await get_instance(hass).async_block_till_done()
    clock.set("2027-01-05T09:30:30+01:00")

    assert (await run(hass, "ROOMS history skylight"))["output"] == (
        "Skylight: open, last changed on Mon 2027-01-04 at 21:30 (12 hours ago) "
        "from closed. Changes today: 0."
    )
    assert (
        "Bedroom Temperature: 19 °C, last changed at 09:00 (30 min ago). "
        "Today lowest 15.5 °C at 05:00, highest 19 °C at 09:00."
    ) in (await preview("how cold did the bedroom get today"))["briefing"]
    with pytest.raises(ServiceValidationError, match="No device 'hatch'"):
        await run(hass, "ROOMS history hatch")


async def test_with_no_recorder_history_says_so(hass, steward_alone):
    assert "No history" in (await run(hass, "ROOMS history skylight"))["output"]


async def test_a_lower_bound_is_given_only_from_a_minute(
    hass, home, clock, steward_alone
):
    home.set("binary_sensor.skylight", "off")
    fresh = (await run(hass, "ROOMS history skylight"))["output"]
    await clock.advance(minutes=5, seconds=10)
    later = (await run(hass, "ROOMS history skylight"))["output"]

    assert fresh == "Skylight: closed. No history is recorded."
    assert later.startswith("Skylight: closed, unchanged for 5 min or more.")


async def test_room_lists_its_own_alerts(hass, home, clock, steward_alone):
    labels = ["Alert Manager", "Error", "When On"]
    await home.add(
        "binary_sensor.printer_jam", state="on", area="Office", labels=labels
    )
    await clock.advance(seconds=5)

    assert "Alerts: error: Printer Jam" in (await run(hass, "ROOMS office"))["output"]
    assert "Alerts: none" in (await run(hass, "ROOMS bedroom"))["output"]


@pytest.mark.parametrize("recorded", [True])
async def test_a_range_says_when_its_record_starts_late(
    hass, home, clock, steward_alone
):
    clock.set("2027-01-05T09:00+01:00")
    await home.add("sensor.loft", "Loft", state="12", unit="°C")
    await get_instance(hass).async_block_till_done()
    clock.set("2027-01-05T09:30+01:00")

    said = (await run(hass, "ROOMS history loft"))["output"]

    assert "Today (recorded from 09:00) lowest 12 °C" in said
