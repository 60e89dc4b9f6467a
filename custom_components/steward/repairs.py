"""The repairs that Steward can carry out itself."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow
from homeassistant.core import HomeAssistant

from .hass.alerts.issues import CONF_OPT_OUT
from .hass.lookup import async_get_steward
from .hass.memory.issues import IMPORT_ISSUE, async_import_old_list
from .hass.pipelines import CONF_PIPELINE, async_stop_bypass


class FixFlow(ConfirmRepairFlow):
    """Asks, then runs one fix."""

    def __init__(self, fix: Callable[[], Awaitable[object]]) -> None:
        self._fix = fix

    async def async_step_confirm(self, user_input: dict[str, str] | None = None) -> Any:
        """Run the fix once the owner has agreed."""
        if user_input is not None:
            await self._fix()
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Pick the fix for an issue."""
    if data and CONF_PIPELINE in data:
        return FixFlow(partial(async_stop_bypass, hass, data[CONF_PIPELINE]))
    if data and CONF_OPT_OUT in data:
        rules = async_get_steward(hass).alerts.rules
        return FixFlow(partial(rules.async_opt_out, data[CONF_OPT_OUT]))
    if issue_id == IMPORT_ISSUE:
        return FixFlow(partial(async_import_old_list, hass))
    return ConfirmRepairFlow()
