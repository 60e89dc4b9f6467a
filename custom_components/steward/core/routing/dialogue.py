"""What Steward keeps about one conversation, in memory only."""

from collections import deque
from dataclasses import dataclass, field

REMEMBERED_EXCHANGES = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    """One finished turn.

    `entity_ids` are the entities that it acted on or was plainly about, and
    `understood` is false where nothing could make sense of it.
    """

    text: str
    reply: str
    from_person: bool
    local: bool
    understood: bool
    entity_ids: tuple[str, ...] = ()


@dataclass(slots=True)
class Dialogue:
    """The recent turns, newest last, and what the model has been sent once.

    `sent` gives, for each such text, its message's place in the history.
    """

    exchanges: deque[Exchange] = field(
        default_factory=lambda: deque(maxlen=REMEMBERED_EXCHANGES)
    )
    sent: dict[str, int] = field(default_factory=dict)

    @property
    def last(self) -> Exchange | None:
        """The turn before this one."""
        return self.exchanges[-1] if self.exchanges else None
