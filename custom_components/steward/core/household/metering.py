"""Sums over a meter's statistics. Times are seconds since the epoch."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta
from statistics import median
from typing import NamedTuple

USUAL_DAYS = 14
_LEAST_DAYS = 3
_SAME_WITHIN = 0.1


class Period(NamedTuple):
    """What a meter counted between two times."""

    start: float
    end: float
    change: float


def counted(periods: Sequence[Period], start: float, end: float) -> float | None:
    """Give what a meter counted in a time, or None if it has no figures for it.

    A period that lies partly inside counts by its share.
    """
    total = None
    for at in range(bisect_right(periods, start, key=lambda p: p.end), len(periods)):
        period = periods[at]
        if period.start >= end:
            break
        inside = min(period.end, end) - max(period.start, start)
        total = (total or 0) + period.change * inside / (period.end - period.start)
    return total


def total(values: Iterable[float | None]) -> float | None:
    """Add up; one unknown part makes the whole unknown."""
    found = 0.0
    for value in values:
        if value is None:
            return None
        found += value
    return found


def usual(
    used: Callable[[float, float], float | None], until: datetime, since: float
) -> float | None:
    """Give the median use by this time of day, over the earlier days since `since`."""
    midnight = until.replace(hour=0, minute=0, second=0, microsecond=0)
    days = []
    # Whole days of wall-clock time, so that a clock change shifts nothing.
    for back in map(timedelta, range(1, USUAL_DAYS + 1)):
        start = (midnight - back).timestamp()
        if (
            start >= since
            and (day := used(start, (until - back).timestamp())) is not None
        ):
            days.append(day)
    return median(days) if len(days) >= _LEAST_DAYS else None


def against(value: float, normal: float) -> str:
    """Word how a figure compares with the usual one."""
    if abs(value - normal) <= _SAME_WITHIN * abs(normal):
        return "about as usual"
    share = f"{abs(value / normal - 1):.0%} " if normal > 0 else ""
    return f"{share}{'more' if value > normal else 'less'} than usual"
