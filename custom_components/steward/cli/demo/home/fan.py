"""Simulated fans."""

from typing import Any

from homeassistant.components.fan import FanEntity, FanEntityFeature

from .entity import DemoEntity, platform_setup


class _Fan(DemoEntity, FanEntity):
    _attr_supported_features = (
        FanEntityFeature.SET_SPEED
        | FanEntityFeature.TURN_ON
        | FanEntityFeature.TURN_OFF
    )

    @property
    def percentage(self) -> int:
        return int(self.value)

    async def async_set_percentage(self, percentage: int) -> None:
        self.change(percentage)

    async def async_turn_on(
        self,
        percentage: int | None = None,
        preset_mode: str | None = None,
        **kwargs: Any,
    ) -> None:
        self.change(percentage or self.value or 50)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.change(0)


async_setup_entry = platform_setup("fan", _Fan)
