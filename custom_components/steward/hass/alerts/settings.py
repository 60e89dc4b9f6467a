"""The owner's choices about alerts, read from the config entry."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import time
from typing import Any, Self

from homeassistant.util import dt as dt_util

from ...core.advisor.policy import Policy, QuietHours

_LULL_SECONDS = 1
_GATHER_SECONDS = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class AlertSettings:
    """Each field is an option's key."""

    quiet_hours: bool = True
    quiet_start: str = "22:00:00"
    quiet_end: str = "07:00:00"
    persistent_notification: bool = True
    notify_admin_phones: bool = True
    notify_phones: tuple[str, ...] = ()
    notify_entities: tuple[str, ...] = ()
    announce_on: tuple[str, ...] = ()
    default_alerts: bool = True
    silent_minutes: int = 15
    critical_repeat_minutes: int = 5
    error_repeat_hours: int = 4
    warning_repeat_hours: int = 24
    advisor_uses_model: bool = True
    advisor_ai_task: str | None = None
    advisor_calls_per_hour: int = 12
    advisor_deadline_seconds: int = 30
    weekly_review: bool = True

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Read the stored options, with defaults for those not set."""
        chosen: dict[str, Any] = {
            each.name: tuple(value) if isinstance(value, list) else value
            for each in fields(cls)
            if (value := options.get(each.name)) is not None
        }
        return cls(**chosen)

    def policy(self, agent: str | None) -> Policy:
        """Give the advisor's policy, in the home's time zone."""
        start, end = (
            dt_util.parse_time(t) or time() for t in (self.quiet_start, self.quiet_end)
        )
        return Policy(
            zone=dt_util.get_default_time_zone(),
            quiet_hours=QuietHours(start, end) if self.quiet_hours else None,
            has_model=self.advisor_uses_model and bool(agent or self.advisor_ai_task),
            critical_repeat_seconds=self.critical_repeat_minutes * 60,
            error_repeat_seconds=self.error_repeat_hours * 3600,
            warning_repeat_seconds=self.warning_repeat_hours * 3600,
            calls_per_hour=self.advisor_calls_per_hour,
            lull_seconds=_LULL_SECONDS,
            gather_seconds=_GATHER_SECONDS,
            deadline_seconds=self.advisor_deadline_seconds,
        )
