"""What each skill's devices speak of at present: tasks, dishes, songs, people."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from ..terms import terms

MAX_SUBJECTS = 200
_SUBJECT_CHARS = 120
_STEM_CHARS = 6


class Subjects:
    """The words of the subjects, kept by skill and entity."""

    def __init__(self) -> None:
        self._stems: dict[tuple[str, str], set[str]] = {}
        self._holders: dict[str, set[tuple[str, str]]] = defaultdict(set)

    def put(self, skill: str, entity_id: str, subjects: Iterable[str]) -> None:
        """Replace what an entity speaks of; past `MAX_SUBJECTS`, the rest is unread."""
        key = (skill, entity_id)
        text = " ".join(s[:_SUBJECT_CHARS] for s in islice(subjects, MAX_SUBJECTS))
        old, new = self._stems.pop(key, set()), set(map(_stem, terms(text)))
        for stem in old - new:
            self._holders[stem].remove(key)
            if not self._holders[stem]:
                del self._holders[stem]
        for stem in new - old:
            self._holders[stem].add(key)
        if new:
            self._stems[key] = new

    def holding(self, term: str) -> Iterator[tuple[str, str]]:
        """Yield each skill and entity that has a word, whoever may see the entity."""
        # "At" or "21" is in too many titles to tell anything.
        if not term.isdigit() and (len(term) > 2 or not term.isascii()):
            yield from self._holders.get(_stem(term), ())


def _stem(term: str) -> str:
    """Make "returned" and "return" alike, or "dentista" and "dentist"."""
    return (term.removesuffix("s") if len(term) > 3 else term)[:_STEM_CHARS]
