"""When each lesson was last used."""

from collections.abc import Iterable
from datetime import datetime

from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...core.lessons.lesson import Lesson

_SAVE_DELAY_SECONDS = 900


class Usage:
    """Kept apart from the lessons and saved lazily: a crash costs only these times."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = Store[dict[str, float]](hass, 1, f"{DOMAIN}.usage", private=True)
        self._times: dict[str, float] = {}
        self._unsaved = False

    async def async_load(self, lesson_ids: Iterable[str]) -> None:
        """Read the times of the lessons that still exist."""
        stored = await self._store.async_load() or {}
        self._times = {each: stored[each] for each in lesson_ids if each in stored}

    async def async_flush(self) -> None:
        """Save now what was waiting to be saved."""
        if self._unsaved:
            await self._store.async_save(self._snapshot())

    def last_used(self, lesson_id: str) -> datetime | None:
        """Give the time at which a lesson last shaped a request."""
        time = self._times.get(lesson_id)
        return None if time is None else dt_util.utc_from_timestamp(time)

    def note(self, lessons: Iterable[Lesson], now: datetime) -> None:
        """Record that these lessons shaped a request."""
        used = {lesson.lesson_id: now.timestamp() for lesson in lessons}
        self._times |= used
        if used and not self._unsaved:
            self._unsaved = True
            self._store.async_delay_save(self._snapshot, _SAVE_DELAY_SECONDS)

    def _snapshot(self) -> dict[str, float]:
        self._unsaved = False
        return dict(self._times)
