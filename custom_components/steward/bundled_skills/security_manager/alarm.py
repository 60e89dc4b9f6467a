"""Arming and disarming, with or without a code."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
import logging
import re
from typing import Any

from homeassistant.components.alarm_control_panel import (
    DATA_COMPONENT,
    AlarmControlPanelEntityFeature,
)
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.event import async_track_state_change_event

from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError
from ...core.skills.report import Report
from ...core.text import inert
from ...hass.guard.guard import async_run
from ...hass.guard.responses import as_target
from ...hass.guard.step import Step
from ...hass.skills.kit import Call, CommandError
from ..traits import attribute, supports

_LOGGER = logging.getLogger(__name__)

_DOMAIN = "alarm_control_panel"
_MODES = {
    "away": AlarmControlPanelEntityFeature.ARM_AWAY,
    "home": AlarmControlPanelEntityFeature.ARM_HOME,
    "night": AlarmControlPanelEntityFeature.ARM_NIGHT,
    "vacation": AlarmControlPanelEntityFeature.ARM_VACATION,
}
ANSWER_SECONDS = 8.0

PANELS = f"domain:{_DOMAIN}"
PANEL = arguments.entity("panel", PANELS).optional()
MODE = arguments.choice("mode", *_MODES).optional()
# It takes whatever is left over, so that no error about a stray word quotes a code.
CODE = Arg("code", lambda given, _: given).optional()


def state_text(call: Call, panel: Entity) -> str:
    """Word a panel's state, and whether its next move takes a code."""
    text = call.value(panel).replace("_", " ")
    arming = call.is_in(panel, "disarmed")
    if call.state(panel) and _lacks_code(call, panel, arming=arming):
        return f"{text} (needs a code to {'arm' if arming else 'disarm'})"
    return text


async def async_arm(call: Call) -> Report:
    """Arm the panel; leaving one mode for another may weaken it, so that asks."""
    panel, home = _panel(call), call.steward.home
    modes = [mode for mode, flag in _MODES.items() if supports(home, panel, flag)]
    mode = call.get(MODE) or next(iter(modes), "away")
    if mode not in modes:
        known = ", ".join(modes) or "none"
        raise CommandError(f"This alarm has no {mode} mode. It has: {known}.")
    if call.is_in(panel, f"armed_{mode}"):
        return Report().line(f"{panel.name} is already armed {mode}.", panel)
    weakens = not call.is_in(panel, "disarmed")
    await _async_send(call, panel, f"alarm_arm_{mode}", needs_yes=weakens)
    if call.outcome and call.outcome.done:
        return Report().line(f"{panel.name} now: {state_text(call, panel)}", panel)
    return Report()


async def async_disarm(call: Call) -> Report:
    """Disarm the panel, once the guard has had its yes."""
    panel = _panel(call)
    if call.is_in(panel, "disarmed"):
        return Report().line(f"{panel.name} is already disarmed.", panel)
    await _async_send(call, panel, "alarm_disarm")
    return Report()


def _panel(call: Call) -> Entity:
    panels = [named] if (named := call.get(PANEL)) else call.pick(PANELS)
    if not panels:
        raise CommandError("No alarm panel is exposed to this speaker.")
    if len(panels) > 1:
        names = ", ".join(inert(panel.name, 60) for panel in panels[:12])
        raise ArgumentError(f"Say which panel: {names}.")
    if call.state(panels[0]) is None:
        raise CommandError("The alarm panel is unreachable.")
    return panels[0]


def _lacks_code(call: Call, panel: Entity, *, arming: bool) -> bool:
    """Tell whether the panel wants a code that Home Assistant does not supply."""
    wanted = "code_arm_required" if arming else "code_format"
    entry = er.async_get(call.steward.hass).async_get(panel.entity_id)
    options = entry.options.get(_DOMAIN) if entry else None
    has_default = options and options.get("default_code")
    return bool(attribute(call.steward.home, panel, wanted)) and not has_default


def _code(call: Call, panel: Entity) -> str | None:
    if (given := call.get(CODE)) is None:
        return None
    if attribute(call.steward.home, panel, "code_format") == "text":
        return given
    # Speech to text spaces digits out, or groups them.
    if (digits := re.sub(r"^(?i:code|pin)|[\s,.-]", "", given)).isdecimal():
        return digits
    raise ArgumentError("That is not a mode, a known panel or a code in digits.")


async def _async_send(
    call: Call, panel: Entity, service: str, *, needs_yes: bool = False
) -> None:
    hass, turn, arming = call.steward.hass, call.turn, service != "alarm_disarm"
    if (code := _code(call, panel)) is None:
        if _lacks_code(call, panel, arming=arming):
            raise CommandError("This alarm needs its code. Ask the person for it.")
        await call.async_act(f"{_DOMAIN}.{service}", [panel], needs_yes=needs_yes)
        return

    async def run(allowed: Sequence[Entity]) -> intent.IntentResponse:
        response = intent.IntentResponse(turn.language)
        for each in allowed:
            taken = await _async_try_code(hass, each, service, code, turn.context)
            (response.success_results if taken else response.failed_results).append(
                as_target(each)
            )
        return response

    step = Step(
        effect=Effect.ON if arming else Effect.OFF,
        targets=[panel],
        run=run,
        aimed=True,
        # Steward's question replaces the model's reply, which could repeat the code.
        needs_yes=needs_yes or turn.from_person,
    )
    call.record(await async_run(hass, turn, step))


async def _async_try_code(
    hass: HomeAssistant, panel: Entity, service: str, code: str, context: Context
) -> bool:
    """Give a panel its code, and tell whether it moved: many ignore a wrong one.

    The entity is called directly, since the recorder stores every action's data.
    """
    if (entity := hass.data[DATA_COMPONENT].get_entity(panel.entity_id)) is None:
        return False
    before, moved = entity.state, asyncio.Event()

    @callback
    def on_state(event: Event[Any]) -> None:
        if entity.available and entity.state != before:
            moved.set()

    stop = async_track_state_change_event(hass, panel.entity_id, on_state)
    try:
        entity.async_set_context(context)
        await entity.async_request_call(
            getattr(entity, f"async_handle_{service}")(code)
        )
        if entity.should_poll:
            await entity.async_update_ha_state(force_refresh=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                await moved.wait()
    except Exception as err:  # noqa: BLE001 - any error's text may quote the code
        _LOGGER.warning("%s refused %s: %s", panel.entity_id, service, type(err))
    finally:
        stop()
    return moved.is_set()
