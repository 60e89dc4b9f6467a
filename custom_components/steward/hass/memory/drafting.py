"""Making a lesson of what somebody said, with whatever in it code can carry out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.util.ulid import ulid_now

from ...core.home.model import Entity
from ...core.lessons.errors import LessonError
from ...core.lessons.lesson import (
    MAX_PHRASE_CHARS,
    MAX_TARGETS,
    Lesson,
    Source,
    Target,
    check_limits,
)
from ...core.lessons.tokens import as_written, stems, tokenise, unquoted
from ...core.lessons.wording import Thing, wording_of
from ...core.sentences import Heard, hear
from ...core.text import inert
from ..turn import Turn
from .meaning import devices_meant, known_as, learned, place_meant, split_at_and
from .understanding import async_understand_all

if TYPE_CHECKING:
    from ..runtime import Steward

_LONGEST_RULE_CHARS = 400


def hear_rule(turn: Turn, text: str, topic: str = "rule") -> Heard | None:
    """Match a text against the forms in which people tie a phrase to devices."""
    if len(text) > _LONGEST_RULE_CHARS:
        return None
    return hear(turn.book, f"memory.{topic}", text)


async def async_draft(
    steward: Steward,
    turn: Turn,
    text: str,
    source: Source,
    *,
    phrase: str | None = None,
    entities: Sequence[str] = (),
    personal: bool = False,
    skill: str | None = None,
    quote: str | None = None,
) -> Lesson:
    """Draft a lesson from this turn's speaker, or raise a `LessonError`."""
    speaker = turn.speaker
    if speaker.read_only:
        raise LessonError("read_only")
    if personal and speaker.user_id is None:
        raise LessonError("no_user")
    if len(entities) > MAX_TARGETS:
        raise LessonError("too_many_devices", limit=MAX_TARGETS)
    lesson = Lesson(
        lesson_id=ulid_now(),
        text=text.strip(),
        taught=turn.now,
        language=turn.language,
        phrase=unquoted(phrase or "") or None,
        skill=skill,
        owner=speaker.user_id if personal else None,
        quote=quote,
        teacher=speaker.name,
        teacher_id=speaker.user_id,
        source=source,
    )
    check_limits(lesson)
    if (
        lesson.phrase
        and len(entities) == 1
        and (place := place_meant(steward, turn, entities[0]))
    ):
        return replace(lesson, place=place)
    meant: list[Entity] = []
    names = steward.memory.lessons.index.names
    scope = names.scope(stems(lesson.phrase or ""), wording_of(turn.book))
    for name in entities:
        found = turn.sight.among(steward.home.named(name)) or devices_meant(
            steward, turn, name[:255], scope.kind if scope else ""
        )
        # Beside free text, a model lists whatever the lesson is about.
        if not found and (lesson.phrase or source is not Source.MODEL):
            raise LessonError("unknown_device", name=inert(name, 80))
        meant += found
    if lesson.phrase and meant:
        return _tied_as_given(steward, turn, lesson, meant)
    ruled = await _async_with_rule(steward, turn, lesson)
    if ruled.targets or ruled.commands or ruled.place:
        return ruled
    lesson = replace(ruled, phrase=lesson.phrase or ruled.phrase)
    if lesson.phrase:
        return lesson
    return _pinned(lesson, meant or _named_in(steward, turn, lesson.text))


async def async_reworded(
    steward: Steward, turn: Turn, lesson: Lesson, text: str
) -> Lesson:
    """Give a lesson new text; its phrase and devices follow what the text now says."""
    draft = await async_draft(steward, turn, text, lesson.source)
    if lesson.phrase and lesson.targets and not (draft.phrase or lesson.commands):
        wording = wording_of(turn.book)
        said = set(wording.loose_key(stems(text)))
        before = _named_in(steward, turn, lesson.text)
        if said >= set(wording.loose_key(stems(lesson.phrase))):
            after = _named_in(steward, turn, text)
            named = {entity.entity_id for entity in before}
            same = named == {entity.entity_id for entity in after}
            if (
                named == {target.entity_id for target in lesson.targets}
                and len(after) == len(before)
                and wording.forbids.isdisjoint(said)
            ):
                return _pinned(replace(lesson, text=draft.text), after)
            # Which of the newly named devices the phrase means is for a model to read.
            return replace(lesson, text=draft.text, targets=lesson.targets * same)
    return replace(
        lesson,
        text=draft.text,
        phrase=draft.phrase,
        targets=draft.targets,
        commands=draft.commands,
        place=draft.place,
        adds=draft.adds,
        only=draft.only,
    )


def tied(lesson: Lesson, phrase: str, entities: Sequence[Entity]) -> Lesson:
    """Make a phrase stand for some entities."""
    return replace(_pinned(lesson, entities), phrase=phrase)


