"""What other parts hand to the alerts part, and get from it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from ...core.alerts.model import Alert, Severity
from ...core.home.sight import Sight


@dataclass(frozen=True, slots=True, kw_only=True)
class Reminder:
    """Something that a skill wants people to know, for as long as it holds.

    `key` is unique within its source and names one occurrence, such as a task and
    its due date. `text` is one line in the home's language. `entity_ids` are all
    the entities that it tells of: only those who may see them all hear it.
    """

    key: str
    text: str
    entity_ids: tuple[str, ...] = ()
    severity: Severity = Severity.WARNING


@dataclass(frozen=True, slots=True, kw_only=True)
class ActiveAlert:
    """An open alert; `text` states it in the home's language.

    `held` is why people are not being told of it at the moment.
    """

    alert: Alert
    severity: Severity
    text: str
    acknowledged: bool = False
    snoozed_until: datetime | None = None
    muted: bool = False
    held: str | None = None

    @property
    def key(self) -> str:
        """The name by which to acknowledge, snooze or mute it."""
        return self.alert.key

    @property
    def entity_id(self) -> str | None:
        """The entity that it is about, if there is one."""
        return self.alert.sensor.entity_id

    def seen_by_model(self, sight: Sight) -> bool:
        """Tell whether this speaker's model may be told more than its severity."""
        return all(map(sight.get, self.alert.sensor.entity_ids))

    def readable(self, sight: Sight) -> bool:
        """Tell whether the speaker may be told of it."""
        return all(map(sight.may_read, self.alert.sensor.entity_ids))
