"""The date and time; with no such tool, Home Assistant puts them in the prompt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ..turn import Turn
from .arguments import schema
from .tool import READS, StewardTool

if TYPE_CHECKING:
    from ..runtime import Steward


class DateTimeTool(StewardTool):
    """Tells the time."""

    name = "llm__GetDateTime"
    title = "Get date and time"
    description = "Now"
    parameters = schema({})
    annotations = READS

    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Give the time in the home's zone."""
        now = dt_util.now()
        return {
            "date": f"{now:%Y-%m-%d}",
            "time": f"{now:%H:%M:%S}",
            "timezone": f"{now:%Z}",
            "weekday": f"{now:%A}",
        }
