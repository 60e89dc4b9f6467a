"""Reading a person's answer to the guard's question."""

from collections.abc import Iterable
from datetime import timedelta

from ..phrasebook import Phrasebook
from ..text import fold

QUESTION_LIFETIME = timedelta(minutes=2)


def read_answer(text: str, book: Phrasebook) -> bool | None:
    """Give True for a yes and False for a no; the whole message must be one."""
    if "?" in text or "？" in text:
        return None
    for answer, key in ((True, "guard.yes"), (False, "guard.no")):
        if _is_only(fold(text), book.words[key], book.words["guard.polite"]):
            return answer
    return None


def _is_only(message: str, phrases: Iterable[str], polite: Iterable[str]) -> bool:
    counts = dict.fromkeys(map(fold, polite), False) | dict.fromkeys(
        map(fold, phrases), True
    )
    longest_first = sorted(counts, key=len, reverse=True)
    rest, found = f"{message} ", False
    while phrase := next((p for p in longest_first if rest.startswith(f"{p} ")), None):
        rest, found = rest[len(phrase) + 1 :], found or counts[phrase]
    return found and not rest
