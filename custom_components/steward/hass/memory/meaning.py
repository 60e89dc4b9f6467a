"""Turning the words of a lesson or a correction into devices."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from ...core.home.model import Entity
from ...core.lessons.lesson import Lesson
from ...core.lessons.tokens import stems, tokenise
from ...core.lessons.wording import Wording, wording_of
from ..turn import Turn

if TYPE_CHECKING:
    from ..runtime import Steward


def members_of(steward: Steward, lesson: Lesson) -> list[Entity]:
    """List the entities for which a phrase in force stands, seen or not."""
    index = steward.memory.lessons.index
    scope = index.readings[lesson.lesson_id].scope
    found = index.names.within(scope) if scope and lesson.adds else []
    found = [entity for entity in found if not entity.category]
    found += filter(None, map(index.names.current, lesson.targets))
    return list(dict.fromkeys(found))


def learned(steward: Steward, turn: Turn, words: str) -> Lesson | None:
    """Give the lesson whose phrase is just these words."""
    wording, said = wording_of(turn.book), stems(words)
    phrases = steward.memory.lessons.index.phrases
    for use in phrases.used_in(said, wording, turn.speaker.user_id):
        rest = {*said[: use.start], *said[use.end :]}
        if rest <= wording.filler | wording.polite and not use.lesson.only:
            return use.lesson
    return None


def known_as(steward: Steward, turn: Turn, words: str, kind: str = "") -> list[Entity]:
    """List the visible entities that words mean exactly, by name or kind and place."""
    names, wording = steward.memory.lessons.index.names, wording_of(turn.book)
    said = stems(words)
    scope = names.scope(said, wording, kind)
    # A room called Garage and a light called Garage Lights: the words mean both.
    found = [e for e in names.within(scope) if not e.category] if scope else []
    exact = turn.sight.among(steward.home.named(words))
    if exact and not (scope and words.casefold().endswith("s")):
        return exact
    return turn.sight.among(dict.fromkeys([*exact, *found, *names.called(said)]))


def place_meant(steward: Steward, turn: Turn, words: str) -> str | None:
    """Give the area or floor that words mean, unless a device has that name."""
    if turn.sight.among(steward.home.named(words)):
        return None
    names = steward.memory.lessons.index.names
    return names.place_called(stems(words), wording_of(turn.book))


def devices_meant(
    steward: Steward, turn: Turn, words: str, kind: str = ""
) -> list[Entity]:
    """List the visible entities that words certainly mean; none if any part is unclear.

    `kind` is what a bare place stands for: lights, in "those in the garden".
    """
    wording = wording_of(turn.book)
    if found := _exactly(steward, turn, words, kind):
        return found
    parts = split_at_and(words, wording)
    found = []
    for part in parts:
        thing = wording.thing(part).text
        said = stems(thing)
        # The finder would pass over the "after nine" of "the lamp after nine".
        says_more = not (wording.rules | wording.verbs - wording.filler).isdisjoint(
            set(said) - wording.kinds.keys()
        ) or any(sign in part for sign in "%°")
        meant = _exactly(steward, turn, thing, kind) or (
            steward.devices.resolve(turn, [thing])
            if not says_more and wording.content(said)
            else []
        )
        if not meant:
            return []
        found += meant
    return list(dict.fromkeys(found))


def split_at_and(text: str, wording: Wording) -> list[str]:
    """Split a list of things or of commands."""
    parts: list[str] = []
    for piece in text.split(", "):
        for is_and, run in groupby(tokenise(piece), lambda t: t.stem in wording.ands):
            if not is_and:
                tokens = list(run)
                end = tokens[-1].end + piece.startswith("%", tokens[-1].end)
                parts.append(piece[tokens[0].start : end])
    return parts


def _exactly(steward: Steward, turn: Turn, words: str, kind: str) -> list[Entity]:
    if (lesson := learned(steward, turn, words)) and not lesson.commands:
        return turn.sight.among(members_of(steward, lesson))
    return known_as(steward, turn, words, kind)
