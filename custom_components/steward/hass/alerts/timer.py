"""One timer for whichever of the core's deadlines comes first."""

import asyncio
from collections.abc import Callable
from math import inf
import time

from homeassistant.core import HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

_BRIEF_SECONDS = 0.15
_SLACK_SECONDS = 0.01


class Timer:
    """Calls `ring` with a time that has been reached."""

    def __init__(self, hass: HomeAssistant, ring: Callable[[float], None]) -> None:
        self._hass, self._ring = hass, ring
        self._cancel: Callable[[], object] | None = None
        # On the loop's clock, because the wall clock can be set meanwhile.
        self._rings_at = inf

    @callback
    def async_no_later_than(self, deadline: float) -> None:
        """Bring the timer forward if need be."""
        rings_at = self._hass.loop.time() + max(deadline - time.time(), 0)
        if rings_at + _SLACK_SECONDS < self._rings_at:
            self.async_set(deadline)

    @callback
    def async_set(self, deadline: float) -> None:
        """Set the timer; infinity stops it."""
        if self._cancel:
            self._cancel()
        delay = max(deadline - time.time(), 0)
        self._cancel, self._rings_at = None, self._hass.loop.time() + delay
        if delay <= _BRIEF_SECONDS:
            # As a task, so that whoever waits for work to end waits for an alarm too.
            self._cancel = self._hass.async_create_task(
                self._async_wait(delay, deadline), "steward alerts", eager_start=False
            ).cancel
        elif delay < inf:
            job = HassJob(self._on_time, cancel_on_shutdown=True)
            self._cancel = async_call_later(self._hass, delay, job)

    async def _async_wait(self, delay: float, deadline: float) -> None:
        await asyncio.sleep(delay)
        self._cancel, self._rings_at = None, inf
        self._ring(deadline)

    @callback
    def _on_time(self, _: object) -> None:
        self._cancel, self._rings_at = None, inf
        self._ring(time.time())
