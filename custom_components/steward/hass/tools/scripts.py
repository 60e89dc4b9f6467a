"""One tool that runs any exposed script, so that the tools do not grow with them."""

import asyncio
from collections.abc import Sequence
import json
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent, llm, selector
from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.guard.rules import Effect, Move, Situation, judge
from ...core.home.model import Entity
from ...core.text import inert
from ..guard.guard import async_run
from ..guard.members import members_of
from ..guard.step import Step
from ..lookup import async_get_steward
from ..turn import Turn
from .arguments import ToolError, checked, schema, shapes_of, tidy
from .results import MAX_RESULT_CHARS, entity_response, reported
from .script_fields import action_of, describe_script, fields_of
from .targeted import TargetedTool
from .targets import match_one, places_named

WAIT_SECONDS = 10


class ScriptTool(TargetedTool):
    """Runs a script. `fields` is text, as providers refuse an object of any shape."""

    name = "steward__script"
    title = "Run a script"
    description = "fields: a JSON object"
    parameters = schema(
        {probatio.Required("name"): str, probatio.Optional("fields"): str}
    )
    synonyms = dict.fromkeys(("script", "entity_id"), "name") | dict.fromkeys(
        ("data", "variables", "args"), "fields"
    )

    def tidied(self, sent: object) -> dict[str, Any]:
        """Take fields that stand beside the name as fields."""
        given = super().tidied(sent)
        beside = {k: given.pop(k) for k in list(given) if k not in ("name", "fields")}
        if beside and "fields" in given:
            raise ToolError("Give only name and fields.")
        return given | ({"fields": json_dumps(beside)} if beside else {})

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Check the fields, and run the script if the guard allows it."""
        script = turn.sight.home.entities[match_one(hass, turn, slots, ["script"])]
        if async_get_steward(hass).skills.withholds(turn.profile, script):
            raise ToolError("That script is not one of this assistant's skills.")
        action = action_of(hass, script)
        try:
            values = script_values(hass, turn, script, slots.get("fields", "{}"))
        except ToolError as err:
            raise ToolError(f"{err} ({describe_script(hass, script)})") from err
        answer: JsonObjectType = {}

        async def run(allowed: Sequence[Entity]) -> intent.IntentResponse:
            answer.update(await async_call_script(hass, turn, action, values))
            return entity_response(turn, script.name, script.entity_id)

        step = Step(effect=Effect.ON, targets=[script], run=run)
        result = reported(turn, await async_run(hass, turn, step))
        result.update(answer)
        return result


async def async_call_script(
    hass: HomeAssistant, turn: Turn, action: str, values: dict[str, Any]
) -> JsonObjectType:
    """Run a script that the guard has let through, and give its response."""
    call = hass.services.async_call(
        "script", action, values, True, turn.context, return_response=True
    )
    task = hass.async_create_background_task(call, f"steward script {action}")
    # A script may wait for hours; the person should not.
    if not (await asyncio.wait([task], timeout=WAIT_SECONDS))[0]:
        return {"still_running": True}
    if not (response := task.result()):
        return {}
    text = inert(json_dumps(response))
    if len(text) <= MAX_RESULT_CHARS:
        return {"result": json.loads(text)}
    return {"result": text[:MAX_RESULT_CHARS], "partial": "The result is cut short."}


def script_values(
    hass: HomeAssistant, turn: Turn, script: Entity, text: str
) -> dict[str, Any]:
    """Check a JSON object of fields, and turn the names in it into ids."""
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise ToolError('Give fields as a JSON object, such as {"minutes": 5}.')
    fields = fields_of(hass, script)
    if unknown := sorted(given.keys() - fields.keys()):
        raise ToolError(f"The script has no field {inert(unknown[0], 80)!r}.")
    parameters = llm.ActionTool(hass, "script", action_of(hass, script)).parameters
    values = tidy(given, shapes_of(parameters))
    for name, kind in parameters.schema.items():
        if name in values:
            values[str(name)] = _with_ids(hass, turn, kind, values[str(name)])
        elif fields[name].get("required") and "default" in fields[name]:
            values[str(name)] = fields[name]["default"]
    checked(parameters, values)
    return values


def _with_ids(hass: HomeAssistant, turn: Turn, kind: object, value: Any) -> Any:
    """Turn the names that a model knows into the ids that a script needs."""
    home = turn.sight.home
    if isinstance(value, list):
        return [_with_ids(hass, turn, kind, each) for each in value]
    if isinstance(kind, selector.EntitySelector):
        return _entity_id(hass, turn, str(value))
    if isinstance(kind, selector.TargetSelector) and isinstance(value, dict):
        named = cv.ensure_list(value.get("entity_id"))
        ids = [_entity_id(hass, turn, str(each)) for each in named]
        return value | ({"entity_id": ids} if ids else {})
    if isinstance(kind, selector.AreaSelector):
        ids = [area.area_id for area in places_named(home.areas.values(), str(value))]
    elif isinstance(kind, selector.FloorSelector):
        ids = [each.floor_id for each in places_named(home.floors.values(), str(value))]
    else:
        return value
    if not ids:
        raise ToolError(f"There is no {kind.selector_type} {inert(str(value), 80)!r}.")
    return ids[0]


def _entity_id(hass: HomeAssistant, turn: Turn, name: str) -> str:
    """Resolve an entity, if a model may point a script at it."""
    found = turn.sight.among(turn.sight.home.named(name))
    if len(found) != 1:
        raise ToolError(f"{inert(name, 80)!r} does not name one device.")
    home, move = turn.sight.home, Move(found[0], Effect.ADJUST)
    said = turn.text if turn.from_person else None
    situation = Situation(sight=turn.sight, said=said, consent=turn.consent)
    verdict = judge(move, members_of(hass, home, move), situation, needs_yes=False)
    if verdict.skip or verdict.spared:
        raise ToolError(f"{inert(name, 80)!r} may not be handed to a script.")
    return found[0].entity_id
