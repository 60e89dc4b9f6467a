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
from ...core.skills.report import Item, figure, item
from ...hass.skills.kit import Call
from ..traits import attribute
from .plumbing import Plumbing

MAX_METERS = 6
_USUAL_DAYS = 14
_FEWEST_DAYS = 3
_US_UNITS = frozenset({"gal", "ft³", "CCF", "MCF", "fl. oz."})


def one_per_device(call: Call, plumbing: Plumbing) -> list[Entity]:
    """Pick each visible device's daily counter, or else its running total."""
    devices: dict[str, list[Entity]] = defaultdict(list)
    for meter in call.turn.sight.among(plumbing.fittings.meters):
        devices[meter.device_id or meter.entity_id].append(meter)

    def fitness(meter: Entity) -> tuple[bool, bool, float]:
        counts = attribute(call.steward.home, meter, "state_class") or ""
        daily = plumbing.named("today", meter)
        return daily, counts.startswith("total"), call.number(meter) or 0

    return [max(meters, key=fitness) for meters in devices.values()]


async def async_use_today(
    call: Call, plumbing: Plumbing, meters: Sequence[Entity]
) -> list[Item]:
    """Word each meter's day, in litres or gallons as it measures."""
    return [await _async_use(call, plumbing, meter) for meter in meters[:MAX_METERS]]


async def _async_use(call: Call, plumbing: Plumbing, meter: Entity) -> Item:
    hass, reading = call.steward.hass, call.number(meter)
    name = meter.device_name or meter.name
    if reading is None:
        return item(f"{name} unreachable, cannot tell", meter)
    midnight = dt_util.start_of_local_day(call.turn.now)
    unit = "gal" if meter.unit in _US_UNITS else "L"
    today, days = None, list[float]()
    if meter.unit not in VolumeConverter.VALID_UNITS:
        unit = meter.unit or ""
    else:
        reading = VolumeConverter.convert(reading, meter.unit, unit)
        if "recorder" in hass.config.components:
            today, days = await get_instance(hass).async_add_executor_job(
                _recorded, hass, meter.entity_id, midnight, unit
            )
    if plumbing.named("today", meter):
        today = reading
    if today is None:
        return item(f"{name} cannot tell, no statistics recorded today", meter)
    text = f"{name} {figure(today, unit)}"
    if len(days) >= _FEWEST_DAYS:
        text += f" (a usual whole day: {figure(median(days), unit)})"
    return item(text, meter)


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
