"""What the user has said about the files."""

from dataclasses import dataclass
from datetime import UTC, tzinfo


@dataclass(frozen=True, slots=True, kw_only=True)
class Hints:
    """Whatever is left unset is taken from each file.

    `matches` pairs a rule's name with a pattern of column names.
    """

    zone: tzinfo = UTC
    encoding: str = "utf-8"
    date_order: str | None = None
    decimal: str | None = None
    time_columns: tuple[str, ...] = ()
    matches: tuple[tuple[str, str], ...] = ()
    max_gap_seconds: float | None = None
