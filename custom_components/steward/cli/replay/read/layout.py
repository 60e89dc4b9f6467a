"""Finding a table's separator, header and time columns in its first lines."""

from collections.abc import Callable, Sequence
import csv
from dataclasses import dataclass
from itertools import takewhile
import re

from ....core.text import fold
from ..errors import ReplayError, listed, quoted
from .dates import meanings, zone_in
from .sensors import known_unit
from .times import CLOCK, COMPACT, EPOCH, SERIAL, STAMP

HEAD_LINES = 200
MAX_TITLE_LINES = 100
MAX_COLUMNS = 2000

_SEPARATORS = ",;\t|"
_TIME_NAME = re.compile(
    r"time|date|stamp|epoch|unix|last changed|last updated|zeit|datum|tijd|heure|fecha"
    r"|\b(?:ts|t|day|when|created|recorded|hora|ora|data|tid|dato|tag|jour)\b|日|時|时"
)
# The headings of columns that say whose reading a row holds.
_ROLES = {
    "name": ("entity id", "entity", "sensor", "sensor name", "sensor id", "name"),
    "value": ("state", "value", "reading"),
    "unit": ("unit of measurement", "unit"),
    "location": ("location", "area", "room"),
    "device_id": ("device id", "device", "device name"),
    "device_class": ("device class",),
    "alias": ("friendly name",),
}
DETAILS = tuple(role for role in _ROLES if role != "value")
_NUMERIC = re.compile(r"[+−-]?[\d.,]+")
_SUFFIXED = re.compile(r"[+−-]?[\d.,]+\s*(\D.*)")
_DATE = re.compile(r".*\d.*\d[\s./年-].*\d.*|.*\d.*[^\W\d]{3}.*\d|.*[^\W\d]{3}.*\d.+\d")

type Row = list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    """A table's shape. Columns go by their place, and data begins at `first_line`.

    `times` is the time column, or the date and the time column. `roles` has `name`
    and `value` if there is a row for each reading. `units` come from below the header.
    """

    separator: str
    first_line: int
    names: Row
    units: Row
    times: tuple[int, ...]
    roles: dict[str, int]
    sample: list[Row]

    @property
    def zone(self) -> str:
        """The zone that the time column's heading names, if any."""
        return zone_in(" ".join(self.names[each] for each in self.times))

    @property
    def on_change(self) -> bool:
        """Whether it is Home Assistant's history, with a row only for a change."""
        return "name" in self.roles and "entity id" in map(fold, self.names)


def find_layout(
    lines: Sequence[str], has_rule: Callable[[str], bool], time_columns: Sequence[str]
) -> Layout:
    """Work out a table's shape; `has_rule` helps to tell a header from a title."""
    tables = {each: [_cells(line, each) for line in lines] for each in _SEPARATORS}
    headers = [
        (_header_score(row, has_rule), number, separator)
        for separator, rows in tables.items()
        for number, row in enumerate(rows[:MAX_TITLE_LINES])
        if len(row) > 1 and any(row) and not _is_data(row)
        if any(map(_is_data, [each for each in rows[number + 1 :] if any(each)][:10]))
    ]
    if not headers:
        raise ReplayError(
            "Found no readings: no header has rows with a date below it. Use times "
            "such as 2027-01-31 14:00, and commas, semicolons or tabs between columns."
        )
    _, number, separator = max(headers)
    names, *below = tables[separator][number:]
    if len(names) > MAX_COLUMNS:
        raise ReplayError(f"The table has more than {MAX_COLUMNS:,} columns.")
    sample = [row for row in below if _is_data(row)]
    if _lacks_first_name(names, sample, has_rule):
        names = ["", *names]
    sample = [(row + [""] * len(names))[: len(names)] for row in sample]
    roles = _roles(names, sample, has_rule)
    units = [_unit_in(cells) for cells in zip(*sample, strict=True)]
    first_line = number + 1
    for row in takewhile(lambda row: not _is_data(row), below):
        if "name" in roles or any(map(_NUMERIC.fullmatch, row)):
            break
        first_line += 1
        for place, cell in enumerate(row[: len(names)]):
            units[place] = known_unit(cell) or units[place]
    return Layout(
        separator=separator,
        first_line=first_line,
        names=names,
        units=units,
        times=_named(names, time_columns) or _time_columns(names, sample),
        roles=roles,
        sample=sample,
    )


def _cells(line: str, separator: str) -> Row:
    try:
        row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [" ".join(cell.split()) for cell in row[: MAX_COLUMNS + 1]]


def _kind(cell: str) -> str | None:
    if not 5 <= len(cell) <= 60:
        return None
    if re.match(COMPACT, cell):
        return "stamp"
    if re.fullmatch(rf"{EPOCH}|{SERIAL}|[2-7]\d{{4}}|(19|20)\d{{6}}", cell):
        return "number"
    if (found := re.match(STAMP, cell)) and meanings(found[1]):
        return "stamp"
    return "date" if _DATE.fullmatch(cell) and meanings(cell) else None


