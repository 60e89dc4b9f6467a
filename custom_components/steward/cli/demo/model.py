"""Attach the user's model through Home Assistant's own integrations."""

from homeassistant.config_entries import SOURCE_USER, ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.httpx_client import get_async_client
import httpx2
from yarl import URL

from .errors import DemoError
from .flows import async_add_entry


async def async_attach_model(
    hass: HomeAssistant, url: str, model: str, api_key: str | None
) -> str:
    """Set up Ollama or llama.cpp for the server, and return the agent's entity id."""
    url = url.rstrip("/")
    secret = {"api_key": api_key} if api_key else {}
    if await _async_is_ollama(hass, url, api_key):
        await _async_remove_earlier(hass, "ollama", url)
        entry = await async_add_entry(hass, "ollama", {"url": url, **secret})
        await _async_add_ollama_agent(hass, entry, model)
    else:
        if URL(url).path == "/":
            url += "/v1"
        await _async_remove_earlier(hass, "llama_cpp", url)
        entry = await async_add_entry(
            hass, "llama_cpp", {"base_url": url, **secret}, {"chat_model": model}
        )
    await hass.async_block_till_done()
    for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id):
        if entity.domain == "conversation":
            return entity.entity_id
    raise DemoError(f"The {entry.domain} integration made no agent for {model}.")


async def _async_is_ollama(hass: HomeAssistant, url: str, api_key: str | None) -> bool:
    if url.endswith("/v1"):
        return False
    headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
    try:
        response = await get_async_client(hass).get(f"{url}/api/tags", headers=headers)
    except httpx2.HTTPError as err:
        raise DemoError(f"No model server answers at {url}. Is it running?") from err
    # llama.cpp imitates this one part of Ollama's API.
    imitation = response.headers.get("Server") == "llama.cpp"
    return response.is_success and '"models"' in response.text and not imitation


async def _async_remove_earlier(hass: HomeAssistant, domain: str, url: str) -> None:
    """Drop what an earlier run in this folder set up for the same server."""
    for entry in hass.config_entries.async_entries(domain):
        if url in (entry.data.get("url"), entry.data.get("base_url")):
            await hass.config_entries.async_remove(entry.entry_id)


async def _async_add_ollama_agent(
    hass: HomeAssistant, entry: ConfigEntry, model: str
) -> None:
    # Home Assistant would download a missing model, which can be many gigabytes.
    installed = sorted(
        item["model"] for item in (await entry.runtime_data.list())["models"]
    )
    name = next((n for n in installed if n in (model, f"{model}:latest")), None)
    if name is None:
        raise DemoError(
            f"Ollama has no model {model!r}. Fetch it with `ollama pull`, "
            f"or choose from: {', '.join(installed) or 'none'}."
        )
    flows = hass.config_entries.subentries
    form = await flows.async_init(
        (entry.entry_id, "conversation"), context={"source": SOURCE_USER}
    )
    await flows.async_configure(
        form["flow_id"], {"name": name, "model": name, "llm_hass_api": ["assist"]}
    )
