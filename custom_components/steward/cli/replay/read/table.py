"""Reading one file into the table `readings`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
import re
from typing import TextIO

from ....core.alerts.model import Sensor
from ....core.home.model import UNREADABLE
from ..errors import ReplayError, quoted
from .database import Database
from .hints import Hints
from .layout import HEAD_LINES, Layout, find_layout
from .numbers import decimal_mark
from .sensors import Roster, known_unit
from .times import time_rows

MAX_LINE_CHARS = 100_000
MAX_NAMES = 200_000
_PART_CHARS = 4_000_000
_BLANK_LINE = re.compile(r'\n[ \t,;|"]*+(?=\n)')
_OPEN_QUOTE = re.compile(r'(\n[^"\n]*+(?:"[^"\n]*+"[^"\n]*+)*+)"')
_DETAILS = ("name", "unit", "location", "device_id", "device_class", "alias")


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """What came of reading a file. `skipped_times` fell when clocks went forward."""

    path: Path
    on_change: bool
    end: float
    unreadable_rows: int
    unreadable_time: str | None
    unreadable_value: str | None
    skipped_times: int


def read_table(
    db: Database,
    path: Path,
    number: int,
    roster: Roster,
    hints: Hints,
    advance: Callable[[int], object],
) -> Source:
    """Add a file's readings; `advance` is told how many characters were read."""
    with path.open(encoding=hints.encoding) as file:
        head = list(islice(iter(lambda: _line(file), ""), HEAD_LINES))
        if not any(line.strip() for line in head):
            raise ReplayError("The file is empty.")
        head[0] = head[0].removeprefix("\ufeff")
        layout = find_layout(head, roster.has_rule, hints.time_columns)
        columns = {} if layout.roles else _enrol_columns(layout, roster)
        lines = 0
        for part in _parts("".join(head[layout.first_line :]), file):
            lines += _load(db, part, layout, list(columns), first=not lines)
            advance(len(part))
    time_rows(db, hints, layout.zone, "name, location" if layout.roles else "''")
    rows, end, skipped, clocks = db.one(
        "SELECT count(*), max(t), count_if(skipped), max(clock) FROM timed"
    )
    (bad_time,) = db.one("SELECT min(day) FROM raw ANTI JOIN days USING (day, zone)")
    if not rows or (rows < lines / 2 and lines - rows > 10):
        cause = f"no valid time, such as {quoted(bad_time or '')}"
        if db.one("SELECT count(*) FROM raw")[0] < lines / 2:
            cause = "more fields than the header. Quote any decimal commas"
        raise ReplayError(f"{lines - rows:,} of {lines:,} rows have {cause}.")
    if not clocks and not layout.roles and rows > 2 * db.one(_DAYS)[0]:
        raise ReplayError(
            "Many rows share a date, and no time of day was found. Give "
            "--time-column twice, for the date and for a time such as 14:00."
        )
    _make_cells(db, layout, columns or _enrol_rows(db, layout, roster), roster)
    bad_value = _add_readings(db, layout, number, hints)
    return Source(
        path=path,
        on_change=layout.on_change,
        end=end,
        unreadable_rows=lines - rows,
        unreadable_time=bad_time,
        unreadable_value=bad_value,
        skipped_times=skipped,
    )


_DAYS = "SELECT count(*) FROM days"
# By column or by row: the sensor's number, factor, addend and the unit after values.
type Routes = dict[int, tuple[int, float, float, str]]


def _line(file: TextIO) -> str:
    line = file.readline(MAX_LINE_CHARS + 1)
    if len(line) > MAX_LINE_CHARS:
        raise ReplayError(f"A line is over {MAX_LINE_CHARS:,} characters long.")
    if "\0" in line:
        raise UnicodeError
    return line


def _parts(start: str, file: TextIO) -> Iterator[str]:
    yield start + file.read(_PART_CHARS) + _line(file)
    while part := file.read(_PART_CHARS) + _line(file):
        yield part


def _enrol_columns(layout: Layout, roster: Roster) -> Routes:
    routes: Routes = {}
    for place, (name, unit) in enumerate(zip(layout.names, layout.units, strict=True)):
        if place in layout.times or not name:
            continue
        if route := roster.enrol(Sensor(key=name, name=name, unit=known_unit(unit))):
            if any(route[0] == other[0] for other in routes.values()):
                raise ReplayError(f"Two columns are named {quoted(name)}. Rename one.")
            routes[place] = (*route, unit)
    return routes


def _enrol_rows(db: Database, layout: Layout, roster: Roster) -> Routes:
    """Enrol the sensors of a long table, and list them in the table `names`."""
    if not layout.roles:
        return {}
    found = db.run(
        f"SELECT DISTINCT {', '.join(_DETAILS)} FROM timed WHERE name != '' "
        f"ORDER BY ALL LIMIT {MAX_NAMES + 1}"
    )
    if len(found) > MAX_NAMES:
        raise ReplayError(f"The table names more than {MAX_NAMES:,} sensors.")
    routes: Routes = {}
    for place, (name, unit, location, device, device_class, alias) in enumerate(found):
        where = "" if layout.on_change else ", ".join(filter(None, (location, device)))
        sensor = Sensor(
            key=f"{name} ({where})" if where else name,
            name=name,
            unit=unit or None,
            location=location or None,
            device_id=device or None,
            device_class=device_class or None,
            aliases=(alias,) if alias else (),
        )
        if route := roster.enrol(sensor):
            routes[place] = (*route, unit)
    names = [(place, *found[place]) for place in routes]
    db.put("names", names, route="INT", **dict.fromkeys(_DETAILS, "VARCHAR"))
    return routes


