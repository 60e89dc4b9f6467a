"""What speaks for each entity, in points."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from math import log
from operator import and_

from ..terms import COMPOUND, INFLECTED, PART, is_unspaced
from .index import CLASSIFIED, EVERYTHING, SECONDARY, Index
from .lexicon import Lexicon
from .reading import Reading, Word
from .rows import Evidence, Rows, union

WORD = 2.0
RARE_WORD = 2.0
COMMON_WORD = 0.5
NUMBER = 1.5
NOUN = 3.0
KIND = 3.0
SAID_TWICE = 0.5
WHOLE_NAME = 1.5
PLACE = 2.0
ROOM = 2.5
JUST_DISCUSSED = 2.5
ONLY_READS = -1.0

_MOST_CLUES = 24
_PAIR = 0.6
_DEVICE_NAME = 0.75
_NAMED_AFTER = 0.65
_BY_NAME_ONLY = 0.7
_SIBLING_CLASS = 0.6
_SENSORS = ("sensor", "binary_sensor")
# Owners often leave the class of these unset, or pick a neighbouring one.
_LOOSELY_CLASSED = frozenset({"cover", "humidifier", "media_player", "valve"})


@dataclass(frozen=True, slots=True, eq=False)
class Clue:
    """The rows that a word names, and those of a kind that it only suggests."""

    word: Word
    names: Evidence
    kinds: Evidence

    @property
    def named(self) -> Rows:
        """The rows whose name, place, label, device or kind the word may be."""
        return union(rows for _, rows in self.names)

    @property
    def fitting(self) -> Rows:
        """The rows that the word has any bearing on."""
        return self.named | union(rows for _, rows in self.kinds)


class Scorer:
    """Turns the words of one request into evidence."""

    def __init__(self, index: Index, lexicon: Lexicon, reading: Reading) -> None:
        self._index = index
        self._lexicon = lexicon
        self._kind_rows: dict[str, Evidence] = {}
        self._total = index.of_kind[EVERYTHING].bit_count() + 2
        self.sensors = union(index.of_kind[domain] for domain in _SENSORS)
        self.reading = reading
        # In a long text the last words are the likeliest to be the request.
        words = sorted(reading.words, key=lambda word: not word.common)
        clues = (clue for clue in map(self._clue, reversed(words)) if clue.fitting)
        self.clues = list(islice(clues, _MOST_CLUES))[::-1]
        self.whole_names = index.names.said_in_full(reading.heard, COMPOUND)
        self.exact_names = index.names.said_in_full(reading.heard, INFLECTED)
        self.in_places = union(map(index.members, reading.places))
        # "Porch Light" may be in no area, or in one called Front Porch.
        self.near_places = self.in_places | union(
            reduce(and_, map(self._with_term, name)) for name in reading.place_names
        )
        self.of_nouns = union(index.of_kind[kind] for kind in reading.nouns)

    def background(self) -> list[Evidence]:
        """Give the evidence that belongs to no single word."""
        facts = [
            [(WHOLE_NAME, self.whole_names)],
            [(PLACE, self.in_places), (PLACE * _NAMED_AFTER, self.near_places)],
            [(ONLY_READS, self._index.of_kind[SECONDARY])],
        ]
        if not self.reading.asks:
            facts.append([(ONLY_READS, self.sensors & ~self.of_nouns)])
        return facts

    def kinds(self, words: Iterable[Word]) -> Evidence:
        """Give the kinds that some words point to; words that agree add up."""
        doubt: dict[str, float] = {}
        for word in words:
            # A concept's name counts as a name does, on top of the kind.
            nouns = {kind: v for kind, v in word.nouns.items() if kind[0] != "~"}
            for kind, strength in (word.hints | nouns).items():
                doubt[kind] = doubt.get(kind, 1) * (1 - strength / (1 + word.is_place))
        return [
            (KIND * (1 - left) * share, rows)
            for kind, left in doubt.items()
            for share, rows in self.of_kind(kind)
        ]

    def of_kind(self, kind: str) -> Evidence:
        """Give the rows of a kind, and with a lesser share those that may be."""
        if kind not in self._kind_rows:
            index = self._index
            called = self.called(kind)
            if kind.startswith("~"):
                found = [(1.0, called)]
            else:
                # A switch called "Desk Lamp" is a light; its battery sensor is not.
                called &= ~(self.sensors & index.of_kind[CLASSIFIED])
                found = [(1.0, index.of_kind[kind]), (_BY_NAME_ONLY, called)]
            domain, _, device_class = kind.partition(".")
            if device_class and domain in _LOOSELY_CLASSED:
                found.append((_SIBLING_CLASS, index.of_kind[domain]))
            self._kind_rows[kind] = [pair for pair in found if pair[1]]
        return self._kind_rows[kind]

    def _in_a_name(self, term: str) -> Rows:
        alike = self._index.vocabulary.matches(term).items()
        with_term = self._index.names.with_term
        return union(
            with_term[t] for t, like in alike if like >= INFLECTED or like == PART
        )

    def _with_term(self, term: str) -> Rows:
        return self._index.in_group_called(term) | self._in_a_name(term)

    def called(self, kind: str) -> Rows:
        """Give the rows whose name has one of the words for a kind in it."""
        index = self._index
        key = (self._lexicon, kind)
        if key not in index.worked_out:
            has = self._with_term if kind.startswith("~") else self._in_a_name
            phrases = self._lexicon.names_for.get(kind, ())
            index.worked_out[key] = union(reduce(and_, map(has, p)) for p in phrases)
        return index.worked_out[key]

    def _clue(self, word: Word) -> Clue:
        index = self._index
        scale = _PAIR if is_unspaced(word.text) else 1
        names: Evidence = []
        for term, likeness in word.like.items():
            in_name, in_group = index.names.with_term[term], index.in_group_called(term)
            own = in_name | in_group
            by_device = index.on_device_called[term]
            points = likeness * scale * self._worth(word, term, own | by_device)
            names += [(points, own), (points * _DEVICE_NAME, by_device)]
            if not word.common:
                names.append((points + SAID_TWICE, in_name & in_group))
        for kind, likeness in word.nouns.items():
            points = NOUN * likeness * scale / (1 + word.is_place)
            if kind.startswith("~"):
                names.append((points * _BY_NAME_ONLY, self.called(kind)))
            else:
                names.append((points, index.of_kind[kind]))
        return Clue(word, [pair for pair in names if pair[1]], self.kinds([word]))

    def _worth(self, word: Word, term: str, rows: Rows) -> float:
        if term.isdigit():
            return NUMBER
        if word.common or word.is_state:
            return COMMON_WORD
        return WORD + RARE_WORD * (1 - log(rows.bit_count() + 1) / log(self._total))
