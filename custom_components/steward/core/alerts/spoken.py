"""Understanding which alert a person means, and for how long."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime, time, timedelta
import re

from rapidfuzz import fuzz

from ..phrasebook import Phrasebook
from ..text import fold, words
from ..units import convert, quantity
from .model import Sensor

MAX_SNOOZE = timedelta(days=366)

_DURATIONS = ("s", "min", "h", "d", "week", "month")
_CLOCK = re.compile(r"(\d\d?)(?:[:.h](\d\d)?)? ?([ap])?\.?(?:m\.?|uhr|uur|o'clock)?")
_SPAN = re.compile(r"(\d{1,6}(?:[.,]\d+)?) ?(\D+)")
_MORNING = time(7)
_EVENING = time(18)


def unit_named(word: str, book: Phrasebook) -> str:
    """Give the symbol for a unit as it is spelt in a language, or else the word."""
    for unit in (*_DURATIONS, "percent"):
        if _among(word, book, f"unit_{unit}"):
            return unit
    return word


def meant(said: str, sensors: Iterable[Sensor], book: Phrasebook) -> list[Sensor]:
    """List the sensors that every word fits, keeping only the closest fits."""
    fillers = {fold(each) for each in book.words["alerts.fillers"]}
    wanted = [word for word in words(said) if word not in fillers]
    fits: dict[bool, list[Sensor]] = {True: [], False: []}
    for sensor in sensors:
        if said.strip() in (sensor.key, sensor.entity_id):
            fits[True].append(sensor)
            continue
        kind = book.words.get(f"alerts.kind_{sensor.device_class}", ())
        names = (sensor.name, *sensor.aliases)
        others = (
            sensor.location or "",
            *sensor.places,
            sensor.device_class or "",
            *kind,
        )
        own = words(" ".join((*names, *others)))
        if wanted and all(any(_alike(word, each) for each in own) for word in wanted):
            exact = any(set(words(name)) - fillers == set(wanted) for name in names)
            fits[exact].append(sensor)
    return fits[True] or fits[False]


def split_time(
    said: str, now: datetime, book: Phrasebook
) -> tuple[str, datetime | None]:
    """Split `the fan until tomorrow` into what is meant and when."""
    parts = said.rstrip(".!?").split()
    for index in range(1, len(parts)):
        marked = _among(parts[index], book, "until")
        if when := read_time(
            " ".join(parts[index + marked :]), now, book, clock=marked
        ):
            return " ".join(parts[:index]), when
    return said, None


def read_time(
    said: str, now: datetime, book: Phrasebook, *, clock: bool = True
) -> datetime | None:
    """Read `tomorrow`, `friday`, `6 pm` or `two hours` as a moment after now."""
    text = " ".join(said.casefold().split())

    def at(moment: time, days: int = 0) -> datetime:
        when = datetime.combine(now.date() + timedelta(days), moment, now.tzinfo)
        return when if when > now else when + timedelta(days=1)

    if clock and _among(text, book, "tomorrow"):
        return at(_MORNING, days=now.hour >= 4)
    if clock and _among(text, book, "tonight"):
        return at(_EVENING if now.time() < _EVENING else _MORNING)
    weekdays = [fold(each) for each in book.words["alerts.weekdays"]]
    if clock and fold(text) in weekdays:
        return at(_MORNING, (weekdays.index(fold(text)) - now.weekday()) % 7 or 7)
    if (seconds := _seconds(text, book)) is not None:
        inside = 0 < seconds <= MAX_SNOOZE.total_seconds()
        end = now.timestamp() + seconds
        return datetime.fromtimestamp(end, now.tzinfo) if inside else None
    if clock and (found := _CLOCK.fullmatch(text)):
        hour, minute = int(found[1]), int(found[2] or 0)
        hour = hour % 12 + 12 * (found[3] == "p") if found[3] else hour
        return at(time(hour, minute)) if hour < 24 and minute < 60 else None
    return None


def _seconds(text: str, book: Phrasebook) -> float | None:
    if _among(text, book, "half_hour"):
        return 1800
    first, _, rest = text.partition(" ")
    for count, spellings in enumerate(book.words["alerts.numbers"], 1):
        if fold(first) in fold(spellings).split():
            text = f"{count} {rest}"
    if not (found := _SPAN.fullmatch(text)):
        return None
    unit = "min" if found[2] == "m" else unit_named(found[2], book)
    if quantity(unit) != "duration":
        return None
    return convert(float(found[1].replace(",", ".")), unit, "s")


def _among(text: str, book: Phrasebook, key: str) -> bool:
    return fold(text) in map(fold, book.words.get(f"alerts.{key}", ()))


def _alike(said: str, own: str) -> bool:
    if said == own or said.isdigit() or len(said) < 4:
        return said == own
    return own.startswith(said) or own.endswith(said) or fuzz.ratio(said, own) >= 85
