"""What the words of one language say about kinds of device and their states."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..terms import Vocabulary, terms
from ..thesaurus import Thesaurus

type Phrase = tuple[str, ...]


@dataclass(slots=True)
class Meaning:
    """What a phrase tells.

    It is a name for the kinds in `nouns`, and suggests those in `hints` with a
    strength up to 1. A kind is a domain, `domain.device_class`, or a `~concept`
    that is known only by the names that people give to such things. A `common`
    phrase turns up in any sentence; one that `counts` is like "all" or "which".
    """

    nouns: set[str] = field(default_factory=set)
    hints: dict[str, float] = field(default_factory=dict)
    states: set[str] = field(default_factory=set)
    number: str | None = None
    common: bool = False
    asks: bool = False
    counts: bool = False


class Lexicon:
    """Phrases and their meanings; it is filled once and then only read."""

    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self.thesaurus = Thesaurus({})
        self.meanings: dict[Phrase, Meaning] = {}
        self.starting_with: dict[str, list[Phrase]] = {}
        self.names_for: dict[str, set[Phrase]] = {}

    def entry(self, text: str) -> Meaning:
        """Give a phrase's meaning, to be filled in."""
        if not (phrase := tuple(terms(text))):
            return Meaning()
        if phrase not in self.meanings:
            self.meanings[phrase] = Meaning()
            self.starting_with.setdefault(phrase[0], []).append(phrase)
            for term in phrase:
                self.vocabulary.add(term)
        return self.meanings[phrase]

    def add_noun(self, text: str, kinds: Iterable[str]) -> None:
        """Learn what a kind of device is called."""
        for kind in kinds:
            self.entry(text).nouns.add(kind)
            self.add_name(text, kind)

    def add_name(self, text: str, kind: str) -> None:
        """Learn that an entity with this in its name is probably of a kind."""
        if phrase := tuple(terms(text)):
            self.names_for.setdefault(kind, set()).add(phrase)

    def add_hint(self, text: str, kind: str, strength: float) -> None:
        """Learn that a phrase suggests a kind."""
        hints = self.entry(text).hints
        hints[kind] = max(strength, hints.get(kind, 0))
