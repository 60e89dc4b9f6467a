"""Locks, openings, the alarm, presence and the safety sensors."""

from collections.abc import Iterator

from .thing import Thing, battery

_WARN_WHEN_ON = ("Alert Manager", "Warning", "When On")
_OCCUPIED = ("Living Room", "Kitchen")


def things() -> Iterator[Thing]:
    """Describe what keeps the home safe."""
    yield from _ways_in()
    yield from _presence()
    yield from _detectors()


def _ways_in() -> Iterator[Thing]:
    yield Thing("alarm_control_panel", "House Alarm", "Hallway", "disarmed")
    for name, area, locked, percent in (
        ("Front Door", "Hallway", True, 74),
        ("Back Door", "Kitchen", False, 58),
        ("Garage Side Door", "Garage", True, 91),
    ):
        yield Thing("lock", name, area, locked)
        yield Thing(
            "binary_sensor", name, area, False, part="Contact", device_class="door"
        )
        yield battery(name, area, percent)
    yield Thing("lock", "Office Safe", "Office", True, exposed=False)
    yield Thing(
        "cover", "Garage Door", "Garage", 0, device_class="garage", labels=_WARN_WHEN_ON
    )
    yield Thing("cover", "Driveway Gate", "Outside", 0, device_class="gate")
    yield Thing(
        "binary_sensor", "Patio Door", "Dining Room", False, device_class="door"
    )
    for area in (
        "Living Room",
        "Kitchen",
        "Office",
        "Bedroom",
        "Kids Room",
        "Guest Room",
        "Bathroom",
    ):
        is_open = area == "Bathroom"
        yield Thing(
            "binary_sensor", f"{area} Window", area, is_open, device_class="window"
        )
    yield Thing(
        "binary_sensor",
        "Freezer Door",
        "Utility Room",
        False,
        device_class="opening",
        labels=("Alert Manager", "Error", "When On"),
    )
    yield Thing(
        "binary_sensor",
        "Letterbox",
        "Outside",
        True,
        aliases=("Post has arrived",),
        labels=("Alert Manager", "Info", "When On"),
    )


def _presence() -> Iterator[Thing]:
    for name, at_home in (("Alex", True), ("Sam", False), ("Robin", True)):
        yield Thing("device_tracker", f"{name} Phone", None, at_home, exposed=False)
    for area in (
        *_OCCUPIED,
        "Dining Room",
        "Office",
        "Bedroom",
        "Kids Room",
        "Guest Room",
        "Bathroom",
    ):
        yield Thing(
            "binary_sensor",
            f"{area} Presence",
            area,
            area in _OCCUPIED,
            device_class="occupancy",
        )
    for area, percent in (
        ("Hallway", 8),
        ("Landing", 66),
        ("Garage", 83),
        ("Outside", 47),
    ):
        yield Thing(
            "binary_sensor", f"{area} Motion", area, False, device_class="motion"
        )
        yield battery(f"{area} Motion", area, percent)


def _detectors() -> Iterator[Thing]:
    for area in ("Hallway", "Landing", "Garage"):
        name = f"{area} Smoke Alarm"
        yield Thing("binary_sensor", name, area, False, device_class="smoke")
        yield battery(name, area, 88)
    yield Thing(
        "binary_sensor",
        "Boiler Carbon Monoxide",
        "Utility Room",
        False,
        device_class="carbon_monoxide",
        labels=("Alert Manager", "Critical", "When On"),
    )
    for place, area, percent in (
        ("Kitchen Sink", "Kitchen", 81),
        ("Bathroom", "Bathroom", 64),
        ("Washing Machine", "Laundry Room", 35),
        ("Boiler", "Utility Room", 92),
    ):
        name = f"{place} Leak"
        yield Thing("binary_sensor", name, area, False, device_class="moisture")
        yield battery(name, area, percent, "Water Manager")
