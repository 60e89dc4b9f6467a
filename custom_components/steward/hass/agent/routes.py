"""Choosing, without acting, who deals with a sentence."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..guard.commands import QUESTIONS, Command
from ..part import Answer
from ..turn import Turn
from .builtin import async_is_trigger

if TYPE_CHECKING:
    from ..runtime import Steward

# "Play …" matches any words at all, so a model, where there is one, reads them better.
_BETTER_WITH_A_MODEL = frozenset({"HassMediaSearchAndPlay"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Route:
    """Where a sentence goes, and why; with nothing else set, it goes to the model.

    `fallback` is what Steward understood of a sentence that is better left to a model,
    and `objections` are the lessons that bear on it. With no model, a question is
    local all the same.
    """

    reason: str
    trigger: bool = False
    answer: Answer | None = None
    commands: tuple[Command, ...] = ()
    fallback: tuple[Command, ...] = ()
    objections: tuple[str, ...] = ()

    @property
    def local(self) -> bool:
        """Whether no model is needed."""
        return self.trigger or self.answer is not None or bool(self.commands)


async def async_route(steward: Steward, turn: Turn) -> Route:
    """Try the owner's triggers, Steward's own sentences, then Assist's."""
    if await async_is_trigger(steward.hass, turn):
        return Route(reason="sentence_trigger", trigger=True)
    for part in steward.parts:
        if answer := await part.async_hear(turn):
            return Route(reason=answer.reason, answer=answer)
    commands = tuple(await steward.memory.async_understand(turn, turn.text))
    if not commands or (later := await _async_delayed(steward, turn, commands)) is None:
        return Route(reason="not_recognised")
    # With no model, nobody is there to weigh a lesson when a delayed command runs.
    weighed = commands if turn.profile.agent else (*commands, *later)
    if objections := tuple(steward.memory.objection(turn, weighed)):
        if turn.profile.agent or any(c.intent_type not in QUESTIONS for c in commands):
            return Route(
                reason="lesson_applies", fallback=commands, objections=objections
            )
        return Route(reason="recognised", commands=commands, objections=objections)
    if turn.profile.agent and any(
        c.intent_type in _BETTER_WITH_A_MODEL for c in commands
    ):
        return Route(reason="open_ended", fallback=commands)
    return Route(reason="recognised", commands=commands)


async def _async_delayed(
    steward: Steward, turn: Turn, commands: tuple[Command, ...]
) -> list[Command] | None:
    """Give what the commands put off until later, or None if that is no command.

    Assist takes any words before "in two hours" for one, "will it rain" included.
    """
    delayed: list[Command] = []
    for command in commands:
        if not (text := str(command.slots.get("conversation_command", "")).strip()):
            continue
        found = await steward.memory.async_understand(turn, text)
        if all(each.intent_type in QUESTIONS for each in found) and not (
            await async_is_trigger(steward.hass, replace(turn, text=text))
        ):
            return None
        delayed += found
    return delayed
