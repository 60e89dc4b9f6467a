"""Give the recorder some days of statistics, and set up the Energy dashboard."""

from collections.abc import Iterator
from datetime import datetime, timedelta
import math
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import Statistics, StatisticsShortTerm
from homeassistant.components.recorder.models import (
    StatisticData,
    StatisticMeanType,
    StatisticMetaData,
)
from homeassistant.components.recorder.statistics import (
    STATISTIC_UNIT_TO_UNIT_CONVERTER,
)
from homeassistant.components.sensor.const import UNIT_CONVERTERS
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from .plan import THINGS, Thing
from .plan.utilities import APPLIANCES
from .usage import HOUR, Usage

_SHORT_TERM = timedelta(minutes=5)
_MEAN_HISTORY = timedelta(days=2)
_DAILY_SWING = {"temperature": 1.2, "humidity": 4, "carbon_dioxide": 110}


async def async_record_past(hass: HomeAssistant, usage: Usage) -> None:
    """Import statistics that lead up to what the sensors show now."""
    recorder, now = get_instance(hass), dt_util.utcnow()
    this_hour = now.replace(minute=0, second=0, microsecond=0)
    for thing in THINGS:
        if flow := thing.traits.get("total"):
            metadata = _metadata(thing, has_sum=True)
            # The recorder carries a sum on from its last five-minute row.
            for table, first, step in (
                (Statistics, usage.since, HOUR),
                (StatisticsShortTerm, this_hour - _SHORT_TERM, _SHORT_TERM),
            ):
                rows = [
                    StatisticData(start=start, state=total, sum=total)
                    for start in _periods(first, now, step)
                    for total in [round(usage.total(flow, start + step), 3)]
                ]
                recorder.async_import_statistics(metadata, rows, table)
        elif thing.traits.get("has_history") or "rate" in thing.traits:
            rows = [
                _mean(thing, usage, start, now)
                for start in _periods(this_hour - _MEAN_HISTORY, now, HOUR)
            ]
            metadata = _metadata(thing, has_sum=False)
            recorder.async_import_statistics(metadata, rows, Statistics)
    await recorder.async_block_till_done()


async def async_configure_energy(hass: HomeAssistant) -> None:
    """Choose the Energy dashboard's sources and consumers."""
    preferences: Any = {
        "energy_sources": [
            {
                "type": "grid",
                "stat_energy_from": "sensor.grid_import",
                "stat_energy_to": "sensor.grid_export",
                "stat_rate": "sensor.grid_power",
                "stat_cost": "sensor.grid_spending",
                "stat_compensation": "sensor.grid_earnings",
                "entity_energy_price": "sensor.electricity_price",
                "number_energy_price": None,
                "entity_energy_price_export": None,
                "number_energy_price_export": None,
            },
            {
                "type": "solar",
                "stat_energy_from": "sensor.solar_energy",
                "stat_rate": "sensor.solar_power",
                "config_entry_solar_forecast": None,
            },
            {
                "type": "battery",
                "stat_energy_from": "sensor.home_battery_discharged",
                "stat_energy_to": "sensor.home_battery_charged",
                "stat_rate": "sensor.home_battery_power",
                "stat_soc": "sensor.home_battery_level",
            },
            {
                "type": "water",
                "stat_energy_from": "sensor.water_meter_total",
                "stat_rate": "sensor.water_meter_flow",
                "stat_cost": None,
                "entity_energy_price": None,
                "number_energy_price": None,
            },
        ],
        "device_consumption": [
            {
                "name": name,
                "stat_consumption": f"sensor.{slugify(name)}_energy",
                "stat_rate": f"sensor.{slugify(name)}_power",
            }
            for name in APPLIANCES
        ],
    }
    await (await async_get_manager(hass)).async_update(preferences)


def _periods(first: datetime, now: datetime, step: timedelta) -> Iterator[datetime]:
    """Yield the start of each period that has ended."""
    return (first + index * step for index in range((now - first) // step))


def _mean(thing: Thing, usage: Usage, start: datetime, now: datetime) -> StatisticData:
    if flow := thing.traits.get("rate"):
        rate = usage.rate(flow, start)
        return StatisticData(start=start, mean=rate, min=rate, max=rate)
    swing = _DAILY_SWING.get(thing.device_class or "", 0)
    mean = thing.state + swing * math.sin(
        math.tau * ((start - now) / timedelta(days=1))
    )
    return StatisticData(
        start=start, mean=mean, min=mean - swing / 8, max=mean + swing / 8
    )


def _metadata(thing: Thing, *, has_sum: bool) -> StatisticMetaData:
    converter = UNIT_CONVERTERS.get(
        thing.device_class
    ) or STATISTIC_UNIT_TO_UNIT_CONVERTER.get(thing.unit)
    return StatisticMetaData(
        statistic_id=thing.entity_id,
        source="recorder",
        name=None,
        has_sum=has_sum,
        mean_type=StatisticMeanType.NONE if has_sum else StatisticMeanType.ARITHMETIC,
        unit_class=converter.UNIT_CLASS if converter else None,
        unit_of_measurement=thing.unit,
    )
