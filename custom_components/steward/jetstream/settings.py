"""What the service is told at its start. Light to import."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

if TYPE_CHECKING:
    from ..core.advisor.policy import Policy
    from ..core.advisor.reply import Ask
    from ..core.alerts.rules import RuleSet
    from ..core.phrasebook import Phrasebook

DEFAULT_SERVER = "nats://localhost:4222"
SENSOR_SUBJECT = "sensor.environmental.>"
MAX_MESSAGE_BYTES = 65_536
MAX_SENSORS = 50_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Access:
    """Where the servers are and how to log in; `servers` hold no secret."""

    servers: tuple[str, ...]
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    token: str | None = field(default=None, repr=False)
    creds: Path | None = None
    nkey: Path | None = None
    ca: Path | None = None
    cert: Path | None = None
    key: Path | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Names:
    """Streams and subjects; Steward's own begin with `group`."""

    sensor_stream: str = "sensors_environmental"
    sensor_subject: str | None = None
    config_subject: str = "config.climatecore"
    alerts_subject_prefix: str = "alerts.climatecore"
    alerts_stream: str = "alerts_climatecore"
    memory_subject: str = "memory.climatecore"
    memory_stream: str = "memory_climatecore"
    actions_subject: str = "notifications.climatecore"
    upstream_subject_prefix: str = "upstream.climatecore"
    upstream_stream: str = "synapsteward_cerebellum"
    group: str = "steward"

    @property
    def refused_subject(self) -> str:
        """Where messages that cannot be used are set aside."""
        return f"{self.group}.refused"

    def is_other_traffic(self, subject: str) -> bool:
        """Tell whether a subject is for something besides readings and alerts."""
        return subject in (
            self.config_subject,
            self.memory_subject,
            self.actions_subject,
        ) or subject.startswith(f"{self.upstream_subject_prefix}.")


@dataclass(frozen=True, slots=True)
class Share:
    """One of `count` parts of the sensors, numbered from 1."""

    number: int = 1
    count: int = 1

    def holds(self, key: str) -> bool:
        """Tell whether a sensor is in this part."""
        return crc32(key.encode()) % self.count == self.number - 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """Everything that the stages need."""

    names: Names
    policy: Policy
    book: Phrasebook
    rules: RuleSet
    ask: Ask | None = None
    language: str = "en"
    alerts: bool = True
    advice: bool = True
    share: Share = Share()
    replicas: int | None = None
    max_sensors: int = MAX_SENSORS
