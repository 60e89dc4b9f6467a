"""Turning text into comparable terms, and finding what a spoken word may mean."""

from collections.abc import Iterable, Iterator, Mapping
from os.path import commonprefix
import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .text import UNSPACED, words

# How like a known term a word is: a COMPOUND holds it, and a PART is held by it.
EXACT = 1.0
INFLECTED = 0.9
MISSPELT = 0.8
COMPOUND = 0.75
PART = 0.7
SIMILAR = 0.6

_RUNS = re.compile(f"([{UNSPACED}]+)")
# One letter of these scripts says as much as two or three Latin ones.
_SYLLABIC = re.compile("[\uac00-\ud7af]")
_DENSE = re.compile("[\u0590-\u06ff\u0900-\u0dff]")
_LONGEST_WORD = 40
_REMEMBERED_WORDS = 2000


def is_unspaced(term: str) -> bool:
    """Tell whether a term is in a script that puts no spaces between words."""
    return not term.isascii() and _RUNS.match(term) is not None


def terms(text: str) -> list[str]:
    """Split text into folded words, and unspaced scripts into overlapping pairs."""
    if text.isascii():
        return words(text)
    found: list[str] = []
    for word in words(text):
        for run in filter(None, _RUNS.split(word)):
            if len(run) > 2 and is_unspaced(run):
                found += (run[at : at + 2] for at in range(len(run) - 1))
            else:
                found.append(run)
    return found


class Vocabulary:
    """Known terms, each kept until it is discarded as often as it was added."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._counts: dict[str, int] = {}
        # One slip leaves either end of a word intact, so two short lists suffice.
        self._by_end: dict[str, list[str]] = {}
        self._remembered: dict[str, dict[str, float]] = {}
        for term in known:
            self.add(term)

    def __contains__(self, term: str) -> bool:
        return term in self._counts

    def __len__(self) -> int:
        return len(self._counts)

    def add(self, term: str) -> None:
        """Learn a term."""
        self._counts[term] = self._counts.get(term, 0) + 1
        if self._counts[term] == 1:
            self._remembered.clear()
            for end in _ends(term):
                self._by_end.setdefault(end, []).append(term)

    def discard(self, term: str) -> None:
        """Undo one `add`."""
        if self._counts.get(term, 0) > 1:
            self._counts[term] -= 1
        elif self._counts.pop(term, None):
            self._remembered.clear()
            for end in _ends(term):
                self._by_end[end].remove(term)
                if not self._by_end[end]:
                    del self._by_end[end]

    def matches(self, word: str) -> Mapping[str, float]:
        """Give the known terms that a term may mean, each with a likeness up to 1.

        A word that is itself known is not taken for a misspelling.
        """
        if (found := self._remembered.get(word)) is None:
            if len(self._remembered) >= _REMEMBERED_WORDS:
                self._remembered.clear()
            found = self._remembered[word] = {}
            for term, likeness in self._search(word):
                found[term] = max(likeness, found.get(term, 0))
        return found

    def _search(self, word: str) -> Iterator[tuple[str, float]]:
        if word in self._counts:
            yield word, EXACT
        if is_unspaced(word):
            yield from ((char, INFLECTED) for char in word if char in self._counts)
            return
        if not (ends := _ends(word)):
            return
        starting, ending = (self._by_end.get(end, []) for end in ends)
        least = 2 if _SYLLABIC.match(word) else 3 if _DENSE.match(word) else 4
        for term in starting:
            if likeness := _likeness_of_stems(word, term, least):
                yield term, likeness
        if len(word) >= least:
            yield from ((term, PART) for term in ending if _ends_in(term, word))
        yield from self._parts(word, least)
        if len(word) >= 4 and word not in self._counts:
            for term, slips, _ in process.extract(
                word,
                starting + ending,
                scorer=OSA.distance,
                score_cutoff=1 if len(word) < 8 else 2,
                limit=None,
            ):
                # Swap one letter of a short word and it is usually another word.
                dropped = len(term) > len(word)
                if len(term) >= 4 and (dropped or len(word) > 4 or term[0] == word[0]):
                    likely = slips == 1 and (dropped or len(word) > 5)
                    yield term, MISSPELT if likely else SIMILAR

    def _parts(self, word: str, least: int) -> Iterator[tuple[str, float]]:
        """Find known terms inside a compound, or before a Korean particle."""
        known = self._counts
        for start in range(len(word) - least + 1):
            for stop in range(start + least, len(word) + 1):
                if (part := word[start:stop]) in known and (
                    least < 4 or _ends_in(word, part) or len(word) - stop > 2
                ):
                    at_an_end = start == 0 or stop == len(word)
                    if at_an_end or (len(part) > least and start >= least - 1):
                        yield part, COMPOUND
        if least == 2:
            if word[0] in known and len(word) <= 3:
                yield word[0], COMPOUND
        elif len(word) >= 7:
            yield from ((p, SIMILAR) for p in (word[:3], word[-3:]) if p in known)


def _ends(term: str) -> tuple[str, ...]:
    """Give the keys of a term's two ends; numbers and codes match only exactly."""
    if not 2 <= len(term) <= _LONGEST_WORD or is_unspaced(term):
        return ()
    if any(map(str.isdigit, term)):
        return ()
    return f"{term[:2]}-", f"-{term[-2:]}"


def _ends_in(compound: str, part: str) -> bool:
    return len(compound) - len(part) >= 3 and compound.endswith(part)


def _likeness_of_stems(word: str, term: str, least: int) -> float:
    if word[: least - 1] != term[: least - 1]:
        return 0
    stem = len(commonprefix((word, term)))  # noqa: RUF071 - these are words, not paths
    short, long = sorted((len(word) - stem, len(term) - stem))
    if stem < least:
        # "fans" is "fan", and "окна" is "окно".
        if long == 1 and least == 4:
            return SIMILAR if short else INFLECTED
        return 0
    if not short:
        return INFLECTED if long <= 2 else COMPOUND if len(word) > len(term) else PART
    if short <= 2 and long <= 3 and stem > long:
        return INFLECTED if long == 1 else MISSPELT if stem > 4 else SIMILAR
    return SIMILAR if stem >= 6 else 0
