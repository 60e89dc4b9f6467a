"""One thing to do to some entities, and what came of it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from homeassistant.helpers.intent import IntentResponse

from ...core.guard.rules import Consent, Effect, Skip
from ...core.home.model import Entity
from ..turn import Turn


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """An action on resolved targets; `run` gets the ones that the guard lets through.

    `wide` and `aimed` are as in `Situation`. `needs_yes` asks first whatever the
    targets are.
    """

    effect: Effect
    targets: Sequence[Entity]
    run: Callable[[Sequence[Entity]], Awaitable[IntentResponse]]
    wide: bool = False
    aimed: bool = False
    needs_yes: bool = False


@dataclass(slots=True, kw_only=True)
class Question:
    """What happens if the person's next message is a yes.

    `clauses` say it in words, and `names` are the entities that they mention.
    `asked_in` is the message of the conversation's history that put it.
    Each of `sequels` is given the turn of the yes.
    """

    asked_at: datetime
    asked_in: object = None
    clauses: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    consent: Consent = field(default_factory=Consent)
    steps: list[Step] = field(default_factory=list)
    timers: list[Callable[[], None]] = field(default_factory=list)
    sequels: list[Callable[[Turn], Awaitable[IntentResponse]]] = field(
        default_factory=list
    )


def open_question(turn: Turn) -> Question:
    """Give the question that ends this turn, to add to."""
    turn.question = turn.question or Question(asked_at=turn.now)
    return turn.question


@dataclass(slots=True, kw_only=True)
class Outcome:
    """What the guard did with a step; `waiting` targets wait for a yes."""

    response: IntentResponse | None = None
    done: list[Entity] = field(default_factory=list)
    failed: list[Entity] = field(default_factory=list)
    waiting: list[Entity] = field(default_factory=list)
    skipped: list[tuple[Entity, Skip]] = field(default_factory=list)
