"""The lessons and skill notes that bear on some alerts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.advisor.facts import subject
from ...core.alerts.model import Alert
from ...core.home.sight import Sight

if TYPE_CHECKING:
    from ..runtime import Steward

_OWN_SKILL = "alert-manager"
_ALERTS_AT_MOST = 12


async def async_notes(steward: Steward, alerts: Sequence[Alert]) -> list[str]:
    """List the household's notes, best first; nobody's personal ones are among them."""
    await steward.async_prepare(steward.hass.config.language)
    sensors = [each.sensor for each in alerts if not each.sensor.private]
    sensors = sensors[:_ALERTS_AT_MOST]
    entity_ids = [entity_id for each in sensors for entity_id in each.entity_ids]
    skills = steward.skills.covering(entity_ids)
    if steward.skills.switches.is_on(_OWN_SKILL):
        skills.add(_OWN_SKILL)
    text = " ".join(map(subject, sensors))
    return steward.memory.relevant(Sight(steward.home), text, entity_ids, skills)
