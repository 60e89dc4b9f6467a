"""Turning what was found into the briefing's blocks."""

from collections import Counter
from collections.abc import Callable, Iterator

from ..briefing.block import Block, Kind
from ..briefing.topic import Topic
from ..home.model import Entity, Floor
from ..terms import COMPOUND, INFLECTED, terms
from ..text import inert
from .census import is_about_a_kind, take_censuses
from .finder import Found, Search
from .index import kinds_of

HEADING = "Likely devices (a partial list):"
CROWDED_HEADING = "Some of the many devices that may be meant (a partial list):"

_NAMED, _LIKELY = 70, 45
_MOST_PLACES = 4
_CROWD = 3


def topic_of(search: Search, found: Found) -> Topic:
    """Sum up a search for the other parts."""
    places, words = found.reading.places, found.reading.words
    kinds = {kind for kind in found.reading.nouns if kind[0] != "~"}
    said = {
        (word.text, kind)
        for word in words
        for kind, likeness in word.nouns.items()
        if likeness >= INFLECTED or likeness == COMPOUND
    }
    return Topic(
        entity_ids=list(found.matches),
        certain_ids={key for key, match in found.matches.items() if match.certain},
        guessed_ids=_guessed(found, kinds),
        area_ids={a.area_id for place in places for a in search.index.areas_of(place)},
        kinds=kinds,
        guessed_kinds=kinds - {kind for _, kind in said},
        plain_words={w.text for w in words if w.common or w.is_state or w.is_place}
        | {text for text, _ in said},
    )


def _guessed(found: Found, kinds: set[str]) -> set[str]:
    heard = {
        term
        for word in found.reading.words
        if not (word.common or word.is_state or word.is_place)
        for term, likeness in word.like.items()
        if likeness >= COMPOUND
    }
    loose = [
        match
        for match in found.matches.values()
        if not match.certain
        and kinds.isdisjoint(kinds_of(match.entity))
        and heard.isdisjoint(terms(" ".join(match.entity.names)))
    ]
    best = Counter(match.entity.domain for match in loose if match.best)
    return {
        match.entity.entity_id
        for match in loose
        if not match.best
        or best[match.entity.domain] >= _CROWD
        or best.total() >= 2 * _CROWD
    }


def device_blocks(
    search: Search, found: Found, line: Callable[[Entity], str]
) -> list[Block]:
    """Write the counts, the places and a line for each match."""
    matches = found.matches
    censuses = []
    if is_about_a_kind(found):
        # A count says more than a few lines picked from a crowd.
        crowded = found.crowded and found.reading.counts and not found.reading.places
        censuses = take_censuses(search, found, () if crowded else matches)
        if crowded:
            counted = {census.kind for census in censuses}
            matches = {
                key: match
                for key, match in matches.items()
                if match.certain or counted.isdisjoint(kinds_of(match.entity))
            }
    blocks = [
        Block(
            kind=Kind.DEVICE,
            key=f"every {census.kind}",
            text=census.text,
            reason="asked about the whole kind",
            # "What is on the menu" also reads as a question about whatever is on.
            weight=_NAMED + 1 if found.reading.nouns else _LIKELY + 1,
            entity_ids=census.entity_ids,
        )
        for census in censuses
    ]
    blocks += _places(search)
    blocks += (
        Block(
            kind=Kind.DEVICE,
            key=key,
            text=line(match.entity) + _as_called(search, match.entity),
            reason=match.reason,
            weight=_NAMED if match.best else _LIKELY,
            heading=CROWDED_HEADING if found.crowded else HEADING,
            entity_ids=(key,),
        )
        for key, match in matches.items()
    )
    return blocks


def _as_called(search: Search, entity: Entity) -> str:
    """Show the alias or label that was said, or the model would not see the link."""
    reading = search.reading
    said = [label.name for label in reading.labels if label.key in entity.labels]
    unexplained = reading.heard.keys() - terms(entity.name) if entity.aliases else set()
    said += (a for a in entity.aliases if not unexplained.isdisjoint(terms(a)))
    return f" [also: {inert(', '.join(said), 120)}]" if said else ""


def _places(search: Search) -> Iterator[Block]:
    """Say what a floor or an area's alias stands for."""
    for place in search.reading.places[:_MOST_PLACES]:
        name = inert(place.name, 80)
        if place.aliases:
            name += f" [also: {inert(', '.join(place.aliases), 120)}]"
        if isinstance(place, Floor):
            areas = ", ".join(area.name for area in search.index.areas_of(place))
            key, text = place.floor_id, f"Floor {name}: {inert(areas, 200)}"
        elif not search.reading.heard.keys() >= set(terms(place.name)):
            key, text = place.area_id, f"Area {name}"
        else:
            continue
        yield Block(
            kind=Kind.DEVICE,
            key=f"place {key}",
            text=text,
            reason="named",
            weight=_NAMED,
        )
