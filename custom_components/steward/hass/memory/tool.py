"""The tool with which a model saves a lesson."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import current_chat_log
from homeassistant.helpers import intent
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.lessons.choosing import ranked
from ...core.lessons.doubts import is_doubtful
from ...core.lessons.errors import LessonError
from ...core.lessons.grounding import Evidence, check_taught
from ...core.lessons.lesson import Lesson, Source
from ...core.lessons.wording import wording_of
from ...core.text import inert
from ..guard.step import open_question
from ..tools.arguments import schema
from ..tools.tool import SETS, StewardTool
from ..turn import Turn
from .drafting import async_draft
from .spoken import refusal

if TYPE_CHECKING:
    from ..runtime import Steward

_TRIES_PER_TURN = 5
_ALIKE = 5
_MESSAGES_READ = 4
_ASKED_CHARS = 300


class RememberTool(StewardTool):
    """Adds a lesson; nothing that a model can call edits or deletes one."""

    name = "steward__remember"
    title = "Remember a lesson"
    description = (
        "lesson: in their language. quote: their exact words. phrase, entities: "
        "their name for some devices. personal: only if asked"
    )
    annotations = SETS
    parameters = schema(
        {
            probatio.Required("lesson"): str,
            probatio.Required("quote"): str,
            probatio.Optional("phrase"): str,
            probatio.Optional("entities"): [str],
            probatio.Optional("personal"): bool,
        }
    )

    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Check that the person taught it, save it, and have it read back."""
        if not turn.from_person or turn.preview:
            raise LessonError("not_a_person")
        if turn.tools_called.count(self.name) > _TRIES_PER_TURN:
            raise LessonError("too_many_at_once", limit=_TRIES_PER_TURN)
        turn.private |= args.get("personal", False)
        try:
            noted = await self._async_save(steward, turn, args)
        except LessonError as err:
            # The model may say "noted" all the same, so the person hears it from code.
            if err.key in ("not_saved", "full", "read_only", "no_user"):
                turn.read_back.append(refusal(turn, err))
            raise
        if noted is None:
            return {"saved": False, "note": "The person will be asked to confirm it."}
        turn.read_back.append(noted)
        if turn.conversation.direct_turn:
            return {"saved": True, "tell_the_person": noted}
        return {"saved": True, "note": "It will be read back; do not repeat it."}

    async def _async_save(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> str | None:
        """Give the read-back, or None if the lesson waits for a yes."""
        draft = await async_draft(
            steward,
            turn,
            args["lesson"],
            Source.MODEL,
            phrase=args.get("phrase"),
            entities=args.get("entities", ()),
            personal=args.get("personal", False),
            quote=args["quote"],
        )
        index, wording = steward.memory.lessons.index, wording_of(turn.book)
        alike = ranked(index, draft.text, {}, wording, turn.speaker.user_id, _ALIKE)
        evidence = Evidence(
            own_words=turn.own_words,
            read=_shown_to_model(),
            taught=[lesson.full_text for lesson in alike],
            small=wording_of(await steward.async_phrasebook("en")).stop_terms,
        )
        sure = check_taught(draft, evidence, index.names, wording)
        if sure and not is_doubtful(
            draft, turn.own_words, _came_up(steward, turn), wording
        ):
            return await steward.memory.async_teach(turn, draft)
        # There the model words every question, so its yes would prove nothing.
        if turn.conversation.direct_turn:
            raise LessonError("not_taught")
        question, text = open_question(turn), inert(draft.text, _ASKED_CHARS)
        question.clauses.append(turn.book.say("guard.remember", lesson=text))
        question.sequels.append(partial(_async_teach_after_all, steward, draft))
        return None


async def _async_teach_after_all(
    steward: Steward, draft: Lesson, turn: Turn
) -> intent.IntentResponse:
    response = intent.IntentResponse(turn.language)
    try:
        response.async_set_speech(await steward.memory.async_teach(turn, draft))
    except LessonError as err:
        response.async_set_speech(refusal(turn, err))
    return response


def _came_up(steward: Steward, turn: Turn) -> set[str]:
    """List the entities that the person may have spoken of, or that have moved."""
    about = set(turn.touched)
    for exchange in turn.conversation.exchanges:
        about.update(exchange.entity_ids)
    for message in turn.own_words[-_MESSAGES_READ:]:
        about.update(steward.devices.topic(turn, message).entity_ids)
    return about


def _shown_to_model() -> Iterator[str]:
    """List each line of the conversation's briefings and tool results."""
    log = current_chat_log.get()
    for content in log.content if log else ():
        if isinstance(content, conversation.ToolResultContent):
            if content.tool_name != RememberTool.name:
                yield from _lines(content.result.data)
        elif isinstance(content, conversation.UserContent):
            yield from _lines(content.content)


def _lines(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from value.splitlines()
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _lines(each)
