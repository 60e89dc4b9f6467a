"""The built-in agent's replies and sentence triggers; the agent itself is never run."""

import asyncio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, template

from ..guard.commands import QUESTIONS, Command
from ..guard.responses import speech_of
from ..turn import Turn
from .recogniser import as_input
from .sifting import builtin_agent

_MANY_STATES = 200


async def async_is_trigger(hass: HomeAssistant, turn: Turn) -> bool:
    """Tell whether the sentence sets off one of the owner's automations."""
    found = await builtin_agent(hass).async_recognize_sentence_trigger(
        as_input(turn, turn.text)
    )
    return found is not None


async def async_error_text(hass: HomeAssistant, turn: Turn, key: str) -> str:
    """Give one of Home Assistant's errors that take no values, in any language."""
    loaded = await builtin_agent(hass).async_get_or_load_intents(turn.language)
    text = str(loaded.error_responses.get(key, "") if loaded else "")
    if text and "{" not in text:
        return text
    return turn.book.say("agent.no_intent" if key == "no_intent" else "agent.failed")


async def async_reply(
    hass: HomeAssistant, turn: Turn, command: Command, response: intent.IntentResponse
) -> str:
    """Say what Home Assistant would say after this command."""
    if response.speech:
        return speech_of(response)
    loaded = await builtin_agent(hass).async_get_or_load_intents(turn.language)
    replies = loaded.intent_responses.get(command.intent_type, {}) if loaded else {}
    source = replies.get(command.response_key)
    if not source and command.intent_type not in QUESTIONS:
        # A learned phrase may ask for a reply that this language does not have.
        source = replies.get("default")
    if not source:
        return ""
    if len(response.matched_states) + len(response.unmatched_states) > _MANY_STATES:
        # Finding that many has held the event loop for a while already.
        await asyncio.sleep(0)
    matched, unmatched = (
        [template.TemplateState(hass, state) for state in states]
        for states in (response.matched_states, response.unmatched_states)
    )
    speech = template.Template(source, hass).async_render(
        {
            "slots": {**command.spoken, **response.speech_slots},
            "state": next(iter(matched + unmatched), None),
            "query": {"matched": matched, "unmatched": unmatched},
        },
        parse_result=False,
    )
    return " ".join(speech.split())
