"""The form that adds or changes a profile."""

from typing import Any

from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntryState,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector
import probatio

from ..runtime import Steward
from .agent_field import agent_errors, agent_field

MAX_PERSONA_CHARS = 4000


class ProfileFlow(ConfigSubentryFlow):
    """A name, a persona, an agent and a choice of skills."""

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Add a profile, or change the one being reconfigured."""
        entry = self._get_entry()
        if entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        existing = (
            None if self.source == SOURCE_USER else self._get_reconfigure_subentry()
        )
        errors = agent_errors(self.hass, user_input)
        if (
            user_input is not None
            and len(user_input.get("persona", "")) > MAX_PERSONA_CHARS
        ):
            errors["persona"] = "persona_too_long"
        if user_input is not None and not errors:
            data = dict(user_input)
            title = data.pop(CONF_NAME)
            if existing:
                return self.async_update_and_abort(
                    entry, existing, title=title, data=data
                )
            return self.async_create_entry(title=title, data=data)
        steward: Steward = entry.runtime_data
        skills = [
            selector.SelectOptionDict(value=name, label=title)
            for name, title in steward.skills.choices().items()
        ]
        schema = probatio.Schema(
            {
                probatio.Required(CONF_NAME): selector.TextSelector(),
                probatio.Optional("persona"): selector.TextSelector(
                    {"multiline": True}
                ),
                **agent_field(self.hass),
                probatio.Optional("skills"): selector.SelectSelector(
                    {"options": skills, "multiple": True}
                ),
            }
        )
        shown = {CONF_NAME: existing.title, **existing.data} if existing else {}
        return self.async_show_form(
            step_id="user",
            data_schema=self.add_suggested_values_to_schema(
                schema, user_input or shown
            ),
            errors=errors,
            description_placeholders={"limit": f"{MAX_PERSONA_CHARS:,}"},
        )

    async_step_reconfigure = async_step_user
