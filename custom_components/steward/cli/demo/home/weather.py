"""A made-up forecast."""

from datetime import timedelta

from homeassistant.components.weather import (
    Forecast,
    WeatherEntity,
    WeatherEntityFeature,
)
from homeassistant.const import UnitOfTemperature
from homeassistant.util import dt as dt_util

from .entity import DemoEntity, platform_setup

_DAYS = (
    ("partlycloudy", 11),
    ("rainy", 9),
    ("cloudy", 10),
    ("sunny", 13),
    ("sunny", 12),
)


class _Weather(DemoEntity, WeatherEntity):
    _attr_supported_features = WeatherEntityFeature.FORECAST_DAILY
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_native_temperature = 9.5
    _attr_humidity = 78

    @property
    def condition(self) -> str:
        return str(self.value)

    async def async_forecast_daily(self) -> list[Forecast]:
        noon = dt_util.start_of_local_day() + timedelta(hours=12)
        return [
            Forecast(
                datetime=(noon + timedelta(days)).isoformat(),
                condition=condition,
                native_temperature=high,
                native_templow=high - 6,
            )
            for days, (condition, high) in enumerate(_DAYS)
        ]


async_setup_entry = platform_setup("weather", _Weather)
