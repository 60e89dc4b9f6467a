"""The scripts that carry a skill's label, as its commands."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
import json
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent, selector, service
import probatio

from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError, Setting
from ...core.skills.report import Report
from ...core.text import inert
from ..guard.guard import async_run
from ..guard.step import Step
from .kit import Call, Command

_DOMAIN = "script"
_WAIT_SECONDS = 10


def description_of(hass: HomeAssistant, script: Entity) -> str:
    """Give all that the owner wrote about a script and its fields."""
    described = _described(hass, script)
    notes = (
        f"{name}: {about}."
        for name, field in described.get("fields", {}).items()
        if (about := field.get("description"))
    )
    return " ".join([str(described.get("description") or script.name), *notes])


def script_command(hass: HomeAssistant, script: Entity) -> Command:
    """Declare a command with the script's name and fields."""
    fields: Mapping[str, Any] = _described(hass, script).get("fields", {})
    args = [_argument(name, field) for name, field in fields.items()]
    defaults = {name: f["default"] for name, f in fields.items() if "default" in f}

    async def run(call: Call) -> Report | None:
        report = Report()

        async def start(allowed: Sequence[Entity]) -> intent.IntentResponse:
            running = hass.async_create_background_task(
                hass.services.async_call(
                    _DOMAIN,
                    _action(hass, script),
                    defaults | call.values,
                    blocking=True,
                    context=call.turn.context,
                    return_response=True,
                ),
                script.entity_id,
            )
            # A script may wait for an hour, and must not be cancelled with the turn.
            await asyncio.wait([running], timeout=_WAIT_SECONDS)
            if not running.done():
                report.line("It has started, and is still running.")
            elif result := running.result():
                report.line(json.dumps(result, default=str, ensure_ascii=False))
            return intent.IntentResponse(call.turn.language)

        step = Step(effect=Effect.ADJUST, targets=[script], run=start)
        call.record(await async_run(hass, call.turn, step))
        return report

    verb = script.entity_id.partition(".")[2]
    about = inert(description_of(hass, script))
    return Command(verb, about, run, args, acts=True, note=inert(about, 100))


def _action(hass: HomeAssistant, script: Entity) -> str:
    # The action keeps its name when the owner changes the entity's id.
    entry = er.async_get(hass).async_get(script.entity_id)
    return entry.unique_id if entry else script.entity_id.partition(".")[2]


def _described(hass: HomeAssistant, script: Entity) -> Mapping[str, Any]:
    return (
        service.async_get_cached_service_description(
            hass, _DOMAIN, _action(hass, script)
        )
        or {}
    )


def _argument(name: str, field: Mapping[str, Any]) -> Arg[Any]:
    chosen: Any = selector.selector(field.get("selector") or {"text": {}})
    many = bool(chosen.config.get("multiple"))
    options = [
        each["value"] if isinstance(each, dict) else each
        for each in chosen.config.get("options", ())
    ]

    def one(given: str, setting: Setting) -> object:
        if options and not chosen.config.get("custom_value"):
            return arguments.choice(name, *options).read(given, setting)
        match chosen.selector_type:
            case "entity":
                entity = arguments.entity(name).read(given, setting)
                if not setting.sight.controls(entity):
                    raise ArgumentError(
                        f"{inert(entity.name, 60)} may not be controlled."
                    )
                return entity.entity_id
            case "area":
                areas = arguments.place(name).read(given, setting).areas
                if len(areas) != 1:
                    raise ArgumentError(f"{name} must be one room.")
                return areas[0].area_id
            case "boolean":
                return cv.boolean(given)
            case "duration":
                return {
                    "seconds": arguments.duration(name)
                    .read(given, setting)
                    .total_seconds()
                }
            case "object" | "color_rgb":
                return json.loads(given if given[0] in "{[" else f"[{given}]")
        return given

    def read(given: str, setting: Setting) -> object:
        try:
            parts = [part.strip() for part in given.split(",")] if many else [given]
            values = [one(part, setting) for part in parts]
            value = chosen(values if many else values[0])
        except (probatio.Invalid, ValueError) as err:
            raise ArgumentError(f"{name}: {inert(str(err), 120)}.") from err
        return int(value) if isinstance(value, float) and value.is_integer() else value

    kind = "" if chosen.selector_type == "text" else chosen.selector_type
    required = bool(field.get("required")) and "default" not in field
    return Arg(name, read, inert("|".join(options), 120) or kind, required)
