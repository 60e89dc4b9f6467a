from homeassistant.components.todo import TodoListEntityFeature as Feature
from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.support.household import (
    add_calendar,
    add_list,
    advice,
    at,
    call,
    jump,
    lines,
    only_request,
    reminders,
)
from tests.support.skills import run


@pytest.fixture(autouse=True)
def monday_noon(hass, clock):
    clock.set(at(1))


@pytest.fixture
async def chores(hass):
    await add_calendar(hass, "Family", [("Choir", at(1, 19)), ("Trip", at(4).date())])
    await add_calendar(hass, "Bin Days", [("Recycling", at(2).date())])
    await add_list(hass, "Einkaufsliste", [("Milch", at(1, 8))])
    await add_list(hass, "Private", [("Buy a ring", at(1, 8))], exposed=False)
    return await add_list(
        hass,
        "Chores",
        [
            ("Sort the loft", None),
            ("Clear the gutters", at(20).date()),
            ("Return the books", at(1).date()),
            ("Call the vet", at(1, 15)),
            ("Pay the rent", at(1, 8)),
            ("Book the boiler", at(3).date()),
        ],
    )


async def test_one_ranked_briefing(hass, chores, steward_alone):
    assert await lines(hass, "~taskmaster~") == [
        "(partial: 1 lists or calendars are not visible)",
        "Overdue: Pay the rent (today 08:00)",
        "Today: Call the vet (15:00); Choir (event 19:00); Return the books",
        "Tomorrow: none",
        "Next 7 days: Book the boiler (Wed 3 Mar); Trip (event Thu 4 Mar)",
        "Later: Clear the gutters (Sat 20 Mar)",
        "No date: Sort the loft",
    ]
    assert (await lines(hass, "TASKMASTER", "thursday"))[
        1
    ] == "For Thu 4 Mar: Trip (event)"


async def test_plain_question_takes_one_model_call(chores, model, steward, ask):
    await ask("what do I have to do today?")

    assert "Today: Call the vet (15:00)" in only_request(model, "have to do today")
    assert all("a ring" not in request.text for request in model.requests)


async def test_model_adds_a_task_for_an_ordinary_user(hass, home, model, steward, ask):
    await add_list(hass, "Jobs")
    model.call("run", command="TASKMASTER", args="add task=Ring Gran due=friday 5pm")

    await ask("remind me to ring Gran on Friday at five", user=await home.user())

    assert "Next 7 days: Ring Gran (Fri 5 Mar 17:00)" in await lines(hass, "TASKMASTER")


async def test_reschedule_keeps_the_time_and_complete_ticks_off(
    hass, chores, steward_alone
):
    assert await lines(hass, "TASKMASTER", "reschedule tomorrow the vet") == [
        "Call the vet is now due tomorrow 15:00."
    ]
    await run(hass, "TASKMASTER", "complete rent")

    shown = await lines(hass, "TASKMASTER")
    assert "Overdue: none" in shown
    assert "Tomorrow: Call the vet (15:00)" in shown


async def test_doubtful_hidden_or_forbidden_task_stays(
    hass, home, chores, steward_alone
):
    before = await lines(hass, "TASKMASTER")
    reader = await home.user(entities={chores: "read"})

    with pytest.raises(ServiceValidationError, match="could be"):
        await run(hass, "TASKMASTER", "complete the")
    with pytest.raises(ServiceValidationError, match="No open task") as refusal:
        await run(hass, "TASKMASTER", "complete ring")
    with pytest.raises(ServiceValidationError, match="may only read"):
        await run(hass, "TASKMASTER", "snooze rent", user=reader)

    assert "Buy a" not in str(refusal.value)
    assert "not_done" in await run(hass, "TASKMASTER", "complete rent", user=reader)
    assert await lines(hass, "TASKMASTER") == before
    assert home.state("todo.private") == "1"


