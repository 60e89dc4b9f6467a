"""What Steward would do with a sentence, without doing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.util.json import JsonObjectType
import probatio

from ...const import DOMAIN
from ...core.briefing.block import Kind
from ..lookup import async_get_profile, async_get_steward
from ..turn import Turn
from .front import MAX_MESSAGE_CHARS
from .prompt import Prompt, async_prompt
from .routes import Route, async_route
from .turns import async_new_turn

if TYPE_CHECKING:
    from ..runtime import Steward

_SCHEMA = probatio.Schema(
    {
        probatio.Required("text"): probatio.All(
            cv.string, probatio.Length(min=1, max=MAX_MESSAGE_CHARS)
        ),
        probatio.Optional("device_id"): probatio.Any(None, cv.string),
        probatio.Optional("language"): cv.string,
        probatio.Optional("agent_id"): cv.entity_id,
    }
)


async def async_preview(steward: Steward, turn: Turn) -> tuple[Route, Prompt]:
    """Route a turn and write its prompt, as if a person had spoken it."""
    turn.preview = turn.from_person = True
    return await async_route(steward, turn), await async_prompt(steward, turn)


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Add `steward.preview`."""
    hass.services.async_register(
        DOMAIN, "preview", _async_handle, _SCHEMA, SupportsResponse.ONLY
    )


async def _async_handle(call: ServiceCall) -> JsonObjectType:
    steward = async_get_steward(call.hass)
    turn = await async_new_turn(
        steward,
        call.context,
        text=call.data["text"],
        language=call.data.get("language"),
        device_id=call.data.get("device_id"),
        profile=async_get_profile(steward, call.data.get("agent_id")),
    )
    route, prompt = await async_preview(steward, turn)
    entity_ids = (each for block in prompt.shown for each in block.entity_ids)
    return {
        "route": "local" if route.local else "model",
        "reason": route.reason,
        "system_prompt": prompt.fixed.text,
        "briefing": prompt.briefing.text,
        "dropped": [block.title or block.key for block in prompt.briefing.dropped],
        "entities": list(dict.fromkeys(entity_ids)),
        "lessons": list(prompt.titles(Kind.LESSON)),
        "skills": list(prompt.titles(Kind.SKILL)),
    }
