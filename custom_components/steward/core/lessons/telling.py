"""A lesson as one speaker may be told it."""

from __future__ import annotations

from dataclasses import dataclass
import re

from ..home.model import Entity
from ..home.sight import Sight
from ..text import inert
from .index import Index
from .lesson import Lesson
from .names import Mention
from .reading import Reading
from .tokens import key_of, tokenise

_HIDDEN = "(a hidden device)"
_NAMED_AT_MOST = 12
# A one-word name of any other kind of entity, such as Sun, Power or Emma, is far more
# often just a word.
_NAMED_BY_ONE_WORD = frozenset(
    {
        *("alarm_control_panel", "camera", "climate", "cover", "fan", "light", "lock"),
        *("media_player", "siren", "switch", "vacuum", "valve", "water_heater"),
    }
)


@dataclass(frozen=True, slots=True)
class Told:
    """A lesson's text without the devices that the speaker may not see."""

    lesson: Lesson
    text: str
    entities: tuple[Entity, ...]
    gone: int

    @property
    def line(self) -> str:
        """The lesson as a model reads it, with its number and date."""
        lesson = self.lesson
        line = f"#{lesson.serial} {lesson.taught:%Y-%m-%d}: {inert(self.text)}"
        names = [inert(entity.name, 80) for entity in self.entities[:_NAMED_AT_MOST]]
        if more := len(self.entities) - len(names):
            names.append(f"{more} more")
        if lesson.phrase and names and not lesson.commands:
            sign = "includes" if lesson.adds else "="
            line += f' ["{inert(lesson.phrase)}" {sign} {", ".join(names)}]'
        elif any(name.casefold() not in self.text.casefold() for name in names):
            line += f" [about {', '.join(names)}]"
        return line + (" [a device of this lesson is gone]" if self.gone else "")


def tell(index: Index, lesson: Lesson, sight: Sight) -> Told | None:
    """Word a lesson in force, or give None if it is only about hidden devices."""
    reading = index.readings[lesson.lesson_id]
    current = {target: index.names.current(target) for target in lesson.targets}
    seen = sight.among(dict.fromkeys(filter(None, current.values())))
    unseen = [t for t, entity in current.items() if entity and not sight.sees(entity)]
    all_seen = all(map(sight.get, reading.spelt_out))
    hidden = [] if all_seen else _hidden_names(index, lesson, sight)
    if (unseen or hidden) and not seen:
        tied = bool(lesson.phrase and unseen)
        if tied or not _says_more(reading, sight):
            return None
    text = lesson.full_text
    for start, end in reversed(hidden):
        text = text[:start] + _HIDDEN + text[end:]
    for target in unseen:
        for name in (target.entity_id, target.name):
            pattern = rf"(?<![a-z]){re.escape(name)}(?![a-z])"
            text = re.sub(pattern, _HIDDEN, text, flags=re.IGNORECASE)
    gone = sum(entity is None for entity in current.values())
    return Told(lesson, text, tuple(seen), gone)


def _hidden_names(index: Index, lesson: Lesson, sight: Sight) -> list[tuple[int, int]]:
    """List where in a lesson's text the names of hidden devices start and end."""
    text, kinds = lesson.full_text, index.wording(lesson.language).kinds
    tokens, spans = tokenise(text), []
    for mention in index.names.find(key_of(tokens)):
        start, end = tokens[mention.start].start, tokens[mention.end - 1].end
        is_a_kind = text[start:end].casefold() in kinds
        if mention.whole and _is_hidden(mention, sight, is_a_kind=is_a_kind):
            spans.append((start, end))
    return spans


def _is_hidden(mention: Mention, sight: Sight, *, is_a_kind: bool) -> bool:
    entities = [e for i in mention.entity_ids if (e := sight.home.entities.get(i))]
    if not entities or sight.among(entities):
        return False
    if mention.end - mention.start > 1:
        return True
    return not is_a_kind and any(
        entity.domain in _NAMED_BY_ONE_WORD and not entity.category
        for entity in entities
    )


def _says_more(reading: Reading, sight: Sight) -> bool:
    """Tell whether a lesson also bears on something that the speaker may see."""
    return any(
        sight.get(mark.removeprefix("entity:")) if mark.startswith("entity:") else True
        for mark in reading.marks
    )
