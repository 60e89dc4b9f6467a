"""`sensor.steward_alerts`."""

from collections import Counter

from homeassistant.components.sensor import SensorEntity, SensorStateClass
from homeassistant.core import callback

from ...core.alerts.model import Severity
from ..entity import StewardEntity
from ..runtime import Steward


class AlertsSensor(StewardEntity, SensorEntity):
    """How many alerts are open. It names none: every user can read it."""

    _attr_translation_key = "alerts"
    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(self, steward: Steward) -> None:
        super().__init__(steward, "sensor", "alerts")
        self._count()

    async def async_added_to_hass(self) -> None:
        """Follow the alerts."""
        await super().async_added_to_hass()
        self._count()
        self.async_on_remove(self.steward.alerts.async_subscribe(self._on_change))

    @callback
    def _on_change(self) -> None:
        if self._count():
            self.async_write_ha_state()

    def _count(self) -> bool:
        """Count again, and tell whether anything differs."""
        cases = [
            c for c in self.steward.alerts.engine.advisor.cases.values() if c.active
        ]
        counts = Counter(case.severity for case in cases)
        attributes = {
            **{severity.value: counts[severity] for severity in reversed(Severity)},
            "unacknowledged": sum(not case.acknowledged for case in cases),
            "highest": next((s.value for s in reversed(Severity) if counts[s]), None),
        }
        changed = attributes != self.extra_state_attributes
        self._attr_native_value, self._attr_extra_state_attributes = (
            len(cases),
            attributes,
        )
        return changed
