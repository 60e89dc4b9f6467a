"""What all simulated devices share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE, EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .plan import THINGS, Thing
from .readings import Readings
from .usage import Usage


@dataclass(frozen=True, slots=True, kw_only=True)
class HomeData:
    """The world that the devices sense."""

    readings: Readings
    usage: Usage


type DemoEntry = ConfigEntry[HomeData]


class DemoEntity(Entity):
    """A device that does at once what it is told. `value` is its main state."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, thing: Thing, home: HomeData) -> None:
        super().__init__()
        self.thing = thing
        self.home = home
        self.value: Any = thing.state
        self.entity_id = self._attr_unique_id = thing.entity_id
        self._attr_device_class = thing.device_class
        self._attr_name = thing.part
        if thing.domain == "scene":
            self._attr_name = thing.device
        else:
            self._attr_device_info = DeviceInfo(
                identifiers={(DOMAIN, thing.device)},
                name=thing.device,
                model="Simulated device",
            )
        if thing.diagnostic:
            self._attr_entity_category = EntityCategory.DIAGNOSTIC

    def change(self, value: object) -> None:
        """Take a new main state and tell Home Assistant."""
        self.value = value
        self.async_write_ha_state()


class SensingEntity(DemoEntity):
    """A device whose state comes from the world, through `demo_home.set_reading`."""

    def parse(self, text: str) -> object:
        """Turn a reading into the main state, or raise `ValueError`."""
        raise NotImplementedError

    async def async_added_to_hass(self) -> None:
        """Pick up the reading that was set last."""
        await super().async_added_to_hass()
        readings = self.home.readings
        readings.setters[self.entity_id] = self._sense
        if self.entity_id in readings.values:
            self._sense(readings.values[self.entity_id])

    def _sense(self, text: str) -> None:
        value = self.value if text == STATE_UNAVAILABLE else self.parse(text)
        self._attr_available = text != STATE_UNAVAILABLE
        self.change(value)


def platform_setup(
    domain: str, make: Callable[[Thing, HomeData], Entity]
) -> Callable[
    [HomeAssistant, DemoEntry, AddConfigEntryEntitiesCallback], Awaitable[None]
]:
    """Return the `async_setup_entry` that adds the home's things of one domain."""

    async def async_setup_entry(
        hass: HomeAssistant, entry: DemoEntry, add: AddConfigEntryEntitiesCallback
    ) -> None:
        add(
            make(thing, entry.runtime_data)
            for thing in THINGS
            if thing.domain == domain
        )

    return async_setup_entry
