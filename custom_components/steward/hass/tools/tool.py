"""What all of Steward's tools share: a turn, checked arguments and plain errors."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm
from homeassistant.util.json import JsonObjectType

from ...const import DOMAIN
from ...core.errors import StewardError
from ..agent.turns import async_tool_turn
from ..lookup import async_get_steward
from ..turn import Turn

if TYPE_CHECKING:
    from ..runtime import Steward


class StewardTool(llm.Tool):
    """A tool; Home Assistant checks neither its arguments nor its caller."""

    integration = DOMAIN

    @abstractmethod
    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Do the work; a `StewardError` reaches the model as an error to act on."""

    async def async_call(
        self,
        hass: HomeAssistant,
        tool_input: llm.ToolInput,
        llm_context: llm.LLMContext,
    ) -> llm.ToolResult:
        """Check the arguments, and run within the caller's turn."""
        steward = async_get_steward(hass)
        turn = await async_tool_turn(steward, llm_context)
        turn.tools_called.append(self.name)
        given = {
            name: value
            for name, value in tool_input.tool_args.items()
            if not intent.is_blank_slot_value(value)
        }
        try:
            return llm.ToolResult(
                await self.async_run(steward, turn, self.parameters(given))
            )
        except StewardError as err:
            return llm.ToolResult({"error": str(err)}, error=True)
