"""Asking Home Assistant's recogniser what a sentence means, without acting on it."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..guard.commands import Command, resolve
from ..lookup import async_get_steward
from ..turn import Turn
from .meaning import Meaning
from .sifting import async_recognise_strictly


def as_input(turn: Turn, text: str) -> conversation.ConversationInput:
    """Put text to Home Assistant as this turn's speaker."""
    return conversation.ConversationInput(
        text=text,
        context=turn.context,
        conversation_id=turn.conversation_id,
        device_id=turn.device_id,
        satellite_id=turn.satellite_id,
        language=turn.language,
        agent_id=turn.agent_id or conversation.HOME_ASSISTANT_AGENT,
    )


async def async_meanings(hass: HomeAssistant, turn: Turn, text: str) -> list[Meaning]:
    """List what the text may mean, likeliest first."""
    return [
        Meaning(
            intent_type=result.intent.name,
            slots={name: slot.value for name, slot in result.entities.items()},
            spoken={k: slot.text or slot.value for k, slot in result.entities.items()},
            response_key=result.response,
        )
        for result in await async_recognise_strictly(hass, as_input(turn, text))
    ]


def command_of(hass: HomeAssistant, turn: Turn, meaning: Meaning) -> Command | None:
    """Resolve a meaning, or give None if nothing in the home fits it."""
    try:
        command = resolve(hass, turn, meaning.intent_type, meaning.slots)
    except intent.IntentError:
        return None
    return replace(command, spoken=meaning.spoken, response_key=meaning.response_key)


async def async_recognise(hass: HomeAssistant, turn: Turn, text: str) -> list[Command]:
    """Give the commands that the text stands for; none if it is not understood."""
    meanings = await async_meanings(hass, turn, text)
    for meaning in meanings:
        if command := command_of(hass, turn, meaning):
            return [command]
    if meanings:
        return []
    gazetteer = async_get_steward(hass).gazetteer
    asked = await gazetteer.async_meanings(turn, text)
    commands = [c for each in asked if (c := command_of(hass, turn, each))]
    return commands if len(commands) == len(asked) else []
