"""Wording a day, and finding a meal or a task by what somebody called it."""

from collections.abc import Callable, Iterable
from datetime import date, datetime

from ..terms import is_unspaced, terms
from ..text import fold

_NEAR = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_YEAR_SHOWN_FROM_DAYS = 180
_SHORTEST_STEM = 4


def day_name(day: date, today: date) -> str:
    """Word a day so that nobody has to count: `tomorrow`, `Tue 5 Jan`."""
    days = (day - today).days
    year = f" {day.year}" if abs(days) > _YEAR_SHOWN_FROM_DAYS else ""
    return _NEAR.get(days) or f"{day:%a} {day.day} {day:%b}{year}"


def moment_name(moment: date, today: date) -> str:
    """Word a day, with its time if it has one."""
    if isinstance(moment, datetime):
        return f"{day_name(moment.date(), today)} {moment:%H:%M}"
    return day_name(moment, today)


def called[T](given: str, among: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """Give those with exactly this name, or else those whose names hold its words."""
    named = [(each, name(each)) for each in among]
    key = fold(given) or given.strip()
    if exact := [each for each, its in named if (fold(its) or its.strip()) == key]:
        return exact
    wanted = terms(given)
    return [each for each, its in named if wanted and _holds(fold(its), wanted)]


def _holds(name: str, wanted: Iterable[str]) -> bool:
    # A longer word may be part of a compound, or lack its ending.
    return all(
        word in name
        if is_unspaced(word) or (len(word) >= _SHORTEST_STEM and word.isalpha())
        else f" {word} " in f" {name} "
        for word in wanted
    )
