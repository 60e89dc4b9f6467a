"""The field in which the owner picks an agent."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector
import probatio

from ...const import DOMAIN
from ..settings import CONF_AGENT


def agent_field(hass: HomeAssistant) -> dict[Any, Any]:
    """Offer every conversation entity that can stand behind Steward."""
    # The built-in agent acts on guesses, and past the guard.
    unfit = [conversation.HOME_ASSISTANT_AGENT] + [
        entry.entity_id
        for steward in hass.config_entries.async_entries(DOMAIN)
        for entry in er.async_entries_for_config_entry(
            er.async_get(hass), steward.entry_id
        )
        if entry.domain == conversation.DOMAIN
    ]
    config = selector.EntitySelectorConfig(
        domain=conversation.DOMAIN, exclude_entities=unfit
    )
    return {probatio.Optional(CONF_AGENT): selector.EntitySelector(config)}


def agent_errors(
    hass: HomeAssistant, user_input: Mapping[str, Any] | None
) -> dict[str, str]:
    """Check that a chosen agent exists."""
    agent_id = (user_input or {}).get(CONF_AGENT)
    if agent_id and hass.states.get(agent_id) is None:
        return {CONF_AGENT: "unknown_agent"}
    return {}
