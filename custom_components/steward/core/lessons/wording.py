"""What the small words of one language tell about a phrase, a command or a rule."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..finding.lexicon import Lexicon
from ..phrasebook import Phrasebook
from ..terms import is_unspaced, terms
from ..thesaurus import Thesaurus, Topics
from .lesson import Verb
from .tokens import Key, Token, find_run, key_of, stems, tokenise

_LIGHT = "~light"
_PREFIX = "memory."
_EXPRESSIONS = (
    "cues",
    "lasting",
    "carriers",
    "asking",
    "requests",
    "instead",
    "errands",
)
_DOMAINS = ("climate", "cover", "fan", "light", "lock", "media_player", "switch")


@dataclass(frozen=True, slots=True)
class Order:
    """A command in Steward's own verbs: what to do, to which words, and how much."""

    verb: Verb
    start: int
    end: int
    percent: int | None = None


@dataclass(frozen=True, slots=True)
class Thing:
    """The words that a clause is about, and whether it turns them on or off."""

    text: str
    verb: Verb | None
    commanded: bool


class Wording:
    """One language's word lists, ready for look-up; `memory.yaml` explains each.

    A language that is not `known` has the English lists, and what it has borrowed.
    """

    def __init__(self, book: Phrasebook) -> None:
        self.known = True
        self._lists = {
            key.removeprefix(_PREFIX): entries
            for key, entries in book.words.items()
            if key.startswith(_PREFIX)
        }
        self.articles = self._stems("articles")
        self.ands = self._stems("and")
        self.filler = self.articles | self.ands | self._stems("filler")
        self.polite = self._stems("polite")
        self.on, self.off = self._stems("on"), self._stems("off")
        self.verbs = self._stems("verbs") | self.on | self.off
        self.limits = self._stems("limits")
        self.forbids = self._stems("forbids")
        self.rules = self._stems("rules") | self.limits | self.forbids
        self.placing = self._stems("placing")
        self.operating = self._stems("operating")
        self.positions = self._stems("positions")
        self.times = self._stems("times")
        self.kinds = self._grouped("kind")
        self.aspects = self._grouped("aspect")
        self.hints = self._grouped("hint")
        self.thesaurus = Thesaurus({})
        plain = ("articles", "and", "filler", "polite", "on", "off", "verbs", "common")
        self.common = self.rules.union(*map(self._stems, plain))
        self.stop_terms = frozenset(
            term
            for name in (*plain, "rules", "limits", "forbids")
            for term in terms(" ".join(self._lists[name]))
            if not self.kinds_of(stems(term)[0])
        )
        self._runs = {
            name: [stems(entry) for entry in self._lists[name]] for name in _EXPRESSIONS
        }
        self._patterns = [
            (verb, stems(before), stems(after.replace("#", "0")))
            for verb in Verb
            for before, after in (each.split("*") for each in self._lists[f"do.{verb}"])
        ]

    def borrow(self, lexicon: Lexicon) -> None:
        """Take the kinds of device and small words of a language that has no file."""
        self.known = False
        for (term, *rest), meaning in lexicon.meanings.items():
            if rest or len(said := stems(term)) != 1:
                continue
            if domains := {kind for kind in meaning.nouns if kind in _DOMAINS}:
                self.kinds.setdefault(said[0], frozenset(domains))
            elif meaning.common:
                self.common |= {said[0]}
                self.stop_terms |= {term}

    def has(self, name: str, said: Key) -> bool:
        """Tell whether the words hold an entry of one of the lists of expressions."""
        return any(find_run(said, run) is not None for run in self._runs[name])

    def opens_with(self, name: str, said: Key) -> bool:
        """Tell whether the words, after any politeness, begin with such an entry."""
        at = next((i for i, stem in enumerate(said) if stem not in self.polite), 0)
        return any(said[at : at + len(run)] == run for run in self._runs[name])

    def opens_question(self, text: str) -> bool:
        """Tell whether a text begins with a question word: "cómo", but not "como"."""
        said, lowered = stems(text), text.casefold()
        plain = {
            stems(entry)
            for entry in self._lists["asking"]
            if not entry.isascii() and entry not in lowered
        }
        return self.opens_with("asking", said) and said[:1] not in plain

    def content(self, said: Iterable[str]) -> set[str]:
        """Keep the words that say what something is about."""
        return {stem for stem in said if stem not in self.common}

    def kinds_of(self, stem: str) -> frozenset[str]:
        """Give the kinds of device that a word names."""
        return self.kinds.get(stem, frozenset())

    def topics_of(self, said: Key) -> list[Topics]:
        """Give the household topics of each word or expression that has some."""
        found = dict(self.thesaurus.find(said))
        return [topics for key, topics in found.items() if self.content(key)]

    def loose_key(self, said: Iterable[str]) -> Key:
        """Give the key that "outside lights" shares with "the lamps in the outside"."""
        kept = [self.alike(stem) for stem in said if stem not in self.filler]
        return tuple(kept if any(map(is_unspaced, kept)) else sorted(kept))

    def alike(self, stem: str) -> str:
        """Give one form for all the words for a light."""
        return _LIGHT if "light" in self.kinds_of(stem) else stem

    def phrase_keys(self, phrase: str) -> list[Key]:
        """Give the keys under which a phrase is found, the most general first."""
        exact = stems(phrase)
        while len(exact) > 1 and exact[0] in self.articles:
            exact = exact[1:]
        loose = self.loose_key(exact)
        # "All the lights" must not come to stand for "the light".
        general = len(loose) > 1 or len(exact) == 1
        return [key for key in dict.fromkeys([loose * general, exact]) if key]

    def thing(self, clause: str) -> Thing:
        """Take the verbs and small words from both ends of a clause."""
        tokens = tokenise(clause)
        small = self.verbs | self.filler | self.polite
        start, end = 0, len(tokens)
        while start < end and tokens[start].stem in small:
            start += 1
        while end > start and tokens[end - 1].stem in small:
            end -= 1
        # In "the garage switch", the last word is no verb.
        if start < end < len(tokens) and self.kinds_of(tokens[end].stem):
            end += 1
        edges = set(key_of([*tokens[:start], *tokens[end:]]))
        # "On" and its like are prepositions too, so "off" has the last word.
        verb = Verb.OFF if edges & self.off else Verb.ON if edges & self.on else None
        text = clause[tokens[start].start : tokens[end - 1].end] if start < end else ""
        return Thing(text, verb, commanded=bool(edges & self.verbs - self.filler))

    def order(self, tokens: Sequence[Token]) -> Order | None:
        """Read a whole sentence as one of Steward's own verbs around some words."""
        said = key_of(tokens)
        first, last = 0, len(said)
        while first < last and said[first] in self.polite:
            first += 1
        while last > first and said[last - 1] in self.polite:
            last -= 1
        shape = tuple("0" if stem.isdecimal() else stem for stem in said)
        found = [
            (len(before) + len(after), verb, first + len(before), last - len(after))
            for verb, before, after in self._patterns
            if last - first > len(before) + len(after)
            and shape[first : first + len(before)] == before
            and shape[last - len(after) : last] == after
        ]
        if not found:
            return None
        _, verb, start, end = max(found)
        numbers = [int(stem[:4]) for stem in said[end:last] if stem.isdecimal()]
        return Order(verb, start, end, numbers[0] if numbers else None)

    def _stems(self, name: str) -> frozenset[str]:
        return frozenset(stems(" ".join(self._lists[name])))

    def _grouped(self, prefix: str) -> dict[str, frozenset[str]]:
        groups: dict[str, frozenset[str]] = {}
        for name in self._lists:
            if name.startswith(f"{prefix}."):
                group = {name.removeprefix(f"{prefix}.")}
                for stem in self._stems(name):
                    groups[stem] = groups.get(stem, frozenset()) | group
        return groups


@lru_cache(maxsize=16)
def wording_of(book: Phrasebook) -> Wording:
    """Give a phrasebook's word lists."""
    return Wording(book)
