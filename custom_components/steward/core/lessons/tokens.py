"""Words that know where in the text they stand."""

from collections.abc import Sequence
from functools import lru_cache
import re
from typing import NamedTuple

from ..text import UNSPACED, words

type Key = tuple[str, ...]

_TOKEN = re.compile(
    rf"[{UNSPACED}]|(?:(?![{UNSPACED}])[^\W_]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])+"
)
_QUOTES = "\"'“”„‘’«» "


class Token(NamedTuple):
    """A word, or one character of a script without spaces, in its plain form."""

    stem: str
    start: int
    end: int


def tokenise(text: str) -> list[Token]:
    """Split text into tokens."""
    return [Token(_stem(m[0]), m.start(), m.end()) for m in _TOKEN.finditer(text)]


def stems(text: str) -> Key:
    """Give only the plain forms of a text's tokens."""
    if text.isascii():
        return tuple(map(_singular, words(text)))
    return tuple(map(_stem, _TOKEN.findall(text)))


def key_of(tokens: Sequence[Token]) -> Key:
    """Give the plain forms of some tokens."""
    return tuple(token.stem for token in tokens)


def find_run(whole: Key, part: Key) -> int | None:
    """Give the place at which one run of stems last occurs in another."""
    text = f" {' '.join(whole)} "
    at = text.rfind(f" {' '.join(part)} ") if part else -1
    return None if at < 0 else text.count(" ", 0, at)


def as_written(text: str, ending: str) -> str:
    """Give the end of a text, with the punctuation that a recogniser took out."""
    tokens, count = tokenise(text), len(stems(ending))
    if not 0 < count < len(tokens):
        return ending
    # An apostrophe right after a word is that word's, as in "qu'il".
    return text[tokens[-count - 1].end :].lstrip("'’").lstrip(" ,:;，：—–").strip()


def swapped(text: str, start: int, end: int, other: str) -> str:
    """Put other words in place of some tokens."""
    tokens = tokenise(text)
    return text[: tokens[start].start] + other + text[tokens[end - 1].end :]


def unquoted(text: str) -> str:
    """Take the quotation marks from around some words."""
    return text.strip(_QUOTES)


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return _singular("".join(words(word)) or word)


def _singular(plain: str) -> str:
    return plain[:-1] if len(plain) > 3 and plain[-1] == "s" else plain
