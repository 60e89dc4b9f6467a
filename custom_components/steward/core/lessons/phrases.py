"""Finding learned phrases in a sentence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .lesson import MAX_PHRASE_CHARS, Lesson
from .tokens import Key
from .wording import Wording

_LONGEST_PHRASE_TOKENS = MAX_PHRASE_CHARS // 4


@dataclass(frozen=True, slots=True)
class Use:
    """Tokens `start` to `end` of a sentence are a lesson's phrase."""

    lesson: Lesson
    start: int
    end: int


class Phrases:
    """The phrases of the lessons in force."""

    def __init__(self) -> None:
        self._lessons: dict[Key, dict[str, Lesson]] = {}
        self._stems: Counter[str] = Counter()

    def add(self, lesson: Lesson, wording: Wording) -> None:
        """Start finding a lesson's phrase."""
        for key in wording.phrase_keys(lesson.phrase or ""):
            self._lessons.setdefault(key, {})[lesson.lesson_id] = lesson
            self._stems.update(key)

    def remove(self, lesson: Lesson, wording: Wording) -> None:
        """Undo `add`."""
        for key in wording.phrase_keys(lesson.phrase or ""):
            del self._lessons[key][lesson.lesson_id]
            if not self._lessons[key]:
                del self._lessons[key]
            self._stems.subtract(key)

    def used_in(self, said: Key, wording: Wording, user_id: str | None) -> list[Use]:
        """List a user's phrases in a sentence: longest, then own, then newest first."""
        uses: dict[str, tuple[int, Use]] = {}
        for start, end in self._runs(said, wording):
            loose = wording.loose_key(said[start:end])
            for key in (said[start:end], loose):
                for lesson in self._lessons.get(key, {}).values():
                    if lesson.reaches(user_id):
                        use = Use(lesson, start, end)
                        uses.setdefault(lesson.lesson_id, (len(loose), use))
        ranked = sorted(
            uses.values(),
            key=lambda each: (-each[0], *precedence(each[1].lesson)),
        )
        return [use for _, use in ranked]

    def _runs(self, said: Key, wording: Wording) -> Iterator[tuple[int, int]]:
        known = [
            bool(self._stems.get(stem) or self._stems.get(wording.alike(stem)))
            for stem in said
        ]
        for start in range(len(said)):
            if not known[start]:
                continue
            for at in range(start, min(len(said), start + _LONGEST_PHRASE_TOKENS)):
                if known[at]:
                    yield start, at + 1
                elif said[at] not in wording.filler:
                    break


def precedence(lesson: Lesson) -> tuple[bool, int]:
    """Sort a user's own lessons before the household's, and newer before older."""
    return lesson.owner is None, -lesson.serial
