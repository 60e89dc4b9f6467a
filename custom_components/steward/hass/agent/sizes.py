"""How large a request is, through Steward and through stock Assist."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps
import probatio

from ...const import ASSISTANT, DOMAIN
from ..pacing import async_paced

if TYPE_CHECKING:
    from ..runtime import Steward

# Assist's instructions and tools in a home with the common kinds of device; most
# homes have more. Asking Assist itself would hold the event loop in a large home.
_STOCK_FIXED_CHARS = 11_000
_NOT_LISTED = frozenset({"calendar", "script"})


class Sizes:
    """Works each size out once for each version of the home."""

    def __init__(self, steward: Steward) -> None:
        self._steward = steward
        self._stock = self._tools = (-1, 0)

    async def async_stock_chars(self) -> int:
        """Estimate, on the low side, stock Assist's system prompt and tools."""
        home = self._steward.home
        if self._stock[0] != (version := home.version):
            chars = _STOCK_FIXED_CHARS
            async for entity in async_paced(list(home.entities.values())):
                if entity.exposed and entity.domain not in _NOT_LISTED:
                    area = home.area_of(entity)
                    names = ", ".join(entity.names)
                    chars += len(f"- names: {names}\n  domain: {entity.domain}\n")
                    chars += len(f"  areas: {area.name}\n") if area else 0
            self._stock = (version, chars)
        return self._stock[1]

    async def async_tools_chars(self) -> int:
        """Measure Steward's tools as compact JSON in OpenAI's form."""
        steward = self._steward
        if self._tools[0] != (version := steward.home.version):
            context = llm.LLMContext(DOMAIN, Context(), None, ASSISTANT, None)
            api = await llm.async_get_api(steward.hass, DOMAIN, context)
            self._tools = (version, _json_chars(api.tools))
        return self._tools[1]


def _json_chars(tools: Sequence[llm.Tool]) -> int:
    functions = (
        {
            "name": tool.name,
            "description": tool.description,
            "parameters": probatio.to_openapi(
                tool.parameters, custom_serializer=llm.selector_serializer
            ),
        }
        for tool in tools
    )
    return len(json_dumps([{"type": "function", "function": f} for f in functions]))
