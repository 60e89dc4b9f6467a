"""The scripts that carry a skill's label, as its commands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
import json
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError, Setting
from ...core.skills.report import Report
from ...core.text import inert
from ..guard.guard import async_run
from ..guard.step import Step
from ..tools.arguments import ToolError
from ..tools.results import entity_response
from ..tools.script_fields import action_of, details_of, fields_of
from ..tools.scripts import async_call_script, script_values
from .kit import Call, Command

_NOTE_CHARS = 100


def script_command(hass: HomeAssistant, script: Entity) -> Command:
    """Declare a command with the script's name and fields."""
    fields = fields_of(hass, script)
    defaults = {name: f["default"] for name, f in fields.items() if "default" in f}

    async def run(call: Call) -> Report:
        turn, report = call.turn, Report()
        try:
            values = script_values(hass, turn, script, json.dumps(call.values))
        except ToolError as err:
            raise ArgumentError(f"{str(err).rstrip('.')}.") from err

        async def start(allowed: Sequence[Entity]) -> intent.IntentResponse:
            action = action_of(hass, script)
            if answer := await async_call_script(hass, turn, action, defaults | values):
                report.line(json.dumps(answer, ensure_ascii=False))
            return entity_response(turn, script.name, script.entity_id)

        step = Step(effect=Effect.ON, targets=[script], run=start)
        call.record(await async_run(hass, turn, step))
        return report

    about = inert(str(details_of(hass, script).get("description") or script.name))
    notes = (
        f"{n}: {f['description']}." for n, f in fields.items() if f.get("description")
    )
    return Command(
        script.entity_id.partition(".")[2],
        inert(" ".join([about, *notes])),
        run,
        [_argument(name, field) for name, field in fields.items()],
        acts=True,
        note=inert(about, _NOTE_CHARS),
    )


def _argument(name: str, field: Mapping[str, Any]) -> Arg[Any]:
    """Give typed words their shape; the script's own selectors check the value."""
    kind, config = next(iter((field.get("selector") or {"text": {}}).items()))
    config = config or {}
    options = [
        o["value"] if isinstance(o, dict) else o for o in config.get("options", ())
    ]

    def one(given: str, setting: Setting) -> object:
        if options and not config.get("custom_value"):
            return arguments.choice(name, *options).read(given, setting)
        if kind == "number":
            bounds = (config.get("min", -1e15), config.get("max", 1e15))
            return arguments.number(name, *bounds).read(given, setting)
        if kind == "boolean":
            word = arguments.choice(name, "true", "yes", "on", "false", "no", "off")
            return word.read(given, setting) in ("true", "yes", "on")
        if kind == "duration":
            length = arguments.duration(name).read(given, setting)
            return {"seconds": length.total_seconds()}
        if kind == "target":
            return {"entity_id": [part.strip() for part in given.split(",")]}
        if kind in ("object", "color_rgb"):
            try:
                return json.loads(
                    given if given.startswith(("{", "[")) else f"[{given}]"
                )
            except (ValueError, RecursionError) as err:
                raise ArgumentError(f"{name} must be JSON.") from err
        return given

    def read(given: str, setting: Setting) -> object:
        if config.get("multiple"):
            return [one(part.strip(), setting) for part in given.split(",")]
        return one(given, setting)

    hint = inert("|".join(options), 120) or ("" if kind == "text" else kind)
    return Arg(name, read, hint, bool(field.get("required")) and "default" not in field)