def _load(
    db: Database, part: str, layout: Layout, columns: list[int], *, first: bool
) -> int:
    """Add lines to the table `raw`, and tell how many were not empty."""
    # A row is a line, so that one stray quote cannot swallow the rows after it.
    text = _BLANK_LINE.sub("", f"\n{part}\n")
    text = _OPEN_QUOTE.sub(r"\1", text)[1:] if '"' in text else text[1:]
    scratch = db.folder / "part.csv"
    scratch.write_text(text, encoding="utf-8", newline="\n")
    width = len(layout.names)
    if layout.roles:
        fields = ", ".join(
            f"cell(c{layout.roles[role]}) AS {role}"
            if role in layout.roles
            else f"'' AS {role}"
            for role in (*_DETAILS, "value")
        )
    else:
        fields = f"[{', '.join(f'cell(c{at})' for at in columns)}]::VARCHAR[] AS texts"
    stamp = f"cell(c{layout.times[0]})"
    if len(layout.times) > 1:
        day = rf"regexp_replace({stamp}, '[ T]0?0:00(:00)?$', '')"
        clock = f"nullif(cell(c{layout.times[1]}), '')"
        stamp = f"coalesce({day} || ' ' || {clock}, '')"
    # Two columns more than the header has, to catch rows whose fields have slipped.
    types = ", ".join(f"c{at}: 'VARCHAR'" for at in range(width + 2))
    db.run(
        f"""{"CREATE OR REPLACE TABLE raw AS" if first else "INSERT INTO raw"}
        SELECT unnest(time), * EXCLUDE (time, stamp) FROM (
            SELECT split_time(stamp) AS time, * FROM (
                SELECT {stamp} AS stamp, {fields}
                FROM read_csv(?, delim = ?, columns = {{{types}}}, header = false,
                    auto_detect = false, quote = '"', escape = '"', new_line = '\\n',
                    strict_mode = false, null_padding = true, ignore_errors = true,
                    parallel = false)
                WHERE cell(c{width}) = '' AND cell(c{width + 1}) = ''))""",
        str(scratch),
        layout.separator,
    )
    return text.count("\n")


def _make_cells(db: Database, layout: Layout, routes: Routes, roster: Roster) -> None:
    """Make the table `cells`, with a row for each value that has a rule."""
    db.put(
        "routes",
        [
            (place if layout.roles else index, *route, _states(roster, route[0]))
            for index, (place, route) in enumerate(routes.items(), 1)
        ],
        route="INT",
        sensor="INT",
        factor="DOUBLE",
        addend="DOUBLE",
        ending="VARCHAR",
        is_state="BOOLEAN",
    )
    if layout.roles:
        values = f"timed JOIN names USING ({', '.join(_DETAILS)})"
    else:
        values = """(SELECT t, place, unnest(texts) AS value,
            generate_subscripts(texts, 1) AS route FROM timed)"""
    db.run(
        f"""CREATE OR REPLACE TABLE cells AS
        SELECT *, mark(text) AS mark FROM (
            SELECT t, place, route, if(is_state, value, tidy(value, ending)) AS text
            FROM {values} JOIN routes USING (route) WHERE value != '');
        DROP TABLE raw"""
    )


def _states(roster: Roster, number: int) -> bool:
    return bool(roster.channels[number].rule.states)


def _add_readings(db: Database, layout: Layout, file: int, hints: Hints) -> str | None:
    """Move `cells` to `readings`, and give an example of an unreadable value."""
    sample = {
        cell
        for row in layout.sample
        for place, cell in enumerate(row)
        if place not in layout.times
    }
    decimal = hints.decimal or decimal_mark(db, list(sample), layout.separator)
    db.run(
        """INSERT INTO readings SELECT t, ?, place, sensor,
            if(isfinite(value), value, NULL),
            if(is_state OR NOT coalesce(isfinite(value), false), text, NULL)
        FROM (
            SELECT * REPLACE (CASE WHEN factor = 1 AND addend = 0 THEN value
                ELSE round(value * factor + addend, 8) END AS value)
            FROM (SELECT *, CASE WHEN NOT is_state THEN number(text, mark, ?)
                    WHEN NOT list_contains(?, lower(text)) THEN 0 END AS value
                FROM cells JOIN routes USING (route)))""",
        file,
        decimal,
        sorted(UNREADABLE),
    )
    db.run("DROP TABLE cells")
    example: str | None = db.one(
        "SELECT min(text) FROM readings WHERE file = ? AND value IS NULL", file
    )[0]
    return example
