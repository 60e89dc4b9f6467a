"""Simulated lights."""

from typing import Any

from homeassistant.components.light import ColorMode, LightEntity

from .entity import DemoEntity, HomeData, platform_setup
from .plan import Thing


class _Light(DemoEntity, LightEntity):
    _attr_min_color_temp_kelvin = 2200
    _attr_max_color_temp_kelvin = 6500
    _attr_color_temp_kelvin = 2700
    _attr_hs_color = (30.0, 60.0)

    def __init__(self, thing: Thing, home: HomeData) -> None:
        super().__init__(thing, home)
        self._attr_color_mode = mode = ColorMode(thing.traits["mode"])
        self._attr_supported_color_modes = {mode}
        self._attr_brightness = thing.state or 255

    @property
    def is_on(self) -> bool:
        return bool(self.value)

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_brightness = kwargs.get("brightness", self.brightness)
        self._attr_hs_color = kwargs.get("hs_color", self._attr_hs_color)
        self._attr_color_temp_kelvin = kwargs.get(
            "color_temp_kelvin", self._attr_color_temp_kelvin
        )
        self.change(True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.change(False)


async_setup_entry = platform_setup("light", _Light)
