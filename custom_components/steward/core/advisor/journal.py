"""What the advisor said lately, and why it kept quiet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..alerts.model import Severity
from ..phrasebook import Phrasebook
from .advice import Recommendation
from .case import Case
from .facts import facts
from .gate import Silence
from .policy import DAY

KEEP_SECONDS = 2 * DAY
MAX_ENTRIES = 200
MAX_NAMED = 12


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """Advice that was given or, with a `silence`, withheld.

    `keys` holds the first few of `count` alerts, and `facts` describes them.
    `action` and `reason` are the model's words; `failure` is why there are none.
    """

    time: float
    facts: str = ""
    keys: tuple[str, ...] = ()
    count: int = 1
    severity: Severity = Severity.WARNING
    silence: Silence | None = None
    action: str = ""
    reason: str = ""
    priority: int = 1
    failure: str = ""
    private: bool = False


def entry_for(
    cases: Sequence[Case],
    now: float,
    book: Phrasebook,
    *,
    silence: Silence | None = None,
    words: Recommendation | None = None,
    priority: int = 1,
    failure: str = "",
) -> Entry:
    """Describe what was said, or not said, about some cases."""
    alerts = [case.alert for case in cases]
    return Entry(
        time=now,
        facts=facts(alerts, book),
        keys=tuple(alert.key for alert in alerts[:MAX_NAMED]),
        count=len(alerts),
        severity=max((case.severity for case in cases), key=lambda s: s.rank),
        silence=silence,
        action=words.action if words else "",
        reason=words.reason if words else "",
        priority=priority,
        failure=failure,
        private=any(alert.sensor.private for alert in alerts),
    )


class Journal:
    """The entries of the last two days, oldest first; `version` rises with each."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries = list(entries)[-MAX_ENTRIES:]
        self.version = 0

    def add(self, entry: Entry) -> None:
        """Write an entry; when full, silences make room before advice does."""
        entries = self._entries = [*self.entries(entry.time), entry]
        if len(entries) > MAX_ENTRIES:
            older = entries[: MAX_ENTRIES * 3 // 4]
            entries.remove(next((e for e in older if e.silence), entries[0]))
        self.version += 1

    def rename(self, old: str, new: str) -> None:
        """Follow a sensor to its new key."""
        self._entries = [
            replace(each, keys=tuple(new if key == old else key for key in each.keys))
            if old in each.keys
            else each
            for each in self._entries
        ]
        self.version += 1

    def entries(self, now: float) -> list[Entry]:
        """List what is still remembered."""
        return [each for each in self._entries if each.time > now - KEEP_SECONDS]
