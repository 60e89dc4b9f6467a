from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from custom_components.steward.core.home.model import Area, Entity, Floor, Home, Label
from custom_components.steward.core.text import label_key

# A Wednesday.
NOW = datetime(2027, 3, 24, 12, 0, tzinfo=ZoneInfo("Europe/Berlin"))
ENTITIES = (
    ("valve.main", "Main Valve", "open", "living", "watermanager", "water", {}),
    ("valve.hose", "Hose", "closed", "garden", "watermanager", "water", {}),
    ("light.lamp", "Lamp", "on", "living", "nightlight", None, {"access_token": "t0k"}),
    ("sensor.ph", "pH", "7.2", "garden", None, "ph", {}),
    ("sensor.dead", "Dead", "unavailable", None, None, None, {}),
    ("lock.safe", "Safe", "jammed", "living", "nightlight", None, {"code": "4711"}),
    (
        "group.all",
        "All",
        "on",
        None,
        None,
        None,
        {"entity_id": ("lock.safe", "light.lamp")},
    ),
)


@pytest.fixture(scope="session")
def now():
    return NOW


@pytest.fixture(scope="session")
def make_house():
    def make():
        states = {}
        house = Home(states.get)
        house.set_places(
            [
                Area(area_id="garden", name="Garden"),
                Area(
                    area_id="living",
                    name="Living Room",
                    aliases=("Lounge",),
                    floor_id="g",
                ),
            ],
            [Floor(floor_id="g", name="Ground Floor")],
            [Label(key=label_key(n), name=n) for n in ("Water Manager", "Night Light")],
        )
        for entity_id, name, state, area, label, device_class, attributes in ENTITIES:
            states[entity_id] = SimpleNamespace(
                state=state, attributes=attributes, last_changed=NOW
            )
            house.put(
                Entity(
                    entity_id=entity_id,
                    name=name,
                    area_id=area,
                    device_class=device_class,
                    labels=frozenset(filter(None, [label])),
                    exposed=entity_id != "lock.safe",
                )
            )
        return house

    return make


@pytest.fixture
def house(make_house):
    return make_house()
