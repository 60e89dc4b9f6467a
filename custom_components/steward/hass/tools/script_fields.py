"""What a script takes, in a line that a model can act on."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import service

from ...core.home.model import Entity
from ...core.text import inert

_DESCRIPTION_CHARS = 300
_FIELD_CHARS = 200
_LINE_CHARS = 1_500


def action_of(hass: HomeAssistant, script: Entity) -> str:
    """Give the script's own action, which keeps its name when the entity id changes."""
    entry = er.async_get(hass).async_get(script.entity_id)
    return entry.unique_id if entry else script.entity_id.partition(".")[2]


def fields_of(hass: HomeAssistant, script: Entity) -> Mapping[str, Mapping[str, Any]]:
    """Give the script's fields, as its owner configured them."""
    return dict(details_of(hass, script).get("fields") or {})


def describe_script(hass: HomeAssistant, script: Entity) -> str:
    """Give the script's description and fields; nothing if it has neither."""
    about = inert(
        str(details_of(hass, script).get("description") or ""), _DESCRIPTION_CHARS
    )
    listed = ", ".join(_field(*each) for each in fields_of(hass, script).items())
    parts = [about, listed and f"steward__script fields: {listed}"]
    return inert("; ".join(filter(None, parts)), _LINE_CHARS)


def details_of(hass: HomeAssistant, script: Entity) -> Mapping[str, Any]:
    """Give the script's description and fields, as Home Assistant holds them."""
    action = action_of(hass, script)
    return service.async_get_cached_service_description(hass, "script", action) or {}


def _field(name: str, field: Mapping[str, Any]) -> str:
    kind, config = next(iter((field.get("selector") or {"text": {}}).items()))
    config = config or {}
    if options := config.get("options"):
        kind = "|".join(o["value"] if isinstance(o, dict) else o for o in options)
    elif "min" in config and "max" in config:
        kind += f" {config['min']:g}-{config['max']:g}"
    notes: tuple[Any, ...] = (
        inert(kind, _FIELD_CHARS),
        config.get("unit_of_measurement"),
        config.get("multiple") and "list",
        field.get("required") and "default" not in field and "required",
        inert(str(field.get("description") or ""), _FIELD_CHARS),
    )
    return f"{name} ({', '.join(filter(None, notes))})"
