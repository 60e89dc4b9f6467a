"""Simulated phones, which say who is at home."""

from homeassistant.components.device_tracker import BaseScannerEntity, SourceType
from homeassistant.const import STATE_HOME, STATE_NOT_HOME

from .entity import SensingEntity, platform_setup


class _Phone(SensingEntity, BaseScannerEntity):
    _attr_source_type = SourceType.ROUTER

    @property
    def is_connected(self) -> bool:
        return bool(self.value)

    def parse(self, text: str) -> bool:
        if text not in (STATE_HOME, STATE_NOT_HOME):
            raise ValueError(text)
        return text == STATE_HOME


async_setup_entry = platform_setup("device_tracker", _Phone)
