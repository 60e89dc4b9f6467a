"""Ranked search over short texts that come and go one at a time."""

from __future__ import annotations

from array import array
from bisect import bisect_left, insort
from collections.abc import Callable, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass
from heapq import nlargest
from math import log

from .terms import Vocabulary, terms

# A search reads only this many texts for each term, the shortest and newest, so its
# time does not grow with the index. The leaders are then checked against the rest.
_READ_PER_TERM = 160
_LEADERS = 24
_MAX_QUERY_TERMS = 48
_TYPICAL_TERMS = 12
_SERIAL_BITS = 40
# No term holds this character, so a tag cannot be spoken.
_TAG = "#"

type _Postings = list[tuple[float, array[int]]]


@dataclass(frozen=True, slots=True)
class Hit[K]:
    """A text that matches; one word that no other text holds scores about 1."""

    key: K
    score: float


class TextIndex[K: Hashable]:
    """Texts in any script, found by their words' rarity, allowing for inflection.

    A tag is a fact about a text, such as a room, that matches only exactly.
    """

    def __init__(self) -> None:
        self._numbers: dict[K, int] = {}
        self._texts: dict[int, tuple[K, str, tuple[str, ...]]] = {}
        self._postings: dict[str, array[int]] = {}
        self._vocabulary = Vocabulary()
        self._serial = 1 << _SERIAL_BITS

    def __len__(self) -> int:
        return len(self._numbers)

    def put(self, key: K, text: str, tags: Iterable[str] = ()) -> None:
        """Add a text, or replace the one with this key."""
        self.remove(key)
        own_terms, marks = set(terms(text)), tuple({_TAG + tag for tag in tags})
        self._serial -= 1
        number = self._numbers[key] = len(own_terms) << _SERIAL_BITS | self._serial
        self._texts[number] = (key, text, marks)
        for term in (*own_terms, *marks):
            if term not in self._postings:
                self._postings[term] = array("Q")
                if term in own_terms:
                    self._vocabulary.add(term)
            insort(self._postings[term], number)

    def remove(self, key: K) -> None:
        """Take a text away, if it is there."""
        if (number := self._numbers.pop(key, None)) is None:
            return
        _, text, marks = self._texts.pop(number)
        for term in (*set(terms(text)), *marks):
            posting = self._postings[term]
            del posting[bisect_left(posting, number)]
            if not posting:
                del self._postings[term]
                self._vocabulary.discard(term)

    def search(
        self,
        text: str,
        limit: int,
        *,
        tags: Mapping[str, float] | None = None,
        ignore: Container[str] = (),
        accept: Callable[[K], bool] | None = None,
    ) -> list[Hit[K]]:
        """List the best matches, best first.

        `tags` weigh as so many words each, and the terms in `ignore` not at all.
        """
        asked = [term for term in dict.fromkeys(terms(text)) if term not in ignore]
        wanted = [
            {t: v for t, v in self._vocabulary.matches(term).items() if t not in ignore}
            for term in asked[:_MAX_QUERY_TERMS]
        ]
        wanted += ({_TAG + tag: weight} for tag, weight in (tags or {}).items())
        groups = [group for each in wanted if (group := self._weighed(each))]
        rough: dict[int, float] = {}
        for group in groups:
            best: dict[int, float] = {}
            for weight, posting in reversed(group):
                best |= dict.fromkeys(posting[:_READ_PER_TERM], weight)
            for number, weight in best.items():
                rough[number] = rough.get(number, 0) + weight
        scores = {
            number: score / (0.75 + 0.25 * _length(number))
            for number, score in rough.items()
            if accept is None or accept(self._texts[number][0])
        }
        leaders = nlargest(max(limit, _LEADERS), scores, key=scores.__getitem__)
        for group in groups:
            if any(len(posting) > _READ_PER_TERM for _, posting in group):
                for number in leaders:
                    scores[number] += _unread(group, number)
        leaders.sort(key=lambda number: (-scores[number], number))
        return [Hit(self._texts[n][0], scores[n]) for n in leaders[:limit]]

    def holding(self, text: str) -> list[K]:
        """List the texts that hold every term of this one, exactly."""
        postings = [self._postings.get(term) for term in set(terms(text))]
        if not postings or not all(postings):
            return []
        rarest, *others = sorted(filter(None, postings), key=len)
        return [self._texts[n][0] for n in sorted(set(rarest).intersection(*others))]

    def _weighed(self, likenesses: Mapping[str, float]) -> _Postings:
        found = [(v, p) for t, v in likenesses.items() if (p := self._postings.get(t))]
        if not found:
            return []
        # A word's forms share one rarity, or a rare form would outweigh the word.
        count = max(len(posting) for _, posting in found)
        rarity = log(1 + (len(self) + 1) / count) / log(2 + len(self))
        weighed = [(likeness * rarity, posting) for likeness, posting in found]
        return sorted(weighed, key=lambda pair: -pair[0])


def _length(number: int) -> float:
    return float(((number >> _SERIAL_BITS) / _TYPICAL_TERMS) ** 0.5)


def _unread(group: _Postings, number: int) -> float:
    """Give what a text earns from a word, if the first reading did not reach it."""
    earned = 0.0
    for weight, posting in group:
        at = bisect_left(posting, number)
        if at < len(posting) and posting[at] == number:
            if at < _READ_PER_TERM:
                return 0.0
            earned = max(earned, weight)
    return earned / (0.75 + 0.25 * _length(number))
