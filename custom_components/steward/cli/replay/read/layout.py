"""Finding a table's separator, header and time columns in its first lines."""

from collections.abc import Callable, Iterator, Sequence
import csv
from dataclasses import dataclass
from itertools import takewhile
import re
from statistics import mode

from ....core.text import fold
from ..errors import ReplayError
from .dates import zone_in
from .sensors import known_unit
from .spaces import FIELDS, tabbed
from .time_columns import (
    Row,
    TimeColumns,
    data_test,
    find_times,
    is_dated,
    is_time_name,
    kind_of,
)

HEAD_LINES = 200
MAX_TITLE_LINES = 100
MAX_COLUMNS = 2000

_SEPARATORS = ",;\t|"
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    """A table's shape. Columns go by their place, and data begins at `first_line`.

    `roles` has `name` and `value` if there is a row for each reading. `units` come
    from below the header. With a `field`, there are only spaces between columns.
    """

    separator: str
    field: re.Pattern[str] | None
    first_line: int
    names: Row
    units: Row
    times: TimeColumns
    roles: dict[str, int]
    sample: list[Row]

    @property
    def zone(self) -> str:
        """The zone that the time column's heading names, if any."""
        return zone_in(" ".join(self.names[each] for each in self.times.places))

    @property
    def misfit(self) -> str:
        """What is wrong with a row whose fields have slipped."""
        return f"more {'or fewer ' if self.field else ''}fields than the header"

    @property
    def on_change(self) -> bool:
        """Whether it is Home Assistant's history, with a row only for a change."""
        return "name" in self.roles and "entity id" in map(fold, self.names)


def find_layout(
    lines: Sequence[str], has_rule: Callable[[str], bool], time_columns: Sequence[str]
) -> Layout:
    """Work out a table's shape; `has_rule` helps to tell a header from a title."""
    separator, field, number, rows = _find_header(lines, has_rule)
    names, *below = rows[number:]
    is_data = data_test(names)
    if len(names) > MAX_COLUMNS:
        raise ReplayError(f"The table has more than {MAX_COLUMNS:,} columns.")
    sample = [row for row in below if is_data(row)]
    if _lacks_first_name(names, sample, has_rule):
        names = ["", *names]
    sample = [(row + [""] * len(names))[: len(names)] for row in sample]
    roles = _roles(names, sample, has_rule)
    units = [_unit_in(cells) for cells in zip(*sample, strict=True)]
    first_line = number + 1
    for row in takewhile(lambda row: not is_data(row), below):
        if "name" in roles or any(map(_NUMERIC.fullmatch, row)):
            break
        first_line += 1
        for place, cell in enumerate(row[: len(names)]):
            units[place] = known_unit(cell) or units[place]
    return Layout(
        separator=separator,
        field=field,
        first_line=first_line,
        names=names,
        units=units,
        times=find_times(names, sample, time_columns),
        roles=roles,
        sample=sample,
    )


def _find_header(
    lines: Sequence[str], has_rule: Callable[[str], bool]
) -> tuple[str, re.Pattern[str] | None, int, list[Row]]:
    """Give the separator and field, the header's number, and the lines as rows."""
    tables = {each: [_cells(line, each) for line in lines] for each in _SEPARATORS}
    headers = [
        (_header_score(rows[number], has_rule), number, separator)
        for separator, rows in tables.items()
        for number, _ in _headers(rows)
    ]
    if headers:
        _, number, separator = max(headers)
        return separator, None, number, tables[separator]
    spaced = [[_cells(tabbed(line, each), "\t") for line in lines] for each in FIELDS]
    fitting = [
        (not extra, _header_score(rows[number], has_rule), number, -at)
        for at, rows in enumerate(spaced)
        for number, data in _headers(rows)
        if (extra := mode(map(len, data)) - len(rows[number])) == 0
        or (extra == 1 and _lacks_first_name(rows[number], data, has_rule))
    ]
    if fitting:
        _, _, number, at = max(fitting)
        return "\t", FIELDS[-at], number, spaced[-at]
    if any(_headers(spaced[0])):
        raise ReplayError(
            "There are only spaces between the columns, and no header has as many "
            "fields as the rows. Quote what has a space in it, or use commas or tabs."
        )
    raise ReplayError(
        "Found no readings: no header has rows with a date below it. Begin with a "
        "line that names the columns, and use times such as 2027-01-31 14:00."
    )


def _headers(rows: list[Row]) -> Iterator[tuple[int, list[Row]]]:
    """Give the number of each row that could be the header, and data from below it."""
    for number, row in enumerate(rows[:MAX_TITLE_LINES]):
        if len(row) > 1 and any(row) and not is_dated(row):
            below = [each for each in rows[number + 1 :] if any(each)][:10]
            if data := list(filter(data_test(row), below)):
                yield number, data


def _cells(line: str, separator: str) -> Row:
    try:
        row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [" ".join(cell.split()) for cell in row[: MAX_COLUMNS + 1]]


def _header_score(row: Row, has_rule: Callable[[str], bool]) -> tuple[int, ...]:
    names = list(filter(None, row))
    ruled = _is_long(_headed(row)) or any(map(has_rule, names))
    return ruled, any(map(is_time_name, names)), len(names)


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
    kinds = [kind_of(cell) for cell in longer[0]]
    place = next((at for at, kind in enumerate(kinds) if kind in ("stamp", "date")), -1)
    if place < 0:
        place = next((at for at, kind in enumerate(kinds) if kind), -1)
    if place < 0:
        return False
    if place == 0:
        # Otherwise the extra field may be the decimals after an unquoted comma.
        return has_rule(names[0])
    return is_time_name(names[place - 1]) or not is_time_name([*names, ""][place])


def _unit_in(cells: Sequence[str]) -> str:
    """Give the unit that a column's numbers are written with, as in `21.5 °C`."""
    endings = (found[1] for cell in cells if (found := _SUFFIXED.fullmatch(cell)))
    return next((each for each in endings if known_unit(each)), "")
