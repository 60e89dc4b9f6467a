"""Simulated blinds, garage door and gate."""

from typing import Any

from homeassistant.components.cover import CoverEntity, CoverEntityFeature

from .entity import DemoEntity, platform_setup


class _Cover(DemoEntity, CoverEntity):
    _attr_supported_features = (
        CoverEntityFeature.OPEN
        | CoverEntityFeature.CLOSE
        | CoverEntityFeature.SET_POSITION
    )

    @property
    def current_cover_position(self) -> int:
        return int(self.value)

    @property
    def is_closed(self) -> bool:
        return not self.value

    async def async_open_cover(self, **kwargs: Any) -> None:
        self.change(100)

    async def async_close_cover(self, **kwargs: Any) -> None:
        self.change(0)

    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self.change(kwargs["position"])


async_setup_entry = platform_setup("cover", _Cover)
