"""All the lessons: which are the same, and which takes precedence."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from .errors import LessonError
from .index import Index
from .lesson import MAX_LESSONS, Lesson, check_limits, text_key


class Shelf:
    """Every lesson, paused and replaced ones too; those in force are in `index`.

    Being replaced is not stored but follows from a newer lesson with the same
    phrase, so each change is a change of one lesson, and is saved whole or not at all.
    """

    def __init__(self, index: Index) -> None:
        self.index = index
        self.lessons: dict[str, Lesson] = {}
        self.last_serial = 0
        self.last_position = 0.0
        self._same_text: dict[int, tuple[str, ...]] = {}
        self._rivals: dict[Hashable, set[str]] = {}
        self._newest: dict[Hashable, str] = {}
        self._contest: dict[str, Hashable] = {}

    def in_order(self) -> list[Lesson]:
        """List the lessons as people have arranged them."""
        return sorted(self.lessons.values(), key=lambda x: (x.position, x.serial))

    def replaced_by(self, lesson_id: str) -> Lesson | None:
        """Give the newer lesson about the same phrase, if there is one."""
        newest = self._newest.get(self._contest.get(lesson_id), lesson_id)
        return None if newest == lesson_id else self.lessons[newest]

    def holder_of(self, lesson: Lesson) -> Lesson | None:
        """Give the lesson that now has this one's phrase."""
        return self.lessons.get(self._newest.get(self._phrase_key(lesson), ""))

    def twin_of(self, lesson: Lesson) -> Lesson | None:
        """Give another lesson that says the same."""
        wanted = identity(lesson)
        for lesson_id in self._same_text.get(hash(wanted), ()):
            other = self.lessons[lesson_id]
            if (
                lesson_id != lesson.lesson_id
                and identity(other) == wanted
                and (
                    not (lesson.phrase and other.phrase)
                    or self._effect(lesson) == self._effect(other)
                )
            ):
                return other
        return None

    def admit(self, draft: Lesson) -> Lesson:
        """Give what to save so that a draft is the newest lesson, and is there once."""
        check_limits(draft)
        newest = replace(draft, serial=self.last_serial + 1)
        if (twin := self.twin_of(draft)) is None:
            if len(self.lessons) >= MAX_LESSONS:
                raise LessonError("full", limit=MAX_LESSONS)
            return replace(newest, position=self.last_position + 1)
        if draft.phrase and not twin.phrase:
            twin = replace(
                newest, lesson_id=twin.lesson_id, text=twin.text, position=twin.position
            )
        return replace(twin, serial=newest.serial, taught=draft.taught, paused=False)

    def put(self, lesson: Lesson) -> None:
        """Add a lesson, or replace the one with its id."""
        lesson_id = lesson.lesson_id
        self.remove(lesson_id)
        self.lessons[lesson_id] = lesson
        self.last_serial = max(self.last_serial, lesson.serial)
        self.last_position = max(self.last_position, lesson.position)
        digest = hash(identity(lesson))
        self._same_text[digest] = (*self._same_text.get(digest, ()), lesson_id)
        if key := self._phrase_key(lesson):
            self._contest[lesson_id] = key
            self._rivals.setdefault(key, set()).add(lesson_id)
            holder = self._newest.get(key, lesson_id)
            if self._age(holder) > self._age(lesson_id):
                return
            self.index.remove(holder)
            self._newest[key] = lesson_id
        if not lesson.paused:
            self.index.put(lesson)

    def remove(self, lesson_id: str) -> None:
        """Take a lesson away; the one that it replaced is in force again."""
        if (lesson := self.lessons.pop(lesson_id, None)) is None:
            return
        self.index.remove(lesson_id)
        digest = hash(identity(lesson))
        if others := tuple(x for x in self._same_text.pop(digest) if x != lesson_id):
            self._same_text[digest] = others
        if (key := self._contest.pop(lesson_id, None)) is None:
            return
        self._rivals[key].remove(lesson_id)
        if not self._rivals[key]:
            del self._rivals[key], self._newest[key]
        elif self._newest[key] == lesson_id:
            heir = self._newest[key] = max(self._rivals[key], key=self._age)
            if not self.lessons[heir].paused:
                self.index.put(self.lessons[heir])

    def _age(self, lesson_id: str) -> tuple[int, str]:
        return self.lessons[lesson_id].serial, lesson_id

    def _phrase_key(self, lesson: Lesson) -> Hashable:
        keys = self.index.wording(lesson.language).phrase_keys(lesson.phrase or "")
        return (lesson.owner, lesson.only, keys[0]) if keys else None

    def _effect(self, lesson: Lesson) -> Hashable:
        targets = frozenset(t.registry_id or t.entity_id for t in lesson.targets)
        return self._phrase_key(lesson), lesson.place, targets


def identity(lesson: Lesson) -> Hashable:
    """Give what two lessons that say the same have in common."""
    return lesson.owner, lesson.skill, text_key(lesson.full_text)
