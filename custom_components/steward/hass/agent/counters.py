"""Sensors that count what Steward has spared the model."""

from homeassistant.components.sensor import RestoreSensor, SensorStateClass
from homeassistant.const import EntityCategory
from homeassistant.core import callback

from ..entity import StewardEntity
from ..runtime import Steward
from .records import Record


class _Counter(StewardEntity, RestoreSensor):
    """A total over all requests, kept across restarts."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_state_class = SensorStateClass.TOTAL_INCREASING
    _attr_translation_key: str

    def __init__(self, steward: Steward) -> None:
        super().__init__(steward, "sensor", self._attr_translation_key)
        self._total = 0

    @property
    def native_value(self) -> int:
        return self._total

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        last = await self.async_get_last_sensor_data()
        if last and isinstance(last.native_value, int):
            self._total = last.native_value
        self.async_on_remove(self.steward.records.subscribe(self._on_record))

    @callback
    def _on_record(self, record: Record) -> None:
        self.steward.entry.async_create_task(self.hass, self._async_add(record))

    async def _async_add(self, record: Record) -> None:
        if amount := await self._async_amount(record):
            self._total += amount
            self.async_write_ha_state()

    async def _async_amount(self, record: Record) -> int:
        raise NotImplementedError


class LocalRequests(_Counter):
    """Requests that were understood and dealt with by no model."""

    _attr_translation_key = "local_requests"

    async def _async_amount(self, record: Record) -> int:
        return int(record.local and record.understood)


class CharactersSaved(_Counter):
    """How much less than stock Assist was sent, where a model was needed."""

    _attr_translation_key = "characters_saved"

    async def _async_amount(self, record: Record) -> int:
        if record.local:
            return 0
        sizes = self.steward.sizes
        sent = record.chars + await sizes.async_tools_chars()
        return max(0, await sizes.async_stock_chars() - sent)
