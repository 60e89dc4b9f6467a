"""Finding a model's quote among the person's words, and what they were doing there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
import re

from .errors import LessonError
from .tokens import Key, find_run, stems
from .wording import Wording

_QUESTION_MARKS = ("?", "？", "؟")
_CLAUSE_END = re.compile(r"(?<=[,;.!?؟])\s+|(?<=[，；。！？])")
# What follows these is cited, so its commas end no clause of the person's.
_CITING = re.compile(r'["“„«]|:\s|\s[\'‘]')
_LONGEST_GAP_TOKENS = 3


@dataclass(frozen=True, slots=True)
class Quoted:
    """The message that holds a quote, and those of its clauses that the quote meets."""

    message: str
    clauses: tuple[str, ...]


def find_quote(quote: str, own_words: Sequence[str], wording: Wording) -> Quoted:
    """Find a quote in the latest message that holds it, or raise a `LessonError`."""
    quoted = stems(quote)
    if wording.content(quoted) or len(quoted) >= 3:
        for message in reversed(own_words):
            if span := _span_of(quoted, stems(message), wording):
                return Quoted(message, _clauses_in(message, *span))
    raise LessonError("not_quoted")


def is_question(text: str, wording: Wording) -> bool:
    """Tell whether words ask something; "can you use Celsius?" only asks a favour."""
    said = stems(text)
    if wording.opens_question(text):
        return True
    favour = (
        said
        and said[0] in wording.polite
        and not wording.opens_with("requests", said)
        and wording.known
    )
    return text.rstrip().endswith(_QUESTION_MARKS) and not favour


def _span_of(quoted: Key, said: Key, wording: Wording) -> tuple[int, int] | None:
    """Place a quote, which may leave out an aside but no word such as "not"."""
    if (start := find_run(said, quoted)) is not None:
        return start, start + len(quoted)
    if not wording.known:
        return None
    vital = wording.forbids | wording.limits
    for start in (at for at, stem in enumerate(said) if stem == quoted[0]):
        end = start + 1
        for stem in quoted[1:]:
            ahead = said[end : end + _LONGEST_GAP_TOKENS + 1]
            if stem not in ahead or not vital.isdisjoint(ahead[: ahead.index(stem)]):
                break
            end += ahead.index(stem) + 1
        else:
            return start, end
    return None


def _clauses_in(message: str, start: int, end: int) -> tuple[str, ...]:
    met, at = [], 0
    for clause in [message] if _CITING.search(message) else _CLAUSE_END.split(message):
        after = at + len(stems(clause))
        if at < end and after > start:
            met.append(clause)
        at = after
    return tuple(met)
