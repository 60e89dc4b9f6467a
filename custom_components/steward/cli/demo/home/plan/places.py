"""The floors, areas and labels of the demo home."""

# Name: level and aliases.
FLOORS = {
    "Basement": (-1, {"Cellar"}),
    "Ground Floor": (0, {"Downstairs"}),
    "First Floor": (1, {"Upstairs"}),
}

# Name: floor, icon and aliases.
AREAS: dict[str, tuple[str | None, str, set[str]]] = {
    "Living Room": ("Ground Floor", "sofa", {"Lounge"}),
    "Kitchen": ("Ground Floor", "stove", set()),
    "Dining Room": ("Ground Floor", "silverware-fork-knife", set()),
    "Hallway": ("Ground Floor", "coat-rack", {"Hall"}),
    "Office": ("Ground Floor", "desk", {"Study"}),
    "Garage": ("Ground Floor", "garage", set()),
    "Bedroom": ("First Floor", "bed-king", {"Main Bedroom"}),
    "Kids Room": ("First Floor", "teddy-bear", {"Robin's Room"}),
    "Guest Room": ("First Floor", "bed", {"Spare Room"}),
    "Bathroom": ("First Floor", "shower", set()),
    "Landing": ("First Floor", "stairs", set()),
    "Laundry Room": ("Basement", "washing-machine", set()),
    "Utility Room": ("Basement", "water-boiler", {"Boiler Room"}),
    "Outside": (None, "tree", {"Garden"}),
}

LABELS = {
    "Ambient": "Soft light for the evening",
    "Task": "Bright light to work by",
    "Night": "Dim light that wakes nobody",
    "Do Not Touch": "Moves only when asked for by name",
    "Alert Manager": None,
    "Critical": None,
    "Error": None,
    "Warning": None,
    "Info": None,
    "Variable": None,
    "When On": None,
    "When Off": None,
    "Consumables": None,
    "Security Manager": None,
    "Energy Manager": None,
    "Water Manager": None,
    "Trash Trakker": None,
    "Autovac": None,
}
