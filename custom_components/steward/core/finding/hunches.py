"""Devices that go with what a request is about, though it shares no word with them."""

from collections import defaultdict
from collections.abc import Iterator

from ..lessons.tokens import stems
from .index import SECONDARY, Index
from .lexicon import Lexicon
from .reading import MAX_WORDS, Reading
from .rows import Evidence, Rows, rank, union

_TOPIC = 4.0
_PLACE = 1.0
# A topic that half the home has says less than one that a single device has.
_CROWDING = 0.1
_MOST_CLUES = 12


class Hunches:
    """The household topics of a home's names and kinds, in one language."""

    def __init__(self, index: Index, lexicon: Lexicon) -> None:
        self._index = index
        self.lexicon = lexicon
        self._read: set[str] = set()
        self._terms_of: dict[str, set[str]] = defaultdict(set)

    def update(self) -> Iterator[None]:
        """Catch up with the words in the home's names, yielding after each."""
        index = self._index
        while self not in index.worked_out:
            self._read &= index.names.with_term.keys()
            unread = index.names.with_term.keys() - self._read
            if not unread:
                index.worked_out[self] = 0
            for term in unread:
                self._learn(term)
                yield

    def ranking(self, reading: Reading, place: Rows) -> Evidence:
        """Group by score the entities whose topics are those of a request."""
        thesaurus = self.lexicon.thesaurus
        small = {word.text for word in reading.words if word.common}
        found = dict(thesaurus.find(stems(reading.text)[-MAX_WORDS:]))
        clues = [topics for key, topics in found.items() if not small.issuperset(key)]
        facts = [
            [
                (_TOPIC * nearness * rows.bit_count() ** -_CROWDING, rows)
                for topic, nearness in thesaurus.around(topics).items()
                for rows in self._rows_of(topic)
                if rows
            ]
            for topics in clues[-_MOST_CLUES:]
        ]
        candidates = union(rows for fact in facts for _, rows in fact)
        everyday = candidates & ~self._index.of_kind[SECONDARY]
        return rank(everyday, [*facts, [(_PLACE, place)]])

    def _learn(self, term: str) -> None:
        self._read.add(term)
        meaning = self.lexicon.meanings.get((term,))
        if not (meaning and meaning.common):
            for _, topics in self.lexicon.thesaurus.find(stems(term)):
                for topic in topics:
                    self._terms_of[topic].add(term)

    def _rows_of(self, topic: str) -> tuple[Rows, Rows]:
        """Give the rows that have a topic by their name, and by their kind."""
        index, kinds = self._index, self.lexicon.thesaurus.kinds.get(topic, ())
        return (
            union(index.names.with_term[t] for t in self._terms_of.get(topic, ())),
            union(index.of_kind[kind] for kind in kinds),
        )
