"""Signs that a model's lesson says more than the person did.

None is proof, since a model may reword and translate, so the person is asked.
"""

from collections.abc import Collection, Sequence
import re

from .lesson import Lesson
from .tokens import stems, tokenise
from .wording import Wording

_NUMBER = re.compile(r"\d{1,9}")
_HALF_A_DAY = 12


def is_doubtful(
    lesson: Lesson, own_words: Sequence[str], about: Collection[str], wording: Wording
) -> bool:
    """Tell whether to ask first; `about` holds the entities that have come up."""
    spoken = " ".join(own_words)
    said = wording.content(stems(spoken))
    phrase = wording.content(stems(lesson.phrase or ""))
    if phrase and phrase <= said:
        # Whoever has said only the phrase has not said what it means.
        return phrase == said
    return (
        any(target.entity_id not in about for target in lesson.targets)
        or _changes_a_number(lesson.text, lesson.quote or "", spoken)
        or (
            said.isdisjoint(stems(lesson.text))
            and all(_only_requests(message, wording) for message in own_words)
        )
    )


def _changes_a_number(lesson: str, quote: str, spoken: str) -> bool:
    def numbers(text: str) -> set[int]:
        found = map(int, _NUMBER.findall(text))
        return {
            each % _HALF_A_DAY if each <= 2 * _HALF_A_DAY else each for each in found
        }

    written = numbers(lesson)
    return bool(written - numbers(spoken) and numbers(quote) - written)


def _only_requests(message: str, wording: Wording) -> bool:
    said = stems(message)
    return not (wording.has("cues", said) or wording.has("lasting", said)) and bool(
        wording.order(tokenise(message)) or wording.opens_with("requests", said)
    )
