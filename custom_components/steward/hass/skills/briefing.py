"""What the skills add to a request's briefing."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.briefing.block import Block, Kind
from ...core.briefing.topic import Topic
from ...core.skills.routing import ENOUGH, Choice, Reach
from ..turn import Turn
from . import pages
from .kit import Call

if TYPE_CHECKING:
    from .part import Skills


async def async_skill_blocks(skills: Skills, turn: Turn, topic: Topic) -> list[Block]:
    """Offer pages and consoles, and the step that lets a skill see its devices."""
    chosen = skills.choose(turn, topic)
    dormant = _wanted_but_dormant(skills, turn, topic, chosen)
    if any(choice.said for choice in dormant):
        # "Which bin goes out?" is not about lights for want of a bin.
        chosen = [c for c in chosen if c.points >= ENOUGH or not c.asked_for]
    topic.skills.update(choice.skill.name for choice in chosen)
    each = (_async_blocks(skills, turn, topic, choice) for choice in chosen)
    blocks = [block for some in await asyncio.gather(*each) for block in some]
    wanted = [c.skill for c in (*chosen, *dormant) if c.asked_for]
    return blocks + [
        pages.unseen_block(skill)
        for skill in wanted
        if await skills.unseen.async_lacks_a_kind(skill, turn.sight)
    ]


def _wanted_but_dormant(
    skills: Skills, turn: Turn, topic: Topic, chosen: Sequence[Choice]
) -> list[Choice]:
    """List the bundled skills that a request would load if they were awake."""
    dormant = {
        skill.name: (skill, Reach())
        for skill in skills.library.skills
        if skill.name in skills.code
        and skills.allows(turn.profile, skill)
        and skills.switches.is_on(skill.name)
        and skills.why_dormant(skill)
    }
    found = skills.router(turn).choose(turn.text, topic, dormant) if dormant else []
    claimed = any(choice.said for choice in chosen)
    return [each for each in found if each.said or not claimed]


async def _async_blocks(
    skills: Skills, turn: Turn, topic: Topic, choice: Choice
) -> list[Block]:
    skill, reason = choice.skill, ", ".join(choice.reasons)
    # The console outweighs its page: it holds the answer.
    weight = 50 + 9 * max(0, min(skill.weight, 100)) / 100 + min(choice.points, 9) / 100
    blocks = []
    if not skill.system:
        page_weight = weight if choice.asked_for else weight - 10
        blocks.append(pages.page_block(skills, turn, skill, reason, page_weight))
    call = Call(skills.steward, turn, skill, topic)
    if choice.asked_for and (
        shown := await pages.async_console(call, pages.BRIEFED_CONSOLE_CHARS)
    ):
        blocks.append(
            Block(
                kind=Kind.CONSOLE,
                key=skill.name,
                text=f"{skill.command} now:\n{shown.text}",
                reason=reason,
                weight=weight + 10,
                title=f"{skill.name} console",
                entity_ids=shown.entity_ids,
                replaces=pages.replaced_by(shown, choice, topic, skills.steward.home)
                if skills.router(turn).asks(turn.text)
                else frozenset(),
            )
        )
    return blocks
