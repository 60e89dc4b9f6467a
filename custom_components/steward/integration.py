"""Setting Steward up in Home Assistant, and taking it down."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN
from .hass.agent import preview
from .hass.alerts import actions as alert_actions
from .hass.alerts.removal import async_remove_alerts
from .hass.memory import actions as memory_actions
from .hass.panel.registration import async_add_panel
from .hass.pipelines import async_remove_pipelines, async_set_up_pipelines
from .hass.runtime import Steward, StewardConfigEntry
from .hass.skills.run import async_register_run_action
from .hass.storage import NewerFormatError
from .hass.tools.api import StewardAPI

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

PLATFORMS = [
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, which say so themselves while Steward is not running."""
    preview.async_register_actions(hass)
    alert_actions.async_register_actions(hass)
    memory_actions.async_register_actions(hass)
    async_register_run_action(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> bool:
    """Start Steward."""
    steward = entry.runtime_data = Steward(hass, entry)
    try:
        await steward.async_start()
    except NewerFormatError as err:
        raise ConfigEntryError(str(err)) from err
    entry.async_on_unload(llm.async_register_api(hass, StewardAPI(hass)))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await async_set_up_pipelines(hass, entry)
    await async_add_panel(steward)
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> bool:
    """Stop Steward."""
    _clear_issues(hass, keep_persistent=True)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> None:
    """Leave nothing behind but the lessons, skills and rules."""
    _clear_issues(hass, keep_persistent=False)
    await async_remove_alerts(hass)
    await async_remove_pipelines(hass, entry)


async def _async_reload(hass: HomeAssistant, entry: StewardConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)


def _clear_issues(hass: HomeAssistant, *, keep_persistent: bool) -> None:
    for issue in list(ir.async_get(hass).issues.values()):
        # Deleting an issue that the owner has dismissed would bring it back.
        kept = keep_persistent and (issue.is_persistent or issue.dismissed_version)
        if issue.domain == DOMAIN and not kept:
            ir.async_delete_issue(hass, DOMAIN, issue.issue_id)
