"""Reading calendars and to-do lists."""

import asyncio
from datetime import timedelta
from typing import Any, cast

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.home.model import Entity
from ..guard.report import names_of
from ..turn import Turn
from .arguments import ToolError, schema
from .results import bounded, row
from .targeted import NAME, TargetedTool
from .targets import match_one
from .tool import READS

# From and to, in days after the start of today.
_RANGES = {"today": (0, 1), "tomorrow": (1, 2), "week": (0, 7)}
_STATUSES = {"open": ["needs_action"], "completed": ["completed"]}
_STATUSES["all"] = _STATUSES["open"] + _STATUSES["completed"]


class ReadTool(TargetedTool):
    """Reads one list, or one calendar, or every calendar that may be seen."""

    name = "steward__read"
    title = "Read a calendar or list"
    description = "Read a calendar or list"
    annotations = READS
    synonyms = (
        dict(TargetedTool.synonyms)
        | dict.fromkeys(("calendar", "list", "todo_list"), "name")
        | dict.fromkeys(("range", "status"), "show")
    )

    def __init__(self, *, calendars: bool, lists: bool) -> None:
        shows = [*(_RANGES if calendars else ()), *(_STATUSES if lists else ())]
        self._default_domain = "todo" if lists else "calendar"
        self.parameters = schema(
            {**NAME, probatio.Optional("show"): probatio.In(shows)}
        )

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Read what the name or, failing that, `show` points to."""
        home, show = turn.sight.home, slots.get("show", "")
        domains = ["calendar", "todo"]
        if "name" not in slots:
            if show in _RANGES or self._default_domain == "calendar":
                calendars = turn.sight.among(home.in_domain("calendar"))
                return await _async_events(hass, turn, calendars, show)
            domains = ["todo"]
        entity = home.entities[match_one(hass, turn, slots, domains, to_read=True)]
        if entity.domain == "calendar":
            return await _async_events(hass, turn, [entity], show)
        status = _STATUSES.get(show, _STATUSES["open"])
        items = await _async_get(hass, turn, entity, "items", {"status": status})
        keys = ("summary", "due", "description", *(["status"] if show == "all" else []))
        return bounded("items", (row(item, *keys) for item in items), len(items))


async def _async_events(
    hass: HomeAssistant, turn: Turn, calendars: list[Entity], show: str
) -> JsonObjectType:
    if not calendars:
        raise ToolError("There is no calendar to read.")
    first, last = (
        dt_util.start_of_local_day() + timedelta(days=days)
        for days in _RANGES.get(show, _RANGES["week"])
    )
    span = {"start_date_time": max(first, dt_util.now()), "end_date_time": last}
    unread: list[Entity] = []

    async def events_of(calendar: Entity) -> list[dict[str, Any]]:
        try:
            events = await _async_get(hass, turn, calendar, "events", span)
        except HomeAssistantError:
            if len(calendars) == 1:
                raise
            unread.append(calendar)
            return []
        source = {"calendar": calendar.name} if len(calendars) > 1 else {}
        return [event | source | _times(event) for event in events]

    found = await asyncio.gather(*map(events_of, calendars))
    events = sorted((e for each in found for e in each), key=lambda e: e["order"])
    keys = ("summary", "when", "location", "description", "calendar")
    result = bounded("events", (row(event, *keys) for event in events), len(events))
    if unread:
        result["could_not_read"] = names_of(turn, unread)
    return result


def _times(event: dict[str, Any]) -> dict[str, Any]:
    """Spell times out, since models misread weekdays, offsets and exclusive ends."""
    start, end = (
        dt_util.as_local(dt_util.parse_datetime(event[key], raise_on_error=True))
        for key in ("start", "end")
    )
    day = "%a %Y-%m-%d"
    if "T" in event["start"]:
        until = "%H:%M" if end.date() == start.date() else f"{day} %H:%M"
        return {"order": start, "when": f"{start:{day} %H:%M} to {end:{until}}"}
    last = end - timedelta(days=1)
    through = f" through {last:{day}}" if last > start else ""
    return {"order": start, "when": f"{start:{day}}{through}, all day"}


async def _async_get(
    hass: HomeAssistant, turn: Turn, entity: Entity, what: str, data: dict[str, Any]
) -> list[dict[str, Any]]:
    response = await hass.services.async_call(
        entity.domain,
        f"get_{what}",
        data | {"entity_id": entity.entity_id},
        blocking=True,
        context=turn.context,
        return_response=True,
    )
    turn.touched.append(entity.entity_id)
    found = cast(dict[str, dict[str, list[dict[str, Any]]]], response)
    return found[entity.entity_id][what]
