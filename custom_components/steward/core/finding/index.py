"""The home's names, kinds and places, indexed and changed one entity at a time."""

from collections.abc import Hashable, Iterable, Iterator
from sys import intern

from ..home.model import Area, Entity, Floor, Home, Label
from ..home.sight import Sight
from ..terms import Vocabulary, terms
from .rows import Names, Postings, Rows, each_row, union

type Place = Area | Floor

EVERYTHING = "*"
CLASSIFIED = "*classified"
SECONDARY = "*secondary"


def kinds_of(entity: Entity) -> list[str]:
    """Give an entity's kinds, as `cover` and `cover.garage`."""
    domain = entity.domain
    return (
        [domain, f"{domain}.{entity.device_class}"] if entity.device_class else [domain]
    )


class Index:
    """A row for each name of each entity, whether or not a model may see it."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.vocabulary = Vocabulary()
        self.names: Names[tuple[Entity, str]] = Names(self.vocabulary)
        self.groups: Names[Place | Label] = Names(self.vocabulary)
        self.of_kind: Postings[str] = Postings()
        self.on_device_called: Postings[str] = Postings()
        self._in_area: Postings[str] = Postings()
        self._labelled: Postings[str] = Postings()
        self._entity_rows: dict[str, list[int]] = {}
        self._group_rows: dict[Place | Label, list[int]] = {}
        self._places_version = -1
        # Sets that take a while to work out, kept until anything changes.
        self.worked_out: dict[Hashable, Rows] = {}

    def update(self, entity_id: str) -> None:
        """Bring one entity's rows up to date with the home."""
        self.worked_out.clear()
        for row in self._entity_rows.pop(entity_id, ()):
            old, _ = self.names.named[row]
            self.names.remove(row)
            for term in self._flip(old, row):
                self.vocabulary.discard(term)
        if entity := self.home.entities.get(entity_id):
            rows = self._entity_rows[entity_id] = []
            for name in entity.names:
                rows.append(self.names.add((entity, name), map(intern, terms(name))))
                for term in self._flip(entity, rows[-1]):
                    self.vocabulary.add(term)

    def update_groups(self) -> Iterator[None]:
        """Catch up with the areas, floors and labels, yielding after each step."""
        home = self.home
        while (version := home.places_version) != self._places_version:
            now: dict[Place | Label, None] = dict.fromkeys(
                (*home.areas.values(), *home.floors.values(), *home.labels.values())
            )
            for group in (*self._group_rows, *now):
                if home.places_version != version:
                    break
                if group not in now:
                    for row in self._group_rows.pop(group, ()):
                        self.groups.remove(row)
                elif group not in self._group_rows:
                    aliases = () if isinstance(group, Label) else group.aliases
                    self._group_rows[group] = [
                        self.groups.add(group, terms(name))
                        for name in (group.name, *aliases)
                    ]
                self.worked_out.clear()
                yield
            else:
                self._places_version = version

    def rows_of(self, entity_ids: Iterable[str]) -> Rows:
        """Give the rows of some entities."""
        rows = self._entity_rows
        return union(1 << row for each in entity_ids for row in rows.get(each, ()))

    def areas_of(self, group: Place | Label) -> list[Area]:
        """List the areas that a place stands for."""
        if isinstance(group, Floor):
            return [a for a in self.home.areas.values() if a.floor_id == group.floor_id]
        return [group] if isinstance(group, Area) else []

    def members(self, group: Place | Label) -> Rows:
        """Give the rows of what is in an area or on a floor, or carries a label."""
        if isinstance(group, Label):
            return self._labelled[group.key]
        if isinstance(group, Area):
            own = (group.temperature_entity_id, group.humidity_entity_id)
            return self._in_area[group.area_id] | self.rows_of(filter(None, own))
        if group not in self.worked_out:
            self.worked_out[group] = union(map(self.members, self.areas_of(group)))
        return self.worked_out[group]

    def in_group_called(self, term: str) -> Rows:
        """Give the members of every area, floor and label with a term in its name."""
        if not (rows := self.groups.with_term[term]):
            return 0
        if term not in self.worked_out:
            groups = (self.groups.named[row] for row in each_row(rows))
            self.worked_out[term] = union(map(self.members, groups))
        return self.worked_out[term]

    def entities(self, rows: Rows) -> Iterator[Entity]:
        """Yield the entities of some rows, each once."""
        with_aliases: set[str] = set()
        for row in each_row(rows):
            entity, _ = self.names.named[row]
            if entity.aliases:
                if entity.entity_id in with_aliases:
                    continue
                with_aliases.add(entity.entity_id)
            yield entity

    def seen(self, rows: Rows, sight: Sight) -> Iterator[Entity]:
        """Yield the entities of some rows that a model may see."""
        return filter(sight.sees, self.entities(rows))

    def _flip(self, entity: Entity, row: int) -> set[str]:
        """Add or remove a row's other facts, and return its device's terms."""
        for kind in (EVERYTHING, *kinds_of(entity)):
            self.of_kind.flip(kind, row)
        if entity.device_class:
            self.of_kind.flip(CLASSIFIED, row)
        if entity.category:
            self.of_kind.flip(SECONDARY, row)
        if entity.area_id:
            self._in_area.flip(entity.area_id, row)
        for label in entity.labels:
            self._labelled.flip(label, row)
        device_terms = set(terms(entity.device_name or ""))
        for term in device_terms:
            self.on_device_called.flip(term, row)
        return device_terms
