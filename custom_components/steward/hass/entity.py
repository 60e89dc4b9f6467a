"""What Steward's own entities share."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity

from ..const import ASSISTANT, DOMAIN, NAME
from .runtime import Steward


class StewardEntity(Entity):
    """An entity on Steward's device, kept from Assist."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, steward: Steward, domain: str, key: str) -> None:
        self.steward = steward
        self._attr_unique_id = f"{steward.entry.entry_id}_{key}"
        self._attr_device_info = device_info(steward.entry.entry_id, NAME)
        # The same in every language, because automations and the manual rely on it.
        self.entity_id = f"{domain}.{DOMAIN}_{key.replace('-', '_')}"

    async def async_added_to_hass(self) -> None:
        """Stay unexposed: Assist's own tools could edit a list or flip a switch."""
        await super().async_added_to_hass()
        async_expose_entity(self.hass, ASSISTANT, self.entity_id, False)


def device_info(identifier: str, name: str) -> DeviceInfo:
    """Describe the device of Steward or of a profile."""
    return DeviceInfo(
        identifiers={(DOMAIN, identifier)},
        name=name,
        entry_type=DeviceEntryType.SERVICE,
    )
