"""Timers that ring, and commands that run later."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import timedelta
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from homeassistant.components.intent.timers import (
    MultipleTimersMatchedError,
    TimerNotFoundError,
    TimersNotSupportedError,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util.json import JsonObjectType
import probatio

from ..agent.local import async_schedule
from ..guard.commands import resolve
from ..guard.intents import async_run_command
from ..guard.report import for_model
from ..turn import Turn
from .arguments import ToolError, schema
from .results import bounded, reported, row
from .targeted import AREA, NAME
from .tool import ACTS, READS, StewardTool

if TYPE_CHECKING:
    from ..runtime import Steward

LONGEST_DELAY = timedelta(days=30)
MAX_COMMAND_CHARS = 1_000

_SECONDS_IN = {"hours": 3600, "minutes": 60, "seconds": 1}
_DURATION = {probatio.Optional(unit): probatio.Coerce(float) for unit in _SECONDS_IN}
_INTENTS = {
    "start": intent.INTENT_START_TIMER,
    "add": intent.INTENT_INCREASE_TIMER,
    "subtract": intent.INTENT_DECREASE_TIMER,
    "pause": intent.INTENT_PAUSE_TIMER,
    "resume": intent.INTENT_UNPAUSE_TIMER,
    "cancel": intent.INTENT_CANCEL_TIMER,
    "cancel_all": intent.INTENT_CANCEL_ALL_TIMERS,
    "status": intent.INTENT_TIMER_STATUS,
}
_RUN_LATER = "run_later"
_USE_RUN_LATER = f"To run a command later, use the action {_RUN_LATER}."


class TimerTool(StewardTool):
    """Offered on every device, so that the tools do not change from room to room."""

    name = "steward__timer"
    title = "Timers"
    annotations = ACTS
    synonyms = MappingProxyType({"conversation_command": "command"})

    def __init__(self, *, schedules: bool) -> None:
        """Only a conversation agent can hear a command later, and so `schedules`."""
        self.description = "Timers; name, area or start_minutes picks one"
        actions, command = list(_INTENTS), {}
        if schedules:
            self.description += (
                f". {_RUN_LATER} takes a command: a sentence with exact names, no delay"
            )
            actions.append(_RUN_LATER)
            command = {probatio.Optional("command"): str}
        self.parameters = schema(
            {
                probatio.Required("action"): probatio.In(actions),
                **_DURATION,
                **NAME,
                **AREA,
                probatio.Optional("start_minutes"): probatio.Coerce(float),
                **command,
            }
        )

    def read_arguments(self, given: dict[str, Any]) -> dict[str, Any]:
        """Refuse a stray command, which would become a timer that only rings."""
        if "command" in given and given.get("action") != _RUN_LATER:
            hint = f" {_USE_RUN_LATER}" if "command" in self.shapes else ""
            raise ToolError(f"A timer only rings.{hint}")
        return super().read_arguments(given)

    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Run the action's intent."""
        hass, action = steward.hass, args.get("action", "status")
        if action == _RUN_LATER:
            return await _async_run_later(steward, turn, args)
        slots: dict[str, Any] = {
            key: args[key] for key in ("name", "area") if key in args
        }
        if minutes := args.get("start_minutes"):
            slots["start_seconds"] = _seconds({"minutes": minutes})
        if action in ("start", "add", "subtract"):
            slots |= _in_units(_seconds(args))
        elif any(map(args.get, _SECONDS_IN)):
            # In "cancel the ten-minute timer", a length can only say which one.
            slots["start_seconds"] = _seconds(args)
        try:
            return await _async_timer_intent(hass, turn, _INTENTS[action], slots)
        except TimersNotSupportedError as err:
            hint = f" {_USE_RUN_LATER}" if turn.agent_id else ""
            raise ToolError(f"This device cannot ring a timer.{hint}") from err
        except (TimerNotFoundError, MultipleTimersMatchedError) as err:
            raise ToolError(f"{err}. The status action lists them.") from err


class TimerStatusTool(TimerTool):
    """The part of the timer tool that a read-only MCP server may keep."""

    name = "steward__timer_status"
    title = "Get timer status"
    annotations = READS

    def __init__(self) -> None:
        self.description = "List the timers and the time that they have left"
        self.parameters = schema({**NAME, **AREA})


async def _async_run_later(
    steward: Steward, turn: Turn, args: Mapping[str, Any]
) -> JsonObjectType:
    """Have the same agent hear a sentence later; any yes is asked for now."""
    if not (command := args.get("command")):
        raise ToolError("Give the command.")
    if len(command) > MAX_COMMAND_CHARS:
        raise ToolError(f"A command is limited to {MAX_COMMAND_CHARS} characters.")
    delay = timedelta(seconds=_seconds(args))
    outcome = await async_schedule(steward, turn, command, delay)
    result = for_model(turn, outcome)
    if result.pop("done", None):
        result["scheduled_in"] = str(delay)
    return result


async def _async_timer_intent(
    hass: HomeAssistant, turn: Turn, intent_type: str, slots: Mapping[str, Any]
) -> JsonObjectType:
    outcome = await async_run_command(
        hass, turn, resolve(hass, turn, intent_type, slots)
    )
    found = outcome.response.speech_slots if outcome.response else {}
    if (timers := found.get("timers")) is not None:
        return bounded("timers", map(_timer_row, timers), len(timers))
    result = reported(turn, outcome)
    if "canceled" in found:
        result["canceled"] = found["canceled"]
    return result


def _timer_row(timer: Mapping[str, Any]) -> JsonObjectType:
    length = sum(timer[f"start_{unit}"] * each for unit, each in _SECONDS_IN.items())
    return row(timer, "name") | {
        "start_minutes": round(length / 60, 3) if length % 60 else length // 60,
        "left": str(timedelta(seconds=timer["total_seconds_left"])),
        "paused": not timer["is_active"],
    }


def _seconds(args: Mapping[str, Any]) -> int:
    total: float = sum(args.get(unit, 0) * each for unit, each in _SECONDS_IN.items())
    if not 1 <= total <= LONGEST_DELAY.total_seconds():
        raise ToolError(
            f"Give hours, minutes or seconds: 1 second to {LONGEST_DELAY.days} days."
        )
    return round(total)


def _in_units(seconds: int) -> dict[str, int]:
    """Satellites show, and Assist speaks, a timer in the units that it was given."""
    units = {}
    for unit, each in _SECONDS_IN.items():
        units[unit], seconds = divmod(seconds, each)
    return {unit: count for unit, count in units.items() if count}
