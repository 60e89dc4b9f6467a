"""Electricity, water, appliances and the bins."""

from collections.abc import Iterator

from .thing import Thing, battery

_ENERGY = ("Energy Manager",)
_WATER = ("Water Manager",)

# Name: area, and the flow of `usage.py` that it draws.
APPLIANCES = {
    "Heat Pump": ("Utility Room", "heat_pump"),
    "Car Charger": ("Garage", "car"),
    "Dishwasher": ("Kitchen", "dishwasher"),
    "Washing Machine": ("Laundry Room", "washer"),
    "Freezer": ("Utility Room", "freezer"),
    "Home Server": ("Office", "server"),
}
_UNITS = {"energy": "kWh", "power": "kW", "monetary": "GBP", "battery": "%"}


def things() -> Iterator[Thing]:
    """Describe what the home consumes."""
    yield from _electricity()
    yield from _water()
    for name in ("Rubbish Bin", "Recycling Bin", "Garden Waste Bin"):
        yield Thing(
            "sensor",
            name,
            "Outside",
            "home",
            part="Location",
            device_class="enum",
            labels=("Trash Trakker",),
            traits={"options": ["home", "curb"]},
        )
    for name, area, is_on in (
        ("Coffee Machine", "Kitchen", False),
        ("Towel Rail", "Bathroom", False),
        ("Electric Blanket", "Bedroom", False),
        ("Printer", "Office", False),
        ("Dehumidifier", "Laundry Room", True),
        ("Pond Pump", "Outside", True),
    ):
        yield Thing("switch", name, area, is_on, device_class="outlet")
    yield Thing(
        "sensor",
        "Printer",
        "Office",
        42,
        part="Toner",
        unit="%",
        exposed=False,
        aliases=("Reorder toner below 10%",),
        labels=("Alert Manager", "Consumables"),
    )
    yield Thing(
        "binary_sensor",
        "Internet Connection",
        "Office",
        True,
        device_class="connectivity",
        exposed=False,
        labels=("Alert Manager", "Variable", "When Off"),
    )


def _metered(
    device: str, area: str, part: str, device_class: str, **trait: str
) -> Thing:
    return Thing(
        "sensor",
        device,
        area,
        part=part,
        device_class=device_class,
        unit=_UNITS[device_class],
        exposed=False,
        labels=_ENERGY,
        traits=trait,
    )


def _electricity() -> Iterator[Thing]:
    room = "Utility Room"
    yield _metered("Grid", room, "Import", "energy", total="grid_in")
    yield _metered("Grid", room, "Export", "energy", total="grid_out")
    yield _metered("Grid", room, "Power", "power", rate="grid")
    yield _metered("Grid", room, "Spending", "monetary", total="cost")
    yield _metered("Grid", room, "Earnings", "monetary", total="earnings")
    yield Thing(
        "sensor", "Electricity Price", room, unit="GBP/kWh", traits={"rate": "price"}
    )
    yield _metered("Solar", "Garage", "Energy", "energy", total="solar")
    yield _metered("Solar", "Garage", "Power", "power", rate="solar")
    yield _metered("Home Battery", "Garage", "Charged", "energy", total="battery_in")
    yield _metered(
        "Home Battery", "Garage", "Discharged", "energy", total="battery_out"
    )
    yield _metered("Home Battery", "Garage", "Power", "power", rate="battery")
    yield _metered("Home Battery", "Garage", "Level", "battery", rate="battery_level")
    for name, (area, flow) in APPLIANCES.items():
        yield _metered(name, area, "Energy", "energy", total=flow)
        yield _metered(name, area, "Power", "power", rate=flow)
    for name in ("Freezer", "Home Server"):
        yield Thing(
            "switch",
            name,
            APPLIANCES[name][0],
            True,
            device_class="outlet",
            labels=("Do Not Touch",),
        )


def _water() -> Iterator[Thing]:
    room = "Utility Room"
    yield Thing(
        "valve",
        "Main Water Valve",
        room,
        True,
        device_class="water",
        aliases=("Stopcock",),
    )
    yield Thing("valve", "Garden Sprinkler", "Outside", False, device_class="water")
    for part, trait in (("Total", "total"), ("Used Today", "today")):
        yield Thing(
            "sensor",
            "Water Meter",
            room,
            part=part,
            device_class="water",
            unit="L",
            exposed=False,
            labels=_WATER,
            traits={trait: "water"},
        )
    yield Thing(
        "sensor",
        "Water Meter",
        room,
        0.0,
        part="Flow",
        device_class="volume_flow_rate",
        unit="L/min",
        traits={"has_history": True},
        exposed=False,
        labels=_WATER,
    )
    yield battery("Water Meter", room, 77, *_WATER)
    yield Thing(
        "sensor",
        "Water Softener",
        room,
        34,
        part="Salt Level",
        unit="%",
        exposed=False,
        aliases=("Refill the salt below 20%",),
        labels=(*_WATER, "Alert Manager", "Consumables"),
    )
