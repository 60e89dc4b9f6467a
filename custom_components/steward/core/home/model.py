"""Entities, areas, floors and labels, and the live states behind them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
import math
from typing import Any, Protocol

from ..text import fold

UNREADABLE = frozenset({"unavailable", "unknown"})


class State(Protocol):
    """What an entity reports now; Home Assistant's own states fit."""

    @property
    def state(self) -> str:
        """The value, as text."""

    @property
    def attributes(self) -> Mapping[str, Any]:
        """Whatever else the integration reports."""

    @property
    def last_changed(self) -> datetime:
        """When the value last became different."""


def number_of(state: State) -> float | None:
    """Give a state as a finite number, if it is one."""
    try:
        number = float(state.state)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entity:
    """What stays the same about an entity while its state changes.

    `name` is the first of the names that Assist accepts, and `aliases` the rest.
    `labels` holds label keys, the device's among them. `registry_id` outlives
    a change of entity id. Assist knows a `nameless` entity only by its id.
    """

    entity_id: str
    name: str
    nameless: bool = False
    aliases: tuple[str, ...] = ()
    area_id: str | None = None
    device_class: str | None = None
    unit: str | None = None
    labels: frozenset[str] = frozenset()
    exposed: bool = True
    registry_id: str | None = None
    integration: str | None = None
    translation_key: str | None = None
    category: str | None = None
    device_id: str | None = None
    device_name: str | None = None

    @property
    def domain(self) -> str:
        """The kind of entity, such as `light`."""
        return self.entity_id.partition(".")[0]

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that the entity answers to."""
        return (self.name, *self.aliases)


@dataclass(frozen=True, slots=True, kw_only=True)
class Area:
    """A room or a place outside."""

    area_id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor_id: str | None = None
    temperature_entity_id: str | None = None
    humidity_entity_id: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Floor:
    """A group of areas."""

    floor_id: str
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Label:
    """A label; `key` is `label_key(name)`."""

    key: str
    name: str
    description: str | None = None


type EntityListener = Callable[[Entity | None, Entity | None], None]
type _Index = dict[str, dict[str, Entity]]


class Home:
    """Everything in the home, indexed, and changed one entity at a time.

    `version` rises with every change but a state's, and `places_version` with
    every change of the areas, floors or labels; both serve as cache keys.
    """

    def __init__(self, state: Callable[[str], State | None]) -> None:
        self.state = state
        self.entities: dict[str, Entity] = {}
        self.areas: dict[str, Area] = {}
        self.floors: dict[str, Floor] = {}
        self.labels: dict[str, Label] = {}
        self.version = 0
        self.places_version = 0
        self._by_domain: _Index = {}
        self._by_class: _Index = {}
        self._by_area: _Index = {}
        self._by_label: _Index = {}
        self._by_device: _Index = {}
        self._by_name: _Index = {}
        self._opted_in: dict[str, tuple[frozenset[str], frozenset[str]]] = {}
        self._listeners: list[EntityListener] = []

    def in_domain(self, domain: str) -> Collection[Entity]:
        """List the entities of one domain."""
        return self._by_domain.get(domain, {}).values()

    def of_class(self, device_class: str) -> Collection[Entity]:
        """List the entities of one device class, in any domain."""
        return self._by_class.get(device_class, {}).values()

    def in_area(self, area_id: str) -> Collection[Entity]:
        """List the entities in one area."""
        return self._by_area.get(area_id, {}).values()

    def labelled(self, key: str) -> Collection[Entity]:
        """List the entities that carry a label, themselves or on their device."""
        return self._by_label.get(key, {}).values()

    def on_device(self, device_id: str) -> Collection[Entity]:
        """List the entities of one device."""
        return self._by_device.get(device_id, {}).values()

    def named(self, name: str) -> Collection[Entity]:
        """List the entities with this id, name or alias, ignoring case and accents."""
        if entity := self.entities.get(name):
            return [entity]
        return self._by_name.get(_name_key(name), {}).values()

    def area_of(self, entity: Entity) -> Area | None:
        """Give the entity's area."""
        return self.areas.get(entity.area_id or "")

    def subscribe(self, listener: EntityListener) -> Callable[[], None]:
        """Call `listener(old, new)` as each entity comes, changes or goes.

        A change of entity id is one entity going and another coming, with the
        same `registry_id`.
        """
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def put(self, entity: Entity) -> None:
        """Add an entity, or replace the one with its id."""
        if (old := self.entities.get(entity.entity_id)) != entity:
            self.entities[entity.entity_id] = entity
            self._changed(old, entity)

    def remove(self, entity_id: str) -> None:
        """Take an entity away, if it is there."""
        if old := self.entities.pop(entity_id, None):
            self._changed(old, None)

    def set_places(
        self, areas: Iterable[Area], floors: Iterable[Floor], labels: Iterable[Label]
    ) -> None:
        """Replace the areas, floors and labels."""
        self.areas = {area.area_id: area for area in areas}
        self.floors = {floor.floor_id: floor for floor in floors}
        self.labels = {label.key: label for label in labels}
        self.version += 1
        self.places_version += 1

    def opt_in(
        self, source: str, *, entity_ids: Iterable[str] = (), labels: Iterable[str] = ()
    ) -> None:
        """Let a model see these though they are not exposed.

        This replaces whatever the same source opted in before.
        """
        chosen = (frozenset(entity_ids), frozenset(labels))
        if self._opted_in.get(source) != chosen:
            self._opted_in[source] = chosen
            self.version += 1

    def is_offered(self, entity: Entity) -> bool:
        """Tell whether the owner lets a model see this entity."""
        return entity.exposed or any(
            entity.entity_id in entity_ids or not labels.isdisjoint(entity.labels)
            for entity_ids, labels in self._opted_in.values()
        )

    def _changed(self, old: Entity | None, new: Entity | None) -> None:
        if old:
            for index, key in self._index_keys(old):
                del index[key][old.entity_id]
                if not index[key]:
                    del index[key]
        if new:
            for index, key in self._index_keys(new):
                index.setdefault(key, {})[new.entity_id] = new
        self.version += 1
        for listener in self._listeners:
            listener(old, new)

    def _index_keys(self, entity: Entity) -> list[tuple[_Index, str]]:
        keys = [
            (self._by_domain, entity.domain),
            (self._by_class, entity.device_class),
            (self._by_area, entity.area_id),
            (self._by_device, entity.device_id),
            *((self._by_label, label) for label in entity.labels),
            *((self._by_name, key) for key in set(map(_name_key, entity.names))),
        ]
        return [(index, key) for index, key in keys if key]


def _name_key(name: str) -> str:
    return fold(name) or name.strip()
