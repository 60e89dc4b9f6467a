"""How much water each meter has counted today, and on a usual day."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import median

from homeassistant.components.recorder import statistics
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import VolumeConverter

from ...core.home.model import Entity
from ...core.skills.report import Item, Report, figure, item
from ...hass.skills.kit import Call
from ..traits import attribute
from .plumbing import Plumbing

MAX_METERS = 6
_USUAL_DAYS = 14
_FEWEST_DAYS = 3
_US_UNITS = frozenset({"gal", "ft³", "CCF", "MCF", "fl. oz."})


async def async_use_today(call: Call, plumbing: Plumbing, report: Report) -> None:
    """Add each visible meter's day, in litres or gallons as it measures."""
    devices: dict[str, list[Entity]] = defaultdict(list)
    for meter in call.turn.sight.among(plumbing.fittings.meters):
        devices[meter.device_id or meter.entity_id].append(meter)
    shown = list(devices.values())[:MAX_METERS]
    report.listing(
        "Used today",
        [await _async_use(call, plumbing, sensors) for sensors in shown],
        empty="cannot tell, no meter in sight",
        total=len(devices),
    )


async def _async_use(call: Call, plumbing: Plumbing, sensors: Sequence[Entity]) -> Item:
    """Word one device's day, from its daily counter or else its running total."""
    hass, home = call.steward.hass, call.steward.home

    def fitness(sensor: Entity) -> tuple[bool, float]:
        counts = attribute(home, sensor, "state_class") or ""
        return counts.startswith("total"), _reading(call, sensor, "L") or 0

    total = max(sensors, key=fitness)
    daily = next((each for each in sensors if plumbing.named("today", each)), None)
    meter = daily or total
    name = meter.device_name or meter.name
    unit = "gal" if meter.unit in _US_UNITS else "L"
    if (reading := _reading(call, meter, unit)) is None:
        return item(f"{name} cannot tell, it gives no volume", meter)
    today, days = None, list[float]()
    if "recorder" in hass.config.components:
        midnight = dt_util.start_of_local_day(call.turn.now)
        today, days = await get_instance(hass).async_add_executor_job(
            _recorded, hass, total.entity_id, midnight, unit
        )
    if (today := reading if daily else today) is None:
        return item(f"{name} cannot tell, no statistics recorded today", meter)
    text = f"{name} {figure(today, unit)}"
    if len(days) >= _FEWEST_DAYS:
        text += f" (a usual whole day: {figure(median(days), unit)})"
    return item(text, meter, total)


def _reading(call: Call, sensor: Entity, unit: str) -> float | None:
    number = call.number(sensor)
    if number is None or sensor.unit not in VolumeConverter.VALID_UNITS:
        return None
    return VolumeConverter.convert(number, sensor.unit, unit)


def _recorded(
    hass: HomeAssistant, meter_id: str, midnight: datetime, unit: str
) -> tuple[float | None, list[float]]:
    units = {"volume": unit}
    start = dt_util.as_utc(midnight)
    today = statistics.statistic_during_period(
        hass, start, None, meter_id, {"change"}, units
    )
    first = dt_util.as_utc(midnight - timedelta(_USUAL_DAYS))
    rows = statistics.statistics_during_period(
        hass, first, start, {meter_id}, "day", units, {"change"}
    ).get(meter_id, [])
    whole = (row.get("change") for row in rows if row["start"] < start.timestamp())
    return today.get("change"), [used for used in whole if used is not None]
