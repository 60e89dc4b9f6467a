"""Corrections that need no model: they teach, and put the last command right."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.home.model import Entity
from ...core.lessons.lesson import MAX_PHRASE_CHARS, Lesson
from ...core.lessons.tokens import find_run, key_of, stems, swapped, tokenise
from ...core.lessons.wording import Wording, wording_of
from ..guard.commands import Command
from ..turn import Turn
from .fanning import async_apply, fan_out, switching
from .meaning import devices_meant, known_as, learned, place_meant
from .understanding import async_understand_all

if TYPE_CHECKING:
    from ..runtime import Steward

_LONGEST_COMMAND_TOKENS = 16
_READINGS_TRIED = 3


@dataclass(frozen=True, slots=True)
class Correction:
    """What should have happened; `phrase` is None if there is nothing to learn."""

    commands: list[Command]
    phrase: str | None
    entities: Sequence[Entity] = ()
    place: str | None = None


async def async_correction(
    steward: Steward, turn: Turn, meaning: str
) -> Correction | None:
    """Read "I meant …" against the person's last sentence."""
    last = turn.conversation.last
    if last is None or not last.from_person:
        return None
    wording, tokens = wording_of(turn.book), tokenise(last.text)
    if len(tokens) > _LONGEST_COMMAND_TOKENS:
        return None
    meant = wording.thing(meaning)
    # "I meant turn off the fan" must not get the verb of the sentence before.
    if meant.commanded and meant.verb != wording.thing(last.text).verb:
        return None
    if place := place_meant(steward, turn, meaning):
        return await _async_other_place(steward, turn, last.text, place)
    if not (entities := devices_meant(steward, turn, meaning)):
        return None
    for start, end in _spans(last.text, wording):
        # A bare name turns a device on, which "what time is it" did not ask for.
        if end - start == len(tokens) and (
            wording.opens_with("asking", key_of(tokens))
            or any(entity.domain not in ("scene", "script") for entity in entities)
        ):
            continue
        if commands := await async_apply(
            steward.hass, turn, last.text, (start, end), entities
        ):
            phrase = last.text[tokens[start].start : tokens[end - 1].end]
            # One device's name said for another's is a slip, and "it" or "the light"
            # means something else next time.
            slip = known_as(steward, turn, phrase) and not learned(
                steward, turn, phrase
            )
            vague = not wording.content(stems(phrase)) - wording.kinds.keys()
            worthless = slip or vague or len(phrase) > MAX_PHRASE_CHARS
            return Correction(commands, None if worthless else phrase, entities)
    return None


async def _async_other_place(
    steward: Steward, turn: Turn, text: str, place: str
) -> Correction | None:
    """Put a place in for the words of a command that are not about its device."""
    names, wording = steward.memory.lessons.index.names, wording_of(turn.book)
    tokens = tokenise(text)
    small = wording.common | wording.kinds.keys() | wording.aspects.keys()
    odd = [
        at for at, t in enumerate(tokens) if t.stem not in small and t.stem.isalpha()
    ]
    if not odd:
        return None
    start, end = odd[0], odd[-1] + 1
    sentence = swapped(text, start, end, names.name_of(place) or "")
    commands = await async_understand_all(steward, turn, [sentence])
    if not commands or not all(command.targets for command in commands):
        return None
    phrase = text[tokens[start].start : tokens[end - 1].end]
    slip = any(m.places or m.whole for m in names.find(stems(phrase)))
    return Correction(commands, None if slip else phrase, place=place)


def left_out(steward: Steward, turn: Turn, lesson: Lesson) -> Sequence[Command]:
    """Give what the last command would also have done, had it known this lesson."""
    last = turn.conversation.last
    if not (last and last.from_person and lesson.phrase) or lesson.commands:
        return ()
    wording, names = wording_of(turn.book), steward.memory.lessons.index.names
    asked = wording.thing(last.text)
    same = wording.loose_key(stems(asked.text)) == wording.loose_key(
        stems(lesson.phrase)
    )
    usual = known_as(steward, turn, lesson.phrase)
    reached = bool(usual) and {e.entity_id for e in usual} <= set(last.entity_ids)
    if (
        not (same or reached)
        or asked.verb is None
        or lesson.only not in (None, asked.verb)
        or wording.opens_with("asking", stems(last.text))
    ):
        return ()
    entities = list(filter(None, map(names.current, lesson.targets)))
    if last.local and last.understood:
        entities = [e for e in entities if e.entity_id not in last.entity_ids]
    elif lesson.adds:
        entities = list(dict.fromkeys([*usual, *entities]))
    if not entities:
        return ()
    meaning = switching(asked.verb, lesson.phrase, entities)
    # The person's verb was for these, so it must not unlock a lock among the others.
    domain = usual[0].domain if usual else "switch"
    return fan_out(steward.hass, turn, meaning, domain, entities)


def _spans(text: str, wording: Wording) -> list[tuple[int, int]]:
    """List the runs of tokens that may be the misunderstood name, likeliest first."""
    tokens = tokenise(text)
    said = key_of(tokens)
    spans = []
    if order := wording.order(tokens):
        start = order.start
        while start < order.end - 1 and said[start] in wording.filler:
            start += 1
        spans.append((start, order.end))
    thing = stems(wording.thing(text).text)
    if (at := find_run(said, thing)) is not None:
        spans.append((at, at + len(thing)))
    telling = [
        at
        for at, stem in enumerate(said)
        if not stem.isdecimal()
        and (
            stem in wording.kinds or stem not in wording.common | wording.aspects.keys()
        )
    ]
    if telling:
        spans.append((telling[0], telling[-1] + 1))
    return list(dict.fromkeys(spans))[:_READINGS_TRIED]
