"""Reading the days, times and lengths of time that a model writes, in lower case."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
import re

# Arithmetic on dates overflows near the ends of the calendar.
_YEARS = range(1970, 2200)
_WEEKDAYS = (
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
)
_DAY_OFFSETS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_SPAN = re.compile(
    r"(\d{1,6}(?:[.,]\d+)?)\s*"
    r"(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)\s*"
)
_CLOCK = re.compile(
    r"(?:^|\s|(?<=\d)t)(?:at )?(\d\d?)(?::(\d\d)(?::\d\d)?|(?= ?[ap]m)) ?([ap]m)?$"
)
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_DAY_OF_MONTH = re.compile(r"\b(?:the )?(\d\d?)(?:st|nd|rd|th)?\b(?: of)?")
_HOUR_OF_PART = {
    "morning": 9,
    "noon": 12,
    "afternoon": 15,
    "evening": 19,
    "night": 20,
    "tonight": 20,
}
_PART = re.compile(rf"(?:\b(?:this|at|in the) )?\b({'|'.join(_HOUR_OF_PART)})$")


def read_month(given: str) -> int | None:
    """Give the number of a month, from three or more letters of its name."""
    named = (at for at, name in enumerate(_MONTHS, 1) if name.startswith(given))
    return next(named, None) if len(given) > 2 else None


def read_span(given: str) -> timedelta | None:
    """Read `2h` or `1 hour 30 minutes`."""
    if _SPAN.sub("", given).strip():
        return None
    seconds = sum(
        float(count.replace(",", ".")) * _UNIT_SECONDS[unit[0]]
        for count, unit in _SPAN.findall(given)
    )
    return timedelta(seconds=seconds) if 0 < seconds <= 3653 * 86_400 else None


def read_day(given: str, today: date) -> date | None:
    """Read a day; a weekday or `15 march` is the coming one."""
    if given in _DAY_OFFSETS:
        return today + timedelta(_DAY_OFFSETS[given])
    word = given.removeprefix("on ").removeprefix("this ").removeprefix("next ")
    for at, weekday in enumerate(_WEEKDAYS):
        if len(word) > 2 and weekday.startswith(word):
            ahead = (at - today.weekday()) % 7
            return today + timedelta(ahead or 7 * given.startswith("next "))
    try:
        found = date.fromisoformat(given)
    except ValueError:
        return _day_of_month(word, today)
    return found if found.year in _YEARS else None


def read_moment(given: str, now: datetime) -> date | datetime | None:
    """Read a day with or without a time or a part of it, or `in 2h`."""
    today = now.date()
    if given.startswith("in ") and (ahead := read_span(given[3:])):
        return datetime.fromtimestamp(
            now.timestamp() + ahead.total_seconds(), now.tzinfo
        )
    if given == "next week":
        return read_day("next monday", today)
    clock = _CLOCK.search(given)
    rest = given[: clock.start() if clock else None].strip(" ,")
    part = _PART.search(rest)
    if not clock and not part:
        return read_day(given, today) or _exact(given, now)
    at = _time(clock, _HOUR_OF_PART[part[1]] if part else 0)
    if rest := rest[: part.start() if part else None].strip(" ,"):
        return (day := read_day(rest, today)) and datetime.combine(day, at, now.tzinfo)
    if (found := datetime.combine(today, at, now.tzinfo)) > now:
        return found
    # "Tonight" is never tomorrow, however late it is said.
    return today if part and not clock else found + timedelta(1)


def _time(clock: re.Match[str] | None, usual_hour: int) -> time:
    if clock is None:
        return time(usual_hour)
    hour = int(clock[1])
    if clock[3]:
        hour = hour % 12 + 12 * (clock[3] == "pm")
    elif hour < 12 <= usual_hour and abs(hour + 12 - usual_hour) <= 4:
        hour += 12
    return time(hour, int(clock[2] or 0))


def _exact(given: str, now: datetime) -> datetime | None:
    exact = datetime.fromisoformat(given.upper())
    if exact.year not in _YEARS:
        return None
    if exact.tzinfo:
        return exact.astimezone(now.tzinfo)
    return exact.replace(tzinfo=now.tzinfo)


def _day_of_month(given: str, today: date) -> date | None:
    number = _DAY_OF_MONTH.search(given)
    month = read_month(_DAY_OF_MONTH.sub("", given, count=1).strip())
    if not number or not month:
        return None
    for year in (today.year, today.year + 1):
        with suppress(ValueError):
            if (day := date(year, month, int(number[1]))) >= today:
                return day
    return None
