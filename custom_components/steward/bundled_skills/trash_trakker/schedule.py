"""The collections and bins that some entities tell of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.home.model import Entity
from ...core.household.bin_names import is_a_collection, is_about_waste
from ...core.household.bin_sensors import Pickup, is_out, pickups_of
from ...core.household.bins import REMEMBERED_DAYS, Bin, merged
from ..calendars import async_events
from .finding import is_dedicated

AHEAD_DAYS = 62

_TYPES_LEAD = "Pickup types: "
# A sensor that is merely named for a bin gives a day within this range.
_PLAUSIBLE_DAYS = range(-REMEMBERED_DAYS, 400)


@dataclass(slots=True)
class Schedule:
    """Collections in order, the tracked bins, and the sources that cannot be read."""

    pickups: list[Pickup] = field(default_factory=list)
    bins: list[Bin] = field(default_factory=list)
    unreadable: list[Entity] = field(default_factory=list)


async def async_schedule(
    hass: HomeAssistant, entities: Sequence[Entity], now: datetime
) -> Schedule:
    """Read the collections of the last few days and the coming two months."""
    midnight, schedule = dt_util.start_of_local_day(now), Schedule()
    calendars = await async_events(
        hass,
        [each for each in entities if each.domain == "calendar"],
        midnight - timedelta(REMEMBERED_DAYS),
        midnight + timedelta(AHEAD_DAYS + 1),
    )
    for calendar, events in calendars.items():
        if events is None:
            schedule.unreadable.append(calendar)
        schedule.pickups += _from_events(calendar, events or [])
    for entity in entities:
        if entity.domain != "calendar":
            _read(hass, entity, now, schedule)
    schedule.pickups = merged(
        p for p in schedule.pickups if (p.day - now.date()).days in _PLAUSIBLE_DAYS
    )
    return schedule


def _read(
    hass: HomeAssistant, entity: Entity, now: datetime, schedule: Schedule
) -> None:
    if (state := hass.states.get(entity.entity_id)) is None:
        return
    out = is_out(entity, state.state)
    options = state.attributes.get("options") or ()
    month_first = hass.config.country == "US"
    if pickups := pickups_of(entity, state, now, month_first=month_first):
        schedule.pickups += pickups
    elif (
        out is not None
        or any(is_out(entity, str(option)) for option in options)
        or entity.domain == "device_tracker"
        or entity.device_class == "presence"
    ):
        # A tracker's own name tends to end in "Location".
        device = entity.device_name or ""
        named = is_about_waste(device) and entity.name.startswith(device)
        schedule.bins.append(
            Bin(
                tracker=entity,
                name=device if named else entity.name,
                out=out,
                since=dt_util.as_local(state.last_changed),
            )
        )
    elif state.state == "unavailable" and entity.domain == "sensor":
        # "Unknown" is how a sensor says that no Christmas tree is collected in June.
        schedule.unreadable.append(entity)


def _from_events(calendar: Entity, events: Iterable[CalendarEvent]) -> list[Pickup]:
    pickups: list[Pickup] = []
    for event in events:
        names = [event.summary]
        if (event.description or "").startswith(_TYPES_LEAD):
            names = (event.description or "").removeprefix(_TYPES_LEAD).split(", ")
        if calendar.integration == "ridwell" and "skipped" in event.summary:
            continue
        day = event.start_datetime_local.date()
        pickups += (Pickup(day, name, calendar) for name in names if name)
    if is_dedicated(calendar):
        return pickups
    # A family's calendar may carry the label for the sake of a few events.
    return [p for p in pickups if is_a_collection(p.name)] or pickups
