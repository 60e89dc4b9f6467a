"""Turning a file's times into instants.

Each is split in SQL into a date, a time of day and a zone. The dates and zones,
of which there are few, are then read in Python.
"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

from ....core.advisor.policy import DAY
from ..errors import ReplayError
from .database import Database
from .dates import SERIAL_ZERO, YEARS, offset_seconds, read_dates
from .hints import Hints

MAX_DATES = 100_000

CLOCK = (
    r"([01]?\d|2[0-4])[:.h]([0-5]\d)(?:[:.]([0-5]\d(?:[.,]\d+)?))?"
    r"[\s\xa0]*(?:([ap])\.? ?m\.?|uhr)?\s*((?:utc|gmt)? ?[+-]\d\d?:?\d?\d?|[a-z]{1,5})?"
    r"(?: utc)?"
)
STAMP = rf"(?i)^(.*?\d[.日]?)(?:[\s,_@-]+(?:at )?|t){CLOCK}$"
COMPACT = r"^((?:19|20)\d{6})[T _-]?([0-2]\d)([0-5]\d)([0-5]\d)?(Z?)$"
# Seconds since 1970, or thousandths of them and so on; days, in a spreadsheet.
EPOCH = r"(?:[1-3]\d{9}|[3-9]\d{8})(?:\d{3}){0,3}(?:[.,]\d+)?"
SERIAL = r"[2-7]\d{4}[.,]\d+"
_ISO = r"\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?Z?"
_ZERO = date(1970, 1, 1)
_QUARTER = 900

# The first and the last branch say the same; the first is several times quicker.
SPLIT_MACROS = f"""
CREATE MACRO spelled(p) AS {{
    day: p.day,
    clock: 3600 * CASE lower(p.half) WHEN '' THEN try_cast(p.hour AS INT)
        ELSE try_cast(p.hour AS INT) % 12 + if(lower(p.half) = 'p', 12, 0) END
        + 60 * try_cast(p.minute AS INT)
        + coalesce(try_cast(replace(p.second, ',', '.') AS DOUBLE), 0),
    zone: trim(p.zone)
}};
CREATE MACRO counted(n) AS n / pow(1000, floor(log10(n / 1e8) / 3));
CREATE MACRO split_time(s) AS CASE
    WHEN regexp_full_match(s, '{_ISO}') THEN {{
        day: left(s, 10),
        clock: epoch_us(try_cast(s AS TIMESTAMP)) % {DAY}000000 / 1e6,
        zone: if(suffix(s, 'Z'), 'Z', '')
    }}
    WHEN regexp_full_match(s, '{SERIAL}') THEN {{
        day: s[:5], clock: round({DAY} * ('0.' || s[7:])::DOUBLE), zone: ''
    }}
    WHEN regexp_full_match(s, '{EPOCH}') AND NOT regexp_matches(s, '{COMPACT}') THEN {{
        day: (floor(counted(replace(s, ',', '.')::DOUBLE) / {DAY})::INT
            + {(_ZERO - SERIAL_ZERO).days})::VARCHAR,
        clock: counted(replace(s, ',', '.')::DOUBLE) % {DAY},
        zone: 'Z'
    }}
    WHEN regexp_matches(s, '{STAMP}') THEN spelled(regexp_extract(
        s, '{STAMP}', ['day', 'hour', 'minute', 'second', 'half', 'zone']
    ))
    WHEN regexp_matches(s, '{COMPACT}') THEN spelled(struct_insert(regexp_extract(
        s, '{COMPACT}', ['day', 'hour', 'minute', 'second', 'zone']
    ), half := ''))
    ELSE {{day: s, clock: 0, zone: ''}}
END
"""


def time_rows(db: Database, hints: Hints, file_zone: str, series: str) -> None:
    """Make the view `timed`: the rows of `raw` that have a time, as `t`.

    `place` puts rows of the same time in order, and `skipped` marks a time that
    the clocks jumped over. `series` is what tells one sensor's rows from another's.
    """
    spellings = db.run(f"SELECT DISTINCT day, zone FROM raw LIMIT {MAX_DATES + 1}")
    if len(spellings) > MAX_DATES:
        raise ReplayError(
            f"The time column has over {MAX_DATES:,} different dates, or is not one. "
            "Name the right one with --time-column."
        )
    dates = read_dates({text for text, _ in spellings}, hints.date_order)
    days = [
        (text, zone, (day - _ZERO).days * DAY, *_offsets(day, zone or file_zone, hints))
        for text, zone in spellings
        if (day := dates.get(text)) and day.year in YEARS
    ]
    numbers = dict.fromkeys(("midnight", "early", "late", "first", "last"), "DOUBLE")
    db.put("days", days, day="VARCHAR", zone="VARCHAR", **numbers)
    dated = "(SELECT rowid AS row, * FROM raw) JOIN days USING (day, zone)"
    (trend,) = db.one(
        f"""SELECT sum(sign(last_time - first_time)) FROM (
            SELECT arg_min(midnight + clock, row) AS first_time,
                arg_max(midnight + clock, row) AS last_time
            FROM {dated} GROUP BY {series})"""
    )
    place = "-row" if (trend or 0) < 0 else "row"
    # When the clocks go back, an hour comes twice: the rows' order tells which.
    db.run(
        f"""CREATE OR REPLACE TABLE repeats AS SELECT row, true AS again FROM (
            SELECT *, clock < lag(clock) OVER hour OR (clock = lag(clock) OVER hour
                AND count(*) OVER (PARTITION BY {series}, midnight) = 2) AS back
            FROM {dated} WHERE early > late AND clock >= first AND clock < last
            WINDOW hour AS (PARTITION BY {series}, midnight ORDER BY {place}))
        QUALIFY bool_or(back) OVER (PARTITION BY {series}, midnight ORDER BY {place})"""
    )
    db.run(
        f"""CREATE OR REPLACE VIEW timed AS SELECT *, {place} AS place,
            early < late AND clock >= first AND clock < last AS skipped,
            midnight + CASE WHEN clock >= last OR again THEN clock - late
                WHEN skipped THEN last - late ELSE clock - early END AS t
        FROM {dated} LEFT JOIN repeats USING (row)"""
    )


def _offsets(day: date, zone: str, hints: Hints) -> tuple[float, float, int, int]:
    """Give a day's first and last offset, and the times of day that lie between."""
    if zone:
        offset = offset_seconds(zone, day.year, hints.zone)
        return offset, offset, 0, 0
    early = _offset(day, 0, hints.zone, fold=0)
    late = _offset(day, DAY - 1, hints.zone, fold=1)
    if early == late:
        return early, late, 0, 0
    unclear = [
        clock
        for clock in range(0, DAY, _QUARTER)
        if _offset(day, clock, hints.zone, fold=0)
        != _offset(day, clock, hints.zone, fold=1)
    ] or [0]
    return early, late, unclear[0], unclear[-1] + _QUARTER


def _offset(day: date, clock: int, zone: tzinfo, *, fold: int) -> float:
    wall = datetime.combine(day, time(), UTC) + timedelta(seconds=clock)
    return wall.timestamp() - wall.replace(tzinfo=zone, fold=fold).timestamp()
