"""Which household topics some words belong to, whatever their form."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from sys import intern

from .lessons.tokens import Key, stems

type Topics = tuple[str, ...]

_SHORTEST_ROOT = 3
_SHORTEST_PART = 4
_LONGEST_WORD = 40
_NEAREST = 0.55
_FURTHER = 0.93


class Thesaurus:
    """Words and expressions by topic; a topic has the same name in every language.

    `related` gives for each topic those that go with it, the nearest first, and
    `kinds` the kinds of device that serve it.
    """

    def __init__(
        self,
        topics: Mapping[str, Iterable[str]],
        *,
        endings: Iterable[str] = (),
        related: Mapping[str, Iterable[str]] | None = None,
        topics_of_kinds: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self._related = {k: tuple(map(intern, v)) for k, v in (related or {}).items()}
        self.kinds: dict[str, Topics] = {}
        for kind, its_topics in (topics_of_kinds or {}).items():
            for topic in its_topics:
                _add(self.kinds, topic, kind)
        # A stem has lost its final s, so an ending that had one must lose it too.
        plain = {stems(f"root{ending}")[-1].removeprefix("root") for ending in endings}
        self._endings = frozenset(filter(None, plain))
        self._lengths = sorted(set(map(len, self._endings)))
        self._root = lru_cache(maxsize=4096)(self._find_root)
        self._of_word = lru_cache(maxsize=4096)(self._find_word)
        self._words: dict[str, Topics] = {}
        self._by_root: dict[str, Topics] = {}
        self._expressions: dict[Key, Topics] = {}
        self._longest_from: dict[str, int] = {}
        for topic, entries in topics.items():
            for key in filter(None, map(stems, entries)):
                self._learn(key, intern(topic))

    def find(self, said: Sequence[str]) -> Iterator[tuple[Key, Topics]]:
        """Yield each word or expression that has topics, as it was said, with them."""
        roots = tuple(map(self._root, said))
        covered = 0
        for start, stem in enumerate(said):
            last = min(start + self._longest_from.get(roots[start], 0), len(said))
            for end in range(last, max(covered, start + 1), -1):
                if topics := self._expressions.get(roots[start:end]):
                    covered = end
                    yield tuple(said[start:end]), topics
                    break
            # One character of a Chinese word says nothing by itself.
            if (start >= covered or len(stem) > 1) and (topics := self._of_word(stem)):
                yield (stem,), topics

    def around(self, topics: Topics) -> dict[str, float]:
        """Weigh some topics as 1, and those related to them as less."""
        found: dict[str, float] = {}
        for topic in topics:
            for at, other in enumerate(self._related.get(topic, ())):
                found[other] = max(_NEAREST * _FURTHER**at, found.get(other, 0))
        return found | dict.fromkeys(topics, 1.0)

    def _learn(self, key: Key, topic: str) -> None:
        if len(key) == 1:
            _add(self._words, key[0], topic)
            for root in (key[0], *self._roots(key[0])):
                _add(self._by_root, root, topic)
            return
        roots = tuple(map(self._find_root, key))
        _add(self._expressions, roots, topic)
        longest = self._longest_from.get(roots[0], 0)
        self._longest_from[roots[0]] = max(longest, len(key))

    def _find_word(self, stem: str) -> Topics:
        """Give the topics of a word, or else of the two that it may be joined from."""
        if len(stem) > _LONGEST_WORD:
            return ()
        if topics := self._inflected(stem):
            return topics
        cuts = range(len(stem) - _SHORTEST_ROOT, _SHORTEST_PART - 1, -1)
        heads = (self._words.get(stem[:cut]) for cut in cuts)
        tails = (self._inflected(stem[-cut:]) for cut in cuts)
        parts = (next(filter(None, each), ()) for each in (heads, tails))
        return tuple(chain.from_iterable(parts))

    def _inflected(self, stem: str) -> Topics:
        forms = (self._by_root.get(root) for root in chain([stem], self._roots(stem)))
        return self._words.get(stem) or next(filter(None, forms), ())

    def _find_root(self, word: str) -> str:
        return min(self._roots(word), key=len, default=word)

    def _roots(self, word: str) -> Iterator[str]:
        """Yield what is left of a word without each of its possible endings."""
        for length in self._lengths:
            if len(word) - length >= _SHORTEST_ROOT and word[-length:] in self._endings:
                yield (root := word[:-length])
                if root[-1] == root[-2] and len(root) > _SHORTEST_ROOT:
                    yield root[:-1]


def _add[K](table: dict[K, Topics], key: K, topic: str) -> None:
    if topic not in (known := table.get(key, ())):
        table[key] = (*known, topic)
