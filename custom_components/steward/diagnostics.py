"""Diagnostics: counts and settings, with nobody's words or names."""

from collections import Counter
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .hass.runtime import StewardConfigEntry
from .hass.skills.overview import async_overview


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: StewardConfigEntry
) -> dict[str, Any]:
    """Describe how Steward stands."""
    steward = entry.runtime_data
    home = steward.home
    # Any option but a number or a switch can name a device, a phone or a person.
    naming = {
        key
        for key, value in entry.options.items()
        if not isinstance(value, int | float)
    }
    agent = er.async_get(hass).async_get(steward.settings.agent or "")
    lessons = [
        each for each in steward.memory.lessons.shelf.in_order() if not each.owner
    ]
    return {
        "options": async_redact_data(entry.options, naming),
        "agent_integration": agent.platform if agent else None,
        "profiles": len(entry.subentries),
        "home": {
            "entities": len(home.entities),
            "exposed": Counter(e.domain for e in home.entities.values() if e.exposed),
            "areas": len(home.areas),
        },
        "household_lessons": {
            "count": len(lessons),
            "paused": sum(lesson.paused for lesson in lessons),
            "with_a_phrase": sum(bool(lesson.phrase) for lesson in lessons),
        },
        "skills": [
            {
                "name": status.name if status.bundled else "(the owner's)",
                "state": status.state,
                "devices": len(status.device_ids),
                "page_chars": status.page_chars,
            }
            for status in await async_overview(steward)
        ],
        "alerts": Counter(alert.severity.value for alert in steward.alerts.active()),
        "requests": [
            {
                "local": record.local,
                "reason": record.reason,
                "seconds": round(record.seconds, 3),
                "chars": record.chars,
                "tools": list(record.tools),
            }
            for record in steward.records.recent
            if not record.private
        ],
    }
