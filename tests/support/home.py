"""Builds a home through Home Assistant's real entity platforms and registries."""

from datetime import timedelta
import logging

from homeassistant.auth import models as auth_models
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER
from homeassistant.components import intent
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.entity_platform import EntityPlatform

from .devices import KINDS, Device
from .entries import config_entry

DOMAIN = "test_home"


class Home:
    """The devices of one home. They come back, as they were, after a restart."""

    def __init__(self, instance):
        self.instance = instance
        self.calls = []
        self.timer_events = []
        self.entities = {}
        self._platforms = {}
        self._timer_devices = []
        instance.on_boot.append(self._reconnect)

    @property
    def hass(self):
        return self.instance.hass

    @property
    def actions(self):
        """`calls` in brief, as (service, entity id) pairs."""
        return [(call.service, call.entity_id) for call in self.calls]

    async def add(
        self,
        entity_id,
        name=None,
        *,
        state=None,
        area=None,
        floor=None,
        device=None,
        device_class=None,
        unit=None,
        labels=(),
        aliases=(),
        exposed=True,
        category=None,
        attributes=None,
    ):
        """Add an entity and return its id. Areas, floors and labels go by name.

        `device` is an id from `home.device()`. `exposed=None` leaves exposure
        to Home Assistant's defaults.
        """
        assert entity_id not in self.entities, f"{entity_id} is already in the home"
        domain, _, object_id = entity_id.partition(".")
        name = name or object_id.replace("_", " ").title()
        attrs = dict(attributes or {})
        if device_class:
            attrs["device_class"] = device_class
        if unit:
            attrs["unit_of_measurement"] = unit
        entity = KINDS.get(domain, Device)(self.calls, state, attrs)
        entity._attr_name = name
        entity._attr_entity_category = category and EntityCategory(category)

        # The registry entry is complete before the first state is written.
        registry = er.async_get(self.hass)
        options = {"conversation": {"should_expose": exposed}}
        entry = registry.async_get_or_create(
            domain,
            DOMAIN,
            entity_id,
            suggested_object_id=object_id,
            original_name=name,
            original_device_class=entity.device_class,
            entity_category=entity.entity_category,
            get_initial_options=lambda: None if exposed is None else options,
        )
        assert entry.entity_id == entity_id, f"{entity_id} is taken"
        if area or labels or aliases:
            registry.async_update_entity(
                entity_id,
                area_id=area and self.area(area, floor),
                labels={self.label(label) for label in labels},
                aliases=[er.COMPUTED_NAME, *aliases],
            )
        await self._connect(entity_id, entity, device)
        return entity_id

    async def add_many(self, specs):
        """Add an entity for each mapping of `add`'s arguments; return their ids."""
        return [await self.add(**spec) for spec in specs]

    async def remove(self, entity_id):
        """Delete an entity, with its state and its registry entry."""
        await self.entities.pop(entity_id).async_remove(force_remove=True)
        er.async_get(self.hass).async_remove(entity_id)

    def set(self, entity_id, state, **attrs):
        """Have a device report a new state. Attributes not named are kept."""
        entity = self.entities[entity_id]
        entity.value = state
        entity.attrs |= attrs
        entity._context = None
        entity.async_write_ha_state()

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    def expose(self, entity_id, exposed=True):
        async_expose_entity(self.hass, "conversation", entity_id, exposed)

    def floor(self, name, *, aliases=()):
        """Return the id of the floor of that name, making it if need be."""
        registry = fr.async_get(self.hass)
        floor = registry.async_get_floor_by_name(name) or registry.async_create(name)
        if aliases:
            registry.async_update(floor.floor_id, aliases=set(aliases))
        return floor.floor_id

    def area(self, name, floor=None, *, aliases=(), labels=()):
        """Return the id of the area of that name, making it if need be."""
        registry = ar.async_get(self.hass)
        area = registry.async_get_area_by_name(name) or registry.async_create(name)
        if floor and area.floor_id != (floor_id := self.floor(floor)):
            registry.async_update(area.id, floor_id=floor_id)
        if aliases:
            registry.async_update(area.id, aliases=set(aliases))
        if labels:
            registry.async_update(area.id, labels=set(map(self.label, labels)))
        return area.id

    def label(self, name, description=None):
        """Return the id of the label of that name, making it if need be."""
        registry = lr.async_get(self.hass)
        label = registry.async_get_label_by_name(name) or registry.async_create(name)
        if description:
            registry.async_update(label.label_id, description=description)
        return label.label_id

    def device(self, name, area=None, *, labels=()):
        """Return the id of the device of that name, making it if need be."""
        registry = dr.async_get(self.hass)
        device = registry.async_get_or_create(
            config_entry_id=self._entry().entry_id,
            identifiers={(DOMAIN, name)},
            name=name,
        )
        if area:
            registry.async_update_device(device.id, area_id=self.area(area))
        if labels:
            registry.async_update_device(device.id, labels=set(map(self.label, labels)))
        return device.id

    def satellite(self, area=None, timers=False):
        """Return the device id of a voice satellite that stands in the area."""
        kind = "Satellite with timers" if timers else "Satellite"
        device_id = self.device(f"{area or 'Roaming'} {kind}", area)
        if timers and device_id not in self._timer_devices:
            self._timer_devices.append(device_id)
            self._handle_timers(device_id)
        return device_id

    async def user(
        self, name="Sam", *, admin=False, read_only=False, policy=None, entities=None
    ):
        """Make a user, who by default may control everything and administer nothing.

        `entities` maps the only ids they may reach to "read" or "control";
        `policy` is a whole Home Assistant policy.
        """
        auth = self.hass.auth
        # The first user becomes the owner, whom no policy binds.
        if not any(user.is_owner for user in await auth.async_get_users()):
            await auth.async_create_user("Owner", group_ids=[GROUP_ID_ADMIN])
        if entities is not None:
            rights = {
                entity_id: {"read": True, right: True}
                for entity_id, right in entities.items()
            }
            policy = {"entities": {"entity_ids": rights}}
        if policy is not None:
            group = auth_models.Group(name=name, policy=policy)
            auth._store._groups[group.id] = group
            group_id = group.id
        elif admin:
            group_id = GROUP_ID_ADMIN
        else:
            group_id = GROUP_ID_READ_ONLY if read_only else GROUP_ID_USER
        return await auth.async_create_user(name, group_ids=[group_id])

    async def token(self, user):
        """Return an access token for the APIs at `instance.url`."""
        auth = self.hass.auth
        refresh = await auth.async_create_refresh_token(user, f"{self.instance.url}/")
        return auth.async_create_access_token(refresh)

    def _entry(self):
        entries = self.hass.config_entries
        if not entries.async_get_entry(DOMAIN):
            # Devices need an entry to belong to; there is no integration to set up.
            entries._entries[DOMAIN] = config_entry(DOMAIN, {}, entry_id=DOMAIN)
            entries._async_schedule_save()
        return entries.async_get_entry(DOMAIN)

    def _handle_timers(self, device_id):
        intent.async_register_timer_handler(
            self.hass, device_id, lambda *event: self.timer_events.append(event)
        )

    async def _connect(self, entity_id, entity, device_id):
        domain = entity_id.partition(".")[0]
        key = (domain, device_id is not None)
        if key not in self._platforms:
            if domain in KINDS:
                await self.instance.set_up(domain)
            self._platforms[key] = EntityPlatform(
                hass=self.hass,
                logger=logging.getLogger(__name__),
                domain=domain,
                platform_name=DOMAIN,
                platform=None,
                scan_interval=timedelta(days=1),
                entity_namespace=None,
            )
            self._platforms[key].config_entry = device_id and self._entry()
            self._platforms[key].async_prepare()
        entity.entity_id = entity._attr_unique_id = entity_id
        entity.device_id = device_id
        if device_id:
            device = dr.async_get(self.hass).async_get(device_id)
            entity._attr_device_info = {"identifiers": device.identifiers}
        self.entities[entity_id] = entity
        await self._platforms[key].async_add_entities([entity])

    async def _reconnect(self):
        self._platforms.clear()
        for entity_id, old in list(self.entities.items()):
            new = type(old)(self.calls, old.value, dict(old.attrs))
            new._attr_name = old.name
            new._attr_entity_category = old.entity_category
            for kept in vars(old).keys() & {"items", "targets"}:
                setattr(new, kept, getattr(old, kept))
            await self._connect(entity_id, new, old.device_id)
        for device_id in self._timer_devices:
            self._handle_timers(device_id)
