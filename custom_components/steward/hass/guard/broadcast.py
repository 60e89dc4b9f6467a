"""Announcing on voice satellites, which Assist does whether they are exposed or not."""

import asyncio
from collections.abc import Mapping
from typing import Any

from homeassistant.components.assist_satellite.intent import (
    async_get_broadcast_entity_ids,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ...core.guard.rules import DO_NOT_TOUCH
from ..turn import Turn

# Long enough to hear that a satellite is busy; the playback is not waited for.
_WAIT_SECONDS = 0.1


async def async_broadcast(
    hass: HomeAssistant, turn: Turn, slots: Mapping[str, Any]
) -> None:
    """Announce where the speaker may, sparing Do Not Touch and naming no satellite."""
    states = [
        state
        for entity_id in async_get_broadcast_entity_ids(hass, turn.device_id)
        if turn.sight.may_control(entity_id)
        and (entity := turn.sight.home.entities.get(entity_id))
        and DO_NOT_TOUCH not in entity.labels
        and (state := hass.states.get(entity_id))
    ]
    if states and ("area" in slots or "floor" in slots):
        wanted = intent.MatchTargetsConstraints(
            area_name=slots.get("area"), floor_name=slots.get("floor")
        )
        states = intent.async_match_targets(hass, wanted, states=states).states
    if not states:
        raise intent.IntentHandleError("No other voice satellite there may be used.")
    data = {"message": slots["message"], "entity_id": [s.entity_id for s in states]}
    task = hass.async_create_task(
        hass.services.async_call(
            "assist_satellite", "announce", data, True, turn.context
        )
    )
    if (await asyncio.wait([task], timeout=_WAIT_SECONDS))[0]:
        task.result()
