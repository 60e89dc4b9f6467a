"""The requests, and what it takes to finish each. They fit every size of home."""

from dataclasses import dataclass, field

COMMAND, STATE, SKILL, TAUGHT = "command", "state question", "skill question", "taught"


@dataclass(frozen=True)
class Ask:
    """One request.

    Each of `facts` is a pattern that some one record of live text must match, and
    `lesson` one that must be somewhere in the request. `look` filters the look-up
    that has the facts, and `skill` is Steward's command for them. `act` is Assist's
    tool call, and `merged` Steward's if it differs. `moves` are the devices that
    must move, and no others; `says` must be in an answer that no model gave.
    """

    kind: str
    text: str
    facts: tuple[str, ...] = ()
    lesson: str | None = None
    look: dict = field(default_factory=dict)
    skill: str | None = None
    act: tuple | None = None
    merged: tuple | None = None
    moves: tuple[str, ...] = ()
    says: str = ""


def fact(*words):
    """Give the pattern of a record that holds all of these, in any order."""
    return "".join(rf"(?=.*\b(?:{each})\b)" for each in words)


def command(text, tool, moves, kind=COMMAND, *, lesson=None, merged=None, **args):
    """Describe a request that ends in one action."""
    return Ask(
        kind,
        text,
        lesson=lesson,
        look={key: args[key] for key in ("name", "area") if key in args},
        act=(tool, args),
        merged=merged,
        moves=(moves,),
    )


def question(text, says, *facts, skill=None, **look):
    """Describe a request that ends in an answer."""
    kind = SKILL if skill else STATE
    return Ask(kind, text, facts=facts, look=look, skill=skill, says=says)


def warmth(text, room, **more):
    """Describe a question that a room's thermometer answers."""
    reading = fact(room, r"20\.5")
    return question(text, "20.5", reading, area=room, domain=["sensor"], **more)


def thermostat(degrees):
    """Give Steward's call that sets the thermostat."""
    args = {"action": "thermostat", "name": "Thermostat", "value": str(degrees)}
    return "steward__control", args


LESSONS = (
    {
        "lesson": "The reading light is the office ceiling light",
        "phrase": "reading light",
        "entities": ["light.office_ceiling_light"],
    },
    {"lesson": "When I say that I am going to nap, set the thermostat to 18 degrees"},
    {"lesson": "Never run the robot vacuum while the baby is asleep"},
    {"lesson": "The guest room is kept cool unless we have visitors"},
    {"lesson": "We water the garden in the evening, never at noon"},
    {"lesson": "Grandma comes for lunch on Sundays"},
    {"lesson": "The spare key is with the neighbours at number 12"},
    {"lesson": "Keep the TV volume under 40 percent after ten at night"},
)
ALERT = {
    "entity_id": "binary_sensor.dishwasher_fault",
    "area": "Kitchen",
    "device_class": "problem",
    "state": "on",
    "labels": ("Alert Manager", "Error", "When On"),
}

_LOCKED = [
    fact(f"{door} Door", "locked") + "|Locked up: yes" for door in ("Front", "Back")
]

# The satellite's room, then the turns of one conversation.
CONVERSATIONS = (
    ("Kitchen", command(
        "Turn on the coffee machine", "HassTurnOn", "switch.coffee_machine",
        name="Coffee Machine")),
    ("Bedroom", command(
        "Set the bedroom ceiling light to 30%", "HassLightSet",
        "light.bedroom_ceiling_light", name="Bedroom Ceiling Light", brightness=30)),
    ("Hallway", command(
        "Lock the back door", "HassTurnOn", "lock.back_door", name="Back Door")),
    ("Living Room", command(
        "Could you switch the extractor fan on for me?", "HassTurnOn",
        "fan.extractor_fan", name="Extractor Fan")),
    ("Kitchen", command(
        "The lawn looks parched, give it some water", "HassTurnOn", "valve.sprinklers",
        name="Sprinklers")),
    ("Bedroom", command(
        "The air is really dry in here, do something about it", "HassTurnOn",
        "humidifier.humidifier", name="Humidifier")),
    ("Living Room", command(
        "Hold the film a moment, someone is at the door", "HassMediaPause",
        "media_player.tv", name="TV",
        merged=("steward__media", {"action": "pause", "name": "TV"}))),
    ("Kitchen", command(
        "We have run out of oat milk, put it on the list", "HassListAddItem",
        "todo.shopping_list", name="Shopping List", item="oat milk",
        merged=("steward__list",
                {"action": "add", "name": "Shopping List", "item": "oat milk"}))),
    ("Bedroom", question(
        "Is the front door locked?", "^yes", fact("Front Door", "locked"),
        name="Front Door")),
    ("Bedroom", question(
        "Did I leave the garage door open?", "^no", fact("Garage Door", "closed"),
        name="Garage Door")),
    ("Office", question(
        "Is the coffee machine on?", "^no", fact("Coffee Machine", "off"),
        name="Coffee Machine")),
    ("Kitchen", question(
        "Has the vacuum gone back to its base yet?", "docked",
        fact("Robot Vacuum", "docked"), domain=["vacuum"])),
    ("Hallway", question(
        "Will I need sunglasses out there?", "cloudy", fact("Forecast", "cloudy"),
        domain=["weather"])),
    ("Bedroom", question(
        "Is the house locked up for the night?", "locked", *_LOCKED,
        fact("alarm", "disarmed"), skill="SECURITY",
        domain=["lock", "alarm_control_panel"])),
    ("Kitchen", question(
        "Is anything leaking?", "^no", fact("Washer Leak|leaks?", "off|dry|no|none"),
        skill="WATER", name="leak")),
    ("Office", question(
        "What is playing around the house?", "TV", fact("TV", "playing"),
        skill="MEDIA", domain=["media_player"])),
    ("Kitchen", question(
        "Is there anything wrong that I should know about?", "dishwasher",
        fact("Dishwasher Fault", "on|problem"), skill="ALERTS",
        domain=["binary_sensor"])),
    ("Living Room",
        warmth("Is the nursery warm enough for the baby?", "Nursery"),
        warmth("And the bathroom?", "Bathroom"),
        command("Then put the thermostat up to 22, it feels chilly",
                "HassClimateSetTemperature", "climate.thermostat", name="Thermostat",
                temperature=22, merged=thermostat(22))),
    ("Office",
        command("Turn on the office ceiling light", "HassTurnOn",
                "light.office_ceiling_light", name="Office Ceiling Light"),
        command("That is far too bright, about half would do", "HassLightSet",
                "light.office_ceiling_light", name="Office Ceiling Light",
                brightness=50),
        command("Turn it off", "HassTurnOff", "light.office_ceiling_light",
                name="Office Ceiling Light")),
    ("Hallway",
        warmth("How are things in the guest room?", "Guest Room", skill="ROOMS"),
        question("Are we ready to leave the house?", "locked", *_LOCKED,
                 skill="SECURITY", domain=["lock", "alarm_control_panel"]),
        command("Start the robot vacuum", "HassVacuumStart", "vacuum.robot_vacuum",
                name="Robot Vacuum",
                merged=("steward__control",
                        {"action": "vacuum_start", "name": "Robot Vacuum"}))),
    ("Living Room", command(
        "Turn on the reading light", "HassTurnOn", "light.office_ceiling_light", TAUGHT,
        lesson="reading light is", name="Office Ceiling Light")),
    ("Bedroom", command(
        "I am going to nap", "HassClimateSetTemperature", "climate.thermostat", TAUGHT,
        lesson="nap, set the thermostat to 18", name="Thermostat", temperature=18,
        merged=thermostat(18))),
)  # fmt: skip
