"""Carries out the guard's verdicts."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import batched

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ...core.guard.rules import Move, Risk, Situation, Skip, Verdict, judge
from ...core.home.model import Entity, Home
from ...core.text import inert
from ..turn import Turn
from .members import Parts, async_apply_part_of_scene, members_of, parts_without
from .responses import as_target, merge
from .step import Outcome, Question, Step, open_question

_BATCH = 100


def verdicts(hass: HomeAssistant, turn: Turn, step: Step) -> list[tuple[Move, Verdict]]:
    """Judge each target of a step, and move nothing."""
    home = turn.sight.home
    situation = Situation(
        sight=turn.sight,
        said=turn.text if turn.from_person else None,
        consent=turn.consent,
        door_words=turn.door_words,
        wide=step.wide,
        aimed=step.aimed,
    )
    # The step may have waited for a yes, so its targets are read again.
    moves = [Move(_as_it_is_now(home, entity), step.effect) for entity in step.targets]
    return [
        (m, judge(m, members_of(hass, home, m), situation, needs_yes=step.needs_yes))
        for m in moves
    ]


async def async_run(hass: HomeAssistant, turn: Turn, step: Step) -> Outcome:
    """Move the targets that may move now, and ask about those that need a yes."""
    outcome = Outcome()
    allowed: dict[str, Entity] = {}
    part_scenes: list[tuple[Move, Verdict, Parts]] = []
    for move, verdict in verdicts(hass, turn, step):
        target = move.entity
        if verdict.skip:
            outcome.skipped.append((target, verdict.skip))
            turn.unconfirmed |= verdict.skip is Skip.NOBODY_TO_ASK
        elif verdict.risks:
            outcome.waiting.append(target)
            ask(hass, turn, move, verdict)
        elif not verdict.spared:
            allowed[target.entity_id] = target
        else:
            outcome.skipped += verdict.spared
            spared = {entity.entity_id for entity, _ in verdict.spared}
            rest = parts_without(hass, turn.sight.home, move, spared)
            if target.domain == "scene":
                part_scenes.append((move, verdict, rest))
            else:
                allowed |= {entity.entity_id: entity for entity in rest}
    if outcome.waiting and turn.question:
        turn.question.steps.append(replace(step, targets=outcome.waiting))
    _spend_consent(hass, turn, step)
    for move, verdict, rest in part_scenes:
        if await async_apply_part_of_scene(hass, rest, turn.context):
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
    delay: timedelta | None = None,
) -> Question:
    """Add a target's risky moves to the question that ends this turn."""
    question = open_question(turn)
    consent = question.consent
    moves = consent.moves if delay is None else consent.later.setdefault(delay, set())
    for move, risk in verdict.risks:
        moves.add((move.entity.entity_id, move.effect))
        clause = _clause(turn, target.entity, move.entity, risk)
        if delay is not None:
            clause = turn.book.say(
                "guard.later", action=clause, time=_when(turn, delay)
            )
        if clause not in question.clauses:
            question.clauses.append(clause)
    question.names.append(target.entity.name)
    consent.named |= moved_ids(hass, turn, target, verdict)
    return question


def moved_ids(
    hass: HomeAssistant, turn: Turn, target: Move, verdict: Verdict
) -> set[str]:
    """List what a verdict lets move, so that it may still move in a later turn."""
    moves = (target, *members_of(hass, turn.sight.home, target))
    spared = {entity.entity_id for entity, _ in verdict.spared}
    return {move.entity.entity_id for move in moves} - spared


def _as_it_is_now(home: Home, entity: Entity) -> Entity:
    """Read an entity again; one that has gone, or lost its id, is out of reach."""
    now = home.entities.get(entity.entity_id)
    if now is None or now.registry_id != entity.registry_id:
        return replace(entity, exposed=False)
    return now


def _when(turn: Turn, delay: timedelta) -> str:
    then = dt_util.as_local(dt_util.as_utc(turn.now) + delay)
    day = "" if then.date() == turn.now.date() else f" ({then:%Y-%m-%d})"
    return f"{then:%H:%M}{day}"


def _clause(turn: Turn, target: Entity, entity: Entity, risk: Risk) -> str:
    name = inert(entity.name, 80)
    home = turn.sight.home
    if not turn.sight.sees(entity):
        name = turn.book.say("guard.part_of", name=inert(target.name, 80))
    elif len(namesakes := turn.sight.among(home.named(entity.name))) > 1:
        area = home.area_of(entity)
        alone = sum(each.area_id == entity.area_id for each in namesakes) == 1
        name += f" ({inert(area.name, 80) if area and alone else entity.entity_id})"
    return turn.book.say(f"guard.{risk}", name=name)


def _spend_consent(hass: HomeAssistant, turn: Turn, step: Step) -> None:
    if not turn.consent.moves:
        return
    for entity in step.targets:
        target = Move(entity, step.effect)
        for move in (target, *members_of(hass, turn.sight.home, target)):
            turn.consent.moves.discard((move.entity.entity_id, move.effect))


async def _async_in_batches(
    step: Step, targets: Sequence[Entity]
) -> intent.IntentResponse:
    """Start a house-wide action a batch at a time, so as not to hold the loop."""
    if len(targets) <= _BATCH:
        return await step.run(targets)
    batches, started = list(batched(targets, _BATCH, strict=False)), []
    for batch in batches:
        started.append(asyncio.ensure_future(step.run(batch)))
        await asyncio.sleep(0)
    results = await asyncio.gather(*started, return_exceptions=True)
    merged = intent.IntentResponse("")
    for batch, result in zip(batches, results, strict=True):
        if isinstance(result, HomeAssistantError):
            merged.failed_results += map(as_target, batch)
        elif isinstance(result, BaseException):
            raise result
        else:
            merge(merged, result)
    return merged


async def _async_move(
    turn: Turn, step: Step, targets: Sequence[Entity], outcome: Outcome
) -> None:
    response = outcome.response = await _async_in_batches(step, targets)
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
