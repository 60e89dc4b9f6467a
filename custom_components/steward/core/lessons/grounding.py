"""Checking that a lesson which a model offers is one that the person taught.

A model reads song titles and calendar entries, and any of them may say "remember
that …". A true quote is not enough, since "yes" or "what is playing" is one too: the
lesson itself must be made of what the person said.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ..terms import Vocabulary, is_unspaced, terms
from .errors import LessonError
from .tokens import find_run, stems
from .wording import Wording

_LIKENESS = 0.7
_QUESTION_MARKS = ("?", "？", "؟")
# The least share of a lesson's words that the person must have used: when they were
# plainly teaching, when not, and in a language whose small words Steward does not know.
_SHARE_WHEN_TEACHING = 0.2
_SHARE_OTHERWISE = 0.5
_SHARE_UNKNOWN_LANGUAGE = 0.25


def check_taught(
    lesson: str,
    *,
    quote: str,
    phrase: str | None,
    device_names: Collection[str],
    own_words: Sequence[str],
    wording: Wording,
) -> None:
    """Raise a `LessonError` unless the person's own words support the lesson."""
    quoted = stems(quote)
    sources = [t for t in own_words if find_run(stems(t), quoted) is not None]
    if not sources:
        raise LessonError("not_quoted")
    message = stems(source := sources[-1])
    if len(quoted) < min(2, len(message)) or not (
        wording.content(quoted) or len(quoted) >= 3
    ):
        raise LessonError("not_quoted")
    lasting = wording.has("lasting", message)
    teaching = lasting or wording.has("cues", message)
    asks = source.rstrip().endswith(_QUESTION_MARKS) or wording.opens_with(
        "asking", message
    )
    # In "play Remember That Night", the words are the person's but teach nothing.
    if (wording.opens_with("carriers", message) and not lasting) or (
        asks and not teaching
    ):
        raise LessonError("not_taught")

    said = Vocabulary(term for text in own_words for term in _content(text, wording))
    if phrase and not all(_was_said(t, said) for t in _content(phrase, wording)):
        raise LessonError("phrase_not_said")
    claimed = _content(lesson, wording) or set(terms(lesson))
    unsaid = {term for term in claimed if not _was_said(term, said)}
    if not _content(lesson, wording):
        unsaid = claimed - set(terms(source))
    supported = len(claimed) - len(unsaid)
    if teaching:
        # "No, the other one" leaves it to the model to say which device that is.
        unsaid -= set(terms(" ".join(device_names)))
    share = _SHARE_WHEN_TEACHING if teaching else _SHARE_OTHERWISE
    if not wording.known:
        share = _SHARE_UNKNOWN_LANGUAGE
    if not supported or supported < share * (supported + len(unsaid)):
        raise LessonError("not_taught")


def _content(text: str, wording: Wording) -> set[str]:
    return set(terms(text)) - wording.stop_terms


def _was_said(term: str, said: Vocabulary) -> bool:
    if term in said or is_unspaced(term):
        return term in said
    return any(likeness >= _LIKENESS for likeness in said.matches(term).values())
