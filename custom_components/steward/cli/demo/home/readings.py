"""The `demo_home.set_reading` action, which plays the part of the physical world."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.helpers.storage import Store
import probatio

from .const import DOMAIN

_ACTION = "set_reading"
_SCHEMA = probatio.Schema(
    {
        probatio.Required("entity_id"): cv.entity_id,
        probatio.Required("value"): cv.string,
    }
)
_DESCRIPTION = {
    "name": "Set a reading",
    "description": "Makes a sensor or phone of the demo home report something else.",
    "fields": {
        "entity_id": {
            "name": "Sensor",
            "required": True,
            "selector": {"entity": {"integration": DOMAIN}},
        },
        "value": {
            "name": "Value",
            "description": "A number, on, off, home, not_home, curb or unavailable.",
            "required": True,
            "selector": {"text": {}},
        },
    },
}


class Readings:
    """Readings that were set by hand. Like a wet floor, they outlast a crash."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.values: dict[str, str] = {}
        self.setters: dict[str, Callable[[str], None]] = {}
        self._hass = hass
        self._store = Store[dict[str, str]](hass, 1, DOMAIN, atomic_writes=True)

    async def async_setup(self) -> None:
        """Load earlier readings and offer the action."""
        self.values = await self._store.async_load() or {}
        self._hass.services.async_register(DOMAIN, _ACTION, self._async_set, _SCHEMA)
        async_set_service_schema(self._hass, DOMAIN, _ACTION, _DESCRIPTION)

    async def _async_set(self, call: ServiceCall) -> None:
        entity_id, value = call.data["entity_id"], call.data["value"]
        if entity_id not in self.setters:
            raise ServiceValidationError(f"{entity_id} has no reading that can be set.")
        try:
            self.setters[entity_id](value)
        except (ValueError, probatio.Invalid) as err:
            raise ServiceValidationError(
                f"{entity_id} cannot report {value!r}."
            ) from err
        self.values[entity_id] = value
        await self._store.async_save(dict(self.values))
