"""Running a command: `steward__run` for a model, `steward.run` for an automation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
import json
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.util.json import JsonObjectType
import probatio

from ...const import DOMAIN
from ...core.errors import StewardError
from ...core.skills.arguments import ArgumentError, Setting, unknown
from ...core.skills.binding import Given, bind, read_given
from ...core.skills.skill import LIBRARY_COMMANDS, Skill, command_key
from ...core.text import inert
from ..agent.turns import async_new_turn
from ..guard.report import for_model
from ..lookup import async_get_profile, async_get_steward
from ..tools.arguments import schema
from ..tools.tool import ACTS, StewardTool
from ..turn import Turn
from . import library_commands, pages
from .kit import Call, Command, CommandError
from .library_commands import MAX_OUTPUT_CHARS

if TYPE_CHECKING:
    from ..runtime import Steward

_ACTION_SCHEMA = probatio.Schema(
    {
        probatio.Required("command"): cv.string,
        probatio.Optional("args"): object,
        probatio.Optional("device_id"): cv.string,
        probatio.Optional("agent_id"): cv.entity_id,
    }
)


async def async_run_command(
    steward: Steward, turn: Turn, command: str, args: object = None
) -> JsonObjectType:
    """Run one of the library's commands or a skill's, as the turn's speaker."""
    skills = steward.skills
    # A skill's title may stand for its command, and may be several words.
    whole = skills.library.find(command) if command.strip() else None
    if whole or command_key(command) in LIBRARY_COMMANDS:
        command = whole.command if whole else command_key(command)
    key, given = read_given(command, args).shift()
    if skills.library.find(key) is None and (
        owner := _owner_of_script(steward, turn, key)
    ):
        key, given = owner.command, replace(given, text=f"{key} {given.text}".strip())
    if (name := command_key(key)) in LIBRARY_COMMANDS:
        return {"output": await library_commands.async_run(steward, turn, name, given)}
    if (skill := skills.library.find(key)) is None:
        known = [each.command for each in skills.awake(turn.profile)]
        raise library_commands.not_loaded(skills, key) or unknown(
            "command", key, [*LIBRARY_COMMANDS, *known]
        )
    library_commands.check_usable(skills, turn, skill)
    if why := skills.why_dormant(skill):
        lacks = await skills.unseen.async_lacks_a_kind(skill, turn.sight)
        step = f" {pages.how_to_opt_in(skill)}" if lacks else ""
        return {"output": f"{skill.title} is dormant: {why}.{step}"}
    commands = skills.commands_of(skill, turn.sight)
    call = Call(steward, turn, skill)
    if not given or (not commands and skill.name not in skills.code):
        return await _async_show(call, commands)
    try:
        chosen, given = _choose(commands, given)
    except ArgumentError as err:
        raise ArgumentError(f"{err} {_usage(skill, commands)}") from err
    return await _async_carry_out(call, chosen, given)


def _owner_of_script(steward: Steward, turn: Turn, key: str) -> Skill | None:
    """Give the skill whose label a script carries, when that is run by its own name."""
    if command_key(key) in LIBRARY_COMMANDS:
        return None
    name = key.strip("~").lower().removeprefix("script.")
    script = turn.sight.get(f"script.{name}")
    awake = steward.skills.awake(turn.profile) if script else []
    return next((s for s in awake if script and s.label in script.labels), None)


async def _async_show(call: Call, commands: Sequence[Command]) -> JsonObjectType:
    """Give the console, and the page too if it has not been sent."""
    shown = await pages.async_console(call, MAX_OUTPUT_CHARS)
    page = pages.page(call.skill, commands)
    cut = library_commands.first_part(page, call.skill.name)
    if shown is None:
        return {"output": cut}
    if call.skill.system or page in call.turn.conversation.sent:
        return {"output": shown.text}
    return {"output": shown.text, "manual": cut}


