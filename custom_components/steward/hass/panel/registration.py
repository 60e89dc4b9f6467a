"""Putting the panel in the sidebar, and its commands on the websocket."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from homeassistant.components import frontend, panel_custom, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN, NAME
from ..lookup import PANEL_PATH
from . import changes, entities, lessons, requests, rules, skills, today

if TYPE_CHECKING:
    from ..runtime import Steward

_FOLDER = Path(__file__).parents[2] / "frontend"
_FILES_URL: HassKey[str] = HassKey(f"{DOMAIN}_panel_files")


async def async_add_panel(steward: Steward) -> None:
    """Show the panel for as long as Steward runs."""
    hass, entry = steward.hass, steward.entry
    if _FILES_URL not in hass.data:
        hass.data[_FILES_URL] = await _async_serve(hass)
    if PANEL_PATH not in hass.data:
        hass.data[PANEL_PATH] = await _async_register(hass)
    changes.async_announce_changes(steward)

    async def async_remove_unless_reloaded() -> None:
        # A reload holds this lock throughout. Taking the panel away meanwhile would
        # send whoever has it open to their dashboard.
        async with entry.setup_lock:
            stopped = not hass.config_entries.async_loaded_entries(DOMAIN)
            if stopped and (path := hass.data.pop(PANEL_PATH, None)):
                frontend.async_remove_panel(hass, path)

    @callback
    def on_unload() -> None:
        hass.async_create_task(async_remove_unless_reloaded())

    entry.async_on_unload(on_unload)


async def _async_register(hass: HomeAssistant) -> str:
    # The owner may have given this path to a dashboard or a panel of their own.
    path = DOMAIN
    while frontend.async_panel_exists(hass, path):
        path += "_panel"
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=path,
        webcomponent_name="steward-panel",
        sidebar_title=NAME,
        sidebar_icon="mdi:room-service-outline",
        module_url=f"{hass.data[_FILES_URL]}/panel.js",
        require_admin=True,
    )
    return path


async def _async_serve(hass: HomeAssistant) -> str:
    """Add the files and the commands, neither of which can be taken away again."""
    for module in (changes, entities, lessons, requests, rules, skills, today):
        for handler in module.COMMANDS:
            websocket_api.async_register_command(hass, handler)
    # With the digest in the path, browsers cache every module and never mix versions.
    url = f"/{DOMAIN}_files/{await hass.async_add_executor_job(_digest)}"
    await hass.http.async_register_static_paths([StaticPathConfig(url, str(_FOLDER))])
    return url


def _digest() -> str:
    files = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
