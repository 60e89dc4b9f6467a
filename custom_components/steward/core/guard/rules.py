"""The guard's decision about one target."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum

from ..home.model import Entity, Home
from ..home.sight import Sight
from ..text import label_key, mentions, words
from .doors import DoorWords, guards_the_home, is_door, may_hide_a_door, works_a_door

DO_NOT_TOUCH = label_key("Do Not Touch")
_LONGEST_NAME_WORDS = 8


class Effect(StrEnum):
    """What an action does, in Assist's sense: a lock that is on is locked.

    `ON` also opens a cover or valve, to any position, and `OFF` also disarms.
    `TOGGLE` stands for anything that may do either.
    """

    ON = "on"
    OFF = "off"
    TOGGLE = "toggle"
    ADJUST = "adjust"


class Risk(StrEnum):
    """Why an action waits for a yes."""

    UNLOCK = "unlock"
    DISARM = "disarm"
    OPEN = "open"
    OPEN_DURING_LEAK = "open_during_leak"
    UNSEEN = "unseen"
    OTHER = "other"


class Skip(StrEnum):
    """Why a target is left alone."""

    NOT_ALLOWED = "not_allowed"
    DO_NOT_TOUCH = "do_not_touch"
    NOT_BY_AREA = "not_by_area"
    NOBODY_TO_ASK = "nobody_to_ask"


@dataclass(frozen=True, slots=True)
class Move:
    """One entity that an action reaches, once groups and scenes are expanded."""

    entity: Entity
    effect: Effect


@dataclass(slots=True)
class Consent:
    """What a person has agreed to, and the protected entities that they named.

    `moves` may be made now, and each of `later` only after its delay.
    `waived` holds the texts of the lessons that they chose to go ahead despite.
    """

    moves: set[tuple[str, Effect]] = field(default_factory=set)
    later: dict[timedelta, set[tuple[str, Effect]]] = field(default_factory=dict)
    named: set[str] = field(default_factory=set)
    waived: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """Who asks, and how.

    `said` is the person's message, or None where no person is speaking. A `wide`
    command picks its targets by place or kind; it is `aimed` if the kind that it
    asks for is locks or doors.
    """

    sight: Sight
    said: str | None
    consent: Consent
    door_words: DoorWords = field(default_factory=DoorWords)
    wide: bool = False
    aimed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """A target is skipped, asked about, or run without its `spared` members."""

    skip: Skip | None = None
    risks: tuple[tuple[Move, Risk], ...] = ()
    spared: tuple[tuple[Entity, Skip], ...] = ()


def judge(
    target: Move, members: Sequence[Move], situation: Situation, *, needs_yes: bool
) -> Verdict:
    """Decide about one target, given everything that it would move."""
    if not situation.sight.controls(target.entity):
        return Verdict(skip=Skip.NOT_ALLOWED)
    if skip := _reason_to_spare(target.entity, situation):
        return Verdict(skip=skip)
    spared = tuple(
        (member.entity, skip)
        for member in members
        if (skip := _reason_to_spare(member.entity, situation))
    )
    if spared and len(spared) == len(members):
        return Verdict(skip=spared[0][1])
    left_alone = {entity.entity_id for entity, _ in spared}
    risks = tuple(
        (move, risk)
        for move in (target, *members)
        if move.entity.entity_id not in left_alone
        and (move.entity.entity_id, move.effect) not in situation.consent.moves
        and (
            risk := risk_of(move, situation)
            or (Risk.OTHER if needs_yes and move is target else None)
        )
    )
    if risks and situation.said is None:
        return Verdict(skip=Skip.NOBODY_TO_ASK)
    return Verdict(risks=risks, spared=spared)


def risk_of(move: Move, situation: Situation) -> Risk | None:
    """Say why a move needs a yes, if it does."""
    entity, known, home = move.entity, situation.door_words, situation.sight.home
    if move.effect in (Effect.OFF, Effect.TOGGLE):
        if entity.domain == "lock":
            return Risk.UNLOCK
        if entity.domain == "alarm_control_panel":
            return Risk.DISARM
    if move.effect in (Effect.ON, Effect.TOGGLE):
        if is_door(entity, known):
            return Risk.OPEN
        if works_a_door(entity, known, home):
            return Risk.OTHER
        if _is_closed_scene(entity, home) and may_hide_a_door(entity, known, home):
            return Risk.UNSEEN
        if _carries_water(entity) and _is_wet(home):
            return Risk.OPEN_DURING_LEAK
    return None


def is_named(entity: Entity, said: str, home: Home) -> bool:
    """Tell whether the words name the entity, other than inside a longer name."""
    spoken = words(said)
    heard = [name for name in entity.names if mentions(said, name)]
    if not heard:
        return False
    runs = {
        " ".join(spoken[start:end])
        for start in range(len(spoken))
        for end in range(start + 2, min(start + _LONGEST_NAME_WORDS, len(spoken)) + 1)
    }
    # A long message has tens of thousands of runs; few hold a name's letters.
    letters = ["".join(words(name)) for name in heard]
    rest = " ".join(spoken)
    for run in runs:
        if (
            any(map(run.replace(" ", "").__contains__, letters))
            and (found := home.named(run))
            and entity not in found
            and any(mentions(run, name) for name in heard)
        ):
            rest = rest.replace(run, " ")
    return any(mentions(rest, name) for name in heard)


def _reason_to_spare(entity: Entity, situation: Situation) -> Skip | None:
    if not situation.sight.may_control(entity.entity_id):
        return Skip.NOT_ALLOWED
    if (
        DO_NOT_TOUCH in entity.labels
        and entity.entity_id not in situation.consent.named
    ):
        said = None if situation.wide else situation.said
        if said is None or not is_named(entity, said, situation.sight.home):
            return Skip.DO_NOT_TOUCH
    if (
        situation.wide
        and not situation.aimed
        and guards_the_home(entity, situation.door_words, situation.sight.home)
    ):
        return Skip.NOT_BY_AREA
    return None


def _is_closed_scene(entity: Entity, home: Home) -> bool:
    state = home.state(entity.entity_id) if entity.domain == "scene" else None
    return state is not None and not state.attributes.get("entity_id")


def _carries_water(entity: Entity) -> bool:
    return entity.domain == "valve" and entity.device_class in (None, "water")


def _is_wet(home: Home) -> bool:
    return any(
        (state := home.state(sensor.entity_id)) and state.state == "on"
        for sensor in home.of_class("moisture")
    )
