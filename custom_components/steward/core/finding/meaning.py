"""The entities that a phrase certainly means, with no guessing."""

from ..home.model import Entity
from ..terms import INFLECTED, is_unspaced
from .finder import Search
from .rows import union


def certainly_meant(search: Search) -> list[Entity]:
    """List what fits every word of a phrase such as "the garage lights"."""
    index, scorer, reading = search.index, search.scorer, search.reading
    rows = scorer.in_places if reading.places else -1
    used = False
    for word in reading.words:
        fitting = union(
            index.names.with_term[term]
            | index.in_group_called(term)
            | index.on_device_called[term]
            for term, likeness in word.like.items()
            if likeness >= INFLECTED
        ) | union(index.of_kind[k] for k, v in word.nouns.items() if v >= INFLECTED)
        if word.common and not word.text.isdigit():
            continue
        # A pair of characters that straddles two words means nothing.
        if fitting or not is_unspaced(word.text):
            rows &= fitting
            used = True
    if not used:
        return []
    whole_group = reading.places and not any(w.is_telling for w in reading.words)
    if not (whole_group and scorer.of_nouns) and rows & scorer.exact_names:
        named = list(index.seen(rows & scorer.exact_names, search.sight))
        if named:
            return named if len(named) == 1 or reading.counts else []
    if rows & scorer.of_nouns:
        return list(index.seen(rows & scorer.of_nouns, search.sight))
    if reading.labels:
        return list(index.seen(rows, search.sight))
    if whole_group and not reading.nouns:
        return []
    for narrowed in (rows & ~scorer.sensors, rows):
        if entities := list(index.seen(narrowed, search.sight)):
            return entities if len(entities) == 1 else []
    return []
