"""Simulated locks."""

from typing import Any

from homeassistant.components.lock import LockEntity

from .entity import DemoEntity, platform_setup


class _Lock(DemoEntity, LockEntity):
    @property
    def is_locked(self) -> bool:
        return bool(self.value)

    async def async_lock(self, **kwargs: Any) -> None:
        self.change(True)

    async def async_unlock(self, **kwargs: Any) -> None:
        self.change(False)


async_setup_entry = platform_setup("lock", _Lock)
