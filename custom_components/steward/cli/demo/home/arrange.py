"""Put the devices in rooms, and name, label and expose them as an owner would."""

from collections.abc import Iterable

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.util import slugify

from .plan import THINGS
from .plan.places import AREAS, FLOORS, LABELS


@callback
def async_arrange(hass: HomeAssistant) -> None:
    """Fill the floor, area, label, device and entity registries."""
    area_ids = _async_create_areas(hass)
    entities, devices = er.async_get(hass), dr.async_get(hass)
    for thing in THINGS:
        entry = entities.async_update_entity(
            thing.entity_id, aliases=[er.COMPUTED_NAME, *thing.aliases]
        )
        area_id = area_ids[thing.area] if thing.area else None
        if entry.device_id:
            devices.async_update_device(entry.device_id, area_id=area_id)
        else:
            entities.async_update_entity(thing.entity_id, area_id=area_id)
        async_offer(hass, thing.entity_id, thing.labels, exposed=thing.exposed)
        if rooms := thing.traits.get("rooms"):
            entities.async_update_entity_options(
                thing.entity_id,
                "vacuum",
                {
                    "area_mapping": {area_ids[room]: [room] for room in rooms},
                    "last_seen_segments": [
                        {"id": room, "name": room, "group": None} for room in rooms
                    ],
                },
            )


@callback
def async_offer(
    hass: HomeAssistant,
    entity_id: str,
    labels: Iterable[str] = (),
    *,
    exposed: bool = True,
) -> None:
    """Label an entity, and say whether Assist may see it."""
    registry = lr.async_get(hass)
    label_ids = {
        (
            registry.async_get_label_by_name(name)
            or registry.async_create(name, description=LABELS[name])
        ).label_id
        for name in labels
    }
    er.async_get(hass).async_update_entity(entity_id, labels=label_ids)
    async_expose_entity(hass, "conversation", entity_id, exposed)


@callback
def _async_create_areas(hass: HomeAssistant) -> dict[str, str]:
    floors, areas = fr.async_get(hass), ar.async_get(hass)
    floor_ids = {
        name: (
            floors.async_get_floor_by_name(name)
            or floors.async_create(name, level=level, aliases=aliases)
        ).floor_id
        for name, (level, aliases) in FLOORS.items()
    }

    def sensor(area: str, kind: str) -> str | None:
        entity_id = f"sensor.{slugify(area)}_{kind}"
        return entity_id if hass.states.get(entity_id) else None

    return {
        name: areas.async_update(
            areas.async_get_or_create(name).id,
            floor_id=floor_ids[floor] if floor else None,
            icon=f"mdi:{icon}",
            aliases=aliases,
            temperature_entity_id=sensor(name, "temperature"),
            humidity_entity_id=sensor(name, "humidity"),
        ).id
        for name, (floor, icon, aliases) in AREAS.items()
    }
