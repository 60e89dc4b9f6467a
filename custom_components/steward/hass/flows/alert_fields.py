"""The sections of the settings form that are about alerts."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
import probatio

from ..alerts.settings import AlertSettings


def whole_number(low: int, high: int) -> Any:
    """Make a box for a whole number."""
    config = selector.NumberSelectorConfig(
        min=low, max=high, mode=selector.NumberSelectorMode.BOX
    )
    return probatio.All(selector.NumberSelector(config), probatio.Coerce(int))


def _sections(hass: HomeAssistant, chosen: AlertSettings) -> dict[str, dict[str, Any]]:
    switch, clock = selector.BooleanSelector(), selector.TimeSelector()
    notifiers = hass.services.async_services_for_domain("notify")
    phones = {name for name in notifiers if name.startswith("mobile_app_")}
    return {
        "alerts": {
            "default_alerts": switch,
            "silent_minutes": whole_number(1, 10_080),
            "critical_repeat_minutes": whole_number(1, 1440),
            "error_repeat_hours": whole_number(1, 168),
            "warning_repeat_hours": whole_number(1, 720),
            "quiet_hours": switch,
            "quiet_start": clock,
            "quiet_end": clock,
        },
        "delivery": {
            "persistent_notification": switch,
            "notify_admin_phones": switch,
            "notify_phones": selector.SelectSelector(
                {"options": sorted(phones | {*chosen.notify_phones}), "multiple": True}
            ),
            "notify_entities": selector.EntitySelector(
                {"domain": "notify", "multiple": True}
            ),
            "announce_on": selector.EntitySelector(
                {"domain": "assist_satellite", "multiple": True}
            ),
        },
        "advisor": {
            "advisor_uses_model": switch,
            "advisor_ai_task": selector.EntitySelector({"domain": "ai_task"}),
            "advisor_calls_per_hour": whole_number(1, 600),
            "advisor_deadline_seconds": whole_number(1, 600),
            "weekly_review": switch,
        },
    }


def alert_sections(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[Any, Any]:
    """Give the sections, filled in with the current choices."""
    chosen = AlertSettings.from_options(options)
    current = asdict(chosen)

    def marker(key: str) -> probatio.Marker:
        value = current[key]
        if key == "advisor_ai_task" or isinstance(value, tuple):
            # With a default, a field could never be emptied.
            return probatio.Optional(
                key, description={"suggested_value": options.get(key)}
            )
        return probatio.Required(key, default=value)

    return {
        probatio.Optional(name): section(
            probatio.Schema({marker(key): field for key, field in fields.items()}),
            {"collapsed": True},
        )
        for name, fields in _sections(hass, chosen).items()
    }


def flattened(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, Any]:
    """Let each submitted section's fields replace the stored ones."""
    flat = dict(options)
    for name, fields in _sections(hass, AlertSettings()).items():
        if (submitted := flat.pop(name, None)) is not None:
            flat = {key: value for key, value in flat.items() if key not in fields}
            flat |= submitted
    return flat
