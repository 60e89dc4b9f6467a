"""The kinds of argument that a command can declare."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
import math
import re

from ..errors import StewardError
from ..home.model import Area, Entity, Label
from ..home.query import Index, areas_on, parse_query, places_named
from ..home.sight import Sight
from ..text import inert, label_key, mentions
from . import times

_CHOICES_SHOWN = 12


class ArgumentError(StewardError):
    """A command was called wrongly; whoever ran it is shown its usage as well."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    """Who gives an argument, where and when."""

    sight: Sight
    index: Index
    now: datetime
    area_id: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Arg[T]:
    """A named argument; `read` gives its value or raises `ArgumentError`."""

    name: str
    read: Callable[[str, Setting], T]
    hint: str = ""
    required: bool = True

    def optional(self) -> Arg[T]:
        """Give the same argument, which may be left out."""
        return replace(self, required=False)

    @property
    def usage(self) -> str:
        """How the argument is shown in a command's usage."""
        shown = f"{self.name}={self.hint}"
        return shown if self.required else f"[{shown}]"


@dataclass(frozen=True, slots=True)
class Place:
    """An area, or a floor with its areas."""

    name: str
    areas: tuple[Area, ...]

    def holds(self, entity: Entity) -> bool:
        """Tell whether the entity is in this place."""
        return any(entity.area_id == area.area_id for area in self.areas)


def unknown(what: str, given: str, known: Iterable[str]) -> ArgumentError:
    """Word the error for a name that is not one of those known."""
    names = sorted(set(known))
    shown = ", ".join(inert(name, 60) for name in names[:_CHOICES_SHOWN]) or "none"
    more = f" and {len(names) - _CHOICES_SHOWN} more" if names[_CHOICES_SHOWN:] else ""
    return ArgumentError(f"No {what} {inert(given, 60)!r}. Known: {shown}{more}.")


def text(name: str, *, max_chars: int = 255) -> Arg[str]:
    """Take any words."""

    def read(given: str, setting: Setting) -> str:
        if len(given) > max_chars:
            raise ArgumentError(f"{name} may be at most {max_chars} characters.")
        return given

    return Arg(name, read)


def choice(name: str, *options: str) -> Arg[str]:
    """Take one of a few words, in any case."""

    def read(given: str, setting: Setting) -> str:
        for option in options:
            if label_key(option) == label_key(given):
                return option
        raise unknown(name, given, options)

    return Arg(name, read, "|".join(options))


def number(name: str, low: float, high: float) -> Arg[float]:
    """Take a number within bounds."""

    def read(given: str, setting: Setting) -> float:
        try:
            value = float(given.removesuffix("%").replace(",", "."))
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise ArgumentError(f"{name} must be a number from {low:g} to {high:g}.")
        return value

    return Arg(name, read, f"{low:g}-{high:g}")


def entity(name: str, query: str | None = None) -> Arg[Entity]:
    """Take the name or id of one entity that the speaker's model may see."""

    def read(given: str, setting: Setting) -> Entity:
        sight, home = setting.sight, setting.sight.home
        ids = setting.index.possible(parse_query(query)) if query else home.entities
        found = [e for e in sight.among(home.named(given)) if e.entity_id in ids]
        if not found:
            seen = sight.among(home.entities[entity_id] for entity_id in ids)
            pattern = label_key(given)
            found = [
                e
                for e in seen
                if pattern in label_key(e.name) and mentions(e.name, given)
            ]
            if not found:
                raise unknown(name, given, (e.name for e in seen))
        here = [e for e in found if e.area_id and e.area_id == setting.area_id]
        if len(found) > 1 and len(here) != 1:
            ids_shown = ", ".join(sorted(e.entity_id for e in found)[:_CHOICES_SHOWN])
            raise ArgumentError(f"{inert(given, 60)!r} could be {ids_shown}. Give one.")
        return (here or found)[0]

    return Arg(name, read)


def place(name: str = "room") -> Arg[Place]:
    """Take an area, a floor, or `here`."""

    def read(given: str, setting: Setting) -> Place:
        home = setting.sight.home
        for spelling in (given, re.sub(r"(?i)^(in )?(the )?", "", given)):
            if areas := places_named(spelling, home.areas):
                return Place(areas[0].name, tuple(areas))
            if floors := places_named(spelling, home.floors):
                return Place(floors[0].name, tuple(areas_on(home, floors)))
        if label_key(spelling) not in ("here", "thisroom"):
            known = [a.name for a in home.areas.values()]
            raise unknown(name, given, known + [f.name for f in home.floors.values()])
        if (area := home.areas.get(setting.area_id or "")) is None:
            raise ArgumentError("The speaker's room is not known. Ask which room.")
        return Place(area.name, (area,))

    return Arg(name, read)


def label(name: str, query: str) -> Arg[Label]:
    """Take a label that some visible entity of the query carries."""

    def read(given: str, setting: Setting) -> Label:
        home = setting.sight.home
        seen = setting.sight.among(setting.index.pick(parse_query(query)))
        keys = {key for each in seen for key in each.labels} & home.labels.keys()
        if label_key(given) in keys:
            return home.labels[label_key(given)]
        close = [key for key in keys if mentions(home.labels[key].name, given)]
        if len(close) != 1:
            raise unknown(name, given, (home.labels[key].name for key in keys))
        return home.labels[close[0]]

    return Arg(name, read)


def several[T](each: Arg[T]) -> Arg[list[T]]:
    """Take one or more values, with commas between them."""

    def read(given: str, setting: Setting) -> list[T]:
        try:
            return [each.read(given, setting)]
        except ArgumentError:
            parts = list(filter(None, map(str.strip, re.split(",| and ", given))))
            if not 1 < len(parts) <= 2 * _CHOICES_SHOWN:
                raise
            return [each.read(part, setting) for part in parts]

    return Arg(each.name, read, each.hint or "a,b")


def duration(name: str) -> Arg[timedelta]:
    """Take a length of time, such as `2h` or `1 hour 30 minutes`."""

    def read(given: str, setting: Setting) -> timedelta:
        if (found := times.read_span(given.lower())) is None:
            raise ArgumentError(f"{name} must be like 30m, 2h or 3d, up to ten years.")
        return found

    return Arg(name, read, "2h")


def day(name: str) -> Arg[date]:
    """Take `today`, `tomorrow`, a weekday (the coming one) or an ISO date."""

    def read(given: str, setting: Setting) -> date:
        if (found := times.read_day(given.lower(), setting.now.date())) is None:
            raise ArgumentError(f"{name} must be today, a weekday or YYYY-MM-DD.")
        return found

    return Arg(name, read)


def moment(name: str) -> Arg[date | datetime]:
    """Take a day, with or without a time, or `in 2h`; times are the home's."""

    def read(given: str, setting: Setting) -> date | datetime:
        try:
            found = times.read_moment(given.lower(), setting.now)
        except (ValueError, OverflowError):
            found = None
        if found is None:
            raise ArgumentError(
                f"{name} must be like 'friday 17:00' or YYYY-MM-DD HH:MM."
            )
        return found

    return Arg(name, read)
