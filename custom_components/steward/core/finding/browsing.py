"""Looking through the home by words and filters, for a model that asks."""

from collections.abc import Iterator
from itertools import chain

from ..errors import StewardError
from ..home.describe import state_word
from ..home.model import UNREADABLE, Entity
from ..text import fold, inert
from .finder import Search
from .index import EVERYTHING
from .rows import Rows, union

_MARGIN = 3.0
_MOST_KINDS_SUGGESTED = 30


class FilterError(StewardError):
    """A filter fits nothing; the message says what to try."""


def rows_in_place(search: Search, name: str) -> Rows:
    """Give what is in the area or on the floor that a search's words name."""
    if search.reading.places:
        return search.scorer.in_places
    terms = (t for w in search.reading.words if not w.common for t in w.like)
    if rows := union(map(search.index.in_group_called, terms)):
        return rows
    raise FilterError(f"No area or floor is called {inert(name, 80)}. Try it as text.")


def rows_of_kind(search: Search, name: str) -> Rows:
    """Give what is of a domain or device class, or of a kind that the words name."""
    of_kind, key = search.index.of_kind, fold(name).replace(" ", "_")
    rows = of_kind[key] or of_kind[name.lower()]
    rows = rows or union(r for kind, r in of_kind.items() if kind.endswith(f".{key}"))
    if rows := rows or search.scorer.of_nouns:
        return rows
    domains = [
        kind
        for kind, rows in sorted(of_kind.items())
        if kind.isidentifier() and next(search.index.seen(rows, search.sight), None)
    ]
    choices = ", ".join(domains[:_MOST_KINDS_SUGGESTED])
    raise FilterError(f"No domain {inert(name, 80)} here. Choose from: {choices}.")


def browse(search: Search, within: Rows) -> Iterator[Entity]:
    """Yield what fits the words, best first; with no words, everything."""
    index, sight = search.index, search.sight
    within &= index.of_kind[EVERYTHING]
    words = search.reading.words
    if all(word.common for word in words) and not search.scorer.exact_names:
        yield from index.seen(within, sight)
        return
    chosen = [match.entity for match in search.find().matches.values()]
    chosen = [e for e in chosen if index.rows_of([e.entity_id]) & within]
    given: set[str] = set()
    for entity in chain(chosen, _near_the_best(search, within)):
        if entity.entity_id not in given:
            given.add(entity.entity_id)
            yield entity


def is_in_state(search: Search, entity: Entity, wanted: str) -> bool:
    """Tell whether an entity is in a state, given raw or as a line words it."""
    state = search.sight.home.state(entity.entity_id)
    raw = state.state if state else "unavailable"
    if wanted in UNREADABLE:
        return raw in UNREADABLE
    return wanted in (raw.casefold(), state_word(entity, state).casefold())


def _near_the_best(search: Search, within: Rows) -> Iterator[Entity]:
    least = None
    for points, rows in search.ranking(within):
        if least is not None and points < least:
            return
        for entity in search.index.seen(rows, search.sight):
            least = points - _MARGIN if least is None else least
            yield entity
