"""Finding the rules that name a device in another form than its own name has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..home.model import Entity
from .index import Index
from .lesson import Lesson
from .reading import OPEN_RULE
from .tokens import stems
from .wording import Wording

_ENTITIES_TRIED = 8
_LESSONS_TRIED = 6
_SHORTEST_ROOT = 4
_LONGEST_ENDING = 3


def bearing_loosely(
    index: Index, entities: Sequence[Entity], wording: Wording, user_id: str | None
) -> Iterator[Lesson]:
    """List rules that say "Kinderzimmerlicht", "garden lamps" or "żyrandola".

    Only rules in which no name was found exactly are looked at.
    """
    if next(index.tagged(OPEN_RULE), None) is None:
        return
    wanted = [
        (name, entity.domain, is_place)
        for entity in entities[:_ENTITIES_TRIED]
        for name, is_place in _names_of(index, entity)
    ]

    def is_open_rule(lesson_id: str) -> bool:
        marks = index.readings[lesson_id].marks
        return OPEN_RULE in marks and index.lessons[lesson_id].reaches(user_id)

    text = " ".join(name for name, _, _ in wanted)
    for hit in index.texts.search(text, _LESSONS_TRIED, accept=is_open_rule):
        said = set(stems((lesson := index.lessons[hit.key]).full_text))
        if any(_is_named(said, *each, wording) for each in wanted):
            yield lesson


def _names_of(index: Index, entity: Entity) -> Iterator[tuple[str, bool]]:
    yield from ((name, False) for name in entity.names)
    if area := index.names.home.area_of(entity):
        yield from ((name, True) for name in (area.name, *area.aliases))


def _is_named(
    said: set[str], name: str, domain: str, is_place: bool, wording: Wording
) -> bool:
    """Tell whether the words hold a name, with any word for its kind of device."""
    kinds = tuple(word for word, each in wording.kinds.items() if domain in each)
    words = stems(name)
    telling = [w for w in words if w not in kinds and w not in wording.common]
    if not telling:
        # Where a language inflects, the name may be a word for its kind in any case.
        return not wording.known and all(
            any(_is_form(stem, word, kinds) for stem in said) for word in words
        )
    if (is_place or not set(words).isdisjoint(kinds)) and not any(
        stem.endswith(kinds) for stem in said
    ):
        return False
    return any(
        all(any(_is_form(stem, word, kinds) for stem in said) for word in spelling)
        for spelling in (telling, ["".join(telling)])
    )


def _is_form(stem: str, word: str, kinds: tuple[str, ...]) -> bool:
    if len(word) <= _SHORTEST_ROOT:
        return stem == word
    if stem.startswith(word) and stem.endswith(kinds):
        return True
    return stem.startswith(word[:-1]) and len(stem) - len(word) <= _LONGEST_ENDING
