"""A believable home of any size, the same every time."""

from itertools import count, islice

from homeassistant.util import slugify

ROOMS = {
    "Ground Floor": ("Kitchen", "Living Room", "Hallway", "Dining Room", "Garage"),
    "Upstairs": ("Bedroom", "Bathroom", "Office", "Guest Room", "Nursery"),
    "Basement": ("Laundry", "Workshop", "Gym", "Cinema", "Cellar"),
    "Outside": ("Garden", "Patio", "Porch"),
}
WINGS = ("", "Annex", "Cottage", "Studio", "Barn", "Lodge", "Loft", "Boathouse")

# Domain, name, state, device class, unit.
FIXTURES = (
    ("light", "Ceiling Light", "off", None, None),
    ("sensor", "Temperature", "20.5", "temperature", "°C"),
    ("binary_sensor", "Window", "off", "window", None),
    ("light", "Lamp", "on", None, None),
    ("cover", "Blinds", "open", "blind", None),
    ("switch", "Socket", "off", "outlet", None),
    ("binary_sensor", "Motion", "off", "motion", None),
    ("sensor", "Humidity", "46", "humidity", "%"),
    ("climate", "Radiator", "heat", None, None),
    ("media_player", "Speaker", "idle", "speaker", None),
    ("light", "Spotlights", "off", None, None),
    ("fan", "Fan", "off", None, None),
    ("sensor", "Power", "38", "power", "W"),
    ("sensor", "CO2", "620", "carbon_dioxide", "ppm"),
    ("light", "LED Strip", "off", None, None),
    ("binary_sensor", "Smoke Alarm", "off", "smoke", None),
    ("sensor", "Motion Battery", "84", "battery", "%"),
)

# The same, then the room. One of every kind that brings tools of its own.
ONE_OFFS = (
    ("lock", "Front Door", "locked", None, None, "Hallway"),
    ("lock", "Back Door", "locked", None, None, "Kitchen"),
    ("cover", "Garage Door", "closed", "garage", None, "Garage"),
    ("climate", "Thermostat", "heat", None, None, "Hallway"),
    ("media_player", "TV", "playing", "tv", None, "Living Room"),
    ("switch", "Coffee Machine", "off", None, None, "Kitchen"),
    ("vacuum", "Robot Vacuum", "docked", None, None, "Living Room"),
    ("fan", "Extractor Fan", "off", None, None, "Bathroom"),
    ("humidifier", "Humidifier", "off", "humidifier", None, "Bedroom"),
    ("valve", "Sprinklers", "closed", "water", None, "Garden"),
    ("binary_sensor", "Washer Leak", "off", "moisture", None, "Laundry"),
    ("alarm_control_panel", "House Alarm", "disarmed", None, None, "Hallway"),
    ("scene", "Movie Night", None, None, None, "Living Room"),
    ("todo", "Shopping List", None, None, None, None),
    ("weather", "Forecast", "cloudy", None, None, None),
)


def believable(size):
    """Return `size` mappings of `Home.add`'s arguments."""
    return list(islice(_everything(), size))


async def fill(home, size):
    """Add a believable home of `size` exposed entities, and return their ids."""
    return await home.add_many(believable(size))


def _everything():
    floors = {room: floor for floor, rooms in ROOMS.items() for room in rooms}
    for *thing, room in ONE_OFFS:
        yield _spec(*thing, room, floors.get(room))
    for number in count():
        wing = WINGS[number] if number < len(WINGS) else f"Flat {number}"
        for domain, name, *rest in FIXTURES:
            for room, floor in floors.items():
                area = f"{wing} {room}".strip()
                yield _spec(domain, f"{area} {name}", *rest, area, wing or floor)


def _spec(domain, name, state, device_class, unit, area, floor):
    return {
        "entity_id": f"{domain}.{slugify(name)}",
        "name": name,
        "state": state,
        "device_class": device_class,
        "unit": unit,
        "area": area,
        "floor": floor,
    }
