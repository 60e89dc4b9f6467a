"""Checking that a lesson which a model offers is one that the person taught.

A model words a lesson freely, even in another language, so a true quote is the proof.
But it also reads song titles and calendar entries, any of which may say "remember
that …", and "yes" or "what is playing" is a true quote too. So a lesson is refused
where the quote teaches nothing, or the lesson's words come from what the model read.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..terms import Vocabulary, is_unspaced, terms
from .errors import LessonError
from .lesson import Lesson
from .names import Names
from .quotes import Quoted, find_quote, is_question
from .tokens import Key, stems
from .wording import Wording

_LIKENESS = 0.7
_LEAST_COPIED_TERMS = 2
_LONGEST_PLAIN_NAME_TOKENS = 3
_GUARDED = ("lock.", "alarm_control_panel.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """What a lesson may have been made of.

    `own_words` are the person's messages, `read` each text that the model was
    shown besides, and `taught` the lessons in force that are most like the new one.
    `small` are the small words of the briefing's language, which any text holds.
    """

    own_words: Sequence[str]
    read: Iterable[str] = ()
    taught: Iterable[str] = ()
    small: frozenset[str] = frozenset()


def check_taught(
    lesson: Lesson, evidence: Evidence, names: Names, wording: Wording
) -> bool:
    """Raise a `LessonError` unless the person's own words support the lesson.

    False means that they may, and that the person must be asked.
    """
    quoted = find_quote(lesson.quote or "", evidence.own_words, wording)
    message = stems(quoted.message)
    spoken = " ".join(evidence.own_words)
    said = Vocabulary(_content(spoken, wording))
    claimed = _content(lesson.text, wording)
    unsaid = {term for term in claimed if not _was_said(term, said)}
    shared = len(claimed) - len(unsaid)

    sure = _teaches(lesson, quoted, shared, wording)
    if not shared and (
        len(message) < 2
        or (
            _is_about_locks(stems(lesson.text), names.wording, wording)
            and wording.known
            and not _is_about_locks(stems(spoken), wording)
        )
    ):
        raise LessonError("not_taught")
    unsaid -= set(terms(" ".join(evidence.taught))) | _names_in(lesson.text, names)
    unsaid -= evidence.small
    if any(_is_copied(text, unsaid, shared, wording) for text in evidence.read):
        raise LessonError("not_taught")
    _check_phrase(lesson, said, names, wording)
    return sure


def _teaches(lesson: Lesson, quoted: Quoted, shared: int, wording: Wording) -> bool:
    """Refuse a question or an errand; False if only the person can say what it was."""
    message, claimed = stems(quoted.message), wording.content(stems(lesson.text))
    stated = [
        stems(clause)
        for clause in quoted.clauses
        if not is_question(clause, wording)
        and not wording.opens_with("carriers", stems(clause))
    ]
    if len(stated) == len(quoted.clauses) or any(map(claimed.intersection, stated)):
        return True
    lasting = wording.has("lasting", message)
    if wording.opens_with("carriers", message) and not lasting:
        # In "play Remember That Night", the words are the person's but teach nothing.
        if wording.rules.isdisjoint(message):
            raise LessonError("not_taught")
        # "Play only jazz" is a rule about playing; "play Never Lock Up" is a title.
        verb = next(stem for stem in message if stem not in wording.polite)
        return verb in stems(lesson.text)
    teaching = lasting or wording.has("cues", message) or not wording.known
    if (shared and teaching) or not any(
        is_question(c, wording) for c in quoted.clauses
    ):
        return lasting or bool(shared)
    # "What about the garage?" may correct the command before it.
    if shared and lesson.phrase:
        return False
    raise LessonError("not_taught")


def _is_copied(text: str, unsaid: set[str], shared: int, wording: Wording) -> bool:
    """Tell whether a lesson owes more to a text than to the person."""
    copied = len(unsaid.intersection(terms(text)))
    if copied < max(_LEAST_COPIED_TERMS, len(unsaid) / 2, shared):
        return False
    # "I love this song" may well become a lesson that holds an ordinary title.
    said = stems(text)
    return not (shared and wording.known) or (
        wording.has("cues", said) or not wording.rules.isdisjoint(said)
    )


def _check_phrase(
    lesson: Lesson, said: Vocabulary, names: Names, wording: Wording
) -> None:
    """Let a model reword a phrase, but not take over words that have a meaning."""
    phrase = lesson.phrase or ""
    if all(_was_said(term, said) for term in _content(phrase, wording)):
        return
    key = stems(phrase)
    if (
        names.find(key)
        or not wording.content(key) - wording.kinds.keys()
        or lesson.commands
        or any(target.entity_id.startswith(_GUARDED) for target in lesson.targets)
    ):
        raise LessonError("phrase_not_said")


def _is_about_locks(said: Key, *wordings: Wording) -> bool:
    return any(
        "lock" in group.get(stem, ())
        for wording in wordings
        for group in (wording.kinds, wording.aspects, wording.hints)
        for stem in said
    )


def _names_in(text: str, names: Names) -> set[str]:
    """Give the words of the devices and places in a text, which the model supplies."""
    said = stems(text)
    found = {
        stem
        for mention in names.find(said)
        if mention.end - mention.start <= _LONGEST_PLAIN_NAME_TOKENS
        for stem in said[mention.start : mention.end]
    }
    return {term for term in terms(text) if found.issuperset(stems(term))}


def _content(text: str, wording: Wording) -> set[str]:
    return set(terms(text)) - wording.stop_terms


def _was_said(term: str, said: Vocabulary) -> bool:
    if term in said or is_unspaced(term):
        return term in said
    return any(likeness >= _LIKENESS for likeness in said.matches(term).values())
