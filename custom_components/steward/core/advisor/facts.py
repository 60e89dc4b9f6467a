"""Alerts in plain words. Names, values and units come from here, never a model."""

from __future__ import annotations

from collections.abc import Sequence

from ..alerts.model import Alert, Kind, Sensor, Severity, Side
from ..phrasebook import Phrasebook
from ..text import mentions
from ..units import amount, convert

MAX_LISTED = 12
_MAX_NAME_CHARS = 255


def subject(sensor: Sensor) -> str:
    """Name a sensor, with its location unless the name holds it."""
    name, place = one_line(sensor.name), one_line(sensor.location or "")
    return f"{name} ({place})" if place and not mentions(name, place) else name


def one_line(text: str, limit_chars: int = _MAX_NAME_CHARS) -> str:
    """Keep text to one line, so that it cannot pass for another fact."""
    line = " ".join(text.split())
    return line if len(line) <= limit_chars else line[: limit_chars - 1] + "…"


def unit_of(alert: Alert) -> str | None:
    """Give the unit of an alert's numbers."""
    return alert.sensor.unit or (alert.rule.unit if alert.rule else None)


def fact(alert: Alert, book: Phrasebook) -> str:
    """Say what is the matter, in one line."""
    name, unit = subject(alert.sensor), unit_of(alert)
    if alert.kind is Kind.SILENT:
        return book.say("alerts.silent", name=name)
    if alert.value is not None and alert.bound is not None and alert.side != Side.NONE:
        value, bound = (_spoken(n, unit, book) for n in (alert.value, alert.bound))
        if value == bound:
            value, bound = (
                amount(n, unit, exact=True) for n in (alert.value, alert.bound)
            )
        line = book.say(f"alerts.{alert.side}", name=name, value=value, bound=bound)
    elif alert.value is not None:
        line = f"{name}: {amount(alert.value, unit)}"
    elif alert.state is not None:
        key = f"alerts.state_{alert.sensor.device_class}_{alert.state}"
        word = book.replies.get(key) or book.replies.get(f"alerts.state_{alert.state}")
        line = f"{name}: {word or one_line(alert.state)}"
    else:
        line = name
    if alert.meaning:
        line += f" – {one_line(alert.meaning)}"
    return book.say("alerts.unreadable", fact=line) if alert.unreadable else line


def _spoken(value: float, unit: str | None, book: Phrasebook) -> str:
    """Write a value as it was reported, but a long time in hours or days."""
    if unit not in ("ms", "s", "min"):
        return amount(value, unit)
    if (days := convert(value, unit, "d")) >= 2:
        return book.say("alerts.days", count=amount(round(days, 1)))
    if (hours := convert(value, unit, "h")) >= 2:
        return amount(round(hours, 1), "h")
    return amount(value, unit)


def facts(alerts: Sequence[Alert], book: Phrasebook, limit: int = MAX_LISTED) -> str:
    """List alerts a line each, and count those that do not fit."""
    lines = [fact(alert, book) for alert in alerts[:limit]]
    if len(alerts) > limit:
        lines.append(book.say("alerts.more", count=len(alerts) - limit))
    return "\n".join(lines)


def plain_title(alerts: Sequence[Alert], severity: Severity, book: Phrasebook) -> str:
    """Head a notification when there are no words from a model."""
    if len(alerts) > 1:
        what = book.say("alerts.several", count=len(alerts))
    else:
        what = subject(alerts[0].sensor)
    reminders = all(alert.kind is Kind.REMINDER for alert in alerts)
    mild = severity.rank < Severity.ERROR.rank
    heading = "reminder" if reminders and mild else severity.value
    return book.say(f"alerts.title_{heading}", what=what)
