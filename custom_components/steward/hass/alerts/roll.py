"""The roll call of safety sensors: which should be there, and which still speak."""

from __future__ import annotations

from dataclasses import dataclass
import time

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.alerts.model import Rule, Sensor
from ...core.alerts.pulse import Pulse, heard, judged
from ...core.home.model import UNREADABLE, Entity, Home

# As they start, integrations write states that no device has sent.
_STARTING_SECONDS = 300
# These write whenever any of their sources does.
_DERIVED = frozenset({"template", "group"})


@dataclass(frozen=True, slots=True)
class Expected:
    """A safety sensor with no registry entry, which only Steward would miss."""

    sensor: Sensor
    rule: Rule


class Roll:
    """`gone` holds since when each watched entity with no registry entry is away."""

    def __init__(self, hass: HomeAssistant, home: Home) -> None:
        self._hass, self._home = hass, home
        self._started = time.time()
        self.pulses: dict[str, Pulse] = {}
        self.expected: dict[str, Expected] = {}
        self.unregistered: set[str] = set()
        self.gone: dict[str, float] = {}
        self.unsaved = False

    def enter(self, entity: Entity, guarded: Expected | None) -> None:
        """Note a watched entity that is there; `guarded` if it is a safety sensor."""
        entity_id, bare = entity.entity_id, entity.registry_id is None
        self.gone.pop(entity_id, None)
        (self.unregistered.add if bare else self.unregistered.discard)(entity_id)
        before = self.expected.pop(entity_id, None)
        if bare and guarded:
            self.expected[entity_id] = guarded
        self.unsaved |= before != self.expected.get(entity_id)

    def strike(self, entity_id: str) -> None:
        """Stop expecting an entity."""
        self.gone.pop(entity_id, None)
        self.pulses.pop(entity_id, None)
        self.unregistered.discard(entity_id)
        self.unsaved |= self.expected.pop(entity_id, None) is not None

    def is_overdue(self, entity_id: str) -> bool:
        """Tell whether a sensor had fallen silent at the last call."""
        return entity_id in self.pulses and self.pulses[entity_id].overdue

    def call(self, entity_id: str, now: float) -> bool:
        """Look for signs of life; True if the sensor fell silent or came back."""
        entity = self._home.entities.get(entity_id)
        state = self._hass.states.get(entity_id)
        if not entity or not state or entity.integration in _DERIVED:
            return False
        before, started = self.is_overdue(entity_id), self._started
        pulse, seen = self.pulses.get(entity_id), self._last_seen(entity)
        if seen is not None and seen <= now:
            pulse = heard(pulse, seen, beat=True, started=started)
        changed, reported = state.last_changed_timestamp, state.last_reported_timestamp
        # Where a device says when it was seen, a state written again proves nothing.
        own = reported if seen is None else changed
        if state.state not in UNREADABLE and own > started + _STARTING_SECONDS:
            beat = seen is None and state.last_reported > state.last_changed
            pulse = heard(pulse, own, beat=beat, started=started)
        if pulse:
            self.pulses[entity_id] = judged(
                pulse, now, started=started, last_seen=seen is not None
            )
        return before != self.is_overdue(entity_id)

    def _last_seen(self, entity: Entity) -> float | None:
        for each in self._home.on_device(entity.device_id or ""):
            if (
                each.device_class == "timestamp"
                and "last_seen" in f"{each.translation_key} {each.entity_id}"
                and (state := self._hass.states.get(each.entity_id))
                and (moment := dt_util.parse_datetime(state.state))
            ):
                return dt_util.as_utc(moment).timestamp()
        return None
