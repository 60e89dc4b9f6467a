"""The local path: carrying out commands with no model."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
import logging
from typing import TYPE_CHECKING

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ...core.home.model import UNREADABLE
from ..guard.commands import QUESTIONS, Command
from ..guard.delays import schedule
from ..guard.guard import async_run
from ..guard.intents import async_run_command
from ..guard.report import caveats, names_of
from ..guard.responses import merge, speech_of
from ..guard.step import Outcome, Question
from ..turn import Turn
from .builtin import async_error_text, async_reply

if TYPE_CHECKING:
    from ..runtime import Steward

_LOGGER = logging.getLogger(__name__)


async def async_schedule(
    steward: Steward, turn: Turn, text: str, delay: timedelta
) -> Outcome:
    """Run a sentence later, asking now for any yes that it will need."""
    plan = await steward.memory.async_understand(turn, text)
    return schedule(steward.hass, turn, text, delay, plan)


async def async_carry_out(
    steward: Steward, turn: Turn, commands: Sequence[Command]
) -> intent.IntentResponse:
    """Run commands through the guard, and word one reply for them all."""
    hass = steward.hass
    merged = intent.IntentResponse(turn.language)
    sentences: list[str] = []
    for command in commands:
        try:
            outcome = await _async_run(steward, turn, command)
            if response := outcome.response:
                merge(merged, response)
                reply = await async_reply(hass, turn, command, response)
                sentences += _qualified(turn, command, response, reply)
            elif outcome.done:
                sentences.append(turn.book.say("agent.done"))
        except HomeAssistantError as err:
            return await _async_failure(steward, turn, err, sentences)
        sentences += caveats(turn, outcome)
    merged.async_set_speech(join_sentences(sentences))
    return merged


async def async_confirm(
    steward: Steward, turn: Turn, question: Question
) -> intent.IntentResponse:
    """Do what the person has just said yes to."""
    response = intent.IntentResponse(turn.language)
    sentences = [turn.book.say("agent.done")] if question.timers else []
    for start in question.timers:
        start()
    turn.consent = question.consent
    for step in question.steps:
        try:
            outcome = await async_run(steward.hass, turn, step)
        except HomeAssistantError as err:
            return await _async_failure(steward, turn, err, sentences)
        if outcome.response:
            merge(response, outcome.response)
        sentences += [turn.book.say("agent.done")] if outcome.done else []
        sentences += caveats(turn, outcome)
    for sequel in question.sequels:
        merge(response, result := await sequel(turn))
        sentences.append(speech_of(result))
    response.async_set_speech(join_sentences(sentences))
    return response


def join_sentences(sentences: Sequence[str]) -> str:
    """Put sentences together, each once, with a stop after all but the last."""
    distinct = list(dict.fromkeys(filter(None, sentences)))
    closed = [
        f"{s}." if s[-1].isalnum() or s[-1] in "%°)" else s for s in distinct[:-1]
    ]
    return " ".join(closed + distinct[-1:])


async def _async_run(steward: Steward, turn: Turn, command: Command) -> Outcome:
    if not (text := command.slots.get("conversation_command")):
        return await async_run_command(steward.hass, turn, command)
    units = ("hours", "minutes", "seconds")
    delay = timedelta(**{unit: float(command.slots.get(unit, 0)) for unit in units})
    outcome = await async_schedule(steward, turn, str(text).strip(), delay)
    if outcome.done or not (outcome.waiting or outcome.skipped):
        outcome.response = intent.IntentResponse(turn.language)
    return outcome


def _qualified(
    turn: Turn, command: Command, response: intent.IntentResponse, reply: str
) -> list[str]:
    """Keep an answer about some of the devices from passing for one about all."""
    states = response.matched_states + response.unmatched_states
    if command.intent_type not in QUESTIONS or not states:
        return [reply]
    unsure = UNREADABLE
    if command.slots.get("state") == "unlocked":
        unsure |= {"jammed", "locking"}
    silent = [
        entity
        for state in states
        if state.state in unsure and (entity := turn.sight.get(state.entity_id))
    ]
    gaps = []
    if silent:
        gaps.append(turn.book.say("agent.cannot_tell", names=names_of(turn, silent)))
    if command.unseen:
        gaps.append(turn.book.say("agent.cannot_see", count=command.unseen))
    if len(silent) == len(states):
        return gaps
    return [*gaps, turn.book.say("agent.of_the_rest", reply=reply)] if gaps else [reply]


async def _async_failure(
    steward: Steward, turn: Turn, err: HomeAssistantError, before: Sequence[str]
) -> intent.IntentResponse:
    _LOGGER.warning("A command failed: %s", err)
    key = getattr(err, "response_key", None) or "handle_error"
    text = await async_error_text(steward.hass, turn, key)
    response = intent.IntentResponse(turn.language)
    response.async_set_error(
        intent.IntentResponseErrorCode.FAILED_TO_HANDLE, join_sentences([*before, text])
    )
    return response
