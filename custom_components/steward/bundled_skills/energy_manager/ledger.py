"""What the recorder's statistics say that the meters counted."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from homeassistant.components.recorder import statistics
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ...core.household.metering import Period, counted, total
from .dashboard import Dashboard, Flow, Meter

_UNITS = {"energy": "kWh"}
# An hour's figures are compiled some time after it ends.
_TAIL = timedelta(hours=2)
_HOURLY_UP_TO = timedelta(16)
_SIGNS = {
    Flow.IMPORT: 1,
    Flow.SOLAR: 1,
    Flow.DISCHARGE: 1,
    Flow.EXPORT: -1,
    Flow.CHARGE: -1,
}


@dataclass(slots=True)
class Ledger:
    """The periods of some statistics, with each one's unit."""

    dashboard: Dashboard
    periods: dict[str, list[Period]] = field(default_factory=dict)
    units: dict[str, str | None] = field(default_factory=dict)

    @property
    def signs(self) -> dict[Flow, int]:
        """How the flows add up to what the home used."""
        meters = self.dashboard.meters
        if meters.get(Flow.HOME) and all(m.statistic for m in meters[Flow.HOME]):
            return {Flow.HOME: 1}
        if not meters.get(Flow.IMPORT):
            return {}
        return {flow: sign for flow, sign in _SIGNS.items() if meters.get(flow)}

    def count(self, statistic: str | None, start: float, end: float) -> float | None:
        """Give what one statistic counted."""
        return counted(self.periods.get(statistic or "", ()), start, end)

    def flow(self, flow: Flow, start: float, end: float) -> float | None:
        """Give what all of a flow's meters counted."""
        meters = self.dashboard.meters[flow]
        return total(self.count(meter.statistic, start, end) for meter in meters)

    def used(self, start: float, end: float) -> float | None:
        """Give what the home used."""
        parts = [(self.flow(f, start, end), sign) for f, sign in self.signs.items()]
        found = total(None if value is None else value * sign for value, sign in parts)
        return None if found is None or not parts else max(found, 0)

    def money(self, meter: Meter, start: float, end: float) -> float | None:
        """Give what a meter cost or earned."""
        periods = self.periods.get(meter.money or "")
        # The dashboard counts money only from the day that it was given a price.
        if meter.fixed_price is None or (periods and periods[0].start <= start):
            return self.count(meter.money, start, end)
        amount = self.count(meter.statistic, start, end)
        return None if amount is None else amount * meter.fixed_price

    def known(self) -> tuple[float, float] | None:
        """Give the time for which the home's main meters all have figures."""
        main = Flow.HOME if Flow.HOME in self.signs else Flow.IMPORT
        each = [
            self.periods.get(m.statistic or "") for m in self.dashboard.meters[main]
        ]
        if not each or not all(each):
            return None
        return (
            max(periods[0].start for periods in each if periods),
            min(periods[-1].end for periods in each if periods),
        )


async def async_ledger(
    hass: HomeAssistant,
    dashboard: Dashboard,
    *,
    meters_from: datetime,
    consumers_from: datetime,
    end: datetime,
    seconds: float,
) -> Ledger | None:
    """Fetch the visible statistics; None if the recorder is absent, slow or broken."""
    if "recorder" not in hass.config.components:
        return None
    meters = [meter for each in dashboard.meters.values() for meter in each]
    wanted = (
        (meters_from, [s for m in meters for s in (m.statistic, m.money)]),
        (consumers_from, [each.statistic for each in dashboard.consumers]),
    )
    ledger = Ledger(dashboard)

    def fetch() -> None:
        for start, ids in reversed(wanted):
            if chosen := set(filter(None, ids)):
                ledger.periods |= _periods(hass, chosen, start, end)
                ledger.units |= _units(hass, chosen)

    try:
        async with asyncio.timeout(seconds):
            await get_instance(hass).async_add_executor_job(fetch)
    except (TimeoutError, SQLAlchemyError):
        return None
    return ledger


def _periods(
    hass: HomeAssistant, ids: set[str], start: datetime, end: datetime
) -> dict[str, list[Period]]:
    def read(
        first: datetime, last: datetime, size: Literal["5minute", "hour", "day"]
    ) -> Mapping[str, Iterable[Period]]:
        if first >= last:
            return {}
        if size == "day":
            # The recorder reads on to the end of the day that it is given.
            last -= timedelta(seconds=1)
        rows = statistics.statistics_during_period(
            hass,
            dt_util.as_utc(first),
            dt_util.as_utc(last),
            ids,
            size,
            _UNITS,
            {"change"},
        )
        return {
            statistic: [
                Period(row["start"], row["end"], change)
                for row in its
                if (change := row.get("change")) is not None
            ]
            for statistic, its in rows.items()
        }

    hourly = max(start, dt_util.start_of_local_day(end - _HOURLY_UP_TO))
    found: dict[str, list[Period]] = {}
    for part in (
        read(start, hourly, "day"),
        read(hourly, end, "hour"),
        read(max(start, end - _TAIL), end, "5minute"),
    ):
        for statistic, periods in part.items():
            kept = found.setdefault(statistic, [])
            covered = kept[-1].end if kept else 0
            kept += (period for period in periods if period.start >= covered)
    return found


def _units(hass: HomeAssistant, ids: set[str]) -> dict[str, str | None]:
    return {
        statistic: _UNITS.get(about["unit_class"] or "")
        or statistics.get_display_unit(
            hass, statistic, about["unit_class"], about["unit_of_measurement"]
        )
        for statistic, (_, about) in statistics.get_metadata(
            hass, statistic_ids=ids
        ).items()
    }
