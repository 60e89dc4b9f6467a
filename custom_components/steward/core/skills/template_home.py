"""The home as a console sees it: Home Assistant's usual functions, within one sight."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
import re
from typing import Any

from ..home.describe import state_word
from ..home.model import UNREADABLE, Area, Entity, Home
from ..home.query import Index, parse_query, places_named
from ..home.sight import Sight
from ..text import inert, label_key
from ..units import span
from .template_values import FILTERS

HOME_TESTS = ("is_state", "is_state_attr", "has_value")
HOME_FILTERS = (
    *HOME_TESTS, "states", "state_attr", "expand", "area_name", "area_entities",
    "label_entities", "as_datetime", "as_local", "as_timestamp", "relative_time",
    "time_since", "time_until", "today_at", "timestamp_custom", "timestamp_local",
    "area_id", "labels", "label_name", "state_translated",
)  # fmt: skip
NAMES = frozenset(
    {
        *HOME_FILTERS,
        "entities",
        "index",
        "now",
        "utcnow",
        "timedelta",
        "strptime",
        "areas",
    }
    | {"iif", "is_number", "float", "int", "bool", "min", "max"}
    | {"average", "median", "slugify"}
)
_MAX_TIME_FORMAT_CHARS = 100
# These let whoever holds them fetch a camera's picture.
_SECRET_ATTRIBUTES = frozenset(
    {"access_token", "entity_picture", "entity_picture_local"}
)


def _time_of_day(text: str) -> time:
    return time.fromisoformat(":".join(part.zfill(2) for part in text.split(":")))


def _format(form: str) -> str:
    if len(form) > _MAX_TIME_FORMAT_CHARS or re.search(r"\d{3}", form):
        raise ValueError("a format is too wide")
    return form


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenState:
    """A copy of a state, from which nothing else can be reached."""

    entity_id: str
    domain: str
    name: str
    area: str | None
    state: str
    state_with_unit: str
    attributes: Mapping[str, Any]
    last_changed: datetime
    last_updated: datetime

    @property
    def object_id(self) -> str:
        """The entity id without its domain."""
        return self.entity_id.partition(".")[2]

    def __repr__(self) -> str:
        return f"{self.name}: {self.state_with_unit}"


class _States:
    """`states('light.desk')`, `states.light.desk`, `states.light` and `states`."""

    def __init__(self, view: View, domain: str = "") -> None:
        self._view = view
        self._domain = domain

    def __call__(
        self, entity_id: str, rounded: bool = False, with_unit: bool = False
    ) -> str:
        if (seen := self._view.get(entity_id)) is None:
            return "unknown"
        return seen.state_with_unit if with_unit else seen.state

    def __getitem__(self, name: str) -> object:
        if self._domain or "." in name:
            return self._view.get(f"{self._domain}.{name}".lstrip("."))
        return _States(self._view, name)

    def __iter__(self) -> Iterator[SeenState]:
        return iter(self._view.expand(self._view.ids_in(self._domain)))

    def __len__(self) -> int:
        return len(self._view.ids_in(self._domain))


class View:
    """What one rendering may read; it can run in a thread while the home changes."""

    def __init__(self, sight: Sight, now: datetime, own: Iterable[Entity]) -> None:
        self._sight = sight
        self._now = now
        self._own = [entity.entity_id for entity in own]
        self._entities = dict(sight.home.entities)
        self._index: Index | None = None
        self._seen: dict[str, SeenState | None] = {}
        self._asked: set[str] = set()

    def told_of(self, text: str) -> tuple[str, ...]:
        """List the entities that were asked for by id, or whose names are shown."""
        return tuple(
            entity_id
            for entity_id, seen in self._seen.items()
            if seen and (entity_id in self._asked or seen.name in text)
        )

    def names(self) -> dict[str, object]:
        """Give the template's functions and variables."""
        home, now = self._sight.home, self._now
        return (
            FILTERS
            | {
                "entities": self.expand(self._own),
                "index": self._query,
                "states": _States(self),
                "expand": self.expand,
                "state_attr": self._attribute,
                "is_state_attr": lambda i, name, value: (
                    self._attribute(i, name) == value
                ),
                "is_state": lambda i, value: (
                    self._state(i) in (value if isinstance(value, list) else [value])
                ),
                "has_value": lambda i: self._state(i) not in UNREADABLE,
                "state_translated": self._state_word,
                "areas": lambda: list(home.areas),
                "area_id": lambda key: a.area_id if (a := self._area(key)) else None,
                "area_name": lambda key: (
                    inert(a.name) if (a := self._area(key)) else None
                ),
                "labels": lambda i: (
                    sorted(self._entities[i].labels) if self.get(i) else []
                ),
                "label_name": lambda key: (
                    inert(each.name)
                    if (each := home.labels.get(label_key(key)))
                    else None
                ),
                "area_entities": lambda name: self._in_areas(home, name),
                "label_entities": self._labelled,
                "now": lambda: now,
                "utcnow": lambda: now.astimezone(UTC),
                "timedelta": timedelta,
                "today_at": lambda at="00:00": datetime.combine(
                    now, _time_of_day(at), now.tzinfo
                ),
                "strptime": lambda text, form: self._moment(
                    datetime.strptime(text, _format(form))  # noqa: DTZ007 - given the home's zone
                ),
                "timestamp_custom": self._written,
                "timestamp_local": lambda value: self._moment(value).isoformat(),
                "min": min,
                "max": max,
                "as_datetime": self._moment,
                "as_local": self._moment,
                "as_timestamp": lambda value: self._moment(value).timestamp(),
            }
            | dict.fromkeys(
                ("relative_time", "time_since", "time_until"),
                lambda value: span(now - self._moment(value)),
            )
        )

    def get(self, entity_id: str) -> SeenState | None:
        """Copy an entity's state, if it may be seen."""
        self._asked.add(entity_id)
        return self._look(entity_id)

    def _look(self, entity_id: str) -> SeenState | None:
        if entity_id not in self._seen:
            self._seen[entity_id] = self._copy(entity_id)
        return self._seen[entity_id]

    def ids_in(self, domain: str) -> list[str]:
        """List the visible ids of one domain, or of all."""
        return self._ids(lambda entity: domain in ("", entity.domain))

    def expand(self, *things: object) -> list[SeenState]:
        """Give the states of ids, lists of them and the members of groups."""
        found: dict[str, SeenState | None] = {}
        waiting = list(things)
        while waiting:
            thing = waiting.pop()
            if isinstance(thing, SeenState):
                thing = thing.entity_id
            if isinstance(thing, list | tuple | _States):
                waiting += thing
            elif isinstance(thing, str) and thing not in found:
                seen = self._look(thing)
                members = (
                    seen and seen.domain == "group" and seen.attributes.get("entity_id")
                )
                found[thing] = None if members else seen
                waiting += members or ()
        return [seen for _, seen in sorted(found.items()) if seen]

    def _ids(self, wanted: Callable[[Entity], bool]) -> list[str]:
        picked = self._sight.among(filter(wanted, self._entities.values()))
        return sorted(entity.entity_id for entity in picked)

    def _labelled(self, name: str) -> list[str]:
        key = label_key(name)
        return self._ids(lambda entity: key in entity.labels)

    def _in_areas(self, home: Home, name: str) -> list[str]:
        area_ids = {area.area_id for area in places_named(name, home.areas)}
        return self._ids(lambda entity: entity.area_id in area_ids)

    def _query(self, query: str) -> list[SeenState]:
        if self._index is None:
            # The shared index belongs to the event loop, so this thread makes its own.
            real, home = self._sight.home, Home(self._sight.home.state)
            home.set_places(real.areas.values(), real.floors.values(), ())
            for entity in self._sight.among(self._entities.values()):
                home.put(entity)
            self._index = Index(home)
        return self.expand([e.entity_id for e in self._index.pick(parse_query(query))])

    def _state(self, entity_id: str) -> str:
        return seen.state if (seen := self.get(entity_id)) else "unknown"

    def _state_word(self, entity_id: str) -> str:
        if not self.get(entity_id):
            return "unknown"
        return state_word(self._entities[entity_id], self._sight.home.state(entity_id))

    def _area(self, key: str) -> Area | None:
        """Give an entity's area, or the area with that id or name."""
        home = self._sight.home
        if key in self._entities:
            return home.area_of(self._entities[key]) if self.get(key) else None
        return next(iter(places_named(key, home.areas)), None)

    def _written(
        self, value: float, form: str = "%Y-%m-%d %H:%M:%S", local: bool = True
    ) -> str:
        moment = self._moment(value)
        return (moment if local else moment.astimezone(UTC)).strftime(_format(form))

    def _attribute(self, entity_id: str, name: str) -> object:
        return seen.attributes.get(name) if (seen := self.get(entity_id)) else None

    def _moment(self, value: datetime | str | float) -> datetime:
        if isinstance(value, int | float):
            return datetime.fromtimestamp(value, self._now.tzinfo)
        moment = datetime.fromisoformat(value) if isinstance(value, str) else value
        if moment.tzinfo is None:
            return moment.replace(tzinfo=self._now.tzinfo)
        return moment.astimezone(self._now.tzinfo)

    def _copy(self, entity_id: str) -> SeenState | None:
        home, entity = self._sight.home, self._entities.get(entity_id)
        if not (
            entity and self._sight.sees(entity) and (state := home.state(entity_id))
        ):
            return None
        area, value = home.area_of(entity), inert(state.state)
        unit = "" if value in UNREADABLE else inert(entity.unit or "")
        return SeenState(
            entity_id=entity_id,
            domain=entity.domain,
            name=inert(entity.name),
            area=inert(area.name) if area else None,
            state=value,
            state_with_unit=f"{value} {unit}".rstrip(),
            attributes={
                str(name): self._plain(each)
                for name, each in state.attributes.items()
                if name not in _SECRET_ATTRIBUTES and not self._is_hidden(each)
            },
            last_changed=state.last_changed,
            last_updated=getattr(state, "last_updated", state.last_changed),
        )

    def _is_hidden(self, value: object) -> bool:
        entity = self._entities.get(value) if isinstance(value, str) else None
        return entity is not None and not self._sight.sees(entity)

    def _plain(self, value: object) -> object:
        """Reduce an attribute to inert data that names no hidden entity."""
        if isinstance(value, Mapping):
            return {
                self._plain(key): self._plain(each)
                for key, each in value.items()
                if not (self._is_hidden(key) or self._is_hidden(each))
            }
        if isinstance(value, list | tuple | set | frozenset):
            return [self._plain(each) for each in value if not self._is_hidden(each)]
        if value is None or isinstance(value, bool | float | datetime | timedelta):
            return value
        return int(value) if isinstance(value, int) else inert(str(value))
