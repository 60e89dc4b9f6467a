"""Running a resolved command with Home Assistant's own intent handlers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent
import probatio

from ...const import ASSISTANT, DOMAIN
from ...core.guard.doors import DOOR_CLASSES
from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ..turn import Turn
from .broadcast import async_broadcast
from .commands import CLEAN_AREA, QUESTIONS, Command, as_slots, handler_of, preferences
from .guard import async_run
from .responses import merge
from .step import Outcome, Step

_EFFECTS = {
    intent.INTENT_TURN_ON: Effect.ON,
    intent.INTENT_TURN_OFF: Effect.OFF,
    intent.INTENT_STOP_MOVING: Effect.ADJUST,
    "HassOpenCover": Effect.ON,
    "HassCloseCover": Effect.OFF,
}
_MUTED = {"HassMediaPlayerMute": True, "HassMediaPlayerUnmute": False}
# A door on its way, or off its latch, must not pass for a shut one.
_COUNTS_AS = {
    "unlocked": ("unlocking", "open", "opening"),
    "open": ("opening", "closing"),
}
_SELECTORS = frozenset({"name", "area", "floor", "domain", "device_class"})


async def async_run_command(
    hass: HomeAssistant, turn: Turn, command: Command
) -> Outcome:
    """Answer a question, or act through the guard. Raises `HomeAssistantError`."""
    if command.intent_type == intent.INTENT_BROADCAST:
        await async_broadcast(hass, turn, command.slots)
        return Outcome(response=intent.IntentResponse(turn.language))
    if command.targets is None:
        if command.slots.get("conversation_command"):
            raise intent.IntentHandleError("A delayed command must be scheduled")
        response = await _async_handle(hass, turn, command, dict(command.slots))
        states = (*response.matched_states, *response.unmatched_states)
        if not all(turn.sight.may_read(state.entity_id) for state in states):
            raise intent.IntentHandleError("The speaker may not read that")
        turn.touched += [state.entity_id for state in states]
        return Outcome(response=response)
    if command.intent_type in QUESTIONS:
        turn.touched += [entity.entity_id for entity in command.targets]
        return Outcome(response=_answer(hass, turn, command, command.targets))
    return await async_run(hass, turn, step_of(hass, turn, command))


def step_of(hass: HomeAssistant, turn: Turn, command: Command) -> Step:
    """Describe a command with targets to the guard."""
    slots = command.slots
    # An intent that is not known to be safe may open or unlock.
    effect = _EFFECTS.get(command.intent_type, Effect.TOGGLE)
    if command.intent_type == intent.INTENT_SET_POSITION:
        effect = Effect.ON if float(slots["position"]) > 0 else Effect.OFF
    kinds = set(cv.ensure_list(slots.get("device_class") or slots.get("domain")))
    return Step(
        effect=effect,
        targets=command.targets or (),
        run=partial(_async_act, hass, turn, command),
        wide=command.wide,
        aimed=bool(kinds) and kinds <= {"lock", *DOOR_CLASSES},
    )


async def _async_act(
    hass: HomeAssistant, turn: Turn, command: Command, targets: Sequence[Entity]
) -> intent.IntentResponse:
    handler = handler_of(hass, command.intent_type)
    if isinstance(handler, intent.DynamicServiceIntentHandler):
        return await _async_act_on_states(hass, turn, command, handler, targets)
    kept = {"area"} if command.intent_type == CLEAN_AREA else set()
    slots = {k: v for k, v in command.slots.items() if k not in _SELECTORS - kept}
    first, *others = [
        await _async_handle(hass, turn, command, slots | {"name": entity.entity_id})
        for entity in targets
    ]
    for response in others:
        merge(first, response)
    return first


async def _async_act_on_states(
    hass: HomeAssistant,
    turn: Turn,
    command: Command,
    handler: intent.DynamicServiceIntentHandler,
    targets: Sequence[Entity],
) -> intent.IntentResponse:
    """Hand the handler the guard's targets, so that it does no matching of its own."""
    values = dict(command.slots)
    if command.intent_type in _MUTED:
        values["is_volume_muted"] = _MUTED[command.intent_type]
    request = _intent(
        hass, turn, command, handler.async_validate_slots(as_slots(values))
    )
    match = intent.MatchTargetsResult(True, states=_states(hass, targets))
    wanted = intent.MatchTargetsConstraints(name=values.get("name"))
    try:
        return await handler.async_handle_states(request, match, wanted)
    except probatio.Invalid as err:
        raise intent.InvalidSlotInfo(str(err)) from err


async def _async_handle(
    hass: HomeAssistant, turn: Turn, command: Command, values: dict[str, Any]
) -> intent.IntentResponse:
    slots = as_slots(values)
    if command.targets is None:
        for name in slots.keys() & command.spoken.keys():
            slots[name]["text"] = command.spoken[name]
    if area_id := preferences(turn).area_id:
        slots["preferred_area_id"] = {"value": area_id}
    return await intent.async_handle(
        hass,
        DOMAIN,
        command.intent_type,
        slots,
        turn.text,
        turn.context,
        turn.language,
        assistant=ASSISTANT,
        device_id=turn.device_id,
        satellite_id=turn.satellite_id,
        conversation_agent_id=turn.agent_id,
    )


def _answer(
    hass: HomeAssistant, turn: Turn, command: Command, targets: Sequence[Entity]
) -> intent.IntentResponse:
    response = _intent(hass, turn, command, as_slots(command.slots)).create_response()
    response.response_type = intent.IntentResponseType.QUERY_ANSWER
    asked = cv.ensure_list(command.slots.get("state"))
    asked = [*asked, *(also for each in asked for also in _COUNTS_AS.get(each, ()))]
    for state in _states(hass, targets):
        matches = not asked or state.state in asked
        (response.matched_states if matches else response.unmatched_states).append(
            state
        )
        response.success_results.append(
            intent.IntentResponseTarget(
                state.name, intent.IntentResponseTargetType.ENTITY, state.entity_id
            )
        )
    return response


def _intent(
    hass: HomeAssistant, turn: Turn, command: Command, slots: dict[str, Any]
) -> intent.Intent:
    return intent.Intent(
        hass,
        DOMAIN,
        command.intent_type,
        slots,
        turn.text,
        turn.context,
        turn.language,
        assistant=ASSISTANT,
        device_id=turn.device_id,
    )


def _states(hass: HomeAssistant, entities: Sequence[Entity]) -> list[State]:
    return [state for e in entities if (state := hass.states.get(e.entity_id))]
