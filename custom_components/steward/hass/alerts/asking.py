"""Putting a consultation to the owner's agent, or to an AI Task entity."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session, intent

from ...core.advisor import prompt as prompts
from ...core.advisor.advice import Consultation, Verdict
from ...core.advisor.advisor import Advisor
from ...core.advisor.reply import consult
from ...core.errors import StewardError
from ...core.home.model import UNREADABLE, Home
from ..agent.lending import lend
from ..guard.responses import speech_of
from .notes import async_notes

if TYPE_CHECKING:
    from ..runtime import Steward


class NoAnswerError(StewardError):
    """The agent is missing, or reported an error."""


async def async_consult(
    steward: Steward, advisor: Advisor, consultation: Consultation, ai_task: str | None
) -> Verdict:
    """Ask the model, with no tools, within the consultation's deadline."""
    hass = steward.hass
    context = prompts.Context(
        language=hass.config.language,
        presence=_presence(steward.home),
        notes=await async_notes(steward, consultation.alerts),
    )
    if ai_task:
        ask = partial(_async_ask_task, hass, ai_task)
    else:
        ask = partial(_async_ask_agent, hass, steward.settings.agent or "")
    prompt = prompts.build_prompt(advisor, consultation, context)
    return await consult(ask, prompt, deadline_seconds=consultation.deadline_seconds)


async def _async_ask_agent(
    hass: HomeAssistant, agent_id: str, prompt: prompts.Prompt
) -> str:
    agent = conversation.async_get_agent(hass, agent_id)
    # Home Assistant's own agent would take an alert's words for a command.
    if agent is None or agent_id == conversation.HOME_ASSISTANT_AGENT:
        raise NoAnswerError(f"{agent_id} is missing.")
    context = Context()
    with (
        chat_session.async_get_chat_session(hass, context=context) as session,
        conversation.async_get_chat_log(hass, session) as log,
        # The agent renders this as a template, so it holds no text but our own.
        lend(log, front_id=None, prompt=prompt.system),
    ):
        result = await conversation.async_converse(
            hass,
            prompt.user,
            session.conversation_id,
            context,
            language=hass.config.language,
            agent_id=agent_id,
        )
    if result.response.response_type is intent.IntentResponseType.ERROR:
        raise NoAnswerError(f"{agent_id} reported an error.")
    return speech_of(result.response)


async def _async_ask_task(
    hass: HomeAssistant, entity_id: str, prompt: prompts.Prompt
) -> str:
    response = await hass.services.async_call(
        "ai_task",
        "generate_data",
        {
            "entity_id": entity_id,
            "task_name": "Steward advice",
            "instructions": f"{prompt.system}\n\n{prompt.user}",
        },
        blocking=True,
        return_response=True,
    )
    return str((response or {}).get("data", ""))


def _presence(home: Home) -> str:
    """Say who is home, from the people that a model may see."""
    people = home.in_domain("person")
    known = [
        (person.name, state.state)
        for person in people
        if home.is_offered(person)
        and (state := home.state(person.entity_id))
        and state.state not in UNREADABLE
    ]
    at_home = [name for name, state in known if state == "home"]
    if not known:
        return "Who is home: not known"
    rest = " (not known for everyone)" if len(known) < len(people) else ""
    return f"Who is home: {', '.join(at_home) or 'nobody'}{rest}"
