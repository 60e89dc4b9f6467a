"""The recent requests, kept in memory for the panel and the sensors."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from ...core.briefing.block import Block

KEPT_REQUESTS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One finished request; `chars` counts the fixed part and the briefing."""

    time: datetime
    text: str
    reply: str
    local: bool
    understood: bool
    reason: str
    seconds: float
    chars: int
    profile: str
    user_id: str | None
    area_id: str | None
    tools: Sequence[str]
    shown: Sequence[Block]
    private: bool


class Records:
    """A bounded list of records, newest last."""

    def __init__(self) -> None:
        self.recent: deque[Record] = deque(maxlen=KEPT_REQUESTS)
        self._listeners: list[Callable[[Record], None]] = []

    def add(self, record: Record) -> None:
        """Keep a record, and tell the listeners."""
        self.recent.append(record)
        for listener in self._listeners:
            listener(record)

    def subscribe(self, listener: Callable[[Record], None]) -> Callable[[], None]:
        """Call the listener after each request."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)
