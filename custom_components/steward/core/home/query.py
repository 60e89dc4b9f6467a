"""Index queries: `"Water Manager" and not area:Garden`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
import re

from ..errors import StewardError
from ..text import inert, label_key
from .model import Area, Entity, Floor, Home

MAX_QUERY_CHARS = 2000
MAX_DEPTH = 20
_CACHED_QUERIES = 1024

FIELDS = ("label", "area", "floor", "domain", "class", "state", "integration", "entity")
_FIELD_SPELLINGS = {"device_class": "class", "entity_id": "entity", "room": "area"}
_TOKEN = re.compile(
    r"""\s*(?:
        (?P<bracket>[()])
      | (?P<field>\w+)\s*:
      | "(?P<double>[^"]*)" | '(?P<single>[^']*)' | [“„](?P<curly>[^“”]*)[“”]
      | (?P<word>[^\s()"“„'][^\s()"]*)
    )""",
    re.VERBOSE,
)


class QueryError(StewardError):
    """An index query cannot be read."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"The query {problem}. Write it like: "
            '"Water Manager" and not (area:Garden or state:off).'
        )


@dataclass(frozen=True, slots=True)
class Term:
    """One test, such as `area:Garden`."""

    field: str
    value: str


@dataclass(frozen=True, slots=True)
class Join:
    """`and`, `or` or `not` over other queries."""

    operator: str
    parts: tuple[Query, ...]


type Query = Term | Join


@lru_cache(maxsize=_CACHED_QUERIES)
def parse_query(text: str) -> Query:
    """Read a query; `not` binds tightest, then `and`, then `or`."""
    if len(text) > MAX_QUERY_CHARS:
        raise QueryError(f"is longer than {MAX_QUERY_CHARS:,} characters")
    tokens = _tokens(text.strip())[::-1]
    query = _joined(tokens, "or", 0)
    if tokens:
        raise QueryError(f"needs 'and' or 'or' before {inert(tokens[-1][1], 40)!r}")
    return query


def terms(query: Query) -> list[Term]:
    """List the tests in a query."""
    if isinstance(query, Term):
        return [query]
    return [term for part in query.parts for term in terms(part)]


def places_named[P: (Area, Floor)](name: str, places: dict[str, P]) -> list[P]:
    """Find the areas or floors with this id, name or alias."""
    key = label_key(name)
    found = []
    for place_id in places:
        place: P = places[place_id]
        if place_id == name or key in map(label_key, (place.name, *place.aliases)):
            found.append(place)
    return found


def areas_on(home: Home, floors: Iterable[Floor]) -> list[Area]:
    """List the areas of some floors."""
    floor_ids = {floor.floor_id for floor in floors}
    return [area for area in home.areas.values() if area.floor_id in floor_ids]


type _Ids = frozenset[str]


