"""Sensors, rules and alerts. Times are seconds since the epoch."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from .record import record


class Severity(StrEnum):
    """How much an alert matters, least first."""

    INFO = "info"
    WARNING = "warning"
    VARIABLE = "variable"
    ERROR = "error"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        """A number by which severities compare."""
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


class Kind(StrEnum):
    """What raised an alert."""

    BOUNDS = "bounds"
    STATE = "state"
    CONSUMABLE = "consumable"
    SILENT = "silent"
    REMINDER = "reminder"


class Side(StrEnum):
    """Which bound a reading has crossed."""

    NONE = "none"
    LOW = "low"
    HIGH = "high"


@record
class Sensor:
    """Whatever an alert is about; `key` tells it from every other.

    Rules also match `aliases` and `places`, the other names of the sensor and of
    its location. `related` are further entities that its name tells of. No model
    is told about a `private` sensor.
    """

    key: str
    name: str
    location: str | None = None
    device_id: str | None = None
    entity_id: str | None = None
    device_class: str | None = None
    unit: str | None = None
    aliases: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    private: bool = False

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """Every entity that one must be allowed to see, to hear of this."""
        return (self.entity_id, *self.related) if self.entity_id else self.related

    def moved(self, key: str, entity_id: str) -> Sensor:
        """Give the same sensor under a new key and entity id."""
        return replace(self, key=key, entity_id=entity_id)


@dataclass(frozen=True, slots=True, kw_only=True)
class Band:
    """Bounds outside which a reading has a severity; a bound itself is inside."""

    severity: Severity = Severity.WARNING
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Remedy:
    """An action that the owner allows in answer to an alert."""

    name: str
    action: str
    entity_ids: tuple[str, ...]
    data: dict[str, Any] = field(default_factory=dict)
    automatic: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """When a sensor is an alert: outside `bands` (mildest first), or in `states`.

    An `inverted` rule holds in every readable state but those. One that is not
    `graded` is a state rule whose author gave no severity.
    """

    name: str
    bands: tuple[Band, ...] = ()
    states: tuple[str, ...] = ()
    inverted: bool = False
    severity: Severity = Severity.WARNING
    graded: bool = True
    kind: Kind = Kind.BOUNDS
    unit: str | None = None
    location: str | None = None
    device_id: str | None = None
    hold_seconds: float = 0
    deadband: float | None = None
    meaning: str = ""
    remedies: tuple[Remedy, ...] = ()


@record
class Alert:
    """Something that needs a person, from the moment it began until it clears.

    Numbers are in the sensor's unit. `value` is the last reading outside the
    bounds `low` and `high`, `first` the earliest and `peak` the worst. An alert
    from a state has `state` instead. It is `easing` while the reading is back
    inside but close to the bound, and `unreadable` while the sensor is.
    """

    sensor: Sensor
    since: float
    severity: Severity = Severity.WARNING
    kind: Kind = Kind.BOUNDS
    side: Side = Side.NONE
    value: float | None = None
    first: float | None = None
    peak: float | None = None
    low: float | None = None
    high: float | None = None
    state: str | None = None
    meaning: str = ""
    easing: bool = False
    unreadable: bool = False
    rule: Rule | None = None

    @property
    def key(self) -> str:
        """The sensor's key: a sensor has one alert at a time."""
        return self.sensor.key

    @property
    def bound(self) -> float | None:
        """The bound that was crossed."""
        return self.low if self.side is Side.LOW else self.high

    @property
    def excess(self) -> float:
        """How far the reading is beyond the bound."""
        if self.value is None or self.bound is None:
            return 0
        return abs(self.value - self.bound)

    @property
    def remedies(self) -> tuple[Remedy, ...]:
        """What the owner allows in answer."""
        return self.rule.remedies if self.rule else ()


class Event(StrEnum):
    """What became of an alert; `regraded` is a change of severity, up or down."""

    RAISED = "raised"
    REGRADED = "regraded"
    WORSENED = "worsened"
    CLEARED = "cleared"


@dataclass(frozen=True, slots=True)
class Change:
    """One step in an alert's life; `reading` is the sensor's latest, if a number."""

    event: Event
    alert: Alert
    time: float
    reading: float | None = None


def reported_alert(
    sensor: Sensor,
    value: float,
    *,
    low: float | None,
    high: float | None,
    now: float,
    severity: Severity = Severity.WARNING,
) -> Alert:
    """Make the alert that another producer reports; it needs no rule and no wait."""
    side = Side.NONE
    if low is not None and value < low:
        side = Side.LOW
    elif high is not None and value > high:
        side = Side.HIGH
    return Alert(
        sensor=sensor,
        since=now,
        severity=severity,
        side=side,
        value=value,
        first=value,
        peak=value,
        low=low,
        high=high,
    )
