"""Running Assist's recogniser on only the templates that a sentence may match."""

from dataclasses import dataclass, replace
from typing import Any, cast

from hassil import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import (
    DefaultAgent,
    LanguageIntents,
)
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...core.sieve import Sieve

_SIEVES: HassKey[dict[str, Sieve]] = HassKey(f"{DOMAIN}_sieves")


def builtin_agent(hass: HomeAssistant) -> DefaultAgent:
    """Give Home Assistant's own conversation agent."""
    return cast(DefaultAgent, conversation.async_get_agent(hass))


async def async_recognise_strictly(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> list[RecognizeResult]:
    """Give what Assist would try for a sentence if it preferred local handling."""
    stand_in = cast(DefaultAgent, _StandIn(hass, user_input.text))
    return await DefaultAgent.async_recognize_intents(
        stand_in, user_input, strict_intents_only=True
    )


@dataclass(frozen=True, slots=True)
class _StandIn:
    """The built-in agent, with its names and its cache, but with fewer templates."""

    hass: HomeAssistant
    text: str

    def __getattr__(self, name: str) -> Any:
        return getattr(builtin_agent(self.hass), name)

    async def async_get_or_load_intents(self, language: str) -> LanguageIntents | None:
        loaded = await builtin_agent(self.hass).async_get_or_load_intents(language)
        if loaded is None:
            return None
        sieves = self.hass.data.setdefault(_SIEVES, {})
        sieve = sieves.get(language)
        # The owner may have reloaded their own sentences.
        if sieve is None or sieve.intents is not loaded.intents:
            sieve = await self.hass.async_add_executor_job(Sieve, loaded.intents)
            sieves[language] = sieve
        return replace(loaded, intents=sieve.narrowed(self.text))
