"""Give a booted Home Assistant its owner and Steward."""

from datetime import timedelta

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, User
from homeassistant.auth.providers.homeassistant import async_get_provider
from homeassistant.components.assist_pipeline import async_get_pipelines
from homeassistant.components.assist_pipeline.pipeline import async_setup_pipeline_store
from homeassistant.config_entries import SOURCE_RECONFIGURE
from homeassistant.core import HomeAssistant

from .flows import async_add_entry, require_loaded
from .folder import USERNAME

_TOKEN_NAME = "Steward demo"


async def async_get_owner(hass: HomeAssistant, password: str) -> User:
    """Return the home's owner, who is made on the first run."""
    for user in await hass.auth.async_get_users():
        if user.is_owner:
            return user
    provider = async_get_provider(hass)
    await provider.async_add_auth(USERNAME, password)
    user = await hass.auth.async_create_user("Alex", group_ids=[GROUP_ID_ADMIN])
    await hass.auth.async_link_user(
        user, await provider.async_get_or_create_credentials({"username": USERNAME})
    )
    return user


async def async_get_token(hass: HomeAssistant, owner: User) -> str:
    """Return an access token that stays valid across restarts."""
    refresh_token = next(
        (t for t in owner.refresh_tokens.values() if t.client_name == _TOKEN_NAME), None
    ) or await hass.auth.async_create_refresh_token(
        owner,
        client_name=_TOKEN_NAME,
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=30),
    )
    return hass.auth.async_create_access_token(refresh_token)


async def async_install_steward(hass: HomeAssistant, agent: str | None) -> str | None:
    """Set Steward up in front of the agent, and return the agent that it now has.

    With no agent given, a Steward from an earlier run keeps the one it had.
    """
    form = {"agent": agent} if agent else {}
    if entries := hass.config_entries.async_entries("steward"):
        entry = entries[0]
        if agent:
            flow = await hass.config_entries.flow.async_init(
                "steward",
                context={"source": SOURCE_RECONFIGURE, "entry_id": entry.entry_id},
            )
            await hass.config_entries.flow.async_configure(flow["flow_id"], form)
            await hass.async_block_till_done()
        require_loaded(entry)
    else:
        entry = await async_add_entry(hass, "steward", form)
        await hass.async_block_till_done()
        await _async_prefer_steward(hass)
    chosen: str | None = {**entry.data, **entry.options}.get("agent")
    return chosen


async def _async_prefer_steward(hass: HomeAssistant) -> None:
    """Make the Assist dialog and the satellites speak to Steward."""
    store = (await async_setup_pipeline_store(hass)).pipeline_store
    for pipeline in async_get_pipelines(hass):
        if pipeline.conversation_engine == "conversation.steward":
            store.async_set_preferred_item(pipeline.id)
