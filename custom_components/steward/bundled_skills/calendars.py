"""Reading calendars, each of which may be slow or down."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
import logging

from homeassistant.components.calendar import DATA_COMPONENT, CalendarEvent
from homeassistant.core import HomeAssistant

from ..core.home.model import Entity, Home

_LOGGER = logging.getLogger(__name__)

_WAIT_SECONDS = 2.5


def next_event(home: Home, calendar: Entity) -> list[str]:
    """Give the name of a calendar's present or next event, if its state has one."""
    state = home.state(calendar.entity_id)
    name = state.attributes.get("message") if state else None
    return [str(name)] if name else []


async def async_events(
    hass: HomeAssistant, calendars: Sequence[Entity], start: datetime, end: datetime
) -> dict[Entity, list[CalendarEvent] | None]:
    """Give each calendar's events, or None for one that cannot be read.

    The caller has checked who may see them.
    """

    async def read(calendar: Entity) -> list[CalendarEvent] | None:
        component = hass.data.get(DATA_COMPONENT)
        found = component.get_entity(calendar.entity_id) if component else None
        if found is None or not found.available:
            return None
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                return await found.async_get_events(hass, start, end)
        except Exception:
            # Each integration has errors of its own, and none may hide the others.
            _LOGGER.debug("%s did not answer", calendar.entity_id, exc_info=True)
            return None

    return dict(
        zip(calendars, await asyncio.gather(*map(read, calendars)), strict=True)
    )
