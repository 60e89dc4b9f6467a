"""Set-up of the demo home, which asks nothing."""

from datetime import timedelta
from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult
from homeassistant.util import dt as dt_util

from .const import CONF_SINCE, DOMAIN

_HISTORY = timedelta(days=15)


class DemoHomeFlow(ConfigFlow, domain=DOMAIN):
    """Creates the one entry that holds the simulated devices."""

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Note when the home's made-up past begins."""
        since = dt_util.utcnow().replace(minute=0, second=0, microsecond=0) - _HISTORY
        return self.async_create_entry(
            title="Demo home", data={CONF_SINCE: since.isoformat()}
        )
