"""A skill's line, page and console, as a model reads them."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
import logging
from time import monotonic
from typing import TYPE_CHECKING

from homeassistant.exceptions import HomeAssistantError

from ...core.briefing.block import Block, Kind
from ...core.errors import StewardError
from ...core.skills.report import Item, Report
from ...core.skills.routing import ENOUGH, Choice
from ...core.skills.skill import Skill, SkillError
from ...core.skills.template import Console
from ...core.skills.template_home import View
from ...core.text import inert
from .kit import Call, Command

if TYPE_CHECKING:
    from ...core.briefing.topic import Topic
    from ...core.home.model import Home
    from ..turn import Turn
    from .part import Skills

_LOGGER = logging.getLogger(__name__)

BRIEFED_CONSOLE_CHARS = 600
MAX_LINES_CHARS = 1000
CONSOLE_SECONDS = 3.0
TEMPLATE_SECONDS = 1.0
_AT_REST = frozenset({"off", "idle", "standby", "closed", "locked", "docked"})
_LINES_HEADING = "Skills (steward__run NAME):"
_CANNOT_TELL = "Cannot tell: the console is not working."


def page(skill: Skill, commands: Sequence[Command]) -> str:
    """Write the manual page, with the usage of the skill's commands."""
    text = f"## {skill.title}\n{skill.page}"
    if commands:
        usages = " | ".join(
            f"{each.usage} ({each.note})" if each.note else each.usage
            for each in commands
        )
        text += f"\nsteward__run {skill.command}, args: {usages}"
    return text


def line(skill: Skill) -> str:
    """Write the line that stands for a skill in the fixed part."""
    return f"{skill.command}: {skill.summary}"


def line_blocks(skills: Sequence[Skill]) -> list[Block]:
    """Offer a line for each skill, heaviest first, leaving room for lessons."""
    texts: dict[str, str] = {}
    left = MAX_LINES_CHARS
    for skill in skills:
        if (left := left - len(text := line(skill)) - 1) < 0:
            texts["~"] = f"KUNGFU: lists or searches {len(skills) - len(texts)} more"
            break
        texts[skill.name] = text
    return [
        Block(
            kind=Kind.SKILL_LINE,
            key=name,
            text=text,
            reason="awake",
            weight=60,
            heading=_LINES_HEADING,
        )
        for name, text in texts.items()
    ]


def page_block(
    skills: Skills, turn: Turn, skill: Skill, reason: str, weight: float
) -> Block:
    """Offer a skill's page; a system skill's is never dropped."""
    return Block(
        kind=Kind.SKILL,
        key=skill.name,
        text=page(skill, skills.commands_of(skill, turn.sight)),
        reason=reason,
        weight=weight,
        required=skill.system,
        once=True,
    )


def unseen_block(skill: Skill) -> Block:
    """Say how the owner lets a skill see its devices."""
    return Block(
        kind=Kind.CONSOLE,
        key=f"{skill.name} access",
        text=f"{skill.command} cannot see all it needs. {how_to_opt_in(skill)}",
        reason="unseen",
        weight=55,
    )


def how_to_opt_in(skill: Skill) -> str:
    """Word the one step that lets a model see a skill's devices."""
    return (
        "If that hides the answer, tell them: in Steward's panel, under Skills, "
        f"press Opt in on {skill.title}."
    )


def replaced_by(
    console: Item, choice: Choice, topic: Topic, home: Home
) -> frozenset[str]:
    """Give the devices that need no line beside a console that answers a question.

    Where the skill is only the likely one, a guess that is doing something stays.
    """
    guesses: Iterable[str] = topic.guessed_ids
    if choice.points < ENOUGH or console.text.startswith("Cannot tell"):
        guesses = ()
    elif not choice.said:
        guesses = (i for i in guesses if (s := home.state(i)) and s.state in _AT_REST)
    return frozenset((*console.entity_ids, *guesses)) - topic.certain_ids


async def async_console(call: Call, limit_chars: int) -> Item | None:
    """Render a skill's console; one that fails or is slow says so."""
    skills, name = call.steward.skills, call.skill.name
    folder = skills.library.loaded.get(name)
    if folder is None:
        return Item(_CANNOT_TELL)
    if folder.problem:
        return _broken(folder.problem)
    shown: Item | None
    try:
        async with asyncio.timeout(CONSOLE_SECONDS):
            if folder.console:
                shown = await _async_template(call, folder.console, limit_chars)
            else:
                code = skills.code.get(name)
                report = await code.async_console(call) if code else _devices(call)
                shown = report.render(limit_chars) if report else None
    except SkillError as err:
        skills.note_failure(name, err)
        return _broken(err)
    except HomeAssistantError:
        return Item("Cannot tell: a device or service did not answer.")
    except StewardError as err:
        return Item(inert(f"Cannot tell: {err}", 200))
    except Exception as err:
        slow = isinstance(err, TimeoutError)
        if not slow:
            _LOGGER.exception("The console of %s failed", name)
        problem = "is too slow" if slow else f"failed with {type(err).__name__}"
        skills.note_failure(name, SkillError(f"The console {problem}."))
        return Item(_CANNOT_TELL)
    skills.note_failure(name, None)
    return shown


def _broken(problem: SkillError) -> Item:
    return Item(f"{_CANNOT_TELL} See {problem.file}:{problem.line}.")


async def _async_template(call: Call, console: Console, limit_chars: int) -> Item:
    view = View(call.turn.sight, call.turn.now, call.entities)

    def render() -> Item:
        deadline = monotonic() + TEMPLATE_SECONDS
        text = console.render(view.names(), lambda: monotonic() > deadline)
        report = Report()
        for each in [each for each in text.splitlines() if each.strip()] or [
            "nothing to report"
        ]:
            report.line(each)
        shown = report.render(limit_chars).text
        return Item(shown, view.told_of(shown))

    return await call.steward.hass.async_add_executor_job(render)


def _devices(call: Call) -> Report | None:
    """Stand in for a console that the owner has not written."""
    devices = [entity for entity in call.entities if entity.domain != "script"]
    if not devices and call.skill.entities is None:
        return None
    items = (call.item(entity, call.value(entity)) for entity in devices)
    return Report().listing("Devices", items, total=len(devices))
