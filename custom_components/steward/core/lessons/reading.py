"""Working out what a lesson is about, and which commands it bears on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from sys import intern

from ..home.model import Entity
from ..terms import is_unspaced
from .lesson import Lesson
from .names import Mention, Names, Scope
from .tokens import Key, find_run, stems
from .wording import Wording

# A lesson that gives a rule, but names no device or place to which it is confined.
OPEN_RULE = "open_rule"
_EVERYTHING = "*"
# A long text touches on so many topics that only those of its opening tell it apart.
_WORDS_WITH_TOPICS = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """What code can tell about a lesson, in the home as it is now.

    `about` are its tags for ranking. `marks` are the tags by which it is looked up:
    a command whose target has one of them must go to a model. A lesson that is
    `free` says more than code can carry out. `spelt_out` are the entities whose whole
    name is in the text.
    """

    about: tuple[str, ...]
    marks: tuple[str, ...]
    spelt_out: tuple[str, ...]
    scope: Scope | None
    free: bool


def marks_of(entity: Entity, names: Names) -> Iterator[str]:
    """List the marks of the lessons that bear on an entity."""
    yield f"entity:{entity.entity_id}"
    for place in names.around(entity.area_id):
        yield f"{place}|{entity.domain}"
        yield f"{place}|{_EVERYTHING}"
    yield f"kind:{entity.domain}"


def read(lesson: Lesson, names: Names, spoken: Wording, other: Wording) -> Reading:
    """Read a lesson, in the language that was spoken unless it is in the other."""
    text = lesson.full_text
    said = stems(text)
    wording = spoken
    if other is not spoken:
        ours, theirs = (each.common.intersection(said) for each in (spoken, other))
        wording = other if len(theirs) > len(ours) + 1 else spoken
    mentions = names.find(said)
    places = {place for mention in mentions for place in mention.places}
    is_rule = not (wording.known and wording.rules.isdisjoint(said)) or "%" in text
    named, plain = _named(said, mentions, places, names, wording, is_rule=is_rule)
    named |= {e.entity_id: e for t in lesson.targets if (e := names.current(t))}
    kinds = _domains(plain, wording.kinds) | _domains(plain, wording.aspects)
    hinted = _domains(plain, wording.hints)

    marks = {f"entity:{entity_id}" for entity_id in named}
    bound = kinds
    if is_rule and not (kinds or named):
        # "Don't park in the garage" is a ban too, but not on the room's devices.
        bans = not wording.forbids.isdisjoint(said) and not (
            wording.operating.isdisjoint(said)
        )
        bound = hinted or ({_EVERYTHING} if bans or "%" in text else set())
    marks |= {f"{place}|{kind}" for place in places for kind in bound}
    if is_rule and not places:
        marks |= {f"kind:{kind}" for kind in _in_general(plain, wording)}
        marks |= set() if named else {OPEN_RULE}
    if not (free := _is_free(lesson, plain, wording)):
        marks = set()

    about = {f"entity:{entity_id}" for entity_id in named} | places
    about |= {f"area:{e.area_id}" for e in named.values() if e.area_id}
    about |= {f"kind:{k}" for k in kinds | hinted | {e.domain for e in named.values()}}
    for topics in wording.topics_of(said[:_WORDS_WITH_TOPICS]):
        about.update(f"topic:{topic}" for topic in topics)
    notes = {f"skill:{lesson.skill}"} if lesson.skill else set()
    scope = names.scope(stems(lesson.phrase), spoken) if lesson.phrase else None
    return Reading(
        # Thousands of lessons share the same few tags.
        about=tuple(map(intern, about)),
        marks=tuple(map(intern, marks | notes)),
        spelt_out=tuple({each for m in mentions if m.whole for each in m.entity_ids}),
        scope=scope,
        free=free,
    )


def _named(
    said: Key,
    mentions: Sequence[Mention],
    places: set[str],
    names: Names,
    wording: Wording,
    *,
    is_rule: bool,
) -> tuple[dict[str, Entity], list[str]]:
    """Give the entities that a text names, and the text with their names blanked."""
    named: dict[str, Entity] = {}
    plain = list(said)
    for mention in mentions:
        length = mention.end - mention.start
        if mention.places or not (mention.whole or is_rule or length > 1):
            continue
        entities = [e for i in mention.entity_ids if (e := names.home.entities.get(i))]
        there = [e for e in entities if places.intersection(names.around(e.area_id))]
        if length == 1 and said[mention.start] in wording.kinds:
            if not (is_rule or _is_a_thing(said, mention.start, wording)):
                continue
            # "The lamp in the nursery" is not the one that is called Lamp.
            entities = there if places else entities
        else:
            plain[mention.start : mention.end] = [""] * length
        named |= {entity.entity_id: entity for entity in there or entities}
    return named, plain


def _is_a_thing(said: Key, at: int, wording: Wording) -> bool:
    """Tell "the fan rattles" from "a big fan of jazz", where a device is called Fan."""
    operated = (wording.on, wording.off, wording.operating, wording.hints)
    return (
        not at
        or not wording.known
        or said[at - 1] in wording.articles
        or any(stem in each for each in operated for stem in said)
    )


def _domains(said: Sequence[str], groups: Mapping[str, frozenset[str]]) -> set[str]:
    found = (kind for stem in groups.keys() & said for kind in groups[stem])
    return {kind.partition(".")[0] for kind in found}


def _in_general(plain: Sequence[str], wording: Wording) -> set[str]:
    """Give the kinds spoken of as a whole: "the lights", but not "the shed lights"."""

    def is_small(stem: str) -> bool:
        known = (wording.common, wording.hints, wording.aspects, wording.kinds)
        # In a script without spaces, a neighbour is only part of a word.
        return (
            stem[:1].isdigit()
            or is_unspaced(stem)
            or any(stem in each for each in known)
        )

    padded = ["0", *plain, "0", "0", "0"]
    general = [
        stem
        for at, stem in enumerate(padded)
        if (stem in wording.kinds or stem in wording.aspects)
        and is_small(padded[at - 1])
        and (is_small(padded[at + 1]) or padded[at + 1] in wording.times)
        and not (
            padded[at + 1] in wording.placing
            and not all(
                is_small(each) or each in wording.times
                for each in padded[at + 2 : at + 4]
            )
        )
    ]
    return _domains(general, wording.kinds) | _domains(general, wording.aspects)


def _is_free(lesson: Lesson, plain: list[str], wording: Wording) -> bool:
    if lesson.commands or lesson.place:
        return False
    if not (lesson.phrase and lesson.targets):
        return True
    # "Keep it under 20%" says more than its phrase and devices do.
    rest, phrase = list(plain), stems(lesson.phrase)
    if (at := find_run(tuple(plain), phrase)) is not None:
        del rest[at : at + len(phrase)]
    limits = wording.limits.intersection(rest)
    if not any(stem[:1].isdigit() for stem in rest):
        # "Under the stairs" only says where the device is.
        limits -= wording.positions
    return bool(limits) or any(sign in lesson.text for sign in "%°")
