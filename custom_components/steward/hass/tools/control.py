"""One tool for Assist's rarer device intents."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.text import inert, label_key
from ..guard.commands import CLEAN_AREA
from ..turn import Turn
from .arguments import ToolError, schema, whole_number
from .targeted import AREA, CLASS, NAME, TargetedTool, async_run_intent
from .targets import match_one
from .tool import ACTS


@dataclass(frozen=True, slots=True)
class _Action:
    """An intent, the domains that it serves, and the slot that `value` fills."""

    intent_type: str
    domains: tuple[str, ...]
    slot: str | None = None


_ACTIONS = {
    "stop_moving": _Action("HassStopMoving", ("cover", "valve")),
    "fan_speed": _Action("HassFanSetSpeed", ("fan",), "percentage"),
    "humidity": _Action("HassHumidifierSetpoint", ("humidifier",), "humidity"),
    "humidifier_mode": _Action("HassHumidifierMode", ("humidifier",), "mode"),
    "vacuum_start": _Action("HassVacuumStart", ("vacuum",)),
    "vacuum_area": _Action(CLEAN_AREA, ("vacuum",)),
    "vacuum_dock": _Action("HassVacuumReturnToBase", ("vacuum",)),
    "mower_start": _Action("HassLawnMowerStartMowing", ("lawn_mower",)),
    "mower_dock": _Action("HassLawnMowerDock", ("lawn_mower",)),
}


def control_actions(is_exposed: Callable[[str], bool]) -> tuple[str, ...]:
    """List the actions that some exposed domain can take."""
    return tuple(k for k, v in _ACTIONS.items() if any(map(is_exposed, v.domains)))


class ControlTool(TargetedTool):
    """Stops covers, and runs fans, humidifiers, vacuums and mowers."""

    name = "steward__control"
    title = "Control a device"
    description = "Other device actions. value: a % or mode"
    annotations = ACTS
    synonyms = dict(TargetedTool.synonyms) | {
        action.slot: "value" for action in _ACTIONS.values() if action.slot
    }

    def __init__(self, actions: tuple[str, ...]) -> None:
        self.parameters = schema(
            {
                probatio.Required("action"): probatio.In(list(actions)),
                **NAME,
                **AREA,
                **(CLASS if "stop_moving" in actions else {}),
                probatio.Optional("value"): str,
            }
        )

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Run the action's intent."""
        action, value = _ACTIONS[slots.pop("action")], slots.pop("value", None)
        if action.intent_type == CLEAN_AREA and "area" not in slots:
            if value is None:
                raise ToolError("Give the area to clean.")
            slots["area"] = value
        if "humidifier" in action.domains:
            # These intents take a name and nothing else.
            slots = {"name": match_one(hass, turn, slots, action.domains)}
        if action.slot == "mode":
            slots["mode"] = _mode(hass, slots["name"], value or "")
        elif action.slot:
            slots[action.slot] = whole_number("value", value, 0, 100)
        return await async_run_intent(hass, turn, action.intent_type, slots)


def _mode(hass: HomeAssistant, entity_id: str, given: str) -> str:
    state = hass.states.get(entity_id)
    modes: list[str] = (state.attributes.get("available_modes") if state else []) or []
    for mode in modes:
        if label_key(mode) == label_key(given):
            return mode
    raise ToolError(f"Its modes are: {inert(', '.join(modes), 300) or 'none'}.")
