"""Steward's sensors."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .hass.agent.counters import CharactersSaved, LocalRequests
from .hass.alerts.entity import AlertsSensor
from .hass.runtime import StewardConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    kinds = (AlertsSensor, LocalRequests, CharactersSaved)
    async_add_entities(kind(entry.runtime_data) for kind in kinds)
