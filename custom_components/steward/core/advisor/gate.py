"""Whether an alert goes to people now. No model has a say in this."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf

from ..alerts.model import Alert, Kind, Severity
from .case import Case, Mark
from .policy import DAY, Policy

MAX_DOUBLINGS = 5
# Something grave that came back this often in quick succession is flapping.
FLAP_ROUNDS = 3
FLAP_SECONDS = 300
# A grave alert that stayed away this long is over, and its return is a new one.
SETTLE_SECONDS = 60
EASING_SECONDS = 300


class Silence(StrEnum):
    """Why people were not told."""

    MUTED = "muted"
    SNOOZED = "snoozed"
    ACKNOWLEDGED = "acknowledged"
    IN_CONVERSATION = "in_conversation"
    TOLD_RECENTLY = "told_recently"
    FLAPPING = "flapping"
    EASING = "easing"
    QUIET_HOURS = "quiet_hours"
    HOURLY_CAP = "hourly_cap"
    DECLINED = "declined"
    CLEARED = "cleared"


@dataclass(frozen=True, slots=True)
class Hold:
    """A reason to wait, and when to look again."""

    reason: Silence
    until: float = inf


def is_grave(severity: Severity) -> bool:
    """Tell whether people hear of this severity whatever the hour or the model."""
    return severity in (Severity.ERROR, Severity.CRITICAL)


def reason_to_hold(case: Case, now: float, policy: Policy) -> Hold | None:
    """Say why an open alert should wait, or return None to let it through."""
    alert, severity = case.alert, case.severity
    if case.covers(case.muted):
        return Hold(Silence.MUTED)
    if case.acknowledged:
        return Hold(Silence.ACKNOWLEDGED)
    if until := case.snooze_end(now):
        return Hold(Silence.SNOOZED, until)
    if severity is Severity.INFO or (
        severity is Severity.WARNING and alert.kind is Kind.STATE
    ):
        return Hold(Silence.IN_CONVERSATION)
    if (hold := _repeat_hold(case, policy)) and hold.until > now:
        return hold
    if is_grave(severity):
        return None
    if until := policy.quiet_until(now):
        return Hold(Silence.QUIET_HOURS, until)
    if alert.easing and (case.held or case.mark):
        return Hold(Silence.EASING, now + EASING_SECONDS)
    return None


def reopened(case: Case, alert: Alert, now: float, policy: Policy) -> Case:
    """Open a new alert; one that stayed away for long enough is news again."""
    case = replace(case, alert=alert, active=True)
    mark = case.mark
    if mark and mark.cleared_at is not None:
        away = max(3 * DAY, min(_warning_wait(mark, policy), 14 * DAY))
        if now - mark.cleared_at > away:
            return case.marked(None)
        if is_grave(mark.severity) and now >= mark.cleared_at + SETTLE_SECONDS:
            return case.marked(replace(mark, rounds=min(mark.rounds, FLAP_ROUNDS - 1)))
    return case


def considered(case: Case, now: float, policy: Policy) -> tuple[Mark, ...]:
    """Give a case's marks once its open alert has been told or declined."""
    alert, old, severity = case.alert, case.mark, case.severity
    rounds = 1
    if old and is_grave(severity) and is_grave(old.severity):
        if now - old.time <= 2 * FLAP_SECONDS:
            rounds = old.rounds + (old.cleared_at is not None)
    elif old and not is_grave(severity) and not is_grave(old.severity):
        rounds = old.rounds + (now >= old.time + _warning_wait(old, policy))
    mark = Mark(
        side=alert.side,
        time=now,
        severity=severity,
        excess=alert.excess,
        rounds=rounds,
    )
    return case.marks_with(mark)


def flapping_until(case: Case) -> float:
    """Give the time before which a return of the alert would not be told, or 0."""
    mark = case.mark
    if not (mark and is_grave(mark.severity) and mark.rounds >= FLAP_ROUNDS):
        return 0
    if mark.cleared_at and not case.active:
        return min(mark.time + FLAP_SECONDS, mark.cleared_at + SETTLE_SECONDS)
    return mark.time + FLAP_SECONDS


def outran_the_model(case: Case, now: float) -> bool:
    """Tell whether an error is back that had just cleared before anybody was told."""
    if case.severity is not Severity.ERROR or not case.episodes:
        return False
    last, mark = case.episodes[-1], case.mark
    return now - last.end < FLAP_SECONDS and (mark is None or mark.time < last.start)


def _repeat_hold(case: Case, policy: Policy) -> Hold | None:
    mark, severity = case.mark, case.severity
    if mark is None or severity.rank > mark.severity.rank:
        return None
    if is_grave(severity):
        if mark.cleared_at is not None:
            until = flapping_until(case)
            return Hold(Silence.FLAPPING, until) if until else None
        critical = severity is Severity.CRITICAL
        wait = (
            policy.critical_repeat_seconds if critical else policy.error_repeat_seconds
        )
    elif is_much_worse(case.alert, mark.excess):
        return None
    else:
        wait = _warning_wait(mark, policy)
    return Hold(Silence.TOLD_RECENTLY, mark.time + wait)


def _warning_wait(mark: Mark, policy: Policy) -> float:
    return policy.warning_repeat_seconds * (1 << min(mark.rounds - 1, MAX_DOUBLINGS))


def is_much_worse(alert: Alert, excess: float) -> bool:
    """Twice as far out as before, and by an amount that a person would notice."""
    if alert.low is not None and alert.high is not None:
        noticeable = (alert.high - alert.low) / 3
    else:
        noticeable = abs(alert.bound or 0) / (2 if alert.kind is Kind.CONSUMABLE else 5)
    return alert.excess - excess > max(excess, noticeable)
