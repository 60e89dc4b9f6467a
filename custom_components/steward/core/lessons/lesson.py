"""One thing that a person taught."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
import re
import unicodedata

from ..home.model import Entity
from .errors import LessonError

MAX_LESSONS = 10_000
MAX_TEXT_CHARS = 2000
MAX_PHRASE_CHARS = 100
MAX_TARGETS = 200

# Signs, units, accents and a point inside a number all change what a lesson says.
_MERE_PUNCTUATION = re.compile(r"""[.,;:!?]+(?=[\s"”»]|$)|["'“”„‘’«»¡¿。、]""")


class Source(StrEnum):
    """How a lesson arrived."""

    SPOKEN = "spoken"
    MODEL = "model"
    ACTION = "action"
    LIST = "list"
    IMPORT = "import"


class Verb(StrEnum):
    """What a sentence asks for, as far as Steward's own verbs tell."""

    ON = "on"
    OFF = "off"
    TOGGLE = "toggle"
    DIM = "dim"
    ARE_ON = "are_on"
    ARE_OFF = "are_off"
    ANY_ON = "any_on"


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """A device as it was when the lesson was taught; `registry_id` never changes."""

    entity_id: str
    name: str
    registry_id: str | None = None

    @classmethod
    def of(cls, entity: Entity) -> Target:
        """Pin an entity."""
        return cls(
            entity_id=entity.entity_id, name=entity.name, registry_id=entity.registry_id
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """A lesson, with who taught it, when and in what words.

    A `phrase` stands for a `place` or for `commands` if there are any, or else for the
    `targets`: beside what it means anyway if it `adds`, and for `only` one verb if
    that is set. With no phrase, `targets` are the devices that the text is about. A
    lesson with an `owner` is that user's alone, and one with a `skill` is a house
    note. A higher `serial` is newer; `position` is its place in the list.
    """

    lesson_id: str
    text: str
    taught: datetime
    language: str = "en"
    details: str = ""
    phrase: str | None = None
    targets: tuple[Target, ...] = ()
    commands: tuple[str, ...] = ()
    place: str | None = None
    adds: bool = False
    only: Verb | None = None
    skill: str | None = None
    owner: str | None = None
    quote: str | None = None
    teacher: str | None = None
    teacher_id: str | None = None
    source: Source = Source.ACTION
    paused: bool = False
    serial: int = 0
    position: float = 0

    @property
    def full_text(self) -> str:
        """The text with its details, as a model reads it."""
        return f"{self.text} ({self.details})" if self.details else self.text

    def reaches(self, user_id: str | None) -> bool:
        """Tell whether the lesson applies to this user's requests."""
        return self.owner is None or self.owner == user_id


def check_limits(lesson: Lesson) -> None:
    """Refuse a lesson that is empty or too big."""
    if not lesson.text.strip():
        raise LessonError("empty")
    texts = (lesson.text, lesson.details, lesson.quote or "", "".join(lesson.commands))
    if max(map(len, texts)) > MAX_TEXT_CHARS:
        raise LessonError("too_long", limit=MAX_TEXT_CHARS)
    if len(lesson.phrase or "") > MAX_PHRASE_CHARS:
        raise LessonError("phrase_too_long", limit=MAX_PHRASE_CHARS)
    if len(lesson.targets) > MAX_TARGETS:
        raise LessonError("too_many_devices", limit=MAX_TARGETS)


def text_key(text: str) -> str:
    """Give the form in which two wordings of the same lesson compare equal."""
    plain = _MERE_PUNCTUATION.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(plain.casefold().split())
