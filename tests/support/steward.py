"""Steward from the outside: set it up, speak to it, preview a request."""

from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context

STEWARD = "conversation.steward"


@dataclass(frozen=True)
class Reply:
    """What a conversation agent answered."""

    result: conversation.ConversationResult

    @property
    def speech(self):
        return self.result.response.speech.get("plain", {}).get("speech", "")

    @property
    def conversation_id(self):
        return self.result.conversation_id

    @property
    def continues(self):
        return self.result.continue_conversation

    @property
    def error(self):
        """The error code, or None."""
        return self.result.response.error_code

    def __repr__(self):
        return f"Reply({self.speech!r}, error={self.error})"


async def set_up_steward(hass, agent_id=None):
    """Go through the config flow, and return the loaded entry."""
    flows = hass.config_entries.flow
    form = await flows.async_init("steward", context={"source": "user"})
    done = await flows.async_configure(
        form["flow_id"], {"agent": agent_id} if agent_id else {}
    )
    assert done["type"] == "create_entry", done
    await hass.async_block_till_done()
    entry = done["result"]
    assert entry.state is ConfigEntryState.LOADED, entry.reason
    return entry


async def ask(
    hass,
    text,
    *,
    conversation_id=None,
    user=None,
    context=None,
    agent_id=STEWARD,
    **more,
):
    """Say something. `more` is `device_id`, `language` and the like."""
    context = context or Context(user_id=user and user.id)
    return Reply(
        await conversation.async_converse(
            hass, text, conversation_id, context, agent_id=agent_id, **more
        )
    )


async def preview(hass, text, *, user=None, **data):
    """Return the response of the `steward.preview` action."""
    return await hass.services.async_call(
        "steward",
        "preview",
        {"text": text, **data},
        blocking=True,
        context=Context(user_id=user and user.id),
        return_response=True,
    )
