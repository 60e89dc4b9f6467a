"""Announcing on voice satellites."""

from __future__ import annotations

from typing import Any

from homeassistant.components.llm import DATA_PLATFORMS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm
from homeassistant.util.json import JsonObjectType
import probatio

from ...const import ASSISTANT, DOMAIN
from ..turn import Turn
from .arguments import ToolError, schema
from .targeted import AREA, TargetedTool


class BroadcastTool(TargetedTool):
    """Assist's own tool, less the satellites' names: they are seldom exposed."""

    name = "assist_satellite__broadcast"
    title = "Broadcast message"
    description = "Announce on voice satellites"
    parameters = schema({probatio.Required("message"): str, **AREA})
    annotations = llm.ToolAnnotations(destructive=False, open_world=False)

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Announce everywhere, or in an area or on a floor."""
        if "name" in slots:
            raise ToolError("Give an area, not a name.")
        context = llm.LLMContext(
            DOMAIN, turn.context, turn.language, ASSISTANT, turn.device_id
        )
        platform = await hass.data[DATA_PLATFORMS].async_get_platform(
            "assist_satellite"
        )
        offered = platform and platform.async_get_tools(
            hass, context, llm.LLM_API_ASSIST
        )
        if not offered:
            raise ToolError("There is no voice satellite.")
        [tool] = (each for each in offered.tools if each.name == self.name)
        args = {key: slots[key] for key in ("message", "area", "floor") if key in slots}
        try:
            await tool.async_call(hass, llm.ToolInput(self.name, args), context)
        except intent.MatchFailedError as err:
            raise ToolError("No other voice satellite is there.") from err
        return {"done": True}
