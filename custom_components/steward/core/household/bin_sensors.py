"""Reading collection days and a bin's whereabouts, as integrations report them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
import re
from typing import Any

from ..home.model import Entity, State
from ..text import fold, label_key

# Attribute names, in the form of `label_key`.
_DAY_KEYS = (
    "date",
    "nextdate",
    "nextcollection",
    "collectiondate",
    "nextpickup",
    "yearmonthdaydate",
    "sortdate",
)
_COUNTDOWN_KEYS = ("daysto", "days", "daysuntil", "daysuntilcollectiondate")
_NAME_KEYS = ("nexttypes", "pickuptypes", "upcomingwastetypes")
_NOT_A_BIN = re.compile(r"last|update|previous|refresh|attribution|friendly")
_COUNTS_DAYS = re.compile(r"\b(?:d|days?|tagen?|dagen|jours?|dias?)\b")
_NUMERIC_DAY = re.compile(r"(?<!\d)(\d\d?)[./-](\d\d?)[./-](\d{4})(?!\d)")
_MAX_DAYS = 400
_OUT = re.compile(
    r"not home|away|\bout\b|[ck][ue]rb|street|road|strasse|drau[s]+en|\braus|straat"
    r"|buiten|\brue\b|trottoir|sortie?|dehors|calle|fuera"
)
_IN = re.compile(
    r"^(?:at )?(?:home|in|inside|back|stored|garage|zu ?hause|drinnen|thuis|binnen"
    r"|maison|rentree?|(?:en )?casa|dentro)$"
)


@dataclass(frozen=True, slots=True)
class Pickup:
    """A collection of one bin, and the entity that tells of it."""

    day: date
    name: str
    source: Entity


def pickups_of(
    sensor: Entity, state: State, now: datetime, *, month_first: bool = False
) -> list[Pickup]:
    """Give the collections that a sensor tells of; none if it tells of none."""

    def day(value: object) -> date | None:
        return _day(value, now, month_first=month_first)

    attributes = {str(key): value for key, value in state.attributes.items()}
    found = _listed(attributes.get("upcoming"), now) or [
        (when, value)
        for key, value in attributes.items()
        if isinstance(value, str) and (when := day(key))
    ]
    if not found and sensor.integration == "waste_collection_schedule":
        found = [
            (when, key)
            for key, value in attributes.items()
            if label_key(key) not in _DAY_KEYS
            and not _NOT_A_BIN.search(key)
            and (when := day(value))
        ]
    if not found:
        known = {label_key(key): value for key, value in attributes.items()}
        days = (
            *(day(known.get(key)) for key in _DAY_KEYS),
            day(state.state),
            *(_in_days(known.get(key), now) for key in _COUNTDOWN_KEYS),
            _COUNTS_DAYS.search(fold(f"{sensor.unit or ''} {sensor.name}"))
            and _in_days(state.state, now),
        )
        if when := next(filter(None, days), None):
            names = next(filter(None, map(known.get, _NAME_KEYS)), sensor.name)
            found = [(when, name) for name in _several(names)]
    return [Pickup(when, str(name), sensor) for when, name in found if name]


def is_out(tracker: Entity, state: str) -> bool | None:
    """Tell whether a tracker's bin is at the kerb; None is "cannot tell"."""
    if state in ("on", "off"):
        if _OUT.search(fold(tracker.name)):
            return state == "on"
        if tracker.device_class in ("presence", "occupancy", "connectivity"):
            return state == "off"
        return None
    if _IN.search(fold(state)):
        return False
    return True if _OUT.search(fold(state)) else None


def _listed(upcoming: Any, now: datetime) -> list[tuple[date, str]]:
    return [
        (when, name)
        for each in (upcoming if isinstance(upcoming, list) else ())
        if isinstance(each, Mapping) and (when := _day(each.get("date"), now))
        for name in _several(each.get("types") or each.get("type"))
    ]


def _several(names: object) -> list[Any]:
    return list(names) if isinstance(names, list | tuple | Mapping) else [names]


def _day(value: object, now: datetime, *, month_first: bool = False) -> date | None:
    if isinstance(value, str | int):
        text = str(value).strip()
        try:
            if found := _NUMERIC_DAY.search(text):
                first, second, year = map(int, found.groups())
                if month_first and "/" in found[0] and first <= 12:
                    first, second = second, first
                return date(year, second, first)
            value = datetime.fromisoformat(text)
        except ValueError:
            return None
    if isinstance(value, date) and abs(value.year - now.year) > 1:
        return None
    if isinstance(value, datetime):
        return (value.astimezone(now.tzinfo) if value.tzinfo else value).date()
    return value if isinstance(value, date) else None


def _in_days(value: object, now: datetime) -> date | None:
    try:
        days = float(str(value))
    except ValueError:
        return None
    return now.date() + timedelta(int(days)) if 0 <= days <= _MAX_DAYS else None
