"""A conversation entity for Steward, and one for each profile."""

from typing import Literal

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .hass.agent.front import FrontTurn
from .hass.entity import device_info
from .hass.runtime import Steward, StewardConfigEntry
from .hass.settings import Profile

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the front agents."""
    steward = entry.runtime_data
    for profile_id, profile in steward.profiles.items():
        async_add_entities(
            [FrontAgent(steward, profile)],
            config_subentry_id=profile_id if profile_id in entry.subentries else None,
        )


class FrontAgent(conversation.ConversationEntity):
    """Stands in front of the owner's agent."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, steward: Steward, profile: Profile) -> None:
        self._steward = steward
        self._profile = profile
        self._attr_unique_id = profile.profile_id
        self._attr_device_info = device_info(profile.profile_id, profile.name)

    @property
    def supported_languages(self) -> list[str] | Literal["*"]:
        """Take any language: the agent behind may know it."""
        return MATCH_ALL

    @property
    def supports_streaming(self) -> bool:
        """Stream if the agent behind does."""
        agent_id = self._profile.agent
        agent = conversation.async_get_agent(self.hass, agent_id) if agent_id else None
        return (
            isinstance(agent, conversation.ConversationEntity)
            and agent.supports_streaming
        )

    async def async_prepare(self, language: str | None = None) -> None:
        """Load the language while the person is still speaking."""
        if language in (None, MATCH_ALL):
            language = self.hass.config.language
        await conversation.async_prepare_intents(self.hass, language)
        await self._steward.async_prepare(str(language))
        await self._steward.gazetteer.async_prepare(str(language))

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        return await FrontTurn.async_handle(
            self._steward, self._profile, user_input, chat_log
        )
