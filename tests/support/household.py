"""Real calendars and lists, a known date, and the reminders that come of them."""

from datetime import datetime, timedelta

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from custom_components.steward.cli.demo.flows import async_add_entry
from tests.support.skills import run


def at(day, hour=12, minute=0):
    """A local time in March 2027, whose first day is a Monday."""
    return datetime(2027, 3, day, hour, minute, tzinfo=dt_util.get_default_time_zone())


async def call(hass, action, **data):
    return await hass.services.async_call(*action.split("."), data, blocking=True)


async def add_calendar(hass, name, events, *, exposed=True):
    """Add a local calendar; an event is a summary with a date or a datetime."""
    await async_add_entry(hass, "local_calendar", {"calendar_name": name})
    entity_id = f"calendar.{slugify(name)}"
    async_expose_entity(hass, "conversation", entity_id, exposed)
    for summary, start in events:
        times = (
            {"start_date_time": start, "end_date_time": start + timedelta(hours=1)}
            if isinstance(start, datetime)
            else {"start_date": start, "end_date": start + timedelta(1)}
        )
        await call(
            hass, "calendar.create_event", entity_id=entity_id, summary=summary, **times
        )
    return entity_id


async def add_list(hass, name, items=(), *, exposed=True):
    """Add a local to-do list; an item is a summary with what it is due, or None."""
    await async_add_entry(hass, "local_todo", {"todo_list_name": name})
    entity_id = f"todo.{slugify(name)}"
    async_expose_entity(hass, "conversation", entity_id, exposed)
    for summary, due in items:
        field = "due_datetime" if isinstance(due, datetime) else "due_date"
        await call(
            hass, "todo.add_item", entity_id=entity_id, item=summary, **{field: due}
        )
    return entity_id


def label(home, entity_id, name):
    er.async_get(home.hass).async_update_entity(entity_id, labels={home.label(name)})


async def lines(hass, command, args=None, **data):
    return (await run(hass, command, args, **data))["output"].splitlines()


def reminders(hass, source):
    """The texts of one skill's open reminders."""
    alerts = hass.config_entries.async_entries("steward")[0].runtime_data.alerts
    return sorted(a.text for a in alerts.active() if a.key.startswith(f"{source}:"))


def advice(hass):
    """A list that fills with the message of each piece of advice."""
    told = []
    hass.bus.async_listen("steward_advice", lambda e: told.append(e.data["message"]))
    return told


async def jump(clock, when):
    """Go to a time, skipping what lies between, and let a quarter of an hour pass."""
    clock.set(when)
    await clock.advance(minutes=15)


def only_request(model, words):
    """The user's message of the one request with these words."""
    (request,) = [each for each in model.requests if words in each.user]
    return request.user
