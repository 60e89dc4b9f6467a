"""The owner's choices about when people are told."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
import re

from ..errors import StewardError

DAY = 86_400

_TIME = r"(\d{1,2})(?:[:.](\d\d))?(?::\d\d)?"
_RANGE = re.compile(rf"{_TIME}\s*(?:-|–|to)\s*{_TIME}")


class QuietHoursError(StewardError):
    """The text is no range of times."""

    def __init__(self, text: str) -> None:
        super().__init__(f"Cannot read quiet hours {text!r}. Use 22:00-07:00, or none.")


@dataclass(frozen=True, slots=True)
class QuietHours:
    """A daily stretch of local time, which may span midnight."""

    start: time = time(22)
    end: time = time(7)

    def until(self, now: float, zone: tzinfo) -> float | None:
        """Give the end of the quiet hours, if it is quiet now."""
        local = datetime.fromtimestamp(now, zone)
        clock = local.time()
        if self.start <= self.end:
            quiet = self.start <= clock < self.end
        else:
            quiet = clock >= self.start or clock < self.end
        return next_time(self.end, now, zone) if quiet else None


def next_time(clock: time, now: float, zone: tzinfo) -> float:
    """Give the next moment at which local clocks show a time."""
    local = datetime.fromtimestamp(now, zone)
    day = local.date() + timedelta(days=local.time() >= clock)
    moment = datetime.combine(day, clock, zone)
    # When clocks go back, the time comes twice and the first may be over.
    return (moment if moment.timestamp() > now else moment.replace(fold=1)).timestamp()


def parse_quiet_hours(text: str) -> QuietHours | None:
    """Read `22:00-07:00`, or `none`."""
    if text.strip().lower() in ("none", "off"):
        return None
    if not (found := _RANGE.fullmatch(text.strip())):
        raise QuietHoursError(text)
    hour, minute, end_hour, end_minute = (int(each or 0) for each in found.groups())
    if max(hour, end_hour) > 24 or max(minute, end_minute) > 59:
        raise QuietHoursError(text)
    return QuietHours(time(hour % 24, minute), time(end_hour % 24, end_minute))


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    """How the advisor behaves.

    Alerts are gathered until none has come for `lull_seconds`, and for at most
    `gather_seconds`. A model has `deadline_seconds`, retries included.
    """

    zone: tzinfo = UTC
    quiet_hours: QuietHours | None = QuietHours()
    has_model: bool = True
    critical_repeat_seconds: float = 300
    error_repeat_seconds: float = 4 * 3600
    warning_repeat_seconds: float = DAY
    calls_per_hour: int = 20
    lull_seconds: float = 0.15
    gather_seconds: float = 2
    deadline_seconds: float = 20

    def quiet_until(self, now: float) -> float | None:
        """Give the end of the quiet hours, if it is quiet now."""
        return self.quiet_hours.until(now, self.zone) if self.quiet_hours else None
