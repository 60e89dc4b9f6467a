"""Changing the lessons: on disk first, and only then in force."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.home.model import Entity, Home
from ...core.lessons.errors import LessonError
from ...core.lessons.index import Index
from ...core.lessons.lesson import MAX_LESSONS, Lesson, check_limits
from ...core.lessons.names import Names
from ...core.lessons.shelf import Shelf, identity
from ...core.lessons.wording import Wording, wording_of
from ...languages import base_language, load_phrasebook, load_thesaurus
from ...languages.lexicons import load_lexicon
from ..devices.part import COMPONENTS
from ..pacing import async_paced
from .pages import Pages
from .usage import Usage


class Lessons:
    """The household's lessons. Every change raises `LessonError` if it is refused."""

    shelf: Shelf
    index: Index

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: Home) -> None:
        self._hass = hass
        self._entry = entry
        self._home = home
        self._pages = Pages(hass)
        self.usage = Usage(hass)
        self._lock = asyncio.Lock()
        self._closed = False
        self._wordings: dict[str, Wording] = {}
        self._listeners: list[Callable[[], None]] = []
        self._changed_entities: dict[str, Entity] = {}
        self._places_version = -1
        self._catching_up: asyncio.Task[None] | None = None

    async def async_start(self) -> None:
        """Read the store and index it."""
        language = self._hass.config.language
        await self.async_learn_language(language)
        names = Names(self._home, self._wording(language))
        self.index = Index(names, self._wording)
        self.shelf = Shelf(self.index)
        self._changed_entities = dict(self._home.entities)
        self._entry.async_on_unload(self._home.subscribe(self._on_entity))
        await self.async_settle()
        stored = await self._pages.async_load()
        await self._async_shelve(sorted(stored, key=lambda lesson: lesson.serial))
        await self.usage.async_load(self.shelf.lessons)
        self._entry.async_on_unload(self.usage.async_flush)
        self._entry.async_on_unload(self._async_close)

    async def async_learn_language(self, language: str) -> None:
        """Load the word lists with which lessons in a language are read."""
        for base in {base_language(language), "en"} - self._wordings.keys():
            self._wordings[base] = await self._hass.async_add_executor_job(
                _load_wording, base
            )

    async def async_settle(self) -> None:
        """Wait until the index knows of every change in the home."""
        if self._changed_entities or self._places_version != self._home.places_version:
            self._catch_up()
        if self._catching_up and not self._catching_up.done():
            await asyncio.shield(self._catching_up)

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call the listener after each change of a lesson or of one of its devices."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def get(self, lesson_id: str) -> Lesson:
        """Give a lesson."""
        if (lesson := self.shelf.lessons.get(lesson_id)) is None:
            raise LessonError("unknown_lesson")
        return lesson

    async def async_add(self, draft: Lesson) -> Lesson:
        """Save a lesson as the newest; one that is there already is only renewed."""
        await self.async_learn_language(draft.language)
        async with self._lock:
            lesson = self.shelf.admit(draft)
            await self._async_commit([lesson])
        return lesson

    async def async_add_many(self, drafts: Sequence[Lesson]) -> int:
        """Add the lessons that are not there yet, in order, and count them.

        Their serials say only which of them is newer than which.
        """
        async with self._lock:
            shelf = self.shelf
            fresh: dict[str, Lesson] = {}
            seen = set()
            async for draft in async_paced(drafts):
                check_limits(draft)
                await self.async_learn_language(draft.language)
                same = (identity(draft), draft.phrase, draft.targets)
                known = draft.lesson_id in shelf.lessons or shelf.twin_of(draft)
                if not known and same not in seen:
                    seen.add(same)
                    place = shelf.last_position + len(fresh) + 1
                    fresh[draft.lesson_id] = replace(draft, position=place)
            if len(shelf.lessons) + len(fresh) > MAX_LESSONS:
                raise LessonError("full", limit=MAX_LESSONS)
            by_age = sorted(fresh.values(), key=lambda lesson: lesson.serial)
            numbered = enumerate(by_age, shelf.last_serial + 1)
            await self._async_commit(
                [self._numbered(x, n) async for n, x in async_paced(numbered)]
            )
        return len(fresh)

    async def async_change(
        self, lesson_id: str, change: Callable[[Lesson], Lesson]
    ) -> Lesson:
        """Save what a function makes of a lesson."""
        async with self._lock:
            lesson = change(before := self.get(lesson_id))
            check_limits(lesson)
            if lesson.full_text != before.full_text and self.shelf.twin_of(lesson):
                raise LessonError("duplicate")
            await self._async_commit([lesson])
        return lesson

    async def async_pause(self, lesson_id: str) -> Lesson:
        """Stop a lesson from applying, and keep it."""
        return await self.async_change(lesson_id, lambda x: replace(x, paused=True))

    async def async_restore(self, lesson_id: str) -> Lesson:
        """Put a paused or replaced lesson in force again."""

        def restore(lesson: Lesson) -> Lesson:
            if self.shelf.replaced_by(lesson_id):
                serial = self.shelf.last_serial + 1
                lesson = replace(lesson, serial=serial, taught=dt_util.now())
            return replace(lesson, paused=False)

        return await self.async_change(lesson_id, restore)

    async def async_delete(self, lesson_ids: Iterable[str]) -> None:
        """Delete lessons; one that they had replaced is in force again."""
        async with self._lock:
            await self._async_commit([], {self.get(x).lesson_id for x in lesson_ids})

    async def async_move(self, lesson_id: str, after_id: str | None) -> None:
        """Put a lesson after another in the list, or first."""
        async with self._lock:
            lesson = self.get(lesson_id)
            if lesson_id == after_id:
                return
            others = [x for x in self.shelf.in_order() if x is not lesson]
            ids = [other.lesson_id for other in others]
            at = ids.index(self.get(after_id).lesson_id) + 1 if after_id else 0
            low = others[at - 1].position if at else (*others, lesson)[0].position - 2
            high = others[at].position if at < len(others) else low + 2
            if low < (middle := (low + high) / 2) < high:
                await self._async_commit([replace(lesson, position=middle)])
                return
            ordered = enumerate([*others[:at], lesson, *others[at:]])
            await self._async_commit(
                [replace(x, position=n) async for n, x in async_paced(ordered)]
            )

    def _numbered(self, lesson: Lesson, serial: int) -> Lesson:
        """Keep a lesson from an old export from replacing one that was taught since."""
        holder = self.shelf.holder_of(lesson)
        outdated = holder and holder.taught > lesson.taught
        return replace(
            lesson, serial=holder.serial - 1 if holder and outdated else serial
        )

    async def _async_close(self) -> None:
        """Finish the changes under way before the next Steward reads the store."""
        async with self._lock:
            self._closed = True

    async def _async_commit(
        self, lessons: Sequence[Lesson], deleted: Iterable[str] = ()
    ) -> None:
        # A turn can outlive a reload, and its pages would overwrite newer ones.
        if self._closed:
            raise LessonError("not_saved")

        async def async_write() -> None:
            try:
                for number, changed, gone in self._pages.split(lessons, deleted):
                    await self._pages.async_write(number, changed, gone)
                    await self._async_shelve(changed)
                    async for lesson_id in async_paced(gone):
                        self.shelf.remove(lesson_id)
            finally:
                self._announce()

        # A caller that is cancelled must not leave the disk ahead of the index.
        task = asyncio.ensure_future(async_write())
        try:
            await asyncio.shield(task)
        finally:
            if not task.done():
                await asyncio.wait([task])

    async def _async_shelve(self, lessons: Iterable[Lesson]) -> None:
        async for lesson in async_paced(lessons):
            await self.async_learn_language(lesson.language)
            self.shelf.put(lesson)

    def _wording(self, language: str) -> Wording:
        return self._wordings[base_language(language)]

    def _announce(self) -> None:
        for listener in list(self._listeners):
            listener()

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        self._changed_entities |= {e.entity_id: e for e in (old, new) if e}
        self._catch_up()

    def _catch_up(self) -> None:
        if self._catching_up is None or self._catching_up.done():
            self._catching_up = self._entry.async_create_task(
                self._hass, self._async_read_home(), "lessons", eager_start=False
            )

    async def _async_read_home(self) -> None:
        """Read again only the lessons that a change in the home may concern."""
        index, home = self.index, self._home
        while self._changed_entities or self._places_version != home.places_version:
            stale: set[str] = set()
            if self._places_version != home.places_version:
                self._places_version = home.places_version
                stale |= index.touched_by(index.names.read_places())
            changed, self._changed_entities = self._changed_entities, {}
            async for entity in async_paced(changed.values()):
                stale |= index.touched_by(index.names.read_entity(entity.entity_id))
                for each in filter(None, (entity.entity_id, entity.registry_id)):
                    stale.update(x.lesson_id for x in index.tagged(f"target:{each}"))
            async for lesson_id in async_paced(stale):
                if lesson := index.lessons.get(lesson_id):
                    index.put(lesson)
            if stale:
                self._announce()


def _load_wording(language: str) -> Wording:
    book = load_phrasebook(language)
    wording = wording_of(book)
    wording.thesaurus = load_thesaurus(language)
    if book.language != language and wording.known:
        wording.borrow(load_lexicon(language, COMPONENTS))
    return wording
