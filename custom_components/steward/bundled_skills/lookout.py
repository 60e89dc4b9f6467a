"""Keeping a skill's reminders in step with the home."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from homeassistant.core import (
    CoreState,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_filtered,
    async_track_time_interval,
)
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..core.phrasebook import Phrasebook
from ..hass.alerts.views import Reminder

if TYPE_CHECKING:
    from ..hass.runtime import Steward


@dataclass(slots=True)
class Sighting:
    """What is due, which entities say so, and which of them cannot be read.

    A reminder about an unreadable entity stays as it is, if its key still `lasts`.
    """

    reminders: list[Reminder] = field(default_factory=list)
    watched: Collection[str] = ()
    unreadable: set[str] = field(default_factory=set)
    lasts: Callable[[str], bool] = bool


class Lookout:
    """Looks at intervals and when a watched entity changes, and tells the advisor."""

    def __init__(
        self,
        steward: Steward,
        source: str,
        look: Callable[[datetime, Phrasebook], Awaitable[Sighting]],
    ) -> None:
        self._steward = steward
        self._source = source
        self._look = look
        self._lock = asyncio.Lock()
        self._queued = False
        self._watched: set[str] = set()

    @callback
    def async_start(self, every: timedelta, domains: Collection[str] = ()) -> None:
        """Look once Home Assistant has started; all of `domains` is always watched."""
        hass, on_unload = self._steward.hass, self._steward.entry.async_on_unload
        self._domains = set(domains)
        self._tracker = async_track_state_change_filtered(
            hass, TrackStates(False, set(), self._domains), self._queue
        )
        on_unload(self._tracker.async_remove)
        on_unload(async_at_started(hass, self._queue))
        on_unload(
            async_track_time_interval(hass, self._queue, every, cancel_on_shutdown=True)
        )

    async def async_look(self) -> None:
        """Bring the reminders up to date now."""
        steward, prefix = self._steward, f"{self._source}:"
        async with self._lock:
            self._queued = False
            book = await steward.async_phrasebook(steward.hass.config.language)
            await steward.mirror.async_settle()
            seen = await self._look(dt_util.now(), book)
            # What cannot be read is not thereby done, and must keep its snooze.
            kept = [
                Reminder(
                    key=sensor.key.removeprefix(prefix),
                    text=sensor.name,
                    entity_ids=sensor.entity_ids,
                )
                for each in steward.alerts.active(entity_ids=seen.unreadable)
                if (sensor := each.alert.sensor).key.startswith(prefix)
                and seen.lasts(sensor.key.removeprefix(prefix))
            ]
            steward.alerts.async_set_reminders(self._source, [*kept, *seen.reminders])
            if (watched := set(seen.watched)) != self._watched:
                self._watched = watched
                self._tracker.async_update_listeners(
                    TrackStates(False, watched, self._domains)
                )

    @callback
    def _queue(
        self, _: datetime | HomeAssistant | Event[EventStateChangedData]
    ) -> None:
        steward = self._steward
        if steward.hass.state is CoreState.running and not self._queued:
            self._queued = True
            steward.entry.async_create_background_task(
                steward.hass, self.async_look(), f"{self._source} reminders"
            )
