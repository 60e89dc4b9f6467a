"""The lessons in force, indexed by their words, devices, places and phrases."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from ..ranking import TextIndex
from .lesson import Lesson
from .names import Names
from .phrases import Phrases
from .reading import Reading, read
from .tokens import Key
from .wording import Wording

# A model may write its lesson in this language, whichever the person spoke.
_MODELS_LANGUAGE = "en"


class Index:
    """Answers in a time that does not grow with the number of lessons.

    `shared_chars` is the length of the household's lessons, house notes apart.
    """

    def __init__(self, names: Names, wording: Callable[[str], Wording]) -> None:
        self.names = names
        self.wording = wording
        self.lessons: dict[str, Lesson] = {}
        self.readings: dict[str, Reading] = {}
        self.texts: TextIndex[str] = TextIndex(sharpness=2)
        self.phrases = Phrases()
        self.shared_chars = 0
        self._tagged: dict[str, dict[str, None]] = {}

    def put(self, lesson: Lesson) -> None:
        """Put a lesson in force, or read it again."""
        self.remove(lesson.lesson_id)
        wording = self.wording(lesson.language)
        reading = read(lesson, self.names, wording, self.wording(_MODELS_LANGUAGE))
        self.readings[lesson.lesson_id] = reading
        self.lessons[lesson.lesson_id] = lesson
        text = f"{lesson.full_text} {lesson.phrase or ''}"
        self.texts.put(lesson.lesson_id, text, reading.about)
        self.phrases.add(lesson, wording)
        self.shared_chars += _shared_chars(lesson)
        for tag in _tags(lesson, reading):
            self._tagged.setdefault(tag, {})[lesson.lesson_id] = None

    def remove(self, lesson_id: str) -> None:
        """Take a lesson out of force, if it is in."""
        if (lesson := self.lessons.pop(lesson_id, None)) is None:
            return
        self.texts.remove(lesson_id)
        self.phrases.remove(lesson, self.wording(lesson.language))
        self.shared_chars -= _shared_chars(lesson)
        for tag in _tags(lesson, self.readings.pop(lesson_id)):
            del self._tagged[tag][lesson_id]
            if not self._tagged[tag]:
                del self._tagged[tag]

    def tagged(self, tag: str) -> Iterator[Lesson]:
        """List the lessons with a mark, the latest first.

        Beside a reading's marks there are `owner:<user id>` (`owner:` for the
        household), `target:<entity or registry id>` and `scope:<place>|<kind>`.
        """
        return map(self.lessons.__getitem__, reversed(self._tagged.get(tag, {})))

    def touched_by(self, names: Iterable[Key]) -> set[str]:
        """List the lessons that may read differently now that these names changed."""
        # A stem has lost any final s, which the lesson's own word may have.
        return {lesson_id for key in names for lesson_id in self._holding(key)}

    def _holding(self, key: Key) -> set[str]:
        if not key:
            return set()
        if not key[0].isascii() and all(len(stem) == 1 for stem in key):
            return set(self.texts.holding("".join(key)))
        found: set[str] | None = None
        for stem in key:
            holders = {*self.texts.holding(stem), *self.texts.holding(f"{stem}s")}
            found = holders if found is None else found & holders
            if not found:
                break
        return found or set()


def _tags(lesson: Lesson, reading: Reading) -> set[str]:
    tags = set(reading.marks)
    if not lesson.skill:
        tags.add(f"owner:{lesson.owner or ''}")
    for target in lesson.targets:
        tags |= {f"target:{each}" for each in (target.entity_id, target.registry_id)}
    if (scope := reading.scope) and len(scope.places) == 1:
        tags |= {f"scope:{place}|{scope.kind}" for place in scope.places}
    return tags


def _shared_chars(lesson: Lesson) -> int:
    return 0 if lesson.owner or lesson.skill else len(lesson.full_text)
