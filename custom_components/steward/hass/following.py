"""The one listener that every state change in the home passes through."""

from collections.abc import Callable

from homeassistant.const import ATTR_DEVICE_CLASS, EVENT_STATE_CHANGED
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)

type _Listener = Callable[[Event[EventStateChangedData]], None]

_DESCRIBING = ("friendly_name", ATTR_DEVICE_CLASS, "unit_of_measurement")


class Following:
    """Picks out the changes of followed entities, and those in what any entity is.

    `on_change` gets the former. A second filter on the bus would add 2% to every
    change, and looking its id up among hundreds 5%, so a change is first turned away
    by its device class, of which there are few.
    """

    def __init__(self, hass: HomeAssistant, on_redescribed: _Listener) -> None:
        self._hass = hass
        self._on_redescribed = on_redescribed
        self.on_change: _Listener = lambda event: None
        self._entity_ids: set[str] = set()
        # Every class that a followed entity has had.
        self._classes: set[str] = set()

    def __contains__(self, entity_id: str) -> bool:
        return entity_id in self._entity_ids

    @callback
    def async_start(self) -> CALLBACK_TYPE:
        """Listen, until the result is called."""
        return self._hass.bus.async_listen(
            EVENT_STATE_CHANGED, self._on_event, self._wants
        )

    def add(self, entity_id: str) -> None:
        """Follow an entity, which need not exist yet."""
        self._entity_ids.add(entity_id)
        self._note_class(self._hass.states.get(entity_id))

    def discard(self, entity_id: str) -> bool:
        """Stop following an entity, and tell whether it was followed."""
        followed = entity_id in self._entity_ids
        self._entity_ids.discard(entity_id)
        return followed

    def clear(self) -> None:
        """Follow nothing."""
        self._entity_ids.clear()

    @callback
    def _wants(self, data: EventStateChangedData) -> bool:
        old, new = data["old_state"], data["new_state"]
        if old is None or new is None:
            return True
        # Home Assistant reuses equal attributes.
        if old.attributes is not new.attributes and _redescribes(old, new):
            return True
        kind = str(new.attributes.get(ATTR_DEVICE_CLASS))
        return kind in self._classes and data["entity_id"] in self._entity_ids

    @callback
    def _on_event(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if old is None or new is None or _redescribes(old, new):
            self._on_redescribed(event)
        if event.data["entity_id"] in self._entity_ids:
            self._note_class(new)
            self.on_change(event)

    def _note_class(self, state: State | None) -> None:
        if state is not None:
            self._classes.add(str(state.attributes.get(ATTR_DEVICE_CLASS)))


def _redescribes(old: State, new: State) -> bool:
    before, after = old.attributes.get, new.attributes.get
    return list(map(before, _DESCRIBING)) != list(map(after, _DESCRIBING))
