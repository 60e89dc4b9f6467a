"""Ranking tasks and events. Times are in the home's zone."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from enum import StrEnum

SOON_DAYS = 7
# When a task that has a day but no time is first brought up.
REMINDED_AT = time(9)


class Urgency(StrEnum):
    """The parts of a briefing, in order; the value is the heading."""

    OVERDUE = "Overdue"
    TODAY = "Today"
    TOMORROW = "Tomorrow"
    SOON = f"Next {SOON_DAYS} days"
    LATER = "Later"
    UNDATED = "No date"


def day_of(moment: date) -> date:
    """Drop the time, if there is one."""
    return moment.date() if isinstance(moment, datetime) else moment


def urgency(due: date | None, now: datetime) -> Urgency:
    """Say how pressing a task is; one with no time is due all day."""
    if due is None:
        return Urgency.UNDATED
    days = (day_of(due) - now.date()).days
    if days < 0 or (isinstance(due, datetime) and due.timestamp() < now.timestamp()):
        return Urgency.OVERDUE
    if days <= 1:
        return Urgency.TOMORROW if days else Urgency.TODAY
    return Urgency.SOON if days <= SOON_DAYS else Urgency.LATER


def rank(due: date | None) -> tuple[date, time]:
    """Order by day, and within a day what has a time first."""
    if isinstance(due, datetime):
        return due.date(), due.time()
    return due or date.max, time.max


def reminded_from(due: date, now: datetime) -> datetime:
    """Give the time from which people are reminded of a task."""
    if isinstance(due, datetime):
        return due
    return datetime.combine(due, REMINDED_AT, now.tzinfo)


def postponed(old: date | None, new: date) -> date:
    """Keep a task's time of day when it is given only a new day."""
    if isinstance(old, datetime) and not isinstance(new, datetime):
        return old + timedelta((new - old.date()).days)
    return new
