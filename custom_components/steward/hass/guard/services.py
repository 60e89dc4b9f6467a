"""Calling an action on entities, through the guard."""

import asyncio
from collections.abc import Mapping, Sequence
import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent

from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ..turn import Turn
from .guard import async_run
from .responses import as_target
from .step import Outcome, Step

_LOGGER = logging.getLogger(__name__)

_EFFECTS = {
    "turn_on": Effect.ON,
    "lock": Effect.ON,
    "open_cover": Effect.ON,
    "open_valve": Effect.ON,
    "turn_off": Effect.OFF,
    "unlock": Effect.OFF,
    "close_cover": Effect.OFF,
    "close_valve": Effect.OFF,
    "alarm_disarm": Effect.OFF,
    "stop_cover": Effect.ADJUST,
    "stop_valve": Effect.ADJUST,
}
_TARGET_KEYS = frozenset({"entity_id", "device_id", "area_id", "floor_id", "label_id"})


async def async_call(
    hass: HomeAssistant,
    turn: Turn,
    action: str,
    targets: Sequence[Entity],
    data: Mapping[str, Any] | None = None,
    *,
    wide: bool = False,
    needs_yes: bool = False,
) -> Outcome:
    """Call `domain.service` on each target that the guard lets through.

    If every call fails, the first error is raised.
    """
    domain, _, service = action.partition(".")
    # A target hidden in the data would pass the guard unseen.
    fields = {k: v for k, v in (data or {}).items() if k not in _TARGET_KEYS}

    async def call(entity: Entity) -> HomeAssistantError | None:
        try:
            await hass.services.async_call(
                domain,
                service,
                fields | {"entity_id": entity.entity_id},
                blocking=True,
                context=turn.context,
            )
        except HomeAssistantError as err:
            _LOGGER.warning("%s failed for %s: %s", action, entity.entity_id, err)
            return err
        return None

    async def run(allowed: Sequence[Entity]) -> intent.IntentResponse:
        errors = await asyncio.gather(*map(call, allowed))
        if all(errors) and errors[0]:
            raise errors[0]
        response = intent.IntentResponse(turn.language)
        for entity, error in zip(allowed, errors, strict=True):
            (response.failed_results if error else response.success_results).append(
                as_target(entity)
            )
        return response

    # An action that is not known to be safe may open or unlock.
    unknown = Effect.ON if service.startswith("alarm_arm") else Effect.TOGGLE
    step = Step(
        effect=_EFFECTS.get(service, unknown),
        targets=targets,
        run=run,
        wide=wide,
        aimed=domain in ("lock", "alarm_control_panel"),
        needs_yes=needs_yes,
    )
    return await async_run(hass, turn, step)
