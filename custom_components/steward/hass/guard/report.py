"""Telling a person or a model what the guard did."""

from collections.abc import Iterable

from homeassistant.util.json import JsonObjectType

from ...core.guard.rules import Skip
from ...core.home.model import Entity
from ...core.text import inert
from ..turn import Turn
from .step import Outcome

_NAMED_AT_MOST = 8


def question_of(turn: Turn) -> str | None:
    """Word the question that the turn ends with, if it has one."""
    if turn.question is None:
        return None
    actions = turn.book.listing(turn.question.clauses)
    return turn.book.say("guard.question", actions=actions)


def caveats(turn: Turn, outcome: Outcome) -> list[str]:
    """Say what failed or was left alone."""
    sentences = [
        turn.book.say(f"guard.{skip}", names=names_of(turn, entities))
        for skip in Skip
        if (entities := [entity for entity, why in outcome.skipped if why is skip])
    ]
    if outcome.failed:
        sentences.append(
            turn.book.say("guard.failed", names=names_of(turn, outcome.failed))
        )
    return sentences


def names_of(turn: Turn, entities: Iterable[Entity]) -> str:
    """List the entities that the speaker may see, and count the rest."""
    distinct = {entity.entity_id: entity for entity in entities}
    shown = turn.sight.among(distinct.values())[:_NAMED_AT_MOST]
    names = [inert(entity.name, 80) for entity in shown]
    if others := len(distinct) - len(shown):
        names.append(turn.book.say("guard.others", count=others))
    return turn.book.listing(names)


def for_model(turn: Turn, outcome: Outcome) -> JsonObjectType:
    """Describe an outcome as a tool's result."""
    result: JsonObjectType = {}
    if outcome.done:
        result["done"] = names_of(turn, outcome.done)
    if problems := caveats(turn, outcome):
        result["not_done"] = " ".join(problems)
    if outcome.waiting:
        result["needs_a_yes"] = question_of(turn)
        result["next"] = "Not done yet. Ask exactly this, and wait for the answer."
    return result or {"done": True}
