"""Sets of rows held as the bits of an integer.

Combining two sets is then one machine loop, which is why a request takes about
as long among 10,000 entities as among 1,000.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_

from ..terms import Vocabulary

type Rows = int
type Evidence = list[tuple[float, Rows]]

_STEPS_PER_POINT = 4
_LONGEST_NAME_TERMS = 24


def union(sets: Iterable[Rows]) -> Rows:
    """Give the rows that are in any of the sets."""
    return reduce(or_, sets, 0)


def each_row(rows: Rows) -> Iterator[int]:
    """Yield the numbers of the rows, lowest first."""
    bits = f"{rows:b}"
    last = at = len(bits)
    while (at := bits.rfind("1", 0, at)) >= 0:
        yield last - 1 - at


def rank(candidates: Rows, facts: Iterable[Evidence]) -> Evidence:
    """Group the candidates by score, best first.

    From each fact a row earns the most points of any set that it is in.
    """
    tiers = {0: candidates}
    for fact in facts:
        left = candidates
        for points, rows in sorted(fact, reverse=True):
            rows &= left
            left ^= rows
            if not rows or not (steps := round(points * _STEPS_PER_POINT)):
                continue
            for score, tier in list(tiers.items()):
                if moved := tier & rows:
                    tiers[score] ^= moved
                    tiers[score + steps] = tiers.get(score + steps, 0) | moved
        tiers = {score: tier for score, tier in tiers.items() if tier}
    return sorted(((s / _STEPS_PER_POINT, t) for s, t in tiers.items()), reverse=True)


class Postings[K](dict[K, Rows]):
    """The rows that have each key."""

    def __missing__(self, key: K) -> Rows:
        return 0

    def flip(self, key: K, row: int) -> None:
        """Add the row under a key, or take it away if it is there."""
        self[key] ^= 1 << row
        if not self[key]:
            del self[key]


class Names[T]:
    """A row for each name, with the thing that it names."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.with_term: Postings[str] = Postings()
        self.named: dict[int, T] = {}
        self._vocabulary = vocabulary
        self._terms: dict[int, tuple[str, ...]] = {}
        self._of_length: Postings[int] = Postings()
        self._free: list[int] = []

    def add(self, thing: T, terms: Iterable[str]) -> int:
        """Give a name a row, and return its number."""
        row = self._free.pop() if self._free else len(self.named)
        self.named[row] = thing
        self._terms[row] = tuple(dict.fromkeys(terms))[:_LONGEST_NAME_TERMS]
        self._of_length.flip(len(self._terms[row]), row)
        for term in self._terms[row]:
            self.with_term.flip(term, row)
            self._vocabulary.add(term)
        return row

    def remove(self, row: int) -> None:
        """Free a row."""
        del self.named[row]
        self._free.append(row)
        self._of_length.flip(len(self._terms[row]), row)
        for term in self._terms.pop(row):
            self.with_term.flip(term, row)
            self._vocabulary.discard(term)

    def terms(self, row: int) -> tuple[str, ...]:
        """Give the terms of a row's name."""
        return self._terms[row]

    def said_in_full(self, heard: Mapping[str, float], likeness: float) -> Rows:
        """Give the rows whose every term was heard with at least this likeness."""
        at_least = [-1]
        for term, how_like in heard.items():
            if how_like >= likeness and (rows := self.with_term[term]):
                if at_least[-1]:
                    at_least.append(0)
                for count in range(len(at_least) - 1, 0, -1):
                    at_least[count] |= at_least[count - 1] & rows
        return union(r & self._of_length[n] for n, r in enumerate(at_least) if n)
