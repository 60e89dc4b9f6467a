"""Changing to-do lists."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util.json import JsonObjectType
import probatio

from ..turn import Turn
from .arguments import ToolError, schema
from .targeted import NAME, TargetedTool, async_run_intent
from .targets import match_one
from .tool import ACTS

_INTENTS = {
    "add": "HassListAddItem",
    "complete": "HassListCompleteItem",
    "remove": "HassListRemoveItem",
}


class ListTool(TargetedTool):
    """Adds, completes or removes one item."""

    name = "steward__list"
    title = "Change a to-do list"
    description = "Change one to-do or shopping item"
    parameters = schema(
        {
            probatio.Required("action"): probatio.In(list(_INTENTS)),
            **NAME,
            probatio.Required("item"): str,
        }
    )
    annotations = ACTS
    synonyms = dict(TargetedTool.synonyms) | {"list": "name", "todo_list": "name"}

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Run the action's intent on the list, which needs no name if it is alone."""
        values = {"name": match_one(hass, turn, slots, ["todo"]), "item": slots["item"]}
        try:
            return await async_run_intent(hass, turn, _INTENTS[slots["action"]], values)
        except intent.IntentHandleError as err:
            if err.response_key != "item_not_found":
                raise
            raise ToolError(
                "No such item. Get its wording with steward__read."
            ) from err
