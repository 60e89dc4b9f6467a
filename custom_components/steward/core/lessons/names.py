"""Finding the home's devices and places by name, inside a text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ..home.model import Entity, Home
from .lesson import Target
from .tokens import Key, stems
from .wording import Wording

_LONGEST_NAME_TOKENS = 24
_NO_KIND = "~none"


@dataclass(frozen=True, slots=True)
class Mention:
    """Tokens `start` to `end` name these places or entities.

    Places are written `area:<id>` or `floor:<id>`. A name that is not `whole`
    leaves out the room, or the "plug" of "dishwasher plug".
    """

    start: int
    end: int
    places: Collection[str] = ()
    entity_ids: Collection[str] = ()
    whole: bool = True


@dataclass(frozen=True, slots=True)
class Scope:
    """The devices of one kind in some places: "the lights outside"."""

    places: frozenset[str]
    kind: str


class Names:
    """The names in the home, changed one entity at a time."""

    def __init__(self, home: Home, wording: Wording) -> None:
        self.home = home
        self.wording = wording
        self._places: dict[Key, set[str]] = {}
        self._whole: dict[Key, set[str]] = {}
        self._partial: dict[Key, set[str]] = {}
        self._reworded: dict[Key, set[str]] = {}
        self._lengths: dict[str, Counter[int]] = {}
        self._entries: dict[str, list[tuple[dict[Key, set[str]], Key]]] = {}
        self._by_registry_id: dict[str, str] = {}

    def read_entity(self, entity_id: str) -> set[Key]:
        """Take in an entity that came, changed or went; give the names it touches."""
        entries = []
        if entity := self.home.entities.get(entity_id):
            entries = list(self._names_of(entity))
            if entity.registry_id:
                self._by_registry_id[entity.registry_id] = entity_id
        before = self._entries.get(entity_id, [])
        self._replace(entity_id, entries)
        return {key for table, key in before + entries if table is not self._reworded}

    def read_places(self) -> set[Key]:
        """Take in the areas and floors; give the names whose meaning has changed."""
        before = {key: set(places) for key, places in self._places.items()}
        names = {f"area:{k}": (a.name, *a.aliases) for k, a in self.home.areas.items()}
        names |= {
            f"floor:{k}": (f.name, *f.aliases) for k, f in self.home.floors.items()
        }
        for place in set(names).union(*before.values()):
            keys = set(map(stems, names.get(place, ())))
            self._replace(place, [(self._places, key) for key in keys])
        keys = before.keys() | self._places.keys()
        return {key for key in keys if before.get(key) != self._places.get(key)}

    def current(self, target: Target) -> Entity | None:
        """Give the entity that a lesson means, whatever it is called now."""
        entity_id = self._by_registry_id.get(target.registry_id or "")
        entity = self.home.entities.get(entity_id or "")
        if entity and entity.registry_id == target.registry_id:
            return entity
        return self.home.entities.get(target.entity_id)

    def find(self, said: Key) -> list[Mention]:
        """List the names in a text; the longest wins, and a place wins a tie."""
        found: list[Mention] = []
        for start, first in enumerate(said):
            if first not in self._lengths or (found and start < found[-1].end):
                continue
            for length in sorted(self._lengths[first], reverse=True):
                key = said[start : start + length]
                end = start + len(key)
                if places := self._places.get(key):
                    found.append(Mention(start, end, places=places))
                elif ids := self._whole.get(key) or self._partial.get(key):
                    found.append(Mention(start, end, (), ids, key in self._whole))
                else:
                    continue
                break
        return found

    def called(self, said: Key) -> list[Entity]:
        """List the entities with a name of these words, in whatever order."""
        found = self._reworded.get(self.wording.loose_key(said), ())
        return [e for each in sorted(found) if (e := self.home.entities.get(each))]

    def place_called(self, said: Key, wording: Wording) -> str | None:
        """Give the one place that words name, if that is all they say."""
        scope = self.scope(said, wording, _NO_KIND)
        if scope and scope.kind == _NO_KIND and len(scope.places) == 1:
            return min(scope.places)
        return None

    def name_of(self, place: str) -> str | None:
        """Give a place's present name, if it still exists."""
        level, _, key = place.partition(":")
        found = (
            self.home.areas.get(key) if level == "area" else self.home.floors.get(key)
        )
        return found.name if found else None

    def scope(self, said: Key, wording: Wording, kind: str = "") -> Scope | None:
        """Read words as places and one kind of device, if that is all they say."""
        places: set[str] = set()
        kinds: set[str] = set()
        at = 0
        while at < len(said):
            ends = range(min(len(said), at + _LONGEST_NAME_TOKENS), at, -1)
            if end := next((end for end in ends if said[at:end] in self._places), 0):
                places |= self._places[said[at:end]]
            elif named := wording.kinds_of(said[at]):
                kinds |= named
            elif said[at] not in wording.filler:
                return None
            at = end or at + 1
        kinds = kinds or {kind} - {""}
        return Scope(frozenset(places), *kinds) if places and len(kinds) == 1 else None

    def within(self, scope: Scope) -> list[Entity]:
        """List the entities of a scope."""
        return [
            entity
            for area in self.home.areas.values()
            if not scope.places.isdisjoint(self.around(area.area_id))
            for entity in self.home.in_area(area.area_id)
            if scope.kind in (entity.domain, f"{entity.domain}.{entity.device_class}")
        ]

    def around(self, area_id: str | None) -> Sequence[str]:
        """Give an area as a place, and its floor."""
        if (area := self.home.areas.get(area_id or "")) is None:
            return ()
        floor = [f"floor:{area.floor_id}"] if area.floor_id else []
        return (f"area:{area_id}", *floor)

    def _names_of(self, entity: Entity) -> Iterator[tuple[dict[Key, set[str]], Key]]:
        wording = self.wording
        area = self.home.area_of(entity)
        room = set(stems(area.name)) if area else set()
        whole = set(map(stems, entity.names))
        partial = {tuple(stem for stem in key if stem not in room) for key in whole}
        if entity.domain == "switch":
            partial |= {tuple(s for s in k if s not in wording.kinds) for k in partial}
        yield from ((self._whole, key) for key in whole | {stems(entity.entity_id)})
        yield from ((self._reworded, key) for key in set(map(wording.loose_key, whole)))
        for key in partial - whole:
            if wording.content(key) - wording.kinds.keys() - wording.aspects.keys():
                yield self._partial, key

    def _replace(
        self, owner: str, entries: list[tuple[dict[Key, set[str]], Key]]
    ) -> None:
        for table, key in self._entries.pop(owner, []):
            table[key].remove(owner)
            if not table[key]:
                del table[key]
                self._lengths[key[0]] -= Counter([len(key)])
        for table, key in entries:
            if 0 < len(key) <= _LONGEST_NAME_TOKENS:
                if key not in table:
                    self._lengths.setdefault(key[0], Counter())[len(key)] += 1
                table.setdefault(key, set()).add(owner)
                self._entries.setdefault(owner, []).append((table, key))
