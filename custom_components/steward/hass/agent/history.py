"""What stays in a conversation's history, for a model to read in later turns."""

from dataclasses import replace
from typing import cast

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..turn import Turn

_OLLAMA_ROUNDS = 20


def rewrite_message(log: conversation.ChatLog, text: str) -> None:
    """Put other text in place of the message that opened this turn."""
    message = cast(conversation.UserContent, log.content[-1])
    log.content[-1] = replace(message, content=text)


def forget_what_is_cut(
    hass: HomeAssistant, turn: Turn, log: conversation.ChatLog
) -> None:
    """Count a page as unsent once the agent no longer sends the message that held it.

    Of Home Assistant's agents, only Ollama cuts the history.
    """
    agent = er.async_get(hass).async_get(turn.profile.agent or "")
    if agent is None or agent.platform != "ollama":
        return
    entry = hass.config_entries.async_get_entry(agent.config_entry_id or "")
    subentry = entry.subentries.get(agent.config_subentry_id or "") if entry else None
    if subentry is None:
        return
    rounds = int(subentry.data.get("max_history", _OLLAMA_ROUNDS))
    if 0 < rounds < sum(content.role == "user" for content in log.content):
        first_kept = len(log.content) - (2 * rounds + 1)
        talk = turn.conversation
        talk.sent = {text: at for text, at in talk.sent.items() if at >= first_kept}
