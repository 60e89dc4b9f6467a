"""Spellings of dates and time zones, and the order of day and month."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta, tzinfo
import re

from ....core.text import fold
from ..errors import ReplayError, quoted

ORDERS = ("dmy", "mdy", "ymd")
YEARS = range(1971, 2100)
SERIAL_ZERO = date(1899, 12, 30)

# How each month begins in English, German, French, Spanish, Dutch and Italian.
_MONTHS = (
    *("jan|ene|gen", "feb|fev", "mar|mrz|maa|mrt", "apr|avr|abr", "may|mai|mei|mag"),
    *("jun|juin|giu", "jul|juil|lug", "aug|aou|ago", "sep|set", "oct|okt|ott"),
    *("nov", "dec|dez|dic"),
)
_MONTH = re.compile("|".join(f"({each})" for each in _MONTHS))
_DOTTED = re.compile(r"\d+\. ?\d+\. ?\d+\.?")
_OFFSET = re.compile(r"(?:utc|gmt|z)? ?(?:([+-])(\d\d?):?([0-5]\d)?)?", re.IGNORECASE)
_NAMED_OFFSET = re.compile(r"(?<![a-z])(?:utc|gmt)(?: ?[+-][\d:]+)?", re.IGNORECASE)


def meanings(text: str) -> dict[str, date]:
    """Give the date that a text means under each order in which it is one."""
    parts = re.findall(r"\d+|[^\W\d]+", fold(text[:60]))
    numbers = [part for part in parts if part.isdecimal()]
    named = [found.lastindex for part in parts if (found := _MONTH.match(part))]
    if len(parts) == 1 == len(numbers):
        whole = numbers[0]
        if len(whole) == 5:
            day = SERIAL_ZERO + timedelta(days=int(whole))
            return dict.fromkeys(ORDERS, day) if day.year in YEARS else {}
        numbers = [whole[:4], whole[4:6], whole[6:]] if len(whole) == 8 else []
    named = named if len(numbers) == 2 else []
    if named:
        # The last name, since a weekday before it can look like March.
        first, last = numbers
        year, rest = (first, last) if len(first) == 4 else (last, first)
        numbers = [year, str(named[-1]), rest]
    if len(numbers) != 3:
        return {}
    if len(numbers[0]) == 4 or (named and len(numbers[0]) == 2):
        only = _date(*numbers)
        return dict.fromkeys(ORDERS, only) if only else {}
    return {
        order: meant
        for order in ORDERS
        if (meant := _date(*(numbers[order.index(part)] for part in "ymd")))
    }


def _date(year: str, month: str, day: str) -> date | None:
    number = int(year)
    if len(year) == 2:
        number += 1900 if number > 70 else 2000
    try:
        return date(number, int(month), int(day)) if number in YEARS else None
    except (ValueError, OverflowError):
        return None


def read_dates(texts: Collection[str], order: str | None) -> dict[str, date]:
    """Read a file's dates in one order: the given one, or the only one that fits."""
    found = {text: each for text in sorted(texts) if (each := meanings(text))}
    under = {
        each: {text: days[each] for text, days in found.items() if each in days}
        for each in ORDERS
    }
    most = max(map(len, under.values()))
    fitting = [each for each in ORDERS if len(under[each]) == most]
    if order and order not in fitting:
        text = next(text for text in under[fitting[0]] if text not in under[order])
        raise ReplayError(f"The date {quoted(text)} does not fit --date-order {order}.")
    if order:
        return under[order]
    if "dmy" in fitting and "ymd" in fitting:
        # With days taken for years, a week of history is spread over years.
        near, far = sorted(("dmy", "ymd"), key=lambda each: _span_days(under[each]))
        if _span_days(under[far]) > 10 * _span_days(under[near]):
            fitting.remove(far)
    unclear = (text for text in found if len(set(found[text].values())) > 1)
    # Those who write dates with dots put the day first.
    if "dmy" in fitting and all(map(_DOTTED.fullmatch, unclear)):
        return under["dmy"]
    for text, days in found.items():
        if len({days.get(each) for each in fitting}) > 1:
            choices = " or ".join(
                f"--date-order {each} ({days[each]:%d %b %Y})"
                if each in days
                else f"--date-order {each}"
                for each in fitting
            )
            raise ReplayError(f"The date {quoted(text)} is ambiguous. Give {choices}.")
    return under[fitting[0]]


def _span_days(days: Mapping[str, date]) -> int:
    return (max(days.values()) - min(days.values())).days if days else 0


def zone_in(heading: str) -> str:
    """Give the zone that a heading such as `Time (GMT+01:00)` names, if any."""
    return found[0] if (found := _NAMED_OFFSET.search(heading)) else ""


def offset_seconds(text: str, year: int, zone: tzinfo) -> float:
    """Read `Z`, `+01:00`, `UTC-5`, or an abbreviation that the home's zone uses."""
    if found := _OFFSET.fullmatch(text):
        seconds = int(found[2] or 0) * 3600 + int(found[3] or 0) * 60
        return -seconds if found[1] == "-" else seconds
    for month in (1, 7):
        moment = datetime(year, month, 1, tzinfo=zone)
        if moment.tzname() == text.upper():
            return (moment.utcoffset() or timedelta()).total_seconds()
    raise ReplayError(
        f"Times are marked {quoted(text)}, which the zone {zone} does not use. "
        "Give their zone with --time-zone."
    )
