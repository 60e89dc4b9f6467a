"""What the advisor asks, hears and says."""

from __future__ import annotations

from dataclasses import dataclass

from ..alerts.model import Alert, Remedy, Severity


@dataclass(frozen=True, slots=True, kw_only=True)
class Recommendation:
    """A model's valid reply; an empty `action` declines."""

    action: str
    priority: int = 1
    reason: str = ""
    remedy: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """How a consultation ended; with no recommendation, `failure` says why."""

    recommendation: Recommendation | None = None
    failure: str = ""
    calls: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Consultation:
    """Alerts, gravest first, on which the model is to be asked within a deadline."""

    alerts: tuple[Alert, ...]
    time: float
    deadline_seconds: float
    follow_up_keys: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """A remedy for one alert: run at once if `automatic`, else on a tap."""

    key: str
    remedy: Remedy
    automatic: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice:
    """One notification, about alerts of one severity.

    `title` is the model's action, or plain words. `message` is the facts, from
    code, and then the model's `reason`. `advice_id` comes out the same if the
    advice is made again after a crash. `silent` advice makes no sound.
    """

    advice_id: str
    time: float
    severity: Severity
    priority: int
    title: str
    message: str
    alerts: tuple[Alert, ...]
    reason: str = ""
    by_model: bool = False
    silent: bool = False
    follow_up: bool = False
    offer: Offer | None = None
