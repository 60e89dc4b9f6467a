"""Gathering, from each part, what the model is shown for a turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.briefing import compose
from ...core.briefing.block import Block, Kind
from ...core.briefing.topic import Topic
from ..turn import Turn

if TYPE_CHECKING:
    from ..runtime import Steward


@dataclass(frozen=True, slots=True)
class Prompt:
    """The two parts, and what the request was found to be about."""

    fixed: compose.Text
    briefing: compose.Text
    topic: Topic

    @property
    def shown(self) -> list[Block]:
        """The blocks of both parts."""
        return [*self.fixed.shown, *self.briefing.shown]

    def titles(self, *kinds: Kind) -> list[str]:
        """List the shown blocks of some kinds, each once."""
        found = (b.title or b.key for b in self.shown if b.kind in kinds)
        return list(dict.fromkeys(found))


def fixed_part(steward: Steward, turn: Turn, *, briefed: bool) -> compose.Text:
    """Write Steward's share of the system prompt."""
    return compose.fixed_part(
        compose.RULES_WITH_BRIEFING if briefed else compose.RULES_WITHOUT_BRIEFING,
        turn.profile.persona,
        [block for part in steward.parts for block in part.fixed(turn)],
        budget_chars=steward.settings.fixed_budget_chars,
    )


async def async_prompt(steward: Steward, turn: Turn) -> Prompt:
    """Write both parts, and change nothing."""
    fixed = fixed_part(steward, turn, briefed=True)
    topic = Topic()
    blocks: list[Block] = []
    for part in steward.parts:
        blocks += await part.async_brief(turn, topic, fixed.shown)
    room = steward.home.areas.get(turn.area_id or "")
    briefing = compose.briefing(
        blocks,
        now=turn.now,
        room=room.name if room else None,
        sent=turn.conversation.sent,
        budget_chars=steward.settings.briefing_budget_chars,
    )
    return Prompt(fixed, briefing, topic)
