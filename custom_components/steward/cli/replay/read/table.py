"""Reading one file into the table `readings`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ....core.alerts.model import Sensor
from ....core.home.model import UNREADABLE
from ..errors import ReplayError, quoted
from .database import Database
from .hints import Hints
from .layout import DETAILS, Layout, find_layout
from .numbers import decimal_mark
from .rows import load_part, parts, read_head
from .sensors import Roster, known_unit
from .times import time_rows

MAX_NAMES = 200_000

_NOT_TEXT = {
    **dict.fromkeys(
        (".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers"),
        "a spreadsheet's own format. Save the sheet as CSV in UTF-8, and replay that.",
    ),
    **dict.fromkeys((".zip", ".gz", ".7z", ".xz"), "an archive. Unpack it first."),
    ".db": "a database. In Home Assistant, use Download data on the History page.",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """What came of reading a file. `skipped_times` fell when clocks went forward."""

    path: Path
    on_change: bool
    end: float
    unreadable_rows: int
    unreadable_time: str | None
    misfit: str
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
    if kind := _NOT_TEXT.get(path.suffix.lower()):
        raise ReplayError(f"This is {kind}")
    with path.open(encoding=hints.encoding) as file:
        head = read_head(file)
        layout = find_layout(head, roster.has_rule, hints.time_columns)
        columns = _value_columns(layout, roster)
        lines = 0
        for part in parts("".join(head[layout.first_line :]), file):
            lines += load_part(db, part, layout, columns, first=not lines)
            advance(len(part))
    details = [role for role in DETAILS if role in layout.roles]
    if len(layout.times.date) > 1:
        hints = replace(hints, date_order="dmy")
    time_rows(db, hints, layout.zone, ", ".join(details) or "day IS NULL")
    rows, end, skipped, clocks = db.one(
        "SELECT count(*), max(t), count_if(skipped), max(clock) FROM timed"
    )
    (bad_time,) = db.one("SELECT min(day) FROM raw ANTI JOIN days USING (day, zone)")
    if not rows or (rows < lines / 2 and lines - rows > 10):
        cause = f"no valid time, such as {quoted(bad_time or '')}"
        if db.one("SELECT count(*) FROM raw")[0] < lines / 2:
            cause = layout.misfit + (
                "" if layout.field else ". Quote any decimal commas"
            )
        raise ReplayError(f"{lines - rows:,} of {lines:,} rows have {cause}.")
    if not clocks and not details and rows > 2 * db.one("SELECT count(*) FROM days")[0]:
        raise ReplayError(
            "Many rows share a date, and no time of day was found. Give "
            "--time-column twice, for the date and for a time such as 14:00."
        )
    _make_routes(db, layout, details, columns, roster)
    _add_readings(db, layout, details, number, hints)
    return Source(
        path=path,
        on_change=layout.on_change,
        end=end,
        unreadable_rows=lines - rows,
        unreadable_time=bad_time,
        misfit=layout.misfit,
        skipped_times=skipped,
    )


def _value_columns(layout: Layout, roster: Roster) -> list[int]:
    if "value" in layout.roles:
        return [layout.roles["value"]]
    columns: dict[str, int] = {}
    for place, name in enumerate(layout.names):
        if not name or place in (*layout.times.places, *layout.roles.values()):
            continue
        if not roster.has_rule(name):
            roster.unruled[name] = None
        elif columns.setdefault(name.casefold(), place) != place:
            raise ReplayError(f"Two columns are named {quoted(name)}. Rename one.")
    return list(columns.values())


def _make_routes(
    db: Database,
    layout: Layout,
    details: Sequence[str],
    columns: Sequence[int],
    roster: Roster,
) -> None:
    """Say, in the table `routes`, which sensor each `kind` of row has in a `slot`."""
    limit = MAX_NAMES // max(len(columns), 1)
    kinds: list[tuple[str, ...]] = [()]
    if details:
        kinds = db.run(
            f"SELECT DISTINCT {', '.join(details)} FROM timed "
            f"ORDER BY ALL LIMIT {limit + 1}"
        )
    if len(kinds) > limit:
        raise ReplayError(f"The table names more than {MAX_NAMES:,} sensors.")
    routes = []
    for kind, texts in enumerate(kinds):
        row = dict(zip(details, texts, strict=True))
        for slot, place in enumerate(columns, 1):
            name, ending = row.get("name", layout.names[place]), layout.units[place]
            sensor = Sensor(
                key=name,
                name=name,
                unit=row.get("unit") or (None if "name" in row else known_unit(ending)),
                location=row.get("location") or None,
                device_id=row.get("device_id") or None,
                device_class=row.get("device_class") or None,
                aliases=(row.get("alias", ""), layout.names[place]),
            )
            if name and (route := roster.enrol(sensor)):
                states = bool(roster.channels[route[0]].rule.states)
                ending = row.get("unit", "") if "name" in row else ending
                routes.append((kind, slot, *route, ending, states))
    db.put(
        "kinds",
        [(kind, *kinds[kind]) for kind in {route[0] for route in routes}],
        kind="INT",
        **dict.fromkeys(details, "VARCHAR"),
    )
    db.put(
        "routes",
        routes,
        **dict.fromkeys(("kind", "slot", "sensor"), "INT"),
        **dict.fromkeys(("factor", "addend"), "DOUBLE"),
        ending="VARCHAR",
        is_state="BOOLEAN",
    )


def _add_readings(
    db: Database, layout: Layout, details: Sequence[str], file: int, hints: Hints
) -> None:
    joined = f"JOIN kinds USING ({', '.join(details)})" if details else ", kinds"
    db.run(
        f"""CREATE OR REPLACE TABLE cells AS
        SELECT *, mark(text) AS mark FROM (
            SELECT t, place, kind, slot,
                if(is_state, value, tidy(value, ending)) AS text
            FROM (
                SELECT t, place, kind, unnest(texts) AS value,
                    generate_subscripts(texts, 1) AS slot
                FROM timed {joined}
            ) JOIN routes USING (kind, slot) WHERE value != '');
        DROP TABLE raw"""
    )
    sample = {
        cell
        for row in layout.sample
        for place, cell in enumerate(row)
        if place not in layout.times.places
    }
    decimal = hints.decimal or decimal_mark(db, list(sample), layout.separator)
    db.run(
        """INSERT INTO readings SELECT t, ?, place, sensor,
            CASE WHEN NOT isfinite(value) THEN NULL
                WHEN factor = 1 AND addend = 0 THEN value
                ELSE round(value * factor + addend, 8) END,
            if(is_state OR NOT coalesce(isfinite(value), false), text, NULL)
        FROM (
            SELECT *, CASE WHEN NOT is_state THEN number(text, mark, ?)
                WHEN NOT list_contains(?, lower(text)) THEN 0 END AS value
            FROM cells JOIN routes USING (kind, slot))""",
        file,
        decimal,
        sorted(UNREADABLE),
    )
    db.run("DROP TABLE cells")
