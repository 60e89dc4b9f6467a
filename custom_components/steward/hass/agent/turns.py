"""Building a `Turn`, for each way in which a request can arrive."""

from __future__ import annotations

from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING

from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import current_chat_log
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import UnknownUser
from homeassistant.helpers import (
    chat_session,
    llm,
)
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.script import script_stack_cv
from homeassistant.util import dt as dt_util

from ...core.briefing.compose import without_briefing
from ...core.guard.answers import QUESTION_LIFETIME, read_answer
from ...core.guard.doors import door_words_of
from ...core.home.model import Home
from ...core.home.sight import Sight
from ...core.routing.dialogue import Exchange
from ...core.text import mentions
from ..guard.delays import take_consent
from ..settings import Profile
from ..turn import Conversation, Speaker, Turn

if TYPE_CHECKING:
    from ..runtime import Steward

# Set while the owner's agent works on a turn of the front agent.
front_turn: ContextVar[Turn | None] = ContextVar("steward_turn", default=None)


async def async_new_turn(
    steward: Steward,
    context: Context,
    *,
    text: str = "",
    language: str | None = None,
    profile: Profile | None = None,
    device_id: str | None = None,
    satellite_id: str | None = None,
) -> Turn:
    """Start a turn in which no person is speaking, such as an action call."""
    hass = steward.hass
    home_language = hass.config.language
    language = home_language if language in (None, "*") else str(language)
    book = await steward.async_prepare(language)
    profile = profile or steward.default_profile
    speaker, sight = await _async_speaker(hass, steward.home, context)
    if profile.skills:
        sight = _within_profile(steward, profile, sight)
    # Devices are named in the home's language, or in English, whatever is spoken.
    home_book = await steward.async_phrasebook(home_language)
    area_id = None
    if satellite := er.async_get(hass).async_get(satellite_id or ""):
        area_id, device_id = satellite.area_id, satellite.device_id
    if area_id is None and (device := dr.async_get(hass).async_get(device_id or "")):
        area_id = dr.async_get_effective_area_id(hass, device)
    return Turn(
        text=text,
        language=language,
        book=book,
        now=dt_util.now(),
        context=context,
        speaker=speaker,
        sight=sight,
        profile=profile,
        door_words=door_words_of(book, home_book),
        device_id=device_id,
        satellite_id=satellite_id,
        area_id=area_id,
    )


async def async_spoken_turn(
    steward: Steward, user_input: conversation.ConversationInput, profile: Profile
) -> Turn:
    """Start a turn of the front agent."""
    turn = await async_new_turn(
        steward,
        user_input.context,
        text=user_input.text,
        language=user_input.language,
        profile=profile,
        device_id=user_input.device_id,
        satellite_id=user_input.satellite_id,
    )
    _join_conversation(steward, turn, user_input.agent_id)
    return turn


async def async_tool_turn(steward: Steward, llm_context: llm.LLMContext) -> Turn:
    """Give the turn that a tool call belongs to.

    That is the front agent's, or one of an agent that has chosen Steward's API
    itself, or else one with no person in it, as for an MCP client.
    """
    if (turn := front_turn.get()) and turn.context is llm_context.context:
        await steward.mirror.async_settle()
        return turn
    turn = await async_new_turn(
        steward,
        llm_context.context or Context(),
        language=llm_context.language,
        device_id=llm_context.device_id,
    )
    log = current_chat_log.get()
    # An agent that a tool's script calls inherits the log of the turn above it.
    is_agent = (llm_context.agent_id or "").startswith(f"{conversation.DOMAIN}.")
    if log is None or not is_agent or not log.turn_active:
        return turn
    _join_conversation(steward, turn, llm_context.agent_id)
    return _direct_turn(turn, log)


def _direct_turn(turn: Turn, log: conversation.ChatLog) -> Turn:
    """Read the person's words, and any yes among them, from the agent's own log."""
    talk = turn.conversation
    said = [
        (index, without_briefing(content.content))
        for index, content in enumerate(log.content)
        if content.role == "user"
    ]
    if not said:
        turn.from_person = False
        return turn
    index, turn.text = said[-1]
    earlier_count, earlier = talk.direct_turn or (0, None)
    if earlier and earlier_count == len(said):
        return earlier
    talk.direct_turn = (len(said), turn)
    talk.exchanges.clear()
    talk.exchanges.extend(
        Exchange(text=text, reply="", from_person=True, local=False, understood=True)
        for _, text in said[:-1]
    )
    asked = log.content[index - 1]
    if (
        earlier
        and (question := earlier.question)
        and earlier_count == len(said) - 1
        and turn.from_person
        and turn.now - question.asked_at <= QUESTION_LIFETIME
        and read_answer(turn.text, turn.book)
        # Here the model words the question, so check that it asked this one.
        and asked.role == "assistant"
        and all(mentions(asked.content or "", name) for name in question.names)
    ):
        turn.consent = question.consent
    return turn


def _join_conversation(steward: Steward, turn: Turn, agent_id: str | None) -> None:
    turn.agent_id = agent_id
    turn.from_person = turn.satellite_id is not None or not _is_relayed(turn.context)
    if consent := take_consent(steward.hass, turn.context):
        turn.consent, turn.scheduled = consent, True
    if (session := chat_session.current_session.get()) is None:
        return
    turn.conversation_id = key = session.conversation_id
    talks = steward.conversations
    if key not in talks:
        talks[key] = Conversation()
        session.async_on_cleanup(partial(talks.__delitem__, key))
    turn.conversation = talks[key]


def _is_relayed(context: Context) -> bool:
    """Tell whether a timer, an automation or a script that a model ran is speaking."""
    outer = front_turn.get()
    return (
        context.parent_id is not None
        or (outer is not None and outer.context is context)
        # An automation that the clock sets off has no parent context.
        or (context.user_id is None and bool(script_stack_cv.get()))
    )


def _within_profile(steward: Steward, profile: Profile, sight: Sight) -> Sight:
    """Keep the scripts of other skills out of reach, by whatever way they are run."""

    def may_control(entity_id: str) -> bool:
        entity = sight.home.entities.get(entity_id)
        withheld = entity is not None and steward.skills.withholds(profile, entity)
        return not withheld and sight.may_control(entity_id)

    return Sight(sight.home, sight.may_read, may_control)


async def _async_speaker(
    hass: HomeAssistant, home: Home, context: Context
) -> tuple[Speaker, Sight]:
    if context.user_id is None:
        return Speaker(), Sight(home)
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context, user_id=context.user_id)
    speaker = Speaker(
        user_id=user.id,
        name=user.name,
        is_admin=user.is_admin,
        reads_all=user.permissions.access_all_entities(POLICY_READ),
        read_only=not user.is_admin
        and all(group.id == GROUP_ID_READ_ONLY for group in user.groups),
    )
    if user.is_admin:
        return speaker, Sight(home)
    check = user.permissions.check_entity
    return speaker, Sight(
        home,
        lambda entity_id: check(entity_id, POLICY_READ),
        lambda entity_id: check(entity_id, POLICY_CONTROL),
    )
