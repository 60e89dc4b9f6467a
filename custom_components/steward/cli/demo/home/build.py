"""Put the demo home into a Home Assistant."""

import json
from pathlib import Path

from homeassistant import loader
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import save_json
from homeassistant.helpers.recorder import async_initialize_recorder
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from ..errors import DemoError
from ..flows import async_add_entry, require_loaded
from ..mealie.cookbook import OWNERSHIP
from ..mealie.server import MealieStandIn
from ..resolver import async_resolve_locally
from .arrange import async_arrange, async_offer
from .const import DOMAIN
from .household import async_move_in
from .past import async_configure_energy, async_record_past

_FOLDER = Path(__file__).parent
_FILES = {path.name for path in _FOLDER.iterdir()}


async def async_build_home(
    hass: HomeAssistant,
    *,
    history: bool = True,
    mealie: MealieStandIn | None = None,
    owner_id: str | None = None,
) -> MealieStandIn:
    """Furnish a started Home Assistant, and return the Mealie that it talks to.

    `history=False` leaves out the recorder and the Energy dashboard, the slow part.
    With no `mealie` given, one runs until Home Assistant stops.
    """
    mealie = mealie or await _async_start_mealie(hass)
    mealie.plan_week(dt_util.now().date())
    if entries := hass.config_entries.async_entries(DOMAIN):
        require_loaded(entries[0])
        return mealie

    await _async_register(hass)
    if history and "recorder" not in hass.config.components:
        async_initialize_recorder(hass)
    for domain in (
        "homeassistant",
        "person",
        *(("recorder", "energy") if history else ()),
    ):
        if not await async_setup_component(hass, domain, {domain: {}}):
            raise DemoError(f"Home Assistant could not set up {domain}.")
    entry = await async_add_entry(hass, DOMAIN)
    async_arrange(hass)
    await async_move_in(hass, owner_id)
    await _async_connect_mealie(hass, mealie)
    if history:
        await async_configure_energy(hass)
        await async_record_past(hass, entry.runtime_data.usage)
    await hass.async_block_till_done()
    return mealie


async def async_prepare_boot(hass: HomeAssistant, mealie: MealieStandIn) -> None:
    """Let a folder that was furnished by an earlier run boot again."""
    await _async_register(hass)
    entries = Path(hass.config.path(".storage", "core.config_entries"))
    await hass.async_add_executor_job(_point_at_stand_in, entries, mealie)


def _point_at_stand_in(path: Path, mealie: MealieStandIn) -> None:
    """Update Mealie's address before it is used: the port is new on each run."""
    if not path.exists():
        return
    stored = json.loads(path.read_bytes())
    for entry in stored["data"]["entries"]:
        if entry["domain"] == "mealie" and entry["unique_id"] == OWNERSHIP["userId"]:
            entry["data"] |= {"host": mealie.url, "api_token": mealie.token}
    save_json(str(path), stored, atomic_writes=True)


async def _async_register(hass: HomeAssistant) -> None:
    """Make this package known as an integration, without installing it."""
    manifest = loader.Manifest(
        domain=DOMAIN,
        name="Demo home",
        codeowners=[],
        config_flow=True,
        dependencies=[],
        documentation="",
        integration_type="hub",
        iot_class="calculated",
        requirements=[],
        single_config_entry=True,
        version="1.0.0",
    )
    custom = await loader.async_get_custom_components(hass)
    custom[DOMAIN] = loader.Integration(
        hass, str(__package__), _FOLDER, manifest, _FILES
    )


async def _async_start_mealie(hass: HomeAssistant) -> MealieStandIn:
    mealie = await MealieStandIn().__aenter__()

    async def close(_: Event) -> None:
        await mealie.close()

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, close)
    return mealie


async def _async_connect_mealie(hass: HomeAssistant, mealie: MealieStandIn) -> None:
    async_resolve_locally(hass)
    entry = await async_add_entry(
        hass,
        "mealie",
        {"host": mealie.url, "api_token": mealie.token, "verify_ssl": True},
    )
    for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id):
        if entity.entity_id.endswith(("_breakfast", "_lunch", "_dinner", "_groceries")):
            async_offer(hass, entity.entity_id)
