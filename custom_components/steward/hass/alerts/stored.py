"""Everything about alerts that must outlive a crash, in one file.

One file, so that advice is in the outbox exactly when its alerts count as told.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
import logging
import time

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
import orjson

from ...core.advisor.advice import Offer
from ...core.advisor.case import Case
from ...core.advisor.journal import Entry
from ...core.alerts.codec import from_data, to_data
from ...core.alerts.pulse import Pulse
from ...core.alerts.watch import WatchState
from ..delivery.message import Parcel
from ..delivery.notices import Notice
from ..storage import DurableStore, NotSavedError
from .roll import Expected

_LOGGER = logging.getLogger(__name__)

# Readings that come and go by the second must not wear out a memory card.
_UNHURRIED_SECONDS = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """A remedy that was chosen, and whose effect is still to be reported."""

    offer: Offer
    time: float
    ran: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Stored:
    """The file's content; `settled` holds when each proposal was dealt with."""

    watches: tuple[WatchState, ...] = ()
    cases: tuple[Case, ...] = ()
    journal: tuple[Entry, ...] = ()
    calls: tuple[float, ...] = ()
    parcels: tuple[Parcel, ...] = ()
    notices: tuple[Notice, ...] = ()
    trials: tuple[Trial, ...] = ()
    reviewed: float | None = None
    settled: dict[str, float] = field(default_factory=dict)
    expected: dict[str, Expected] = field(default_factory=dict)
    pulses: dict[str, Pulse] = field(default_factory=dict)


def alert_store(hass: HomeAssistant) -> DurableStore:
    """Give the file."""
    return DurableStore(hass, "alerts", version=1)


def _as_json(stored: Stored) -> orjson.Fragment:
    # A record at a time: thousands of them as plain data, all at once, would set off
    # a full garbage collection.
    parts = {each.name: getattr(stored, each.name) for each in fields(stored)}
    return orjson.Fragment(
        orjson.dumps(parts, default=to_data, option=orjson.OPT_PASSTHROUGH_DATACLASS)
    )


class Saver:
    """Writes a snapshot whenever asked, one write at a time."""

    def __init__(self, hass: HomeAssistant, snapshot: Callable[[], Stored]) -> None:
        self._hass, self._snapshot = hass, snapshot
        self._store = alert_store(hass)
        self._task: asyncio.Task[None] | None = None
        self._timer: CALLBACK_TYPE | None = None
        self._wanted = self._closed = False
        self._unhurried_at = 0.0
        self._failure: NotSavedError | None = None

    async def async_load(self) -> Stored:
        """Read the file."""
        return await self._store.async_load(partial(from_data, Stored)) or Stored()

    @callback
    def async_soon(self, *_: object) -> None:
        """Start to save."""
        if self._closed:
            return
        self._wanted = True
        self._cancel_timer()
        if self._task is None or self._task.done():
            self._task = self._hass.async_create_task(
                self._async_write(), "steward alerts", eager_start=False
            )

    @callback
    def async_unhurried(self) -> None:
        """Save now, or in a while if the last such save was a moment ago."""
        if abs(time.time() - self._unhurried_at) > _UNHURRIED_SECONDS:
            self._unhurried_at = time.time()
            self.async_soon()
        else:
            self._later()

    async def async_now(self) -> None:
        """Return once everything so far is on disk, or raise `NotSavedError`."""
        self.async_soon()
        if self._task:
            await asyncio.shield(self._task)
        if self._failure:
            raise self._failure

    async def async_close(self) -> None:
        """Save for the last time."""
        self.async_soon()
        self._closed = True
        if self._task:
            await asyncio.shield(self._task)

    def _later(self) -> None:
        if self._timer is None and not self._closed:
            job = HassJob(self.async_soon, cancel_on_shutdown=True)
            self._timer = async_call_later(self._hass, _UNHURRIED_SECONDS, job)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer()
            self._timer = None

    async def _async_write(self) -> None:
        while self._wanted:
            self._wanted = False
            data = await self._hass.async_add_executor_job(_as_json, self._snapshot())
            try:
                await self._store.async_save(data)
            except NotSavedError as err:
                # People are still told; a full disk must not silence an alarm.
                if self._failure is None:
                    _LOGGER.error("Alerts are not being saved: %s", err)
                self._failure = err
                self._later()
            else:
                self._failure = None
