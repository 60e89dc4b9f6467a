"""Keeps the core's picture of the home current from Home Assistant's events."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.helpers import label_registry as lr

from ..const import ASSISTANT, DOMAIN
from ..core.home.model import Area, Entity, Floor, Home, Label
from ..core.text import label_key
from .following import Following
from .pacing import async_paced


class Mirror:
    """Notes which entities have changed, and reads them again in the background."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self.home = Home(hass.states.get)
        self.following = Following(hass, self._on_entity)
        self._stale: dict[str, None] = {}
        self._unregistered: set[str] = set()
        self._places_stale = True
        self._exposure_stale = False
        self._label_keys: dict[str, str] = {}
        self._task: asyncio.Task[None] | None = None

    async def async_start(self) -> None:
        """Read the whole home once, and listen from then on."""
        listen = self._hass.bus.async_listen
        for stop in (
            self.following.async_start(),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_entity),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._on_device),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._on_place),
            listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._on_place),
            listen(lr.EVENT_LABEL_REGISTRY_UPDATED, self._on_place),
            async_listen_entity_updates(self._hass, ASSISTANT, self._on_exposure),
        ):
            self._entry.async_on_unload(stop)
        self._mark(self._hass.states.async_entity_ids())
        await self.async_settle()

    async def async_settle(self) -> None:
        """Wait until every change so far is in the mirror."""
        if self._task and not self._task.done():
            await asyncio.shield(self._task)

    @callback
    def _on_entity(self, event: Event[Any]) -> None:
        old_id = event.data.get("old_entity_id")
        self._mark(filter(None, (old_id, event.data["entity_id"])))

    @callback
    def _on_device(self, event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        device_id = event.data["device_id"]
        children = dr.async_entries_for_parent_device(
            dr.async_get(self._hass), device_id
        )
        for each in (device_id, *(child.id for child in children)):
            self._mark(entity.entity_id for entity in self.home.on_device(each))

    @callback
    def _on_place(self, event: Event[Any]) -> None:
        self._places_stale = True
        self._mark(())

    @callback
    def _on_exposure(self) -> None:
        # The registry announces its own entities; only the others need a look.
        self._exposure_stale = True
        self._mark(())

    def _mark(self, entity_ids: Iterable[str]) -> None:
        self._stale.update(dict.fromkeys(entity_ids))
        if self._task is None or self._task.done():
            self._task = self._entry.async_create_task(
                self._hass, self._async_refresh(), "mirror", eager_start=False
            )

    async def _async_refresh(self) -> None:
        async for entity_id in async_paced(self._drain()):
            if state := self._hass.states.get(entity_id):
                self.home.put(self._read_entity(state))
            else:
                self.home.remove(entity_id)
                self._unregistered.discard(entity_id)

    def _drain(self) -> Iterator[str]:
        while self._stale or self._places_stale or self._exposure_stale:
            if self._places_stale:
                self._places_stale = False
                self._read_places()
            if self._exposure_stale:
                self._exposure_stale = False
                self._stale.update(dict.fromkeys(self._unregistered))
            batch, self._stale = self._stale, {}
            yield from batch

    def _read_places(self) -> None:
        hass, home = self._hass, self.home
        labels = list(lr.async_get(hass).async_list_labels())
        old_keys, old_areas = self._label_keys, home.areas
        self._label_keys = {label.label_id: label_key(label.name) for label in labels}
        home.set_places(
            (
                Area(
                    area_id=area.id,
                    name=area.name,
                    aliases=tuple(sorted(area.aliases)),
                    floor_id=area.floor_id,
                    temperature_entity_id=area.temperature_entity_id,
                    humidity_entity_id=area.humidity_entity_id,
                )
                for area in ar.async_get(hass).async_list_areas()
            ),
            (
                Floor(
                    floor_id=f.floor_id, name=f.name, aliases=tuple(sorted(f.aliases))
                )
                for f in fr.async_get(hass).async_list_floors()
            ),
            (
                Label(
                    key=label_key(each.name),
                    name=each.name,
                    description=each.description,
                )
                for each in labels
            ),
        )
        for label_id, key in old_keys.items():
            if self._label_keys.get(label_id) != key:
                self._stale.update(
                    dict.fromkeys(e.entity_id for e in home.labelled(key))
                )
        for area_id, area in old_areas.items():
            # An entity's computed name can hold its area's.
            if home.areas.get(area_id) != area:
                self._stale.update(
                    dict.fromkeys(e.entity_id for e in home.in_area(area_id))
                )

    def _read_entity(self, state: State) -> Entity:
        hass = self._hass
        entry = er.async_get(hass).async_get(state.entity_id)
        names = intent.async_get_entity_aliases(hass, entry, state=state)
        name, *aliases = dict.fromkeys(filter(None, names)) or [state.name]
        shared: dict[str, Any] = {
            "entity_id": state.entity_id,
            "name": name,
            "nameless": not any(names),
            "aliases": tuple(aliases),
            "device_class": _text(state.attributes.get("device_class")),
            "unit": _text(state.attributes.get("unit_of_measurement")),
        }
        exposed = async_should_expose(hass, ASSISTANT, state.entity_id)
        if entry is None:
            self._unregistered.add(state.entity_id)
            return Entity(**shared, exposed=exposed)
        device = dr.async_get(hass).async_get(entry.device_id or "")
        label_ids = entry.labels | device.labels if device else entry.labels
        return Entity(
            **shared,
            # Even if the owner exposes them, no model edits the lessons or skills.
            exposed=exposed and entry.platform != DOMAIN,
            area_id=er.async_get_effective_area_id(hass, entry),
            labels=frozenset(filter(None, map(self._label_keys.get, label_ids))),
            registry_id=entry.id,
            integration=entry.platform,
            translation_key=entry.translation_key,
            category=_text(entry.entity_category),
            device_id=entry.device_id,
            device_name=(device.name_by_user or device.name) if device else None,
        )


def _text(value: object) -> str | None:
    return None if value is None else str(value)
