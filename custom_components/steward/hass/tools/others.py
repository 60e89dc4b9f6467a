"""The tools that other integrations, and the owner's intent scripts, give to Assist."""

from collections.abc import Callable
from copy import copy
import logging

from homeassistant.components.llm import (
    DATA_PLATFORMS,
    LLMTools,
    LLMToolsPlatformProtocol,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm

_LOGGER = logging.getLogger(__name__)

# Steward's own tools do all that these platforms offer to Assist.
REPLACED = frozenset(
    {
        *("assist_satellite", "calendar", "climate", "fan", "homeassistant"),
        *("humidifier", "intent", "lawn_mower", "light", "llm", "media_player"),
        *("script", "todo", "vacuum"),
    }
)
MAX_DESCRIPTION_CHARS = 1_024
_INTENT_SCRIPT = "intent_script"


def shortened(tool: llm.Tool, library: dict[str, str]) -> llm.Tool:
    """Cut a description that providers would refuse, keeping it whole in `library`."""
    if len(whole := tool.description or "") <= MAX_DESCRIPTION_CHARS:
        return tool
    library[tool.name] = whole
    rest = f"… Rest: steward__run MAN {tool.name}"
    short = copy(tool)
    short.description = whole[: MAX_DESCRIPTION_CHARS - len(rest)] + rest
    return short


class OtherTools:
    """Asks each platform that Steward does not replace, as Assist would."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._components: frozenset[str] = frozenset()
        self._platforms: list[tuple[str, LLMToolsPlatformProtocol]] = []
        self._scripts: tuple[list[intent.IntentHandler] | None, LLMTools | None] = (
            None,
            None,
        )

    async def async_get(
        self, llm_context: llm.LLMContext, is_exposed: Callable[[str], bool]
    ) -> list[LLMTools]:
        """Give each platform's tools and prompt, in the order of their domains."""
        if self._components != self._hass.config.top_level_components:
            components = frozenset(self._hass.config.top_level_components)
            found = await self._hass.data[DATA_PLATFORMS].async_get_platforms()
            self._platforms = [(d, found[d]) for d in sorted(found.keys() - REPLACED)]
            self._components = components
        offers = (
            self._intent_scripts(platform, llm_context, is_exposed)
            if domain == _INTENT_SCRIPT
            else self._ask(domain, platform, llm_context)
            for domain, platform in self._platforms
        )
        return [offer for offer in offers if offer]

    def _intent_scripts(
        self,
        platform: LLMToolsPlatformProtocol,
        llm_context: llm.LLMContext,
        is_exposed: Callable[[str], bool],
    ) -> LLMTools | None:
        """Ask only when the answer would differ: this platform reads every state."""
        handlers = [
            handler
            for handler in intent.async_get(self._hass)
            if _INTENT_SCRIPT in type(handler).__module__
            and (handler.platforms is None or any(map(is_exposed, handler.platforms)))
        ]
        if handlers != self._scripts[0]:
            self._scripts = (handlers, self._ask(_INTENT_SCRIPT, platform, llm_context))
        return self._scripts[1]

    def _ask(
        self,
        domain: str,
        platform: LLMToolsPlatformProtocol,
        llm_context: llm.LLMContext,
    ) -> LLMTools | None:
        try:
            offer = platform.async_get_tools(
                self._hass, llm_context, llm.LLM_API_ASSIST
            )
        except Exception:
            # It is another integration's code, and one broken part stops no other.
            _LOGGER.exception("The LLM tools of %s are left out", domain)
            return None
        for tool in offer.tools if offer else ():
            # Home Assistant would otherwise blame Steward for an untagged tool.
            tool.integration = tool.integration or domain
        return offer
