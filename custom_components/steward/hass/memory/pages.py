"""Keeping lessons on disk, a page at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from homeassistant.core import HomeAssistant

from ...core.lessons.errors import LessonError
from ...core.lessons.lesson import MAX_LESSONS, Lesson
from ...core.lessons.records import from_record, to_record
from ..storage import DurableStore, NotSavedError

_PAGE_LESSONS = 250


class Pages:
    """`steward.lessons`, then `steward.lessons_2` and so on as each fills.

    A change rewrites one page, so it takes no longer with thousands of lessons, and
    what is deleted leaves the disk at once.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        count = MAX_LESSONS // _PAGE_LESSONS
        names = ["lessons", *(f"lessons_{n}" for n in range(2, count + 1))]
        self._stores = [DurableStore(hass, name, version=1) for name in names]
        self._pages: list[dict[str, Lesson]] = [{} for _ in names]
        self._page_of: dict[str, int] = {}

    async def async_load(self) -> list[Lesson]:
        """Read every page; a damaged one is kept aside, and costs no other."""
        for number, store in enumerate(self._stores):
            for lesson in await store.async_load(_parse) or ():
                if self._page_of.setdefault(lesson.lesson_id, number) == number:
                    self._pages[number][lesson.lesson_id] = lesson
        return [lesson for page in self._pages for lesson in page.values()]

    def split(
        self, lessons: Iterable[Lesson], deleted: Iterable[str]
    ) -> Iterator[tuple[int, list[Lesson], list[str]]]:
        """Share changes out among the pages."""
        sizes = [len(page) for page in self._pages]
        changes: dict[int, tuple[list[Lesson], list[str]]] = {}
        for lesson in lessons:
            if (number := self._page_of.get(lesson.lesson_id)) is None:
                number = next(n for n, size in enumerate(sizes) if size < _PAGE_LESSONS)
                sizes[number] += 1
            changes.setdefault(number, ([], []))[0].append(lesson)
        for lesson_id in deleted:
            changes.setdefault(self._page_of[lesson_id], ([], []))[1].append(lesson_id)
        return ((number, *change) for number, change in changes.items())

    async def async_write(
        self, number: int, lessons: Sequence[Lesson], deleted: Sequence[str]
    ) -> None:
        """Change one page on disk, or raise and change nothing."""
        page = self._pages[number] | {lesson.lesson_id: lesson for lesson in lessons}
        for lesson_id in deleted:
            del page[lesson_id]
        try:
            await self._stores[number].async_save(list(map(to_record, page.values())))
        except NotSavedError as err:
            raise LessonError("not_saved") from err
        self._pages[number] = page
        self._page_of |= dict.fromkeys(page, number)
        for lesson_id in deleted:
            del self._page_of[lesson_id]


def _parse(data: Any) -> list[Lesson]:
    if not isinstance(data, list):
        raise TypeError("A page is a list")
    try:
        return [from_record(record, number) for number, record in enumerate(data, 1)]
    except LessonError as err:
        raise ValueError(str(err)) from err