def _tied_as_given(
    steward: Steward, turn: Turn, lesson: Lesson, meant: Sequence[Entity]
) -> Lesson:
    wording = wording_of(turn.book)
    phrase = lesson.phrase or ""
    if wording.order(tokenise(phrase)):
        phrase = wording.thing(phrase).text or phrase
    usual = set(known_as(steward, turn, phrase))
    if usual and usual == set(meant) and steward.home.named(phrase):
        # A device's own name needs no teaching, so the lesson must say something else.
        return replace(_pinned(lesson, meant), phrase=None)
    # "The lights outside" with the garage's alone can only mean the garage's too.
    adds = bool(
        steward.memory.lessons.index.names.scope(stems(phrase), wording)
        and not usual >= set(meant)
        and not wording.has("instead", stems(lesson.text))
    )
    return replace(tied(lesson, phrase, meant), adds=adds)


async def _async_with_rule(steward: Steward, turn: Turn, lesson: Lesson) -> Lesson:
    heard = hear_rule(turn, lesson.text) or hear_rule(turn, lesson.text, "wording")
    if heard is None:
        return lesson
    wording = wording_of(turn.book)
    slots = heard.slots
    if heard.name == "asks":
        first, comma, second = as_written(lesson.text, slots["request"]).partition(",")
        slots = {"phrase": first, "meaning": second} if comma else {}
    phrase, meaning = unquoted(slots.get("phrase", "")), slots.get("meaning", "")
    if not (stems(phrase) and meaning) or len(phrase) > MAX_PHRASE_CHARS:
        return lesson
    said, meant = wording.thing(phrase), wording.thing(meaning)
    if heard.name == "also":
        return _with_extras(steward, turn, lesson, said, meant)
    if heard.name == "alias":
        meaning = unquoted(as_written(lesson.text, meaning).rstrip(".!"))
    if not meant.commanded or (said.commanded and said.verb == meant.verb):
        words = (
            said.text if said.commanded and wording.order(tokenise(phrase)) else phrase
        )
        words = said.text if meant.commanded else words
        scope = steward.memory.lessons.index.names.scope(stems(words), wording)
        kind = scope.kind if scope else ""
        found = devices_meant(
            steward, turn, meant.text if meant.commanded else meaning, kind
        )
        if not scope and (place := place_meant(steward, turn, meaning)):
            return replace(lesson, phrase=phrase, place=place)
        if found and words:
            return tied(lesson, words, found)
    if heard.name == "means":
        return lesson
    for sentences in dict.fromkeys([(meaning,), (*split_at_and(meaning, wording),)]):
        if await async_understand_all(steward, turn, sentences):
            named = _named_in(steward, turn, meaning)
            return replace(tied(lesson, phrase, named), commands=sentences)
    return replace(lesson, phrase=phrase)


def _with_extras(
    steward: Steward, turn: Turn, lesson: Lesson, said: Thing, meant: Thing
) -> Lesson:
    """Read "when turning off these, also turn off those"."""
    if not (said.commanded and said.text) or meant.verb not in (None, said.verb):
        return lesson
    lessons, wording = steward.memory.lessons, wording_of(turn.book)
    names = lessons.index.names
    scope = names.scope(stems(said.text), wording)
    usual = devices_meant(steward, turn, said.text)
    extras = devices_meant(steward, turn, meant.text, scope.kind if scope else "")
    if not (extras and usual):
        return lesson
    # Lights that go off together also go on together, unlike a lamp and the TV.
    kinds = {entity.domain for entity in usual}
    alike = {entity.domain for entity in extras} <= kinds or any(
        kinds & wording.kinds_of(stem) for stem in stems(meant.text)
    )
    known = learned(steward, turn, said.text)
    phrase = usual[0].name if len(usual) == 1 and not (scope or known) else said.text
    lesson = replace(lesson, phrase=phrase, only=None if alike else said.verb)
    earlier = lessons.shelf.holder_of(lesson) or known
    if earlier is None or earlier.paused or earlier.commands or not earlier.targets:
        return replace(_pinned(lesson, [*([] if scope else usual), *extras]), adds=True)
    kept = filter(None, map(names.current, earlier.targets))
    return replace(_pinned(lesson, [*kept, *extras]), adds=earlier.adds)


def _named_in(steward: Steward, turn: Turn, text: str) -> list[Entity]:
    """List the visible entities that a text names beyond doubt."""
    wording, said = wording_of(turn.book), stems(text)
    found = [
        entities[0]
        for mention in steward.memory.lessons.index.names.find(said)
        if mention.whole
        and (
            mention.end - mention.start > 1 or said[mention.start] not in wording.kinds
        )
        and len(entities := [e for i in mention.entity_ids if (e := turn.sight.get(i))])
        == 1
    ]
    return found[:MAX_TARGETS]


def _pinned(lesson: Lesson, entities: Sequence[Entity]) -> Lesson:
    return replace(lesson, targets=tuple(map(Target.of, dict.fromkeys(entities))))
