"""What the demo home draws and generates, hour by hour.

It follows from the date alone, so the live meters agree with the recorded
history, before and after a restart.
"""

from datetime import datetime, timedelta
import math
from random import Random

from homeassistant.util import dt as dt_util

HOUR = timedelta(hours=1)
_BATTERY_KWH = 10.0
_BATTERY_RESERVE_KWH = 3.0
_BATTERY_KW = 3.0
_EXPORT_PRICE = 0.15


class Usage:
    """Rates and running totals of each flow since a whole hour in the past."""

    def __init__(self, since: datetime) -> None:
        self.since = since
        self._rates: list[dict[str, float]] = []
        self._totals: list[dict[str, float]] = [{}]
        self._stored_kwh = _BATTERY_KWH / 2

    def rate(self, flow: str, at: datetime) -> float:
        """Return a flow per hour (kW, litres, money), or a level, at that time."""
        return self._rates[self._reach(at)][flow]

    def total(self, flow: str, at: datetime) -> float:
        """Return what the flow's meter shows at that time."""
        hour = self._reach(at)
        share = max((at - self.since) / HOUR - hour, 0)
        return self._totals[hour].get(flow, 0) + self._rates[hour][flow] * share

    def _reach(self, at: datetime) -> int:
        hour = max((at - self.since) // HOUR, 0)
        while len(self._rates) <= hour:
            rates = self._next_hour(
                dt_util.as_local(self.since + len(self._rates) * HOUR)
            )
            before = self._totals[-1]
            self._rates.append(rates)
            self._totals.append({k: before.get(k, 0) + v for k, v in rates.items()})
        return hour

    def _next_hour(self, at: datetime) -> dict[str, float]:
        day, hour = Random(at.toordinal()), at.hour
        sun, cold, busy = (
            day.uniform(0.3, 1),
            day.uniform(0.6, 1.3),
            day.uniform(0.8, 1.3),
        )
        peak = hour in (7, 8, 17, 18, 19, 20)
        appliances = {
            "heat_pump": cold * (0.9 if peak else 0.3),
            "car": 3.6 if hour in (2, 3) and at.weekday() in (0, 3) else 0.0,
            "dishwasher": 1.1 if hour == 21 else 0.0,
            "washer": 0.8 if hour == 10 and at.weekday() in (2, 5) else 0.0,
            "freezer": 0.04,
            "server": 0.06,
        }
        solar = max(3.8 * sun * math.sin(math.pi * (hour - 6.5) / 11), 0) * (
            6 < hour < 18
        )
        need = sum(appliances.values()) + busy * (0.7 if peak else 0.2) - solar
        battery = max(
            min(need, _BATTERY_KW, self._stored_kwh - _BATTERY_RESERVE_KWH),
            -_BATTERY_KW,
            self._stored_kwh - _BATTERY_KWH,
        )
        self._stored_kwh -= battery
        grid = need - battery
        price = 0.12 if hour < 6 else 0.29
        return appliances | {
            "solar": solar,
            "battery": battery,
            "battery_in": max(-battery, 0),
            "battery_out": max(battery, 0),
            "battery_level": round(100 * self._stored_kwh / _BATTERY_KWH),
            "grid": grid,
            "grid_in": max(grid, 0),
            "grid_out": max(-grid, 0),
            "price": price,
            "cost": max(grid, 0) * price,
            "earnings": max(-grid, 0) * _EXPORT_PRICE,
            "water": busy * (42 if peak else 9 if hour > 6 else 0),
        }
