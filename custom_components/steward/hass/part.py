"""How devices, alerts, skills and memory each take part in a request."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from homeassistant.helpers import llm

from ..core.briefing.block import Block
from ..core.briefing.topic import Topic
from .turn import Turn

if TYPE_CHECKING:
    from .runtime import Steward


@dataclass(frozen=True, slots=True)
class Answer:
    """A sentence that a part can deal with alone; `run` does so and gives the reply."""

    reason: str
    run: Callable[[], Awaitable[str]]


class Part:
    """One of Steward's jobs. Clean-up goes to `steward.entry.async_on_unload`."""

    def __init__(self, steward: Steward) -> None:
        self.steward = steward
        self.hass = steward.hass

    async def async_start(self) -> None:
        """Load what is stored and start listening; the home is mirrored by now."""

    async def async_prepare(self, language: str) -> None:
        """Load what a request in this language needs; called before each one."""

    async def async_hear(self, turn: Turn) -> Answer | None:
        """Claim a sentence of this part's own, without acting on it yet."""
        return None

    def tools(self) -> Sequence[llm.Tool]:
        """Offer this part's tools; they are the same for every request."""
        return ()

    def fixed(self, turn: Turn) -> Sequence[Block]:
        """Offer blocks for the fixed part; they depend on no words, room or state."""
        return ()

    async def async_brief(
        self, turn: Turn, topic: Topic, fixed: Sequence[Block]
    ) -> Sequence[Block]:
        """Offer blocks for the briefing, given those that the fixed part shows."""
        return ()
