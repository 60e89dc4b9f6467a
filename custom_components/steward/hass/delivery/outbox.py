"""Parcels that are kept, and tried again, until their destination takes them."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
import logging
import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...core.advisor.policy import DAY, Policy
from ...core.alerts.model import Severity
from .destinations import async_admin_phones, async_send
from .message import Channel, Parcel

_LOGGER = logging.getLogger(__name__)

MAX_PARCELS = 1000
_SEND_SECONDS = 60
_PAUSES_SECONDS = (2, 5, 15, 60, 300)
_SPEECH_LIFE_SECONDS = 600
_LIFE_SECONDS = 2 * DAY
# Automations begin to listen as Home Assistant finishes starting.
_LISTENERS_SECONDS = 0.5

type _Slot = tuple[Channel, str, str]


class Outbox:
    """Each parcel travels in its own task, so that none waits for another."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        policy: Policy,
        on_change: Callable[[], None],
    ) -> None:
        self._hass, self._entry = hass, entry
        self._policy, self._on_change = policy, on_change
        self._parcels: dict[_Slot, Parcel] = {}
        self._tasks: dict[_Slot, asyncio.Task[None]] = {}
        self._started = asyncio.Event()

    @property
    def parcels(self) -> tuple[Parcel, ...]:
        """What has not arrived yet."""
        return tuple(self._parcels.values())

    @callback
    def async_start(self, stored: Iterable[Parcel]) -> None:
        """Send what a restart interrupted."""
        if self._hass.state is CoreState.running:
            self._started.set()
        else:
            self._entry.async_on_unload(async_at_started(self._hass, self._on_started))
        for parcel in stored:
            self.async_post(parcel)

    @callback
    def async_post(self, parcel: Parcel) -> None:
        """Send a parcel, in place of an older one with its tag and destination."""
        message = parcel.message
        # Automations want every event; people want only the latest word.
        every = (
            f"{message.time}{message.title}" if parcel.channel is Channel.EVENT else ""
        )
        slot = (parcel.channel, parcel.address + every, message.tag)
        old = self._parcels.get(slot)
        if old and message.buttons and not old.message.silent:
            # A quiet update of an open alert must not take the sound from its alarm.
            parcel = replace(parcel, message=replace(message, silent=False))
        self._drop(slot)
        if len(self._parcels) >= MAX_PARCELS:
            self._drop(
                min(self._parcels, key=lambda s: self._parcels[s].message.priority)
            )
            _LOGGER.warning("Over %s notifications wait; one was dropped", MAX_PARCELS)
        self._parcels[slot] = parcel
        task = self._entry.async_create_background_task(
            self._hass, self._async_carry(slot, parcel), "delivery"
        )
        if not task.done():
            self._tasks[slot] = task
        self._on_change()

    @callback
    def async_withdraw(self, tag: str, channel: Channel) -> None:
        """Give up on the parcels with a tag on one channel."""
        for slot in [s for s in self._parcels if (s[0], s[2]) == (channel, tag)]:
            self._drop(slot)

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        timer = hass.loop.call_later(_LISTENERS_SECONDS, self._started.set)
        self._entry.async_on_unload(timer.cancel)

    def _drop(self, slot: _Slot) -> None:
        self._parcels.pop(slot, None)
        if task := self._tasks.pop(slot, None):
            task.cancel()

    async def _async_carry(self, slot: _Slot, parcel: Parcel) -> None:
        if parcel.channel is Channel.EVENT:
            await self._started.wait()
        spoken = parcel.channel is Channel.SPEECH
        ends = parcel.message.time + (_SPEECH_LIFE_SECONDS if spoken else _LIFE_SECONDS)
        failures = 0
        while time.time() < ends:
            try:
                async with asyncio.timeout(_SEND_SECONDS):
                    await self._async_try(parcel)
            except Exception as err:  # noqa: BLE001 - each notifier has its own errors
                level = logging.DEBUG if failures else logging.WARNING
                _LOGGER.log(level, "Will try %s again after %r", parcel.address, err)
                await asyncio.sleep(
                    _PAUSES_SECONDS[min(failures, len(_PAUSES_SECONDS) - 1)]
                )
                failures += 1
            else:
                break
        else:
            _LOGGER.warning("Gave up on a notification for %s", parcel.address)
        if self._parcels.get(slot) is parcel:
            del self._parcels[slot]
            self._tasks.pop(slot, None)
            self._on_change()

    async def _async_try(self, parcel: Parcel) -> None:
        message = parcel.message
        if message.severity is not Severity.CRITICAL and self._policy.quiet_until(
            time.time()
        ):
            message = replace(message, silent=True)
        if parcel.channel is Channel.PHONES:
            for phone in await async_admin_phones(self._hass):
                self.async_post(Parcel(parcel.message, Channel.PHONE, phone))
        elif not (message.silent and parcel.channel is Channel.SPEECH):
            await async_send(self._hass, replace(parcel, message=message))
