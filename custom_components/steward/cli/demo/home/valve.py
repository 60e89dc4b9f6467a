"""Simulated water valves."""

from homeassistant.components.valve import ValveEntity, ValveEntityFeature

from .entity import DemoEntity, platform_setup


class _Valve(DemoEntity, ValveEntity):
    _attr_reports_position = False
    _attr_supported_features = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE

    @property
    def is_closed(self) -> bool:
        return not self.value

    async def async_open_valve(self) -> None:
        self.change(True)

    async def async_close_valve(self) -> None:
        self.change(False)


async_setup_entry = platform_setup("valve", _Valve)
