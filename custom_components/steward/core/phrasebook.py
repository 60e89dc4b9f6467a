"""What Steward says and understands by itself, in one language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Phrasebook:
    """Replies and sentence templates, each keyed `topic.name`."""

    language: str
    replies: Mapping[str, str]
    sentences: Mapping[str, Sequence[str]]
    words: Mapping[str, Sequence[str]]

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a reply; the values stay text."""
        return self.replies[key].format(**values)

    def listing(self, items: Sequence[str]) -> str:
        """Join names as a person would say them."""
        if len(items) < 2:
            return "".join(items)
        return self.say("agent.and", first=", ".join(items[:-1]), last=items[-1])
