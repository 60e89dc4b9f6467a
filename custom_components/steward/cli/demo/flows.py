"""Set up integrations by filling in their forms, as a user would."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import SOURCE_USER, ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowResultType

from .errors import DemoError


async def async_add_entry(
    hass: HomeAssistant, domain: str, *forms: Mapping[str, Any]
) -> ConfigEntry:
    """Submit each form of an integration's set-up, and return the loaded entry."""
    flows = hass.config_entries.flow
    result = await flows.async_init(domain, context={"source": SOURCE_USER})
    for form in forms:
        if result["type"] is not FlowResultType.FORM or result.get("errors"):
            break
        result = await flows.async_configure(result["flow_id"], dict(form))
    if result["type"] is not FlowResultType.CREATE_ENTRY:
        reason = result.get("reason") or ", ".join(
            (result.get("errors") or {}).values()
        )
        reason = reason.replace("_", " ")
        raise DemoError(f"Home Assistant could not set up {domain}: {reason}.")
    require_loaded(result["result"])
    return result["result"]


def require_loaded(entry: ConfigEntry) -> None:
    """Stop the demo if an integration that it needs did not start."""
    if entry.state is not ConfigEntryState.LOADED:
        reason = entry.reason or entry.state.value
        raise DemoError(f"The {entry.domain} integration did not start: {reason}.")