def _is_data(row: Row) -> bool:
    return any(map(_kind, row[:20])) or any(map(_kind, row[-3:]))


def _is_time_name(name: str) -> bool:
    return bool(_TIME_NAME.search(fold(name)))


def _header_score(row: Row, has_rule: Callable[[str], bool]) -> tuple[int, ...]:
    names = list(filter(None, row))
    ruled = _is_long(_headed(row)) or any(map(has_rule, names))
    return ruled, any(map(_is_time_name, names)), len(names)


def _headed(names: Row) -> dict[str, int]:
    folded = [fold(name) for name in names]
    return {
        role: folded.index(found[0])
        for role, spellings in _ROLES.items()
        if (found := [each for each in spellings if each in folded])
    }


def _is_long(roles: dict[str, int]) -> bool:
    return "name" in roles and "value" in roles


def _roles(
    names: Row, sample: list[Row], has_rule: Callable[[str], bool]
) -> dict[str, int]:
    roles = _headed(names)
    others = (name for at, name in enumerate(names) if at not in roles.values())
    exported = "entity id" in map(fold, names)
    if _is_long(roles) and (exported or not any(map(has_rule, others))):
        return roles
    # A wide table can still hold several rooms or devices, one in each row.
    if "name" in roles and fold(names[roles["name"]]) != "name":
        roles.setdefault("device_id", roles["name"])
    return {
        role: at
        for role in ("location", "device_id")
        if (at := roles.get(role)) is not None and not has_rule(names[at])
        if fold(names[at]).endswith(" id")
        or not any(_NUMERIC.fullmatch(row[at]) for row in sample)
    }


def _lacks_first_name(
    names: Row, rows: list[Row], has_rule: Callable[[str], bool]
) -> bool:
    """Tell whether rows begin with a field that has no heading, as R writes them."""
    longer = [row for row in rows if len(row) == len(names) + 1]
    if 2 * len(longer) <= len(rows) or not any(row[-1] for row in longer):
        return False
    kinds = [_kind(cell) for cell in longer[0]]
    place = next((at for at, kind in enumerate(kinds) if kind in ("stamp", "date")), -1)
    if place < 0:
        place = next(at for at, kind in enumerate(kinds) if kind)
    if place == 0:
        # Otherwise the extra field may be the decimals after an unquoted comma.
        return has_rule(names[0])
    return _is_time_name(names[place - 1]) or not _is_time_name([*names, ""][place])


def _unit_in(cells: Sequence[str]) -> str:
    """Give the unit that a column's numbers are written with, as in `21.5 °C`."""
    endings = (found[1] for cell in cells if (found := _SUFFIXED.fullmatch(cell)))
    return next((each for each in endings if known_unit(each)), "")


def _named(names: Row, wanted: Sequence[str]) -> tuple[int, ...]:
    folded = [fold(name) for name in names]
    for name in wanted:
        if fold(name) not in folded:
            raise ReplayError(f"No column {quoted(name)}. There are {listed(names)}.")
    return tuple(folded.index(fold(name)) for name in wanted)


def _time_columns(names: Row, sample: list[Row]) -> tuple[int, ...]:
    def most(place: int, fits: Callable[[str], object]) -> bool:
        return 2 * sum(bool(fits(row[place])) for row in sample) >= len(sample)

    def first(kind: str, places: list[int]) -> int | None:
        return next((at for at in places if most(at, lambda c: _kind(c) == kind)), None)

    named = [at for at, name in enumerate(names) if _is_time_name(name)]
    named.sort(key=lambda at: fold(names[at]) != "last changed")
    anywhere = [*named, *range(len(names))]
    stamp, day = first("stamp", anywhere), first("date", anywhere)
    number = first("number", named if any(names[:1]) else [*named, 0])
    if stamp is not None and not most(stamp, _is_midnight):
        return (stamp,)
    dated = next((each for each in (stamp, day, number) if each is not None), None)
    if dated is None:
        raise ReplayError(
            f"Found no times in the columns {listed(names)}. Name the time column "
            "with --time-column, or the date and the time column with it twice."
        )
    if dated == number and most(dated, lambda cell: len(cell) not in (5, 8)):
        return (dated,)
    for at in anywhere:
        # 10.30 is a time only under a heading that says so.
        clock = rf"(?i){'' if at in named else '(?=.*:)'}{CLOCK}"
        if at != dated and most(at, re.compile(clock).fullmatch):
            return dated, at
    return (dated,) if number is None else (number,)


def _is_midnight(cell: str) -> bool:
    return bool(re.search(r"[ T]0?0:00(:00)?$", cell))
