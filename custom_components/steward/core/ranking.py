"""Ranked search over short texts that come and go one at a time."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
from math import log, sqrt
from struct import Struct
from sys import intern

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
_NUMBER = Struct("Q")

type _Postings = list[tuple[float, memoryview]]


@dataclass(frozen=True, slots=True)
class Hit[K]:
    """A text that matches; one word that no other text holds scores about 1."""

    key: K
    score: float


class TextIndex[K: Hashable]:
    """Texts in any script, found by their words' rarity, allowing for inflection.

    A tag is a fact about a text, such as a room, that matches only exactly. The
    higher `sharpness` is, the less a word or tag counts when many texts have it.
    """

    def __init__(self, *, sharpness: float = 1) -> None:
        self._sharpness = sharpness
        self._numbers: dict[K, int] = {}
        self._texts: dict[int, tuple[K, str, tuple[str, ...]]] = {}
        # Each term's text numbers, in order. Unlike arrays, bytes are not tracked by
        # the garbage collector, which stops everything when tracked objects pile up.
        self._postings: dict[str, bytearray] = {}
        self._vocabulary = Vocabulary()
        self._serial = 1 << _SERIAL_BITS

    def __len__(self) -> int:
        return len(self._numbers)

    def put(self, key: K, text: str, tags: Iterable[str] = ()) -> None:
        """Add a text, or replace the one with this key."""
        self.remove(key)
        own_terms, marks = set(terms(text)), tuple({intern(_TAG + tag) for tag in tags})
        self._serial -= 1
        number = self._numbers[key] = len(own_terms) << _SERIAL_BITS | self._serial
        self._texts[number] = (key, text, marks)
        packed = _NUMBER.pack(number)
        for term in (*own_terms, *marks):
            if (posting := self._postings.get(term)) is None:
                posting = self._postings[term] = bytearray()
                if term in own_terms:
                    self._vocabulary.add(term)
            at = _offset(posting, number)
            posting[at:at] = packed

    def remove(self, key: K) -> None:
        """Take a text away, if it is there."""
        if (number := self._numbers.pop(key, None)) is None:
            return
        _, text, marks = self._texts.pop(number)
        for term in (*set(terms(text)), *marks):
            posting = self._postings[term]
            at = _offset(posting, number)
            del posting[at : at + _NUMBER.size]
            if not posting:
                del self._postings[term]
                self._vocabulary.discard(term)

    def search(
        self,
        text: str,
        limit: int,
        *,
        tags: Iterable[Mapping[str, float]] = (),
        ignore: Container[str] = (),
        accept: Callable[[K], bool] | None = None,
        fading: float = 1.0,
    ) -> list[Hit[K]]:
        """List the best matches, best first.

        Of each group of `tags`, a text's best one counts as so many words. The terms
        in `ignore` count for nothing.
        Each hit multiplies the weight of the words that it matched by `fading`, so
        that below 1 the hits cover the whole text rather than one word of it.
        """
        asked = [term for term in dict.fromkeys(terms(text)) if term not in ignore]
        wanted = [
            {t: v for t, v in self._vocabulary.matches(term).items() if t not in ignore}
            for term in asked[:_MAX_QUERY_TERMS]
        ]
        weighed = [*map(self._weighed, wanted), *map(self._tagged, tags)]
        groups = [sorted(each, key=lambda pair: -pair[0]) for each in weighed if each]
        read = [_read(group) for group in groups]
        rough: dict[int, float] = {}
        for weights in read:
            for number, weight in weights.items():
                rough[number] = rough.get(number, 0) + weight
        scores = {
            number: score / _bulk(number)
            for number, score in rough.items()
            if accept is None or accept(self._texts[number][0])
        }
        leaders = set(nlargest(max(limit, _LEADERS), scores, key=scores.__getitem__))
        if fading < 1:
            for weights in read:
                leaders.update(islice(filter(scores.__contains__, weights), 2))
        earned: dict[int, dict[int, float]] = {number: {} for number in sorted(leaders)}
        for at, (group, weights) in enumerate(zip(groups, read, strict=True)):
            unread = [each for each in group if len(each[1]) > _READ_PER_TERM]
            for number, shares in earned.items():
                if weight := weights.get(number) or _find(unread, number):
                    shares[at] = weight / _bulk(number)
        picked = islice(_best_first(earned, fading), limit)
        return [Hit(self._texts[number][0], score) for number, score in picked]

    def holding(self, text: str) -> list[K]:
        """List the texts that hold every term of this one, exactly."""
        postings = [self._postings.get(term) for term in set(terms(text))]
        if not postings or not all(postings):
            return []
        rarest, *others = sorted(map(_numbers, filter(None, postings)), key=len)
        return [self._texts[n][0] for n in sorted(set(rarest).intersection(*others))]

    def _weighed(self, likenesses: Mapping[str, float]) -> _Postings:
        found = [
            (likeness, _numbers(posting))
            for term, likeness in likenesses.items()
            if (posting := self._postings.get(term))
        ]
        if not found:
            return []
        # A word's forms share one rarity, or a rare form would outweigh the word.
        rarity = self._rarity(max(len(posting) for _, posting in found))
        return [(likeness * rarity, posting) for likeness, posting in found]

    def _tagged(self, weights: Mapping[str, float]) -> _Postings:
        return [
            (weight * self._rarity(len(numbers := _numbers(posting))), numbers)
            for tag, weight in weights.items()
            if (posting := self._postings.get(_TAG + tag))
        ]

    def _rarity(self, count: int) -> float:
        share = log(1 + (len(self) + 1) / count) / log(2 + len(self))
        return float(share**self._sharpness)


def _numbers(posting: bytearray) -> memoryview:
    return memoryview(posting).cast("Q")


def _offset(posting: bytearray, number: int) -> int:
    return bisect_left(_numbers(posting), number) * _NUMBER.size


def _bulk(number: int) -> float:
    """Give the factor by which a longer text is likelier to match by chance."""
    return 0.75 + 0.25 * sqrt((number >> _SERIAL_BITS) / _TYPICAL_TERMS)


def _read(group: _Postings) -> dict[int, float]:
    weights: dict[int, float] = {}
    for weight, posting in reversed(group):
        weights |= dict.fromkeys(posting[:_READ_PER_TERM], weight)
    return weights


def _find(group: _Postings, number: int) -> float:
    for weight, posting in group:
        at = bisect_left(posting, number)
        if at < len(posting) and posting[at] == number:
            return weight
    return 0


def _best_first(
    earned: dict[int, dict[int, float]], fading: float
) -> Iterator[tuple[int, float]]:
    scores = {number: sum(shares.values()) for number, shares in earned.items()}
    left = dict(scores)
    while left:
        best = max(left, key=left.__getitem__)
        del left[best]
        yield best, scores[best]
        if fading < 1:
            for number in left:
                shares = earned[number]
                for at in shares.keys() & earned[best].keys():
                    left[number] -= shares[at] * (1 - fading)
                    shares[at] *= fading
