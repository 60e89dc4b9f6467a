"""Carries out the guard's verdicts."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ...core.guard.rules import Move, Risk, Situation, Verdict, judge
from ...core.home.model import Entity
from ...core.text import inert
from ..turn import Turn
from .members import async_apply_part_of_scene, members_of, plain_members
from .step import Outcome, Question, Step


def verdicts(hass: HomeAssistant, turn: Turn, step: Step) -> list[tuple[Move, Verdict]]:
    """Judge each target of a step, and move nothing."""
    home = turn.sight.home
    situation = Situation(
        sight=turn.sight,
        said=turn.text if turn.from_person else None,
        consent=turn.consent,
        door_words=turn.book.words["guard.doors"],
        wide=step.wide,
        aimed=step.aimed,
    )
    # The step may have waited for a yes, so its targets are read again.
    moves = [
        Move(home.entities.get(e.entity_id) or replace(e, exposed=False), step.effect)
        for e in step.targets
    ]
    return [
        (m, judge(m, members_of(hass, home, m), situation, needs_yes=step.needs_yes))
        for m in moves
    ]


async def async_run(hass: HomeAssistant, turn: Turn, step: Step) -> Outcome:
    """Move the targets that may move now, and ask about those that need a yes."""
    outcome = Outcome()
    allowed: dict[str, Entity] = {}
    part_scenes: list[tuple[Move, Verdict, list[Entity]]] = []
    for move, verdict in verdicts(hass, turn, step):
        target = move.entity
        if verdict.skip:
            outcome.skipped.append((target, verdict.skip))
        elif verdict.risks:
            outcome.waiting.append(target)
            ask(hass, turn, move, verdict)
        elif not verdict.spared:
            allowed[target.entity_id] = target
        else:
            outcome.skipped += verdict.spared
            spared = {entity.entity_id for entity, _ in verdict.spared}
            rest = plain_members(hass, turn.sight.home, move, spared)
            if target.domain == "scene":
                part_scenes.append((move, verdict, rest))
            else:
                allowed |= {entity.entity_id: entity for entity in rest}
    if outcome.waiting and turn.question:
        turn.question.steps.append(replace(step, targets=outcome.waiting))
    _spend_consent(hass, turn, step)
    for move, verdict, rest in part_scenes:
        scene_id = move.entity.entity_id
        if await async_apply_part_of_scene(hass, scene_id, rest, turn.context):
            outcome.done.append(move.entity)
        else:
            outcome.skipped.append((move.entity, verdict.spared[0][1]))
    if allowed:
        await _async_move(turn, step, list(allowed.values()), outcome)
    turn.touched += [entity.entity_id for entity in turn.sight.among(outcome.done)]
    return outcome


def ask(
    hass: HomeAssistant,
    turn: Turn,
    target: Move,
    verdict: Verdict,
    *,
    later: bool = False,
) -> Question:
    """Add a target's risky moves to the question that ends this turn."""
    question = turn.question = turn.question or Question(asked_at=turn.now)
    for move, risk in verdict.risks:
        question.consent.moves.add((move.entity.entity_id, move.effect))
        clause = _clause(turn, target.entity, move.entity, risk)
        if later:
            clause = turn.book.say("guard.later", action=clause)
        if clause not in question.clauses:
            question.clauses.append(clause)
    question.names.append(target.entity.name)
    question.consent.named |= moved_ids(hass, turn, target, verdict)
    return question


def moved_ids(
    hass: HomeAssistant, turn: Turn, target: Move, verdict: Verdict
) -> set[str]:
    """List what a verdict lets move, so that it may still move in a later turn."""
    moves = (target, *members_of(hass, turn.sight.home, target))
    spared = {entity.entity_id for entity, _ in verdict.spared}
    return {move.entity.entity_id for move in moves} - spared


def _clause(turn: Turn, target: Entity, entity: Entity, risk: Risk) -> str:
    name = inert(entity.name, 80)
    if not turn.sight.sees(entity):
        name = turn.book.say("guard.part_of", name=inert(target.name, 80))
    elif (area := turn.sight.home.area_of(entity)) and len(
        turn.sight.among(turn.sight.home.named(entity.name))
    ) > 1:
        name = f"{name} ({inert(area.name, 80)})"
    return turn.book.say(f"guard.{risk}", name=name)


def _spend_consent(hass: HomeAssistant, turn: Turn, step: Step) -> None:
    if not turn.consent.moves:
        return
    for entity in step.targets:
        target = Move(entity, step.effect)
        for move in (target, *members_of(hass, turn.sight.home, target)):
            turn.consent.moves.discard((move.entity.entity_id, move.effect))


async def _async_move(
    turn: Turn, step: Step, targets: Sequence[Entity], outcome: Outcome
) -> None:
    response = outcome.response = await step.run(targets)
    failed = {result.id for result in response.failed_results}
    reported = {
        result.id
        for result in response.success_results
        if result.type is intent.IntentResponseTargetType.ENTITY
    }
    for entity in targets:
        if entity.entity_id in failed:
            outcome.failed.append(entity)
        elif entity.entity_id in reported or not reported:
            outcome.done.append(entity)
    # A split group may have members that the speaker cannot see.
    hidden = {entity.entity_id for entity in targets if not turn.sight.sees(entity)}
    response.async_set_results(
        [result for result in response.success_results if result.id not in hidden],
        [result for result in response.failed_results if result.id not in hidden],
    )