@pytest.mark.parametrize(
    ("features", "item", "due", "said"),
    [
        (0, "Vet (2027-03-05 17:00)", None, "nobody will be reminded"),
        (Feature.SET_DUE_DATE_ON_ITEM, "Vet (17:00)", "2027-03-05", "no time of day"),
    ],
)
async def test_list_that_cannot_hold_a_time(
    hass, home, steward_alone, features, item, due, said
):
    await home.add("todo.plain")
    home.entities["todo.plain"]._attr_supported_features = Feature(7 | features)
    home.set("todo.plain", None)

    shown = await lines(hass, "TASKMASTER", "add task=Vet due=friday 17:00")

    assert said in shown[0]
    assert home.calls[0].data["item"] == item
    assert str(home.calls[0].data["due"]) == str(due)
    await add_list(hass, "Timed")
    assert await lines(hass, "TASKMASTER", "add task=Vet due=friday 17:00") == [
        "Added to Timed: Vet, due Fri 5 Mar 17:00."
    ]


async def test_nags_until_done(hass, clock, chores, steward_alone):
    told = advice(hass)
    await clock.advance(minutes=5)
    assert reminders(hass, "taskmaster") == [
        "Pay the rent: due at 08:00",
        "Return the books: due today",
    ]
    await call(
        hass,
        "todo.update_item",
        entity_id=chores,
        item="Pay the rent",
        status="completed",
    )
    await clock.settle()
    assert reminders(hass, "taskmaster") == ["Return the books: due today"]

    told.clear()
    await jump(clock, at(1, 15))
    assert told == ["Call the vet: due at 15:00"]

    told.clear()
    await jump(clock, at(2, 1))
    await jump(clock, at(2, 16))
    assert "Return the books: was due yesterday" in "\n".join(told)
    assert "rent" not in "\n".join(told)


async def test_snooze_outlasts_a_restart(hass, clock, steward_alone, restart):
    await add_list(hass, "Jobs", [("Tax return", at(1, 8))])
    assert await lines(hass, "TASKMASTER", "snooze 3d tax") == [
        "No reminder of Tax return until Thu 4 Mar 12:00."
    ]

    told = advice(await restart())
    await jump(clock, at(4, 11))
    assert told == []
    await jump(clock, at(4, 13))
    assert told == ["Tax return: 3 days overdue"]


async def test_unreachable_list_is_not_taken_for_done(hass, home, clock, steward_alone):
    await home.add("todo.cloud")
    await run(hass, "TASKMASTER", "add task=Tax due=today")

    home.set("todo.cloud", "unavailable")
    await clock.advance(minutes=2)

    assert reminders(hass, "taskmaster") == ["Tax: due today"]
    assert (await lines(hass, "TASKMASTER"))[0] == "Cannot tell, unreachable: Cloud"


async def test_dormant_with_only_a_shopping_list(hass, steward_alone):
    await add_list(hass, "Groceries", [("Milk", at(1, 8))])

    assert "dormant" in (await lines(hass, "TASKMASTER"))[0]


@pytest.mark.hass(language="de")
async def test_reminds_in_the_homes_language(hass, clock, steward_alone):
    await add_list(hass, "Aufgaben", [("Steuer", at(1).date())])
    await clock.advance(minutes=1)

    assert reminders(hass, "taskmaster") == ["Steuer: heute fällig"]


@pytest.mark.parametrize(
    ("due", "said"),
    [
        ("23:00", "(in quiet hours, so the reminder waits until 07:00)."),
        ("2026-03-05", "due Thu 5 Mar 2026, which is past."),
        ("today", "due today."),
    ],
)
async def test_says_when_the_reminder_will_not_be_on_time(
    hass, steward_alone, due, said
):
    await add_list(hass, "Jobs")

    assert (await lines(hass, "TASKMASTER", f"add task=Pills due={due}"))[0].endswith(
        said
    )


@pytest.mark.parametrize(
    ("args", "error"),
    [
        ("show day=9999-12-31", "day must be"),
        ("add task=Tea due=0001-01-01T00:00+05:00", "due must be"),
        ("add task=Tea due=someday", "due must be"),
        ("reschedule friday vet", "cannot hold a due date"),
    ],
)
async def test_refusal_changes_nothing(hass, home, steward_alone, args, error):
    await home.add("todo.plain", attributes={"items": ["Vet"]})
    home.entities["todo.plain"]._attr_supported_features = Feature(7)
    home.set("todo.plain", None)

    with pytest.raises(ServiceValidationError, match=error):
        await run(hass, "TASKMASTER", args)

    assert home.calls == []
