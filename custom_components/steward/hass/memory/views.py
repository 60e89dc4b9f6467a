"""Lessons as people see them, in the list and the panel."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from ...core.home.sight import Sight
from ...core.lessons.lesson import Lesson, Target
from ...core.lessons.telling import tell
from ..pacing import async_paced
from .lessons import Lessons


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A lesson and its standing.

    `entity_ids` are its devices as they are called now, and `gone` those that no
    longer exist. A `withheld` lesson is only about devices that no model may see.
    """

    lesson: Lesson
    replaced_by: str | None
    entity_ids: tuple[str, ...]
    gone: tuple[Target, ...]
    withheld: bool
    last_used: datetime | None


@dataclass(frozen=True, slots=True)
class Page:
    """Some of the lessons that match, and how many match in all."""

    views: list[View]
    total: int


def gone_from(lessons: Lessons, lesson: Lesson) -> tuple[Target, ...]:
    """List the devices of a lesson that no longer exist."""
    return tuple(t for t in lesson.targets if lessons.index.names.current(t) is None)


def view_of(lessons: Lessons, lesson: Lesson) -> View:
    """Describe a lesson."""
    index, lesson_id = lessons.index, lesson.lesson_id
    newer = lessons.shelf.replaced_by(lesson_id)
    entities = filter(None, map(index.names.current, lesson.targets))
    in_force = lesson_id in index.lessons
    return View(
        lesson=lesson,
        replaced_by=newer.lesson_id if newer else None,
        entity_ids=tuple(entity.entity_id for entity in entities),
        gone=gone_from(lessons, lesson),
        withheld=in_force and tell(index, lesson, Sight(index.names.home)) is None,
        last_used=lessons.usage.last_used(lesson_id),
    )


async def async_page(
    lessons: Lessons,
    user_id: str | None,
    *,
    query: str = "",
    skill: str | None = None,
    offset: int = 0,
    limit: int = 50,
) -> Page:
    """List a user's lessons that hold each word of the query, newest first."""
    wanted = query.casefold().split()

    def matches(lesson: Lesson) -> bool:
        if not lesson.reaches(user_id) or skill not in (None, lesson.skill):
            return False
        parts = (lesson.full_text, lesson.phrase, lesson.teacher) if wanted else ()
        text = " ".join(filter(None, parts)).casefold()
        return all(word in text for word in wanted)

    newest = sorted(lessons.shelf.lessons.values(), key=lambda lesson: -lesson.serial)
    found = [lesson async for lesson in async_paced(newest) if matches(lesson)]
    shown = [x for x in found[offset:][:limit] if x.lesson_id in lessons.shelf.lessons]
    return Page([view_of(lessons, lesson) for lesson in shown], len(found))
