"""Simulated smart plugs."""

from typing import Any

from homeassistant.components.switch import SwitchEntity

from .entity import DemoEntity, platform_setup


class _Plug(DemoEntity, SwitchEntity):
    @property
    def is_on(self) -> bool:
        return bool(self.value)

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.change(True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.change(False)


async_setup_entry = platform_setup("switch", _Plug)
