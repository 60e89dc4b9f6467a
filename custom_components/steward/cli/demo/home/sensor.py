"""Simulated sensors, and meters that run with the clock."""

from datetime import datetime, timedelta
import math

from homeassistant.components.sensor import SensorEntity, SensorStateClass
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from .entity import DemoEntity, HomeData, SensingEntity, platform_setup
from .plan import Thing

_METER_INTERVAL = timedelta(minutes=1)


class _Sensor(SensingEntity, SensorEntity):
    def __init__(self, thing: Thing, home: HomeData) -> None:
        super().__init__(thing, home)
        self._attr_native_unit_of_measurement = thing.unit
        self._attr_options = thing.traits.get("options")
        if thing.unit:
            self._attr_state_class = SensorStateClass.MEASUREMENT

    @property
    def native_value(self) -> str | float:
        value: str | float = self.value
        return value

    def parse(self, text: str) -> str | float:
        if self.options:
            return self.options[self.options.index(text)]
        if not math.isfinite(number := float(text)):
            raise ValueError(text)
        return int(number) if number.is_integer() else number


class _Meter(DemoEntity, SensorEntity):
    def __init__(self, thing: Thing, home: HomeData) -> None:
        super().__init__(thing, home)
        self._attr_native_unit_of_measurement = thing.unit
        if "rate" in thing.traits:
            self._attr_state_class = SensorStateClass.MEASUREMENT
        elif thing.device_class == "monetary":
            self._attr_state_class = SensorStateClass.TOTAL
        else:
            self._attr_state_class = SensorStateClass.TOTAL_INCREASING

    @property
    def native_value(self) -> float:
        usage, traits, now = self.home.usage, self.thing.traits, dt_util.utcnow()
        if flow := traits.get("rate"):
            return round(usage.rate(flow, now), 2)
        if flow := traits.get("today"):
            midnight = dt_util.start_of_local_day()
            return round(usage.total(flow, now) - usage.total(flow, midnight))
        return round(usage.total(traits["total"], now), 3)

    async def async_added_to_hass(self) -> None:
        @callback
        def tick(_: datetime) -> None:
            self.async_write_ha_state()

        await super().async_added_to_hass()
        self.async_on_remove(
            async_track_time_interval(
                self.hass, tick, _METER_INTERVAL, cancel_on_shutdown=True
            )
        )


def _make(thing: Thing, home: HomeData) -> SensorEntity:
    return _Meter(thing, home) if thing.state is None else _Sensor(thing, home)


async_setup_entry = platform_setup("sensor", _make)
