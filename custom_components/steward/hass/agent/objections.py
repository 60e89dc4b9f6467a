"""Commands that a lesson bears on, when there is no model to weigh it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from homeassistant.helpers import intent

from ...core.text import inert
from ..guard.commands import QUESTIONS, Command
from ..guard.step import open_question
from ..turn import Turn
from .local import async_carry_out, join_sentences

if TYPE_CHECKING:
    from ..runtime import Steward

_SPOKEN_AT_MOST = 3
_SPOKEN_CHARS = 300


async def async_leave_to_person(
    steward: Steward, turn: Turn, commands: Sequence[Command], lessons: Sequence[str]
) -> intent.IntentResponse:
    """Say the lessons, and carry the commands out only after a yes.

    A question moves nothing, so it is answered at once.
    """
    say = turn.book.say
    spoken = [inert(text, _SPOKEN_CHARS) for text in lessons[:_SPOKEN_AT_MOST]]
    more = [say("agent.more_lessons")] if lessons[_SPOKEN_AT_MOST:] else []
    taught = join_sentences(spoken + more)
    if all(command.intent_type in QUESTIONS for command in commands):
        turn.read_back.append(say("agent.taught", lesson=taught))
        return await async_carry_out(steward, turn, commands)
    response = intent.IntentResponse(turn.language)
    if not turn.from_person:
        response.async_set_error(
            intent.IntentResponseErrorCode.FAILED_TO_HANDLE,
            say("agent.lesson_needs_model", lesson=taught),
        )
        return response

    async def go_ahead(then: Turn) -> intent.IntentResponse:
        # The guard must judge by the words that asked, and still asks about a lock.
        answer, then.text = then.text, turn.text
        try:
            return await async_carry_out(steward, then, commands)
        finally:
            then.text = answer

    question = open_question(turn)
    question.clauses.append(say("guard.anyway"))
    question.consent.waived.update(lessons)
    question.sequels.append(go_ahead)
    response.async_set_speech(say("agent.taught", lesson=taught))
    return response
