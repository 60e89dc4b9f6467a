"""Telling a person or a model what the guard did."""

from collections.abc import Iterable
import re

from homeassistant.util.json import JsonObjectType

from ...core.guard.rules import Skip
from ...core.home.model import Entity
from ...core.text import UNSPACED, inert
from ..turn import Turn
from .step import Outcome

_NAMED_AT_MOST = 8
_LETTER = rf"[^\W{UNSPACED}]"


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


def without_unseen(turn: Turn, error: str) -> str:
    """Blank the ids and names of hidden entities, which any integration may give."""
    lowered = error.lower()
    seen: dict[str, bool] = {}
    for entity in turn.sight.home.entities.values():
        own = entity.name.removeprefix(entity.device_name or "").strip()
        for name in (entity.entity_id, entity.device_name, own, *entity.names):
            if name and (key := name.lower()) in lowered:
                seen[key] = seen.get(key, False) or turn.sight.sees(entity)
    if all(seen.values()):
        return error
    # Visible names are matched too, so that a hidden "Lamp" spares the "Desk Lamp".
    names = "|".join(map(re.escape, sorted(seen, key=len, reverse=True)))
    return re.sub(
        rf"(?<!{_LETTER})(?:{names})(?!{_LETTER})",
        lambda found: found[0] if seen.get(found[0].lower()) else "another device",
        error,
        flags=re.IGNORECASE,
    )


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
