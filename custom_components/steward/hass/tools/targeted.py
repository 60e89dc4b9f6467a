"""Tools that pick entities by name, place or kind."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.text import inert
from ..guard.commands import resolve
from ..guard.intents import async_run_command
from ..turn import Turn
from .arguments import Shape, ToolError, checked, schema, shapes_of
from .misses import async_explain
from .results import reported
from .targets import as_target, places_named
from .tool import StewardTool

if TYPE_CHECKING:
    from ..runtime import Steward

NAME = {probatio.Optional("name"): str}
AREA = {probatio.Optional("area"): str}
PLACE = {**NAME, **AREA, probatio.Optional("floor"): str}
CLASS = {probatio.Optional("device_class"): [str]}
TARGET = {**PLACE, probatio.Optional("domain"): [str], **CLASS}

_TARGET_SCHEMA = schema(TARGET)
_TARGET_SHAPES = shapes_of(_TARGET_SCHEMA)


class TargetedTool(StewardTool):
    """Obeys every way of narrowing a target, whether or not its schema shows it.

    Dropping one as an extra key would move more than was asked for.
    """

    synonyms: Mapping[str, str] = MappingProxyType(
        dict.fromkeys(("entity_id", "entity", "device", "target", "names"), "name")
        | dict.fromkeys(("area_id", "area_name", "room", "location"), "area")
    )

    @abstractmethod
    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Do the work; a `MatchFailedError` is explained to the model."""

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        """The tool's own arguments, and those of a target."""
        return _TARGET_SHAPES | shapes_of(self.parameters)

    def read_arguments(self, given: dict[str, Any]) -> dict[str, Any]:
        """Validate the arguments; an unknown one may have been meant as the target."""
        for key in sorted(given.keys() - self.shapes.keys()):
            if "name" not in given and not isinstance(given[key], int | float):
                known = ", ".join(map(str, self.parameters.schema))
                raise ToolError(f"Unknown argument {inert(key, 40)!r}. Use: {known}.")
        return checked(_TARGET_SCHEMA, given) | super().read_arguments(given)

    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Act, or say which targets come close."""
        try:
            return await self.async_act(steward.hass, turn, as_target(turn, args))
        except intent.MatchFailedError as err:
            raise ToolError(await async_explain(steward.hass, turn, err)) from err


async def async_run_intent(
    hass: HomeAssistant, turn: Turn, intent_type: str, slots: Mapping[str, Any]
) -> JsonObjectType:
    """Run one of Home Assistant's intents through the guard."""
    command = resolve(hass, turn, intent_type, slots)
    outcome = await async_run_command(hass, turn, command)
    if outcome.response and outcome.done:
        _name_the_place(turn, slots, outcome.response)
    return reported(turn, outcome)


def _name_the_place(
    turn: Turn, slots: Mapping[str, Any], response: intent.IntentResponse
) -> None:
    """Assist lists the floor or area before the entities that it reached."""
    home, kind = turn.sight.home, intent.IntentResponseTargetType
    places = [
        intent.IntentResponseTarget(floor.name, kind.FLOOR, floor.floor_id)
        for floor in places_named(home.floors.values(), slots.get("floor", ""))
    ] or [
        intent.IntentResponseTarget(area.name, kind.AREA, area.area_id)
        for area in places_named(home.areas.values(), slots.get("area", ""))
    ]
    results = response.success_results
    results[:0] = [place for place in places if place not in results]
