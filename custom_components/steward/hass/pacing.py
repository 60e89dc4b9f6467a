"""Sharing the event loop during long jobs."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
import logging
from time import perf_counter

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

_LOGGER = logging.getLogger(__name__)

# Several jobs may each take a slice in one pass of the loop.
_SLICE_SECONDS = 0.005


async def async_paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    """Yield the items, and let others run whenever the caller has used its slice."""
    started = perf_counter()
    for item in items:
        yield item
        if perf_counter() - started > _SLICE_SECONDS:
            await asyncio.sleep(0)
            started = perf_counter()


class Backlog[T]:
    """Handles items in order: `at_once` in a pass of the loop, and the rest paced."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        handle: Callable[[T], None],
        *,
        at_once: int,
    ) -> None:
        self._hass, self._entry = hass, entry
        self._handle, self._at_once = handle, at_once
        self._this_pass = 0
        self._waiting: deque[T] = deque()

    @callback
    def async_add(self, item: T) -> None:
        """Handle an item now, or else in its turn."""
        if not self._waiting and self._this_pass < self._at_once:
            if not self._this_pass:
                self._hass.loop.call_soon(self._on_next_pass)
            self._this_pass += 1
            self._handle(item)
            return
        if not self._waiting:
            self._entry.async_create_task(
                self._hass, self._async_work(), "backlog", eager_start=False
            )
        self._waiting.append(item)

    def _on_next_pass(self) -> None:
        self._this_pass = 0

    async def _async_work(self) -> None:
        async for item in async_paced(self._drain()):
            try:
                self._handle(item)
            except Exception:
                # As on the event bus, one failure must not cost the others.
                _LOGGER.exception("Could not handle an event")

    def _drain(self) -> Iterator[T]:
        while self._waiting:
            # It leaves only once handled, so that nothing overtakes it meanwhile.
            yield self._waiting[0]
            self._waiting.popleft()