class Index:
    """Answers queries, keeping all that does not depend on a state."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._version = -1
        self._bounds: dict[Query, tuple[_Ids, _Ids]] = {}

    def possible(self, query: Query) -> frozenset[str]:
        """Give the ids that the query picks now, or would in some other state."""
        return self._bounds_of(query)[1]

    def pick(self, query: Query) -> list[Entity]:
        """Give the entities that the query picks now, by id, whoever may see them."""
        sure, possible = self._bounds_of(query)
        picked = sure | self._narrow(query, possible - sure)
        return [self._home.entities[entity_id] for entity_id in sorted(picked)]

    def _narrow(self, query: Query, among: _Ids) -> _Ids:
        sure, possible = self._bounds_of(query)
        if sure is possible or not among:
            return among & sure
        if isinstance(query, Term):
            wanted, state_of = query.value.casefold(), self._home.state
            return frozenset(
                entity_id
                for entity_id in among
                if (state := state_of(entity_id)) and state.state.casefold() == wanted
            )
        parts = [self._narrow(part, among) for part in query.parts]
        return among - parts[0] if query.operator == "not" else _join(query, parts)

    def _bounds_of(self, query: Query) -> tuple[_Ids, _Ids]:
        """Give the ids picked in every state, and those picked in some."""
        if self._version != self._home.version or len(self._bounds) > _CACHED_QUERIES:
            self._version = self._home.version
            self._bounds = {}
        if (bounds := self._bounds.get(query)) is None:
            bounds = self._work_out(query)
            self._bounds[query] = bounds
        return bounds

    def _work_out(self, query: Query) -> tuple[_Ids, _Ids]:
        if isinstance(query, Term):
            if query.field == "state":
                return frozenset(), frozenset(self._home.entities)
            found = frozenset(e.entity_id for e in _entities(query, self._home))
            return found, found
        parts = [self._bounds_of(part) for part in query.parts]
        stateless = all(sure is possible for sure, possible in parts)
        if query.operator == "not":
            everything = frozenset(self._home.entities)
            sure = everything - parts[0][1]
            return sure, sure if stateless else everything - parts[0][0]
        sure = _join(query, [part[0] for part in parts])
        return sure, sure if stateless else _join(query, [part[1] for part in parts])


def _join(query: Join, parts: list[_Ids]) -> _Ids:
    first, *rest = parts
    return first.intersection(*rest) if query.operator == "and" else first.union(*rest)


def _entities(term: Term, home: Home) -> Iterable[Entity]:
    slug = "_".join(term.value.casefold().split())
    match term.field:
        case "label":
            return home.labelled(label_key(term.value))
        case "domain":
            return home.in_domain(slug)
        case "class":
            return home.of_class(slug)
        case "integration":
            return [e for e in home.entities.values() if e.integration == slug]
        case "entity":
            return home.named(term.value)
        case "area":
            areas = places_named(term.value, home.areas)
        case _:
            areas = areas_on(home, places_named(term.value, home.floors))
    return [entity for area in areas for entity in home.in_area(area.area_id)]


def _tokens(text: str) -> list[tuple[str, str]]:
    tokens: list[tuple[str, str]] = []
    at = 0
    while at < len(text):
        if (found := _TOKEN.match(text, at)) is None:
            raise QueryError("has a quotation mark that is not closed")
        at, kind = found.end(), str(found.lastgroup)
        value = found[kind]
        if kind == "bracket" or (
            kind == "word" and value.lower() in ("and", "or", "not")
        ):
            tokens.append((value.lower(), value))
        elif kind == "word" and tokens and tokens[-1][0] == "word":
            # A name of several words needs no quotation marks.
            tokens[-1] = ("word", f"{tokens[-1][1]} {value}")
        else:
            tokens.append((kind if kind in ("word", "field") else "quoted", value))
    return tokens


def _joined(tokens: list[tuple[str, str]], operator: str, depth: int) -> Query:
    parts = []
    while True:
        parts.append(
            _joined(tokens, "and", depth) if operator == "or" else _one(tokens, depth)
        )
        if not tokens or tokens[-1][0] != operator:
            return parts[0] if len(parts) == 1 else Join(operator, tuple(parts))
        tokens.pop()


def _one(tokens: list[tuple[str, str]], depth: int) -> Query:
    if depth > MAX_DEPTH:
        raise QueryError(f"is nested more than {MAX_DEPTH} deep")
    kind, value = tokens.pop() if tokens else ("", "")
    if kind == "not":
        return Join("not", (_one(tokens, depth + 1),))
    if kind == "(":
        inner = _joined(tokens, "or", depth + 1)
        if not tokens or tokens.pop()[0] != ")":
            raise QueryError("has a bracket that is not closed")
        return inner
    field = "label"
    if kind == "field":
        field = _FIELD_SPELLINGS.get(value.lower(), value.lower())
        if field not in FIELDS:
            known = ", ".join(FIELDS)
            raise QueryError(f"has no field {inert(value, 40)!r}, only {known}")
        kind, value = tokens.pop() if tokens else ("", "")
    if kind not in ("word", "quoted") or not value.strip():
        where = f"before {value!r}" if value.strip() else "at its end"
        raise QueryError(f"lacks a name {where}")
    return Term(field, value.strip())
