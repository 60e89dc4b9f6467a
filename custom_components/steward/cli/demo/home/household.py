"""The people of the demo home, with their lists and calendars."""

from datetime import timedelta

from homeassistant.components.calendar import DATA_COMPONENT as CALENDARS
from homeassistant.components.person import async_create_person
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from ..flows import async_add_entry
from .arrange import async_offer

# List: each item, with the days until it is due.
_LISTS = {
    "Household Tasks": (
        ("Renew the car insurance", -2),
        ("Return the library books", 0),
        ("Book the boiler service", 3),
        ("Clear the gutters", 20),
        ("Sort out the loft", None),
    ),
    "Errands": (("Collect the parcel", 1), ("Buy a birthday card for Gran", 4)),
}
# Summary, days from today, hour, and how it repeats.
_FAMILY = (
    ("Choir practice", 0, 19, "FREQ=WEEKLY"),
    ("Dentist (Robin)", 1, 9, None),
    ("Swimming lesson", 2, 17, "FREQ=WEEKLY"),
    ("Gran's birthday lunch", 6, 12, None),
)
_COLLECTIONS = (
    ("Recycling", 1, "FREQ=WEEKLY;INTERVAL=2"),
    ("Garden waste", 4, "FREQ=WEEKLY;INTERVAL=2"),
    ("Rubbish", 8, "FREQ=WEEKLY;INTERVAL=2"),
)


async def async_move_in(hass: HomeAssistant, owner_id: str | None) -> None:
    """Add the people, and fill Home Assistant's local lists and calendars."""
    for name in ("Alex", "Sam", "Robin"):
        await async_create_person(
            hass,
            name,
            user_id=owner_id if name == "Alex" else None,
            device_trackers=[f"device_tracker.{slugify(name)}_phone"],
        )
        async_offer(hass, f"person.{slugify(name)}", ["Security Manager"])
    await _async_fill_lists(hass)
    await _async_fill_calendars(hass)


async def _async_fill_lists(hass: HomeAssistant) -> None:
    today = dt_util.now().date()
    for name, items in _LISTS.items():
        await async_add_entry(hass, "local_todo", {"todo_list_name": name})
        entity_id = f"todo.{slugify(name)}"
        async_offer(hass, entity_id)
        for item, days in items:
            due = {} if days is None else {"due_date": today + timedelta(days)}
            await hass.services.async_call(
                "todo",
                "add_item",
                {"entity_id": entity_id, "item": item, **due},
                blocking=True,
            )


async def _async_fill_calendars(hass: HomeAssistant) -> None:
    for name in ("Family", "Bin Collection"):
        await async_add_entry(hass, "local_calendar", {"calendar_name": name})
    async_offer(hass, "calendar.family")
    async_offer(hass, "calendar.bin_collection", ["Trash Trakker"])
    # The entities are called directly, as the action cannot make an event repeat.
    family = hass.data[CALENDARS].get_entity("calendar.family")
    bins = hass.data[CALENDARS].get_entity("calendar.bin_collection")
    assert family
    assert bins
    midnight = dt_util.start_of_local_day()
    for summary, days, hour, rule in _FAMILY:
        start = midnight + timedelta(days, hours=hour)
        await family.async_create_event(
            summary=summary,
            dtstart=start,
            dtend=start + timedelta(hours=1),
            **({"rrule": rule} if rule else {}),
        )
    for summary, days, rule in _COLLECTIONS:
        day = midnight.date() + timedelta(days)
        await bins.async_create_event(
            summary=summary, dtstart=day, dtend=day + timedelta(1), rrule=rule
        )
