"""Putting alerts, and a model's words if there are any, into one piece of advice."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2s

from ..alerts.model import Alert, Severity
from ..phrasebook import Phrasebook
from ..text import fold
from .advice import Advice, Offer, Recommendation
from .case import Case
from .facts import facts, plain_title

_LEAST_PRIORITY = {Severity.CRITICAL: 3, Severity.ERROR: 2}


def write_advice(
    cases: Sequence[Case],
    severity: Severity,
    words: Recommendation | None,
    *,
    now: float,
    book: Phrasebook,
    quiet: bool,
    follow_up: bool = False,
) -> Advice:
    """Write the advice for cases that have not yet been marked as told of it."""
    alerts = tuple(case.alert for case in cases)
    identity = sorted((c.alert.key, c.alert.since, c.advised) for c in cases)
    message = facts(alerts, book)
    return Advice(
        advice_id=blake2s(ascii(identity).encode(), digest_size=12).hexdigest(),
        time=now,
        severity=severity,
        priority=max(_LEAST_PRIORITY.get(severity, 1), words.priority if words else 1),
        title=words.action if words else plain_title(alerts, severity, book),
        message=f"{message}\n{words.reason}" if words and words.reason else message,
        alerts=alerts,
        reason=words.reason if words else "",
        by_model=words is not None,
        silent=follow_up or (quiet and severity is not Severity.CRITICAL),
        follow_up=follow_up,
        offer=_offer(alerts, words),
    )


def _offer(alerts: Sequence[Alert], words: Recommendation | None) -> Offer | None:
    listed = [(alert.key, remedy) for alert in alerts for remedy in alert.remedies]
    for key, remedy in listed:
        if words is None or fold(words.remedy) == fold(remedy.name):
            return Offer(key=key, remedy=remedy, automatic=remedy.automatic)
    # The model chose none of them, so it is left to a person.
    return Offer(key=listed[0][0], remedy=listed[0][1]) if listed else None
