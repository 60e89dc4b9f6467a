"""When each vacuum last cleaned each room, whoever sent it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
import logging
from typing import TYPE_CHECKING, Any

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, EventStateChangedData, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.util import dt as dt_util

from ...hass.storage import DurableStore, NotSavedError

if TYPE_CHECKING:
    from ...hass.runtime import Steward

_LOGGER = logging.getLogger(__name__)

EVERYWHERE = "*"
# A run from the maker's app names no rooms; a short one was hardly all of them.
WHOLE_RUN = timedelta(minutes=20)
_STARTS_WITHIN = timedelta(minutes=10)
_CUTS_SHORT = ("stop", "return_to_base", "clean_spot")

type _Times = dict[str, dict[str, float]]


@dataclass(frozen=True, slots=True)
class _Run:
    since: datetime
    rooms: tuple[str, ...] | None


class CleaningLog:
    """Counts a run once the vacuum turns for its dock of its own accord."""

    def __init__(self, steward: Steward) -> None:
        self._steward = steward
        self._store = DurableStore(steward.hass, "autovac", version=1)
        self._cleaned: _Times = {}
        self._ordered: dict[str, _Run] = {}
        self._running: dict[str, _Run] = {}

    async def async_start(self) -> None:
        """Load the log, and follow the vacuums and the orders that they get."""
        hass, on_unload = self._steward.hass, self._steward.entry.async_on_unload
        self._cleaned = await self._store.async_load(_parse) or {}
        on_unload(hass.bus.async_listen(EVENT_CALL_SERVICE, self._on_order, _is_order))
        vacuums = TrackStates(False, set(), {"vacuum"})
        tracker = async_track_state_change_filtered(hass, vacuums, self._on_state)
        on_unload(tracker.async_remove)

    def last_cleaned(self, vacuum_id: str, area_id: str | None) -> datetime | None:
        """Give the end of a vacuum's last run in a room, or with None in any."""
        times = self._cleaned.get(vacuum_id, {})
        found = [
            at
            for room, at in times.items()
            if area_id is None or room in (area_id, EVERYWHERE)
        ]
        return dt_util.utc_from_timestamp(max(found)) if found else None

    @callback
    def _on_order(self, event: Event[Any]) -> None:
        service, data = event.data["service"], event.data["service_data"]
        everyone = [each.entity_id for each in self._steward.home.in_domain("vacuum")]
        named = cv.ensure_list(data.get("entity_id"))
        for vacuum_id in [each for each in everyone if each in named] or everyone:
            if service in _CUTS_SHORT:
                self._ordered.pop(vacuum_id, None)
                self._running.pop(vacuum_id, None)
            elif service == "clean_area":
                rooms = tuple(map(str, cv.ensure_list(data.get("cleaning_area_id"))))
                busy = vacuum_id in self._running
                runs = self._running if busy else self._ordered
                runs[vacuum_id] = _Run(event.time_fired, rooms)
            elif service == "start" and vacuum_id not in self._running:
                self._ordered[vacuum_id] = _Run(event.time_fired, (EVERYWHERE,))

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        vacuum_id, now = event.data["entity_id"], event.time_fired
        old, new = event.data["old_state"], event.data["new_state"]
        if new is None or (old and old.state == new.state):
            return
        if new.state == "cleaning" and vacuum_id not in self._running:
            order = self._ordered.pop(vacuum_id, None)
            rooms = (
                order.rooms if order and now - order.since < _STARTS_WITHIN else None
            )
            self._running[vacuum_id] = _Run(now, rooms)
        elif new.state in ("returning", "docked"):
            run = self._running.pop(vacuum_id, None)
            # One that was stuck or paused has been carried home, not finished.
            if run and old and old.state not in ("error", "paused"):
                whole = (EVERYWHERE,) if now - run.since >= WHOLE_RUN else ()
                self._note(vacuum_id, run.rooms or whole, now)

    def _note(self, vacuum_id: str, rooms: tuple[str, ...], now: datetime) -> None:
        if rooms:
            times = self._cleaned.get(vacuum_id, {}) | dict.fromkeys(
                rooms, now.timestamp()
            )
            self._cleaned = self._cleaned | {vacuum_id: times}
            self._steward.entry.async_create_task(
                self._steward.hass, self._async_save()
            )

    async def _async_save(self) -> None:
        try:
            await self._store.async_save(self._cleaned)
        except NotSavedError as err:
            _LOGGER.warning("The cleaning log will not outlast a restart: %s", err)


@callback
def _is_order(data: Any) -> bool:
    return bool(data["domain"] == "vacuum")


def _parse(data: Any) -> _Times:
    return {
        vacuum_id: {room: float(at) for room, at in times.items()}
        for vacuum_id, times in data.items()
    }
