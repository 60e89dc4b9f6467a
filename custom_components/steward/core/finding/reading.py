"""Reading a request: what each of its words may refer to in this home."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..home.model import Label
from ..terms import (
    COMPOUND,
    EXACT,
    INFLECTED,
    MISSPELT,
    PART,
    SIMILAR,
    is_unspaced,
    terms,
)
from .index import Index, Place
from .lexicon import Lexicon, Meaning
from .rows import each_row

MAX_WORDS = 120
_QUESTION_MARKS = "?？¿؟;"


@dataclass(slots=True, kw_only=True)
class Word:
    """One term of a request.

    `like` holds the home's terms that it may be, and `nouns` and `hints` the kinds
    that it names and suggests, each with a strength up to 1.
    """

    text: str
    like: Mapping[str, float]
    nouns: dict[str, float] = field(default_factory=dict)
    hints: dict[str, float] = field(default_factory=dict)
    common: bool = False
    is_state: bool = False
    is_place: bool = False

    @property
    def is_known(self) -> bool:
        """Whether the home or the language's words for devices have this one."""
        return bool(
            self.common or self.is_state or self.hints or self.nouns or self.like
        )

    @property
    def is_telling(self) -> bool:
        """Whether the word could tell one device from another of its kind and place."""
        return not (self.common or self.is_state or self.is_place or self.nouns)


@dataclass(slots=True, kw_only=True)
class Reading:
    """A request's words, the places and labels that it names, and what it asks."""

    text: str
    words: list[Word]
    heard: dict[str, float] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    place_names: list[set[str]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    states: set[str] = field(default_factory=set)
    asks: bool = False
    counts: bool = False

    @property
    def naming(self) -> list[Word]:
        """The words that name a kind."""
        words = [word for word in self.words if word.nouns]
        # In "the garage lights", the garage is a place and not a door.
        return [word for word in words if not word.is_place] or words

    @property
    def nouns(self) -> list[str]:
        """The kinds that the request names, in the order said."""
        kinds = [
            k for word in self.naming for k, v in word.nouns.items() if v >= COMPOUND
        ]
        if any("sensor." in kind for kind in kinds):
            kinds = [kind for kind in kinds if not kind.endswith("sensor")]
        return list(dict.fromkeys(kinds))


def read(text: str, index: Index, lexicon: Lexicon) -> Reading:
    """Look up each word of a request in the home and in the language."""
    said = terms(text)
    if len(said) > MAX_WORDS:
        said = said[: MAX_WORDS // 2] + said[-MAX_WORDS // 2 :]
    words = [
        Word(text=term, like=_like(term, index, lexicon), common=term.isdigit())
        for term in said
    ]
    asks = any(mark in text for mark in _QUESTION_MARKS)
    reading = Reading(text=text, words=words, asks=asks)
    phrases = sorted(_phrases(said, index, lexicon), key=lambda p: -len(p[0]))
    named_by: dict[int, int] = {}
    for span, likeness, meaning in phrases:
        # "Garage door" is not also a door.
        if any(named_by.get(at, 0) > len(span) for at in span):
            continue
        if meaning.nouns and likeness >= COMPOUND:
            named_by |= dict.fromkeys(span, len(span))
        for at in span:
            _apply(words[at], likeness, meaning)
        if likeness >= MISSPELT:
            reading.states |= meaning.states
        if likeness == EXACT or is_unspaced(said[span[0]]):
            reading.asks |= meaning.asks
            reading.counts |= meaning.counts
    for word in words:
        word.common &= not word.nouns
        for term, likeness in word.like.items():
            reading.heard[term] = max(likeness, reading.heard.get(term, 0))
    _find_groups(reading, index)
    reading.words = list({word.text: word for word in words}.values())
    return reading


def _like(term: str, index: Index, lexicon: Lexicon) -> Mapping[str, float]:
    found = index.vocabulary.matches(term)
    if not (meaning := lexicon.meanings.get((term,))):
        return found
    if meaning.number and meaning.number in index.vocabulary:
        return {**found, meaning.number: INFLECTED}
    # A word of the language is no slip of the tongue, though it may be part of a name.
    whole = meaning.common and not meaning.nouns
    return {
        other: like
        for other, like in found.items()
        if like >= INFLECTED
        or (not whole and (like in (COMPOUND, PART) or other[:4] == term[:4]))
    }


def _phrases(
    said: Sequence[str], index: Index, lexicon: Lexicon
) -> Iterator[tuple[range, float, Meaning]]:
    """Yield where each phrase of the lexicon is heard, and how clearly."""
    options = [lexicon.vocabulary.matches(term) for term in said]
    for start, term in enumerate(said):
        known = (term,) in lexicon.meanings and not is_unspaced(term)
        in_names = term in index.vocabulary
        clearest = max(options[start].values(), default=0)
        for first, likeness in options[start].items():
            if first != term and not is_unspaced(term):
                if known and likeness < INFLECTED:
                    continue
                if first not in term and (likeness < clearest or likeness <= PART):
                    continue
                if in_names and likeness < INFLECTED and first not in term:
                    continue
            for phrase in lexicon.starting_with.get(first, ()):
                span = range(start, start + len(phrase))
                if span.stop > len(said):
                    continue
                rest = [options[at].get(phrase[at - start], 0) for at in span[1:]]
                meaning = lexicon.meanings[phrase]
                if known and first != term and not meaning.nouns:
                    continue
                if (clarity := min([likeness, *rest])) >= SIMILAR:
                    yield span, clarity, meaning


def _apply(word: Word, likeness: float, meaning: Meaning) -> None:
    for kind in meaning.nouns:
        word.nouns[kind] = max(likeness, word.nouns.get(kind, 0))
    for kind, strength in meaning.hints.items():
        word.hints[kind] = max(likeness * strength, word.hints.get(kind, 0))
    if likeness == EXACT or (likeness > COMPOUND and not word.like):
        word.common |= meaning.common or meaning.number is not None
        word.is_state |= bool(meaning.states)


def _find_groups(reading: Reading, index: Index) -> None:
    groups = index.groups
    rows = list(each_row(groups.said_in_full(reading.heard, COMPOUND)))[:MAX_WORDS]
    names = {row: set(groups.terms(row)) for row in rows}
    for row, name in names.items():
        # "The master bedroom" does not also name the area called Bedroom.
        if any(name < other for other in names.values()):
            continue
        group = groups.named[row]
        if isinstance(group, Label):
            reading.labels.append(group)
            continue
        if group not in reading.places:
            reading.places.append(group)
            reading.place_names.append(name)
        for word in reading.words:
            word.is_place |= any(word.like.get(term, 0) >= COMPOUND for term in name)
