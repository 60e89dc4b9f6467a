"""Announcing on voice satellites."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
from homeassistant.util.json import JsonObjectType
import probatio

from ..guard.broadcast import async_broadcast
from ..turn import Turn
from .arguments import ToolError, schema
from .targeted import AREA, TargetedTool


class BroadcastTool(TargetedTool):
    """Reaches satellites that are not exposed, as Assist does, and so names none."""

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
        await async_broadcast(hass, turn, slots)
        return {"done": True}
