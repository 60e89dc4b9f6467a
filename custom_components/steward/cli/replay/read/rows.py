"""Loading a file's lines into the table `raw`, a part at a time."""

from collections.abc import Iterator, Sequence
from itertools import islice
import re
from typing import TextIO

from ..errors import ReplayError
from .database import Database
from .layout import DETAILS, HEAD_LINES, Layout
from .spaces import tabbed_rows
from .time_columns import TimeColumns

MAX_LINE_CHARS = 100_000
_PART_CHARS = 4_000_000
_BLANK_LINE = re.compile(r'\n(?:[ \t,;|"]*+|```\w*)(?=\n)')
_OPEN_QUOTE = re.compile(r'(\n[^"\n]*+(?:"[^"\n]*+"[^"\n]*+)*+)"')

CELL_MACRO = """
CREATE MACRO cell(s) AS CASE
    WHEN ascii(s) BETWEEN 35 AND 126 AND NOT (suffix(s, ' ') OR suffix(s, '"')
        OR suffix(s, chr(9)) OR suffix(s, chr(160))) THEN s
    ELSE trim(coalesce(s, ''), ' "' || chr(9) || chr(160)) END"""


def read_head(file: TextIO) -> list[str]:
    """Give the lines from which the layout is worked out."""
    head = list(islice(iter(lambda: _line(file), ""), HEAD_LINES))
    if (filled := sum(bool(line.strip()) for line in head)) < 2:
        raise ReplayError(
            "The file has one line, and so no readings."
            if filled
            else "The file is empty."
        )
    return [head[0].removeprefix("\ufeff"), *head[1:]]


def parts(start: str, file: TextIO) -> Iterator[str]:
    """Give `start` and the rest of the file, in parts that end with a line."""
    yield start + file.read(_PART_CHARS) + _line(file)
    while part := file.read(_PART_CHARS) + _line(file):
        yield part


def _line(file: TextIO) -> str:
    line = file.readline(MAX_LINE_CHARS + 1)
    if "\0" in line:
        raise UnicodeError
    if len(line) > MAX_LINE_CHARS:
        raise ReplayError(f"A line is over {MAX_LINE_CHARS:,} characters long.")
    return line


def load_part(
    db: Database, part: str, layout: Layout, columns: Sequence[int], *, first: bool
) -> int:
    """Add lines to `raw`, and tell how many were not empty.

    A row has its time in pieces, its details, and the columns' values as `texts`.
    """
    if layout.field:
        part = tabbed_rows(part, layout.field, len(layout.names))
    # A row is a line, so that one stray quote cannot swallow the rows after it.
    text = _BLANK_LINE.sub("", f"\n{part}\n")
    text = _OPEN_QUOTE.sub(r"\1", text)[1:] if '"' in text else text[1:]
    scratch = db.folder / "part.csv"
    scratch.write_text(text, encoding="utf-8", newline="\n")
    details = ", ".join(
        f"cell(c{layout.roles[role]}) AS {role}"
        for role in DETAILS
        if role in layout.roles
    )
    # Two columns more than the header has, to catch rows whose fields have slipped.
    width = len(layout.names)
    types = ", ".join(f"c{at}: 'VARCHAR'" for at in range(width + 2))
    db.run(
        f"""{"CREATE OR REPLACE TABLE raw AS" if first else "INSERT INTO raw"}
        SELECT unnest(time), * EXCLUDE (time, stamp) FROM (
            SELECT split_time(stamp) AS time, * FROM (
                SELECT {_stamp(layout.times)} AS stamp,
                    [{", ".join(f"cell(c{at})" for at in columns)}]::VARCHAR[] AS texts,
                    {details}
                FROM read_csv(?, delim = ?, columns = {{{types}}}, header = false,
                    auto_detect = false, quote = '"', escape = '"', new_line = '\\n',
                    strict_mode = false, null_padding = true, ignore_errors = true,
                    hive_partitioning = false, parallel = false)
                WHERE concat(c{width}, c{width + 1}) = ''
                    OR cell(concat(c{width}, c{width + 1})) = ''))""",
        str(scratch),
        layout.separator,
    )
    return text.count("\n")


def _stamp(times: TimeColumns) -> str:
    """Give the SQL that puts a row's time together."""
    if len(times.places) == 1:
        return f"cell(c{times.date[0]})"
    # A program that has only one type of number writes the year as 2027.0.
    cells = {
        at: rf"regexp_replace(cell(c{at}), '^(\d+)[.,]0$', '\1')" for at in times.places
    }
    date = " || '-' || ".join(cells[at] for at in times.date)
    if not times.clock:
        return date
    clock, *smaller = (f"nullif({cells[at]}, '')" for at in times.clock)
    for part in smaller:
        clock += rf" || ':' || regexp_replace({part}, '^\d\b', '0\0')"
    day = f"regexp_replace({date}, '[ T]0?0:00(:00)?$', '')"
    return rf"coalesce({day} || ' ' || regexp_replace({clock}, '^\d\d?$', '\0:00'), '')"
