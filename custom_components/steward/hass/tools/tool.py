"""What all of Steward's tools share: a turn, checked arguments and plain errors."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import llm
from homeassistant.util.json import JsonObjectType

from ...const import DOMAIN
from ...core.errors import StewardError
from ...core.text import inert, without_briefing_tags
from ..agent.turns import async_tool_turn
from ..guard.report import without_unseen
from ..lookup import async_get_steward
from ..turn import Turn
from .arguments import Shape, checked, shapes_of, tidy

if TYPE_CHECKING:
    from ..runtime import Steward

READS = llm.ToolAnnotations(
    read_only=True, destructive=False, idempotent=True, open_world=False
)
SETS = llm.ToolAnnotations(idempotent=True, open_world=False)
ACTS = llm.ToolAnnotations(open_world=False)


class StewardTool(llm.Tool):
    """A tool; Home Assistant checks neither its arguments nor its caller.

    `synonyms` maps names that models use for an argument to its real name.
    """

    integration = DOMAIN
    synonyms: Mapping[str, str] = MappingProxyType({})

    @abstractmethod
    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Do the work; a `StewardError` reaches the model as an error to act on."""

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        """The JSON schema of each argument that the tool understands."""
        return shapes_of(self.parameters)

    def read_arguments(self, given: dict[str, Any]) -> dict[str, Any]:
        """Validate tidied arguments, leaving out those that the tool does not know."""
        known = {name: given[name] for name in self.shapes if name in given}
        return checked(self.parameters, known)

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
        try:
            given = self.tidied(tool_input.tool_args)
            result = await self.async_run(steward, turn, self.read_arguments(given))
        except StewardError as err:
            return _error(without_briefing_tags(str(err)))
        except Unauthorized:
            return _error("The speaker is not allowed to do that.")
        except HomeAssistantError as err:
            return _error(inert(without_unseen(turn, str(err)), 400) or "It failed.")
        if ignored := sorted(given.keys() - self.shapes.keys()):
            result["ignored_arguments"] = inert(", ".join(ignored), 200)
        return llm.ToolResult(result, error=result.keys() == {"not_done"})

    def tidied(self, sent: object) -> dict[str, Any]:
        """Give what the model sent its proper names and types."""
        given = tidy(sent if isinstance(sent, dict) else {}, {})
        for synonym, name in self.synonyms.items():
            if synonym in given and name not in given:
                given[name] = given.pop(synonym)
        return tidy(given, self.shapes)


def _error(message: str) -> llm.ToolResult:
    return llm.ToolResult({"error": message}, error=True)
