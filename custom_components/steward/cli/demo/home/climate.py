"""Simulated radiator thermostats."""

from typing import Any

from homeassistant.components.climate import (
    ClimateEntity,
    ClimateEntityFeature,
    HVACAction,
    HVACMode,
)
from homeassistant.const import UnitOfTemperature

from .entity import DemoEntity, HomeData, platform_setup
from .plan import Thing


class _Thermostat(DemoEntity, ClimateEntity):
    _attr_hvac_mode = HVACMode.HEAT
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_supported_features = (
        ClimateEntityFeature.TARGET_TEMPERATURE
        | ClimateEntityFeature.TURN_ON
        | ClimateEntityFeature.TURN_OFF
    )

    def __init__(self, thing: Thing, home: HomeData) -> None:
        super().__init__(thing, home)
        self._attr_hvac_modes = [HVACMode.OFF, HVACMode.HEAT]
        self._attr_native_current_temperature = thing.traits["now"]

    @property
    def native_target_temperature(self) -> float:
        return float(self.value)

    @property
    def hvac_action(self) -> HVACAction:
        if self.hvac_mode is HVACMode.OFF:
            return HVACAction.OFF
        too_cold = self.value > self.native_current_temperature
        return HVACAction.HEATING if too_cold else HVACAction.IDLE

    async def async_set_temperature(self, **kwargs: Any) -> None:
        self._attr_hvac_mode = kwargs.get("hvac_mode", self._attr_hvac_mode)
        self.change(kwargs["temperature"])

    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self._attr_hvac_mode = hvac_mode
        self.async_write_ha_state()


async_setup_entry = platform_setup("climate", _Thermostat)
