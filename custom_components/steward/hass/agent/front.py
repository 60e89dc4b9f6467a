"""One turn of the front agent, from the person's words to the reply."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

from homeassistant.components import conversation
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ...core.guard.answers import QUESTION_LIFETIME, read_answer
from ...core.routing.dialogue import Exchange
from ...core.text import inert, without_briefing_tags
from ..guard.report import question_of
from ..guard.responses import speech_of
from ..settings import Profile
from ..turn import Turn
from .builtin import async_error_text
from .history import forget_what_is_cut, rewrite_message
from .local import async_carry_out, async_confirm, join_sentences
from .missed import async_report_if_missed
from .model import AgentError, async_ask_model
from .objections import async_leave_to_person
from .prompt import Prompt, async_prompt
from .records import Record
from .routes import Route, async_route
from .turns import async_spoken_turn

if TYPE_CHECKING:
    from ..runtime import Steward

MAX_MESSAGE_CHARS = 10_000

_Code = intent.IntentResponseErrorCode


class FrontTurn:
    """Answers one message."""

    def __init__(
        self,
        steward: Steward,
        turn: Turn,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
    ) -> None:
        self._steward = steward
        self._hass = steward.hass
        self._turn = turn
        self._input = user_input
        self._log = chat_log
        self._reason = ""
        self._prompt: Prompt | None = None
        self._model_result: conversation.ConversationResult | None = None

    @classmethod
    async def async_handle(
        cls,
        steward: Steward,
        profile: Profile,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
    ) -> conversation.ConversationResult:
        """Answer a message, and keep what the next turn needs to know."""
        started = perf_counter()
        turn = await async_spoken_turn(steward, user_input, profile)
        front = cls(steward, turn, user_input, chat_log)
        result = front._finish(await front._async_respond())
        record = front._record(result.response, perf_counter() - started)
        steward.records.add(record)
        if turn.scheduled:
            async_report_if_missed(steward, turn, record)
        return result

    async def _async_respond(self) -> intent.IntentResponse:
        turn, hass = self._turn, self._hass
        # Whatever this message says, the question before it is now closed.
        question, turn.conversation.question = turn.conversation.question, None
        too_long = len(turn.text) > MAX_MESSAGE_CHARS
        kept = inert(turn.text[:MAX_MESSAGE_CHARS], 200) if too_long else turn.text
        rewrite_message(self._log, without_briefing_tags(kept))
        if too_long:
            self._reason = "too_long"
            reply = turn.book.say("agent.too_long", limit=MAX_MESSAGE_CHARS)
            return self._say(reply, _Code.FAILED_TO_HANDLE)
        if (
            question
            # A pipeline's sentence trigger, or another agent, may have spoken since.
            and question.asked_in is self._log.content[-2]
            and turn.from_person
            and (answer := read_answer(turn.text, turn.book)) is not None
        ):
            self._reason = "confirmation"
            if not answer:
                return self._say(turn.book.say("guard.cancelled"))
            if turn.now - question.asked_at > QUESTION_LIFETIME:
                return self._say(turn.book.say("guard.expired"))
            return await async_confirm(self._steward, turn, question)

        route = await async_route(self._steward, turn)
        self._reason = route.reason
        if route.trigger:
            return self._say(
                await conversation.async_handle_sentence_triggers(
                    hass, self._input, self._log
                )
                or ""
            )
        if route.answer:
            return self._say(await route.answer.run())
        if route.commands or (route.fallback and turn.profile.agent is None):
            return await self._async_without_model(route)
        return await self._async_through_model(route)

    async def _async_without_model(self, route: Route) -> intent.IntentResponse:
        steward, turn = self._steward, self._turn
        commands = route.commands or route.fallback
        if route.objections:
            return await async_leave_to_person(
                steward, turn, commands, route.objections
            )
        return await async_carry_out(steward, turn, commands)

    async def _async_through_model(self, route: Route) -> intent.IntentResponse:
        turn = self._turn
        if turn.profile.agent is None:
            reply = await async_error_text(self._hass, turn, "no_intent")
            return self._say(reply, _Code.NO_INTENT_MATCH)
        forget_what_is_cut(self._hass, turn, self._log)
        self._prompt = await async_prompt(self._steward, turn)
        try:
            self._model_result = await async_ask_model(
                self._hass,
                turn,
                self._prompt,
                self._input,
                self._log,
                timeout_seconds=self._steward.settings.timeout_seconds,
            )
        except AgentError as err:
            if route.fallback and not turn.tools_called:
                return await self._async_without_model(route)
            return self._say(turn.book.say(err.reply_key), _Code.UNKNOWN)
        return self._model_result.response

    def _say(self, speech: str, error: _Code | None = None) -> intent.IntentResponse:
        response = intent.IntentResponse(self._turn.language)
        if error:
            response.async_set_error(error, speech)
        else:
            response.async_set_speech(speech)
        return response

    def _finish(
        self, response: intent.IntentResponse
    ) -> conversation.ConversationResult:
        """Add Steward's own sentences to the reply, the stream and the history."""
        turn, log = self._turn, self._log
        question = question_of(turn)
        turn.conversation.question = turn.question
        ours = [*turn.read_back, question or ""]
        streamed = ""
        if self._model_result is None:
            ours.insert(0, speech_of(response))
        elif not question:
            streamed = speech_of(response)
        own_speech = join_sentences(ours)
        if own_speech or self._model_result is None:
            response.async_set_speech(join_sentences([streamed, own_speech]))
            if self._prompt and log.delta_listener:
                log.delta_listener(
                    log, {"role": "assistant", "content": f" {own_speech}"}
                )
            log.async_add_assistant_content_without_tools(
                conversation.AssistantContent(
                    agent_id=self._input.agent_id,
                    # Providers refuse an empty message in the history.
                    content=turn.reply_for_model
                    or without_briefing_tags(own_speech)
                    or "OK",
                )
            )
        if turn.question:
            # The time to answer starts now, however long the model took.
            turn.question.asked_at = dt_util.now()
            turn.question.asked_in = log.content[-1]
        wants_more = self._model_result and self._model_result.continue_conversation
        return conversation.ConversationResult(
            response=response,
            conversation_id=log.conversation_id,
            continue_conversation=bool(
                question or wants_more or log.continue_conversation
            ),
        )

    def _record(self, response: intent.IntentResponse, seconds: float) -> Record:
        turn, prompt = self._turn, self._prompt
        about = turn.touched or sorted(prompt.topic.certain_ids if prompt else ())
        turn.conversation.exchanges.append(
            Exchange(
                text=turn.text[:MAX_MESSAGE_CHARS],
                reply=speech_of(response),
                from_person=turn.from_person,
                local=prompt is None,
                understood=response.error_code is None,
                entity_ids=tuple(dict.fromkeys(about)),
            )
        )
        shown = prompt.shown if prompt else []
        return Record(
            time=turn.now,
            text=turn.text[:MAX_MESSAGE_CHARS],
            reply=speech_of(response),
            local=prompt is None,
            understood=response.error_code is None,
            reason=self._reason,
            seconds=seconds,
            chars=len(prompt.fixed.text) + len(prompt.briefing.text) if prompt else 0,
            profile=turn.profile.name,
            user_id=turn.speaker.user_id,
            area_id=turn.area_id,
            tools=turn.tools_called,
            shown=shown,
            private=turn.private or any(block.private_to for block in shown),
        )
