"""The readings of all the files, as one history."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ....core.alerts.rules import RuleBook
from ....core.errors import StewardError
from ..errors import ReplayError, listed, quoted
from .database import Database
from .gaps import find_gaps
from .hints import Hints
from .numbers import NUMBER_MACROS
from .rows import CELL_MACRO
from .sensors import Channel, Roster
from .table import Source, read_table
from .times import SPLIT_MACROS

# Time, channel number, value and, for a rule with states, the state. The value is
# NaN if it is unreadable, and None where a gap begins.
type Event = tuple[float, int, float | None, str | None]

# An unreadable value is NULL, with its text. A state is its text, with the value 0.
_SCHEMA = """
CREATE TABLE readings (
    t DOUBLE, file INT, place BIGINT, sensor INT, value DOUBLE, text VARCHAR
)"""


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    """Readings in a database, and what should be known about how they were read.

    `counts` holds the readable values of each channel.
    """

    db: Database
    channels: Sequence[Channel]
    counts: Sequence[int]
    start: float
    end: float
    gaps: int
    unreadable_rows: int
    unreadable_values: int
    unmatched_rules: Sequence[str]
    warnings: Sequence[str]

    def events(self) -> Iterator[list[Event]]:
        """Give every reading and gap in order of time, in batches."""
        keys = [channel.sensor.key.casefold() for channel in self.channels]
        by_name = sorted(range(len(keys)), key=keys.__getitem__)
        self.db.put("ranks", list(enumerate(by_name)), rank="INT", sensor="INT")
        return self.db.batches(
            """SELECT t, sensor, value, text FROM (
                SELECT * REPLACE (coalesce(value, 'NaN'::DOUBLE) AS value) FROM readings
                UNION ALL BY NAME SELECT t, sensor FROM gaps
            ) JOIN ranks USING (sensor) ORDER BY t, rank, file NULLS LAST, place"""
        )


def read_history(
    db: Database,
    paths: Sequence[Path],
    rules: RuleBook,
    hints: Hints,
    advance: Callable[[int], object] = lambda chars: None,
) -> History:
    """Read files, in any order, for the sensors that have a rule."""
    db.run(f"{_SCHEMA}; {CELL_MACRO}; {SPLIT_MACROS}; {NUMBER_MACROS}")
    roster = Roster(rules, hints.matches)
    sources = []
    for number, path in enumerate(sorted(set(paths))):
        try:
            sources.append(read_table(db, path, number, roster, hints, advance))
        except UnicodeError as err:
            raise ReplayError(
                f"{path}: This is not {hints.encoding} text. Save it as CSV in UTF-8, "
                "or give its encoding, such as --encoding cp1252 or --encoding utf-16."
            ) from err
        except OSError as err:
            raise ReplayError(f"{err.filename or path}: {err.strerror}.") from err
        except StewardError as err:
            raise ReplayError(f"{path}: {err}") from err
    if not roster.channels:
        raise ReplayError(_unmatched(roster))
    roster.tell_namesakes_apart()
    start, unreadable = db.one("SELECT min(t), count(*) - count(value) FROM readings")
    found = dict(db.run("SELECT sensor, count(value) FROM readings GROUP BY sensor"))
    counts = [found.get(number, 0) for number in range(len(roster.channels))]
    warnings = list(_warnings(db, sources, roster, counts, unreadable))
    if not any(counts):
        raise ReplayError(" ".join(warnings))
    stateful = [at for at, each in enumerate(roster.channels) if each.rule.states]
    find_gaps(db, sources, stateful, hints.max_gap_seconds)
    return History(
        db=db,
        channels=roster.channels,
        counts=counts,
        start=start,
        end=max(source.end for source in sources),
        gaps=db.one("SELECT count(*) FROM gaps")[0],
        unreadable_rows=sum(source.unreadable_rows for source in sources),
        unreadable_values=unreadable,
        unmatched_rules=roster.unmatched_rules(),
        warnings=warnings,
    )


def _unmatched(roster: Roster) -> str:
    rules = roster.unmatched_rules()
    text = f"No column matches the rule{'s' * (len(rules) > 1)} {listed(rules)}."
    if not roster.unruled:
        return text
    return f"{text} Use --match RULE=COLUMN with one of {listed(list(roster.unruled))}."


def _warnings(
    db: Database,
    sources: Sequence[Source],
    roster: Roster,
    counts: Sequence[int],
    unreadable: int,
) -> Iterator[str]:
    keys = [channel.sensor.key for channel in roster.channels]
    if roster.unmatched_rules():
        yield _unmatched(roster)
    if empty := [key for key, count in zip(keys, counts, strict=True) if not count]:
        yield f"There is no readable value for {listed(empty)}."
    if unreadable:
        example = db.one("SELECT min(text) FROM readings WHERE value IS NULL")[0]
        yield f"Unreadable values: {unreadable:,}, such as {quoted(example)}."
    for source in sources:
        if source.unreadable_rows:
            cause = f"they have {source.misfit}"
            if source.unreadable_time is not None:
                cause = f"one has the time {quoted(source.unreadable_time)}"
            count = source.unreadable_rows
            yield f"{source.path}: Unreadable rows: {count:,}; {cause}."
        if source.skipped_times:
            yield (
                f"{source.path}: Times that the clocks skipped in spring: "
                f"{source.skipped_times:,}. If the logger keeps no summer time, give "
                "a zone without it, such as --time-zone UTC."
            )
    overlaps = db.run(
        """SELECT DISTINCT sensor FROM (
            SELECT sensor, min(t) AS first, max(t) AS last
            FROM readings GROUP BY sensor, file)
        QUALIFY first < lag(last) OVER (PARTITION BY sensor ORDER BY first)"""
    )
    if names := sorted(keys[number] for (number,) in overlaps):
        yield (
            f"The files overlap in time for {listed(names)}. "
            "If these are different sensors, replay each file by itself."
        )
