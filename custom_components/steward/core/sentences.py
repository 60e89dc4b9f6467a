"""Matching a whole message against a phrasebook's sentence templates."""

from dataclasses import dataclass
from functools import lru_cache
import re

from hassil import Intents, recognize_best

from .phrasebook import Phrasebook
from .sieve import Sieve

_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Heard:
    """The template that matched, and the text that filled each of its slots."""

    name: str
    slots: dict[str, str]


def hear(book: Phrasebook, topic: str, text: str) -> Heard | None:
    """Match text against one topic's templates, in which any slot takes any text."""
    if not (intents := _sieve(book, topic).narrowed(text)).intents:
        return None
    if (result := recognize_best(text, intents, language=book.language)) is None:
        return None
    slots = {name: str(slot.value).strip() for name, slot in result.entities.items()}
    return Heard(result.intent.name, slots)


@lru_cache(maxsize=64)
def _sieve(book: Phrasebook, topic: str) -> Sieve:
    templates = {
        key.removeprefix(f"{topic}."): list(sentences)
        for key, sentences in book.sentences.items()
        if key.startswith(f"{topic}.")
    }
    slots = _SLOT.findall(" ".join(s for each in templates.values() for s in each))
    intents = Intents.from_dict(
        {
            "language": book.language,
            "intents": {
                name: {"data": [{"sentences": sentences}]}
                for name, sentences in templates.items()
            },
            "lists": {slot: {"wildcard": True} for slot in slots},
        }
    )
    return Sieve(intents)
