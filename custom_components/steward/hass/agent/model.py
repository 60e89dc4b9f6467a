"""The model path: the briefing and the person's words go to the owner's agent."""

import asyncio
import logging
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.conversation import ToolResultContent
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.helpers import issue_registry as ir

from ...const import DOMAIN
from ...core.errors import StewardError
from ...core.text import without_briefing_tags
from ..guard.responses import speech_of
from ..turn import Turn
from .history import rewrite_message
from .lending import lend
from .prompt import Prompt
from .turns import front_turn

_LOGGER = logging.getLogger(__name__)


class AgentError(StewardError):
    """The owner's agent gave no answer; `reply_key` says why, in the phrasebook."""

    def __init__(self, reply_key: str) -> None:
        self.reply_key = reply_key
        super().__init__("The agent gave no answer. Check its settings and its log.")


async def async_ask_model(
    hass: HomeAssistant,
    turn: Turn,
    prompt: Prompt,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    *,
    timeout_seconds: float,
) -> conversation.ConversationResult:
    """Have the agent answer, giving up once it has been silent for the timeout."""
    agent_id = turn.profile.agent
    if agent_id is None or conversation.async_get_agent(hass, agent_id) is None:
        raise AgentError("agent.missing")
    text = _write_into_log(turn, prompt, chat_log)
    listener, said = chat_log.delta_listener, len(chat_log.content)
    token = front_turn.set(turn)
    try:
        async with asyncio.timeout(timeout_seconds) as deadline:

            def on_delta(log: conversation.ChatLog, delta: dict[str, Any]) -> None:
                if not deadline.expired():
                    deadline.reschedule(hass.loop.time() + timeout_seconds)
                # Once a yes is needed, only Steward's own question may be heard.
                if listener and not (turn.question and delta.get("content")):
                    listener(log, delta)

            chat_log.delta_listener = on_delta
            with lend(chat_log, front_id=turn.agent_id) as loan:
                result = await conversation.async_converse(
                    hass,
                    text,
                    chat_log.conversation_id,
                    user_input.context,
                    language=user_input.language,
                    agent_id=agent_id,
                    device_id=user_input.device_id,
                    satellite_id=user_input.satellite_id,
                    extra_system_prompt=user_input.extra_system_prompt,
                )
    except Exception as err:
        # Agents let their client libraries' errors through, so no narrower type fits.
        slow = isinstance(err, TimeoutError)
        _LOGGER.warning("%s gave no answer: %r", agent_id, err)
        chat_log.async_add_error(agent_id, err)
        raise AgentError("agent.slow" if slow else "agent.down") from err
    finally:
        chat_log.delta_listener = listener
        front_turn.reset(token)
    if result.response.response_type is intent.IntentResponseType.ERROR:
        _LOGGER.warning("%s failed: %s", agent_id, result.response.speech)
        raise AgentError("agent.down")
    _report_loan(hass, agent_id, taken=loan.taken)
    # Ollama drops a malformed tool call, which leaves neither words nor an action.
    acted = any(isinstance(each, ToolResultContent) for each in chat_log.content[said:])
    if not (acted or speech_of(result.response).strip()):
        _LOGGER.warning("%s gave an empty reply", agent_id)
        raise AgentError("agent.down")
    return result


def _write_into_log(turn: Turn, prompt: Prompt, chat_log: conversation.ChatLog) -> str:
    talk = turn.conversation
    text = f"{prompt.briefing.text}\n{without_briefing_tags(turn.text)}"
    rewrite_message(chat_log, text)
    once = (block.text for block in prompt.briefing.shown if block.once)
    talk.sent |= dict.fromkeys(once, len(chat_log.content) - 1)
    if talk.fixed_part != prompt.fixed.text:
        # Home Assistant keeps a conversation's system prompt while it keeps its API.
        chat_log.llm_api = None
        talk.fixed_part = prompt.fixed.text
    return text


def _report_loan(hass: HomeAssistant, agent_id: str, *, taken: bool) -> None:
    issue_id = f"agent_without_tools_{agent_id}"
    if taken:
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key="agent_without_tools",
        translation_placeholders={"agent": agent_id},
    )
