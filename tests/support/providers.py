"""Attaches a model server through Home Assistant's real provider integrations."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm

from .entries import config_entry

PROVIDERS = ("llama_cpp", "ollama", "openai_conversation", "anthropic")


def environment(url):
    """Return the variables that point the OpenAI and Anthropic clients at `url`."""
    return {
        "OPENAI_BASE_URL": f"{url}/v1",
        "ANTHROPIC_BASE_URL": url,
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }


async def add_agent(hass, provider, url, *, model=None, streaming=True, **options):
    """Add the provider's config entry, and return its conversation entity's id.

    The agent has Assist ticked and the stock prompt, unless `options` differ.
    """
    version, data, own = {
        "llama_cpp": (
            (1, 1),
            {"base_url": f"{url}/v1", "streaming": streaming},
            {"chat_model": model or "scripted"},
        ),
        "ollama": ((3, 3), {"url": url}, {"model": model or "scripted"}),
        "openai_conversation": ((2, 8), {"api_key": "none"}, {"recommended": True}),
        "anthropic": ((2, 5), {"api_key": "none"}, {"recommended": True}),
    }[provider]
    stock = {"llm_hass_api": ["assist"], "prompt": llm.DEFAULT_INSTRUCTIONS_PROMPT}
    agent = {
        "subentry_type": "conversation",
        "title": f"{provider} model",
        "unique_id": None,
        "data": stock | own | options,
    }
    entry = config_entry(provider, data, version=version, subentries=[agent])
    await hass.config_entries.async_add(entry)
    await hass.async_block_till_done()
    assert entry.state is ConfigEntryState.LOADED, entry.reason
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return next(e.entity_id for e in entities if e.domain == "conversation")
