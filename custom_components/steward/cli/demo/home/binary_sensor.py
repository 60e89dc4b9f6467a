"""Simulated contact, presence and safety sensors."""

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.helpers import config_validation as cv

from .entity import SensingEntity, platform_setup


class _Detector(SensingEntity, BinarySensorEntity):
    @property
    def is_on(self) -> bool:
        return bool(self.value)

    def parse(self, text: str) -> bool:
        return cv.boolean(text)


async_setup_entry = platform_setup("binary_sensor", _Detector)
