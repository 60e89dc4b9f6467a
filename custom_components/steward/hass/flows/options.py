"""The settings form."""

from dataclasses import asdict
from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.helpers import selector
import probatio

from ..settings import MAX_BUDGET_CHARS, Settings
from .agent_field import agent_errors, agent_field
from .alert_fields import alert_sections, flattened, whole_number

_MIN_BUDGET_CHARS = 500


class StewardOptionsFlow(OptionsFlow):
    """The settings of the front agent and of alerts."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change the agent, the budgets, the timeout and what a model may see."""
        options = self.config_entry.options
        current = asdict(Settings.from_options(options))
        errors = agent_errors(self.hass, user_input)
        if user_input is not None:
            chosen = Settings.from_options(user_input)
            if (
                chosen.fixed_budget_chars + chosen.briefing_budget_chars
                > MAX_BUDGET_CHARS
            ):
                errors["base"] = "over_budget"
            if not errors:
                kept = {k: v for k, v in options.items() if k not in current}
                return self.async_create_entry(
                    data=flattened(self.hass, kept | user_input)
                )
        budget = whole_number(_MIN_BUDGET_CHARS, MAX_BUDGET_CHARS - _MIN_BUDGET_CHARS)
        numbers = {
            "fixed_budget_chars": budget,
            "briefing_budget_chars": budget,
            "timeout_seconds": whole_number(1, 600),
        }
        schema = probatio.Schema(
            agent_field(self.hass)
            | {probatio.Required(k, default=current[k]): v for k, v in numbers.items()}
            | {
                probatio.Optional("opted_in"): selector.EntitySelector(
                    {"multiple": True}
                )
            }
            | alert_sections(self.hass, options)
        )
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(
                schema, user_input or options
            ),
            errors=errors,
            description_placeholders={"limit": f"{MAX_BUDGET_CHARS:,}"},
        )
