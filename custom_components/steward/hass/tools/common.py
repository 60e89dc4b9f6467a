"""The commonest of Assist's tools, under the names and arguments that models know."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
from homeassistant.util.json import JsonObjectType
import probatio

from ..turn import Turn
from .arguments import schema
from .targeted import PLACE, TARGET, TargetedTool, async_run_intent
from .tool import ACTS, SETS


class IntentTool(TargetedTool):
    """One intent, through the guard; the end of `name` is the intent's type."""

    def __init__(
        self,
        name: str,
        title: str,
        description: str,
        fields: Mapping[Any, Any],
        annotations: llm.ToolAnnotations = SETS,
    ) -> None:
        self.name = name
        self.title = title
        self.description = description
        self.parameters = schema(fields)
        self.annotations = annotations
        self.intent_type = name.partition("__")[2]

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Run the intent."""
        return await async_run_intent(hass, turn, self.intent_type, slots)


TURN_ON = IntentTool(
    "intent__HassTurnOn",
    "Turn on",
    "Turn on, open, press, activate; locks a lock",
    TARGET,
    ACTS,
)
TURN_OFF = IntentTool(
    "intent__HassTurnOff", "Turn off", "Turn off, close; unlocks a lock", TARGET
)
LIGHT_SET = IntentTool(
    "light__HassLightSet",
    "Set light",
    "brightness %, color name, temperature K",
    {
        **PLACE,
        probatio.Optional("brightness"): int,
        probatio.Optional("color"): str,
        probatio.Optional("temperature"): int,
    },
)
