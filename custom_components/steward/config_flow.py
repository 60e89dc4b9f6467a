"""Set-up, settings and profiles."""

from typing import Any

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.core import callback
import probatio

from .const import DOMAIN, NAME
from .hass.flows.agent_field import agent_errors, agent_field
from .hass.flows.options import StewardOptionsFlow
from .hass.flows.profile import ProfileFlow
from .hass.settings import CONF_AGENT


class StewardConfigFlow(ConfigFlow, domain=DOMAIN):
    """One form: the agent that the owner already has, or none."""

    VERSION = 1

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Set Steward up."""
        errors = agent_errors(self.hass, user_input)
        if user_input is not None and not errors:
            return self.async_create_entry(title=NAME, data={}, options=user_input)
        schema = probatio.Schema(agent_field(self.hass))
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose another agent."""
        entry = self._get_reconfigure_entry()
        errors = agent_errors(self.hass, user_input)
        if user_input is not None and not errors:
            kept = {k: v for k, v in entry.options.items() if k != CONF_AGENT}
            return self.async_update_and_abort(entry, options=kept | user_input)
        schema = probatio.Schema(agent_field(self.hass))
        return self.async_show_form(
            step_id="reconfigure",
            data_schema=self.add_suggested_values_to_schema(schema, entry.options),
            errors=errors,
        )

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Offer the settings."""
        return StewardOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Offer profiles."""
        return {"profile": ProfileFlow}
