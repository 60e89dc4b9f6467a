"""Lights, scenes and blinds."""

from collections.abc import Iterator

from .thing import Thing

# Area: name, colour mode, role label and brightness (0 is off) of each light.
_LIGHTS = {
    "Living Room": (
        ("Living Room Ceiling Light", "color_temp", None, 0),
        ("Big Lamp", "color_temp", "Ambient", 140),
        ("Reading Lamp", "brightness", "Task", 0),
        ("TV Backlight", "hs", "Ambient", 90),
        ("Aquarium Light", "onoff", "Do Not Touch", 255),
    ),
    "Kitchen": (
        ("Kitchen Ceiling Light", "color_temp", None, 0),
        ("Worktop Lights", "brightness", "Task", 0),
        ("Island Pendants", "brightness", "Ambient", 0),
    ),
    "Dining Room": (
        ("Dining Table Light", "color_temp", None, 0),
        ("Sideboard Lamp", "brightness", "Ambient", 0),
    ),
    "Hallway": (
        ("Hallway Light", "brightness", None, 0),
        ("Stair Lights", "brightness", "Night", 0),
    ),
    "Office": (
        ("Office Ceiling Light", "color_temp", None, 0),
        ("Desk Lamp", "color_temp", "Task", 255),
    ),
    "Garage": (
        ("Garage Ceiling Light", "onoff", None, 0),
        ("Workbench Light", "onoff", "Task", 0),
        ("Garage Wall Light Left", "onoff", None, 0),
        ("Garage Wall Light Right", "onoff", None, 0),
    ),
    "Bedroom": (
        ("Bedroom Ceiling Light", "color_temp", None, 0),
        ("Alex's Bedside Lamp", "hs", "Ambient", 0),
        ("Sam's Bedside Lamp", "hs", "Ambient", 0),
    ),
    "Kids Room": (
        ("Kids Room Ceiling Light", "brightness", None, 0),
        ("Moon Lamp", "hs", "Night", 0),
    ),
    "Guest Room": (("Guest Room Light", "brightness", None, 200),),
    "Bathroom": (
        ("Bathroom Ceiling Light", "brightness", None, 0),
        ("Mirror Light", "color_temp", "Task", 0),
    ),
    "Landing": (
        ("Landing Light", "brightness", None, 0),
        ("Landing Night Light", "brightness", "Night", 0),
    ),
    "Laundry Room": (("Laundry Room Light", "onoff", None, 0),),
    "Utility Room": (("Utility Room Light", "onoff", None, 0),),
    "Outside": (
        ("Porch Light", "brightness", None, 0),
        ("Patio Lights", "hs", "Ambient", 0),
        ("Path Lights", "onoff", "Night", 0),
        ("Driveway Floodlight", "onoff", None, 0),
    ),
}
_ALIASES = {"Big Lamp": ("Floor Lamp",), "Patio Lights": ("Fairy Lights",)}

# Name: area, and the brightness of each light.
_SCENES = {
    "Movie Night": (
        "Living Room",
        {"living_room_ceiling_light": 0, "big_lamp": 30, "tv_backlight": 80},
    ),
    "Cooking": ("Kitchen", {"kitchen_ceiling_light": 255, "worktop_lights": 255}),
    "Dinner Time": ("Dining Room", {"dining_table_light": 150, "sideboard_lamp": 90}),
    "Bedtime": ("Kids Room", {"kids_room_ceiling_light": 0, "moon_lamp": 20}),
}


def things() -> Iterator[Thing]:
    """Describe the lighting."""
    for area, lights in _LIGHTS.items():
        for name, mode, label, brightness in lights:
            yield Thing(
                "light",
                name,
                area,
                brightness,
                labels=(label,) if label else (),
                aliases=_ALIASES.get(name, ()),
                traits={"mode": mode},
            )
    for name, (area, levels) in _SCENES.items():
        yield Thing(
            "scene", name, area, traits={f"light.{k}": v for k, v in levels.items()}
        )
    for area in ("Living Room", "Office", "Bedroom", "Kids Room"):
        yield Thing("cover", f"{area} Blinds", area, 100, device_class="blind")
    yield Thing("cover", "Patio Awning", "Outside", 0, device_class="awning")
