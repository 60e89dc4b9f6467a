"""Heating, air, media, voice satellites and the vacuum."""

from collections.abc import Iterator

from .thing import Thing, battery

_HOUR_S = 3600

# Area: temperature, humidity and, where it is measured, carbon dioxide.
_AIR = {
    "Living Room": (21.2, 46, 720),
    "Kitchen": (21.8, 52, None),
    "Office": (20.4, 43, 910),
    "Bedroom": (18.6, 51, 640),
    "Kids Room": (19.4, 49, 580),
    "Guest Room": (17.1, 50, None),
    "Bathroom": (22.3, 68, None),
    "Laundry Room": (16.5, 61, None),
    "Outside": (9.5, 78, None),
}
_MUSIC = ("Radio", "Music Library", "Podcasts", "Line In")
_VIDEO = ("Live TV", "Films", "Games Console", "HDMI 2")


def things() -> Iterator[Thing]:
    """Describe what makes the home pleasant."""
    yield from _climate()
    yield from _media()
    yield from _vacuum()


def _climate() -> Iterator[Thing]:
    for area, readings in _AIR.items():
        kinds = (
            ("Temperature", "temperature", "°C"),
            ("Humidity", "humidity", "%"),
            ("CO2", "carbon_dioxide", "ppm"),
        )
        for (part, device_class, unit), value in zip(kinds, readings, strict=True):
            if value is not None:
                yield Thing(
                    "sensor",
                    f"{area} {part}",
                    area,
                    value,
                    device_class=device_class,
                    unit=unit,
                    traits={"has_history": True},
                )
    for area, target in (
        ("Living Room", 21),
        ("Office", 21),
        ("Bedroom", 18),
        ("Kids Room", 19),
        ("Bathroom", 22),
    ):
        yield Thing(
            "climate", f"{area} Thermostat", area, target, traits={"now": _AIR[area][0]}
        )
    yield Thing("fan", "Ventilation", "Utility Room", 0)
    yield Thing("fan", "Bathroom Extractor", "Bathroom", 0)
    yield Thing("fan", "Cooker Hood", "Kitchen", 0)
    yield Thing("fan", "Bedroom Ceiling Fan", "Bedroom", 0)
    yield Thing("weather", "Forecast", None, "partlycloudy")


def _media() -> Iterator[Thing]:
    for area in (
        "Living Room",
        "Kitchen",
        "Dining Room",
        "Office",
        "Bedroom",
        "Bathroom",
    ):
        yield Thing(
            "media_player",
            f"{area} Speaker",
            area,
            "playing" if area == "Kitchen" else "idle",
            device_class="speaker",
            traits={"sources": _MUSIC},
        )
    for area, aliases in (("Living Room", ("Telly",)), ("Bedroom", ())):
        yield Thing(
            "media_player",
            f"{area} TV",
            area,
            "off",
            device_class="tv",
            aliases=aliases,
            traits={"sources": _VIDEO},
        )
    for area in ("Living Room", "Kitchen", "Office", "Bedroom"):
        yield Thing("assist_satellite", f"{area} Voice", area, exposed=False)


def _vacuum() -> Iterator[Thing]:
    rooms = ("Living Room", "Kitchen", "Dining Room", "Hallway", "Office")
    name, area = "Dusty", "Hallway"
    yield Thing(
        "vacuum",
        name,
        area,
        "docked",
        aliases=("Robot Vacuum",),
        traits={"rooms": rooms},
    )
    yield battery(name, area, 100, "Autovac")
    for part, hours in (
        ("Filter", 104),
        ("Main Brush", 212),
        ("Side Brush", 139),
        ("Sensor Cleaning", 19),
    ):
        yield Thing(
            "sensor",
            name,
            area,
            hours * _HOUR_S,
            part=f"{part} Time Left",
            device_class="duration",
            unit="s",
            exposed=False,
            diagnostic=True,
            aliases=(f"{part} is due under 2 days",),
            labels=("Autovac", "Alert Manager", "Consumables"),
        )
    yield Thing(
        "binary_sensor",
        name,
        area,
        False,
        part="Error",
        device_class="problem",
        exposed=False,
        labels=("Autovac", "Alert Manager", "Warning", "When On"),
    )
