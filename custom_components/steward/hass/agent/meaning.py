"""What a recogniser makes of a sentence."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True, kw_only=True)
class Meaning:
    """An intent that a sentence matches, whether or not any entity fits it."""

    intent_type: str
    slots: dict[str, Any]
    spoken: dict[str, Any]
    response_key: str | None
