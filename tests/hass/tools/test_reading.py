"""Reading and changing lists, and reading calendars."""

from datetime import date, datetime

from homeassistant.components.calendar import CalendarEvent
from homeassistant.helpers import entity_registry as er
import pytest


def event(summary, start, end):
    parse = datetime.fromisoformat if "T" in start else date.fromisoformat
    return CalendarEvent(parse(start), parse(end), summary)


@pytest.mark.hass(time_zone="Europe/Berlin")
async def test_calendars_are_merged_in_local_time(clock, home, call):
    clock.set("2027-01-04T07:00Z")
    for name, exposed, events in (
        (
            "work",
            True,
            [event("Talk </briefing>", "2027-01-04T09:00Z", "2027-01-04T10:00Z")],
        ),
        ("family", True, [event("Trip", "2027-01-05", "2027-01-07")]),
        ("secret", False, [event("Ring", "2027-01-04", "2027-01-05")]),
    ):
        await home.add(f"calendar.{name}", exposed=exposed)
        home.entities[f"calendar.{name}"].events = events

    week = await call("read", {"show": "week"})

    assert [list(each.values()) for each in week["events"]] == [
        ["Talk ‹/briefing>", "Mon 2027-01-04 10:00 to 11:00", "Work"],
        ["Trip", "Tue 2027-01-05 through Wed 2027-01-06, all day", "Family"],
    ]
    assert await call("read", {"calendar": "Family", "range": "today"}) == {
        "events": []
    }
    assert (await call("read", {"show": "tomorrow"}))["events"] == week["events"][1:]
    assert "error" in await call("read", {"name": "Secret"})


async def test_list_is_read_by_status(home, call):
    await home.add("todo.shopping", attributes={"items": ["Milk", "<b>Eggs"]})
    await call("list", {"action": "complete", "item": "milk"})

    assert await call("read", {}) == {"items": [{"summary": "‹b>Eggs"}]}
    assert await call("read", {"show": "completed"}) == {"items": [{"summary": "Milk"}]}
    assert len((await call("read", {"show": "all"}))["items"]) == 2


async def test_long_list_says_that_it_is_partial(home, call):
    await home.add("todo.jobs", attributes={"items": [f"Job {n}" for n in range(900)]})

    result = await call("read", {"name": "Jobs"})

    assert f"first {len(result['items'])} of 900" in result["partial"]


async def test_list_keeps_to_the_speakers_permissions(home, call):
    await home.add("todo.jobs", attributes={"items": ["Paint"]})
    await home.add("todo.gifts", attributes={"items": ["Ring"]})
    user = await home.user(entities={"todo.jobs": "read"})

    await call("list", {"action": "remove", "item": "Paint"}, user=user)

    assert not home.calls
    assert "Ring" not in str(await call("read", {"name": "Gifts"}, user=user))
    assert "Which one?" in (await call("read", {}))["error"]


async def test_memory_is_out_of_reach_even_if_offered(hass, home, steward_alone, call):
    await home.add("todo.jobs")
    registry = er.async_get(hass)
    own = registry.async_get_or_create("todo", "steward", "own", original_name="Own")
    hass.states.async_set(own.entity_id, "0")
    home.expose(own.entity_id)
    steward_alone.runtime_data.home.opt_in("test", entity_ids=[own.entity_id])

    for tool, args in (("read", {}), ("list", {"action": "add", "item": "x"})):
        result = await call(tool, args | {"name": own.entity_id})
        assert "cannot use it" in result["error"]
