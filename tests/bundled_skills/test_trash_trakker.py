import pytest

from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.household import (
    add_calendar,
    advice,
    at,
    call,
    jump,
    label,
    lines,
    only_request,
    reminders,
)

RECYCLING = "sensor.recycling_bin_location"


@pytest.fixture(autouse=True)
def monday_noon(hass, clock):
    clock.set(at(1))


@pytest.fixture
async def demo(hass):
    await async_build_home(hass, history=False)


async def move(hass, place):
    await call(hass, "demo_home.set_reading", entity_id=RECYCLING, value=place)


async def test_plain_question_takes_one_model_call(demo, model, steward, ask):
    await ask("which bin goes out?")

    for line in (
        "Next collection tomorrow, put out this evening: Recycling",
        "After that: Fri 5 Mar Garden waste; Tue 9 Mar Rubbish; Tue 16 Mar Recycling",
        "Bins: Garden Waste Bin in; Recycling Bin in; Rubbish Bin in",
    ):
        assert line in only_request(model, "bin goes out?")


async def test_a_bin_through_its_collection(hass, clock, demo, steward_alone):
    told = advice(hass)

    async def said(when):
        told.clear()
        await jump(clock, when)
        return [
            line for each in told for line in each.splitlines() if "Recycling" in line
        ]

    assert await said(at(1, 17)) == []
    assert await said(at(1, 18)) == [
        "Recycling: collected tomorrow, put it out tonight"
    ]
    assert await said(at(1, 19)) == []
    assert await said(at(1, 21)) == [
        "Recycling: still not put out, and collected tomorrow"
    ]
    assert await said(at(2, 7)) == ["Recycling: not put out, and collected today"]
    assert "Not put out: Recycling" in await lines(hass, "TRASHTRAKKER")
    await move(hass, "curb")
    await clock.advance(seconds=1)
    assert reminders(hass, "trash-trakker") == []
    assert await said(at(2, 19)) == ["Recycling Bin: still out, bring it back in"]
    await move(hass, "home")
    await clock.advance(seconds=1)
    assert reminders(hass, "trash-trakker") == []


async def test_bin_that_is_out_needs_no_reminder(hass, clock, demo, steward_alone):
    await move(hass, "curb")
    await jump(clock, at(1, 21))

    assert reminders(hass, "trash-trakker") == []


@pytest.mark.hass(language="de")
async def test_unexposed_calendar_reminds_people_but_no_model(
    hass, clock, model, steward, ask
):
    await add_calendar(hass, "Abfuhr", [("Gelber Sack", at(2, 6))], exposed=False)
    told = advice(hass)

    await jump(clock, at(1, 18))
    await ask("welche Tonne muss raus?", language="de")

    assert told == ["Gelber Sack: wird morgen abgeholt, bitte heute Abend rausstellen"]
    assert model.requests
    assert all("Gelber Sack" not in request.text for request in model.requests)


async def test_labelled_family_calendar_gives_only_its_collections(
    hass, home, steward_alone
):
    titles = ["Restaurant", "Hand in the paper", "Paper", "Bins out"]
    calendar = await add_calendar(hass, "Family", [(t, at(4).date()) for t in titles])
    label(home, calendar, "Trash Trakker")

    assert await lines(hass, "TRASHTRAKKER", "schedule") == [
        "Collections: Thu 4 Mar Bins out, Paper"
    ]


async def test_sensors_and_what_cannot_be_read(hass, home, steward_alone):
    await home.add("sensor.gft", "Afval GFT", state="2027-03-04", device_class="date")
    await home.add("sensor.p", "Papier", state="3", unit="d", labels=["Trash Trakker"])
    await home.add("sensor.birthday", state="2027-03-02", device_class="date")
    await home.add("sensor.bin_last_emptied", state="2027-03-01", device_class="date")
    assert (await lines(hass, "TRASHTRAKKER"))[0] == (
        "Next collection Thu 4 Mar (in 3 days), put out the evening before: "
        "Afval GFT; Papier"
    )

    home.set("sensor.gft", "unavailable")
    home.set("sensor.p", "unavailable")
    assert await lines(hass, "TRASHTRAKKER") == [
        "Cannot tell, unreachable: Afval GFT; Papier",
        "Next collection: cannot tell",
    ]


async def test_user_who_may_not_read_the_calendar(hass, home, demo, steward_alone):
    user = await home.user(entities={RECYCLING: "read"})

    assert await lines(hass, "TRASHTRAKKER", user=user) == [
        "(partial: 3 calendars or sensors are not visible)",
        "Next collection: cannot tell",
        "Bins: Recycling Bin in",
    ]