def _choose(commands: Sequence[Command], given: Given) -> tuple[Command, Given]:
    verb, rest = given.shift()
    key = command_key(verb.removeprefix("script."))
    second, after_second = rest.shift()
    # A verb such as `lock_up` may come as two words.
    for said, left in ((key, rest), (command_key(verb + second), after_second)):
        for command in commands:
            if command_key(command.verb) == said:
                return command, left
    for command in commands:
        if command.default:
            return command, given
    raise ArgumentError(
        f"There is no {inert(verb, 40)!r}." if verb else "Say what to do."
    )


async def _async_carry_out(
    call: Call, command: Command, given: Given
) -> JsonObjectType:
    turn, skills = call.turn, call.steward.skills
    if command.acts and turn.speaker.read_only:
        raise CommandError("This user may only read.")
    setting = Setting(
        sight=turn.sight, index=skills.index, now=turn.now, area_id=turn.area_id
    )
    result: JsonObjectType = {}
    try:
        call.values = bind(command.args, given, setting)
        report = await command.run(call)
    except ArgumentError as err:
        raise ArgumentError(f"{err} {_usage(call.skill, [command])}") from err
    except probatio.Invalid as err:
        raise CommandError(inert(f"Home Assistant refused it: {err}", 300)) from err
    except HomeAssistantError:
        if call.outcome is None:
            raise
        # What was done before the failure must be told too.
        report, result = None, {"error": "The rest of it failed."}
    if report and (text := report.render(MAX_OUTPUT_CHARS).text):
        result["output"] = text
    if call.outcome:
        result |= for_model(turn, call.outcome)
    return result or {"done": True}


def _usage(skill: Skill, commands: Sequence[Command]) -> str:
    each = (f"{skill.command} {c.usage} ({inert(c.summary, 160)})" for c in commands)
    plain = [f"{skill.command} (its console)"] if len(commands) != 1 else []
    return inert(f"Usage: {'; '.join([*plain, *each])}", MAX_OUTPUT_CHARS)


class RunTool(StewardTool):
    """Lets a model run a command."""

    name = "steward__run"
    title = "Run a skill's command"
    description = (
        "Run a skill; no args gives its state. Also KUNGFU (all skills), "
        "MAN (manual), INDEX (by label)"
    )
    annotations = ACTS
    parameters = schema(
        {probatio.Required("command"): str, probatio.Optional("args"): str}
    )

    def tidied(self, sent: object) -> dict[str, Any]:
        """Take arguments that a model gave as a list, a mapping or beside `args`."""
        beside = dict(sent) if isinstance(sent, dict) else {}
        command, args = beside.pop("command", None), beside.pop("args", None)
        if beside and isinstance(args, str | None):
            args = {"action": args} | beside
        if not isinstance(args, str | None):
            args = json.dumps(args, ensure_ascii=False)
        return super().tidied({"command": command, "args": args})

    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Run the command."""
        return await async_run_command(steward, turn, args["command"], args.get("args"))


@callback
def async_register_run_action(hass: HomeAssistant) -> None:
    """Add `steward.run`."""
    hass.services.async_register(
        DOMAIN, "run", _async_handle, _ACTION_SCHEMA, SupportsResponse.OPTIONAL
    )


async def _async_handle(call: ServiceCall) -> JsonObjectType | None:
    steward = async_get_steward(call.hass)
    turn = await async_new_turn(
        steward,
        call.context,
        device_id=call.data.get("device_id"),
        profile=async_get_profile(steward, call.data.get("agent_id")),
    )
    try:
        result = await async_run_command(
            steward, turn, call.data["command"], call.data.get("args")
        )
    except StewardError as err:
        raise _refusal(str(err)) from err
    if call.return_response:
        return result
    # With no response to read, only an error can say that it was not done.
    if problem := result.get("error") or (
        "done" not in result and result.get("not_done")
    ):
        raise _refusal(str(problem))
    return None


def _refusal(problem: str) -> ServiceValidationError:
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key="command_failed",
        translation_placeholders={"problem": problem},
    )
