"""Finding the running Steward from an action, a tool or a websocket command."""

from __future__ import annotations

from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .settings import Profile

if TYPE_CHECKING:
    from .runtime import Steward

# Not always the domain: the owner may have given that path to a dashboard.
PANEL_PATH: HassKey[str] = HassKey(f"{DOMAIN}_panel_path")


@callback
def async_get_steward(hass: HomeAssistant) -> Steward:
    """Give the running Steward, or raise an error that says it is not running."""
    if not (entries := hass.config_entries.async_loaded_entries(DOMAIN)):
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="not_loaded"
        )
    steward: Steward = entries[0].runtime_data
    return steward


@callback
def async_get_profile(steward: Steward, entity_id: str | None) -> Profile:
    """Give the profile behind one of Steward's conversation entities."""
    if entity_id is None:
        return steward.default_profile
    entry = er.async_get(steward.hass).async_get(entity_id)
    if entry and (profile := steward.profiles.get(entry.unique_id)):
        return profile
    raise ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key="unknown_profile",
        translation_placeholders={"entity_id": entity_id},
    )
