"""Telling which cells are times, and which columns say when a row was read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
import re

from ....core.text import fold
from ..errors import ReplayError, listed, quoted
from .dates import meanings
from .times import CLOCK, COMPACT, EPOCH, SERIAL, STAMP

_TIME_NAME = re.compile(
    r"time|date|stamp|epoch|unix|last changed|last updated|zeit|datum|tijd|heure|fecha"
    r"|\b(?:ts|t|day|when|created|recorded|hora|ora|data|tid|dato|tag|jour)\b|日|時|时"
)
_DATE = re.compile(r".*\d.*\d[\s./年-].*\d.*|.*\d.*[^\W\d]{3}.*\d|.*[^\W\d]{3}.*\d.+\d")
# The headings of a time that has a column for each of its parts.
_DAY = "day|dd|dy|day of month|tag|jour|dia|dag|giorno"
_MONTH = "month|mm|mo|mon|monat|mois|mes|maand|mese"
_YEAR = "year|yy|yyyy|yr|jahr|annee|ano|jaar|anno"
_HOUR = "hours?|hh?|hr|stunde|heure|hora|uur|ora"
# In full, and cut short.
_AFTER_HOUR = (
    ("minut[eo]s?|minuut", "min|mm?|mn|mi"),
    ("se[ck][ou]nd[eos]?", "sec|ss?"),
)
_WHOLE = re.compile(r"[.,]0$")

type Row = list[str]


@dataclass(frozen=True, slots=True)
class TimeColumns:
    """The places of a row's time.

    `date` is one column, which may hold the time of day too, or day, month and
    year. `clock` is none, one, or hour, minute and perhaps second.
    """

    date: tuple[int, ...]
    clock: tuple[int, ...] = ()

    @property
    def places(self) -> tuple[int, ...]:
        """All of them."""
        return (*self.date, *self.clock)


def kind_of(cell: str) -> str | None:
    """Tell whether a cell is a `stamp`, a `date`, or a `number` that could be one."""
    if not 5 <= len(cell) <= 60:
        return None
    if re.match(COMPACT, cell):
        return "stamp"
    if re.fullmatch(rf"{EPOCH}|{SERIAL}|[2-7]\d{{4}}|(19|20)\d{{6}}", cell):
        return "number"
    if (found := re.match(STAMP, cell)) and meanings(found[1]):
        return "stamp"
    return "date" if _DATE.fullmatch(cell) and meanings(cell) else None


def is_dated(row: Row) -> bool:
    """Tell whether a row has a date in one cell."""
    return any(map(kind_of, row[:20])) or any(map(kind_of, row[-3:]))


def data_test(names: Row) -> Callable[[Row], bool]:
    """Give the test for a row of readings below this header."""
    if not (parts := _date_parts(names)):
        return is_dated
    return lambda row: is_dated(row) or _has_date(row, parts)


def is_time_name(name: str) -> bool:
    """Tell whether a heading speaks of time."""
    return bool(_TIME_NAME.search(fold(name)))


def find_times(names: Row, sample: list[Row], wanted: Sequence[str]) -> TimeColumns:
    """Give the columns that are `wanted` by name, or else the likeliest."""

    def most(place: int, fits: Callable[[str], object]) -> bool:
        return 2 * sum(bool(fits(row[place])) for row in sample) >= len(sample)

    def first(kind: str, among: list[int]) -> int | None:
        return next(
            (at for at in among if most(at, lambda c: kind_of(c) == kind)), None
        )

    if wanted:
        date, *clock = (_named(names, name) for name in wanted)
        return TimeColumns((date,), _with_minutes(names, *clock) if clock else ())
    named = [at for at, name in enumerate(names) if is_time_name(name)]
    named.sort(key=lambda at: fold(names[at]) != "last changed")
    anywhere = [*named, *range(len(names))]
    stamp, day = first("stamp", anywhere), first("date", anywhere)
    number = first("number", named if any(names[:1]) else [*named, 0])
    if stamp is not None and not most(stamp, _is_midnight):
        return TimeColumns((stamp,))
    dated = [each for each in (stamp, day, number) if each is not None][:1]
    if not (dated := dated or _date_parts(names)):
        raise ReplayError(
            f"Found no times in the columns {listed(names)}. Name the time column "
            "with --time-column, or the date and the time column with it twice."
        )
    if dated == [number] and most(dated[0], lambda cell: len(cell) not in (5, 8)):
        return TimeColumns((*dated,))
    for at in anywhere:
        # 10.30 is a time only under a heading that says so.
        spelled = rf"(?i){'' if at in named else '(?=.*:)'}{CLOCK}"
        if at not in dated and most(at, re.compile(spelled).fullmatch):
            return TimeColumns((*dated,), (at,))
    if number is not None and number not in dated:
        return TimeColumns((number,))
    hour = _headed(names, _HOUR)
    if hour is not None and most(
        hour, re.compile(r"([01]?\d|2[0-4])([.,]0)?").fullmatch
    ):
        return TimeColumns((*dated,), _with_minutes(names, hour))
    return TimeColumns((*dated,))


def _named(names: Row, name: str) -> int:
    folded = [fold(each) for each in names]
    if fold(name) not in folded:
        raise ReplayError(f"No column {quoted(name)}. There are {listed(names)}.")
    return folded.index(fold(name))


def _headed(names: Row, spellings: str) -> int | None:
    bare = (fold(name.partition("(")[0]) for name in names[:100])
    return next((at for at, e in enumerate(bare) if re.fullmatch(spellings, e)), None)


def _date_parts(names: Row) -> list[int]:
    found = [_headed(names, each) for each in (_DAY, _MONTH, _YEAR)]
    return [] if None in found else [at for at in found if at is not None]


def _has_date(row: Row, parts: Sequence[int]) -> bool:
    cells = (_WHOLE.sub("", row[at]) for at in parts)
    return max(parts) < len(row) and bool(meanings("-".join(cells)))


def _with_minutes(names: Row, hour: int) -> tuple[int, ...]:
    places = [hour]
    for full, short in _AFTER_HOUR:
        # Anywhere but next in line, `min` is a minimum and `mm` a month or the rain.
        if _headed(names[places[-1] + 1 :], short) == 0:
            places.append(places[-1] + 1)
        elif (at := _headed(names, full)) is not None:
            places.append(at)
        else:
            break
    return (*places,)


def _is_midnight(cell: str) -> bool:
    return bool(re.search(r"[ T]0?0:00(:00)?$", cell))
