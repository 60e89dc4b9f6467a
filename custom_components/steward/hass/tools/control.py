"""One tool for Assist's intents that take a target and at most one value."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.text import inert, label_key
from ..guard.broadcast import async_broadcast
from ..guard.commands import CLEAN_AREA
from ..turn import Turn
from .arguments import ToolError, any_number, schema, whole_number
from .targeted import AREA, CLASS, NAME, TargetedTool, async_run_intent
from .targets import match_one
from .tool import ACTS


@dataclass(frozen=True, slots=True)
class _Action:
    """An intent, the domains that it serves, and the slot that `value` fills."""

    intent_type: str
    domains: tuple[str, ...]
    slot: str | None = None


_ANNOUNCE = "announce"
_ACTIONS = {
    "thermostat": _Action("HassClimateSetTemperature", ("climate",), "temperature"),
    "position": _Action("HassSetPosition", ("cover", "valve"), "position"),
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


def control_actions(
    is_exposed: Callable[[str], bool], *, satellites: bool
) -> tuple[str, ...]:
    """List the actions that some exposed domain, or any satellite, can take."""
    actions = [k for k, v in _ACTIONS.items() if any(map(is_exposed, v.domains))]
    return (*actions, _ANNOUNCE) if satellites else tuple(actions)


class ControlTool(TargetedTool):
    """Sets thermostats, covers, fans and humidifiers, runs robots, and announces."""

    name = "steward__control"
    title = "Control a device"
    description = "value: degrees, % (position 0 is closed), mode or message"
    annotations = ACTS
    synonyms = (
        dict(TargetedTool.synonyms)
        | {"message": "value"}
        | {action.slot: "value" for action in _ACTIONS.values() if action.slot}
    )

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
        name, value = slots.pop("action"), slots.pop("value", None)
        if name == _ANNOUNCE:
            return await _async_announce(hass, turn, slots, value)
        action = _ACTIONS[name]
        if action.intent_type == CLEAN_AREA and "area" not in slots:
            if value is None:
                raise ToolError("Give the area to clean.")
            slots["area"] = value
        if "humidifier" in action.domains:
            # These intents take a name and nothing else.
            slots = {"name": match_one(hass, turn, slots, action.domains)}
        if action.slot == "mode":
            slots["mode"] = _mode(hass, slots["name"], value or "")
        elif action.slot == "temperature":
            slots["temperature"] = any_number("value", value)
        elif action.slot:
            slots[action.slot] = whole_number("value", value, 0, 100)
        return await async_run_intent(hass, turn, action.intent_type, slots)


async def _async_announce(
    hass: HomeAssistant, turn: Turn, slots: dict[str, Any], message: str | None
) -> JsonObjectType:
    """Reach satellites that are not exposed, as Assist does, and so name none."""
    if "name" in slots:
        raise ToolError("Give an area, not a name.")
    if message is None:
        raise ToolError("Give the message as value.")
    await async_broadcast(hass, turn, slots | {"message": message})
    return {"done": True}


def _mode(hass: HomeAssistant, entity_id: str, given: str) -> str:
    state = hass.states.get(entity_id)
    modes: list[str] = (state.attributes.get("available_modes") if state else []) or []
    for mode in modes:
        if label_key(mode) == label_key(given):
            return mode
    raise ToolError(f"Its modes are: {inert(', '.join(modes), 300) or 'none'}.")
