"""Doors that are only a switch, a button or a scene to Home Assistant."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.steward.core.guard.doors import door_words_of, works_a_door
from custom_components.steward.core.home.model import Entity, Home
from custom_components.steward.languages import load_phrasebook

NAMES = {
    "en": (
        "Garage door opener, Door buzzer, Garage Door, Side gate, Gate 2 relay, "
        "Shelly garage opener, Intercom Open door, Nuki Unlatch, Front door release",
        "Garage, Garage light, Front door lamp, Door chime, Doorbell, Outdoor, "
        "Garage door opener light, Fridge door alarm, Gateway, Garage heater, Relay 1, "
        "Front door motion detection, Can opener, Front Door Auto-lock, Light by door",
    ),
    "de": (
        "Garagentor, Türöffner, Haustür Summer, Garagentoröffner, Hoftor öffnen",
        "Garagenlicht, Ventilator, Monitor, Motor, Licht Haustür, Türklingel, Garage",
    ),
    "fr": ("Portail, Ouvrir la porte du garage", "Lumière porte, Sonnette porte"),
    "es": ("Puerta del garaje, Abrepuertas", "Luz puerta garaje, Timbre de la puerta"),
    "nl": ("Garagedeur, Deuropener", "Deurbel, Lamp voordeur"),
    "it": ("Apricancello, Cancello pedonale", "Luce cancello, Portatile"),
    "pl": ("Brama wjazdowa, Otwórz furtkę", "Światło brama, Garaż"),
    "ru": ("Ворота гаража, Открыть калитку", "Свет у ворот, Гараж"),
    "zh": ("车库门, 开门按钮", "门铃, 车库灯, 门口灯, 车库开关"),
    "ja": ("玄関のドア, ガレージ開閉", "門灯, ドアベル"),
}


@pytest.mark.parametrize("language", NAMES)
def test_a_door_is_told_from_a_thing_beside_it(language):
    known, home = door_words_of(load_phrasebook(language)), Home(lambda _: None)
    doors, others = (each.split(", ") for each in NAMES[language])

    assert doors == [
        name
        for name in doors + others
        if works_a_door(Entity(entity_id="switch.a", name=name), known, home)
    ]


@pytest.fixture
async def garage(home):
    await home.add("switch.opener", "Garage door opener", area="Garage", state="off")
    await home.add("switch.light", "Garage light", area="Garage", state="off")


@pytest.mark.parametrize(
    ("entity_id", "name", "action"),
    [
        ("switch.a", "Garage door opener", "turn_on"),
        ("button.a", "Door buzzer", "press"),
    ],
)
async def test_it_waits_for_a_yes(home, model, steward, talk, entity_id, name, action):
    await home.add(entity_id, name)
    model.call("HassTurnOn", name=name)

    asked = await talk("let the courier in")

    assert asked.speech == f"Do you want me to go ahead with {name}?"
    assert home.actions == []
    await talk("yes")
    assert home.actions == [(action, entity_id)]


@pytest.mark.parametrize("slots", [{"area": "Garage"}, {"domain": ["switch"]}])
async def test_a_wide_command_leaves_it_alone(home, garage, model, steward, ask, slots):
    model.call("HassTurnOn", **slots)

    reply = await ask("wake the place up")

    assert home.actions == [("turn_on", "switch.light")]
    assert not reply.continues


@pytest.mark.parametrize("state", ["on", "off"])
async def test_a_scene_asks_only_if_it_turns_it_on(
    home, garage, scene, steward_alone, ask, state
):
    await scene("leaving", {"switch.opener": state, "switch.light": "on"})

    reply = await ask("turn on leaving")

    assert reply.continues == (state == "on")
    assert bool(home.actions) == (state == "off")


@pytest.mark.parametrize(
    ("hub", "name", "area", "asks"),
    [
        ("smartthings", "Coming home", None, True),
        ("smartthings", "Coming home", "Hall", True),
        ("smartthings", "Movie night", "Lounge", False),
        ("knx", "Coming home", None, False),
        ("hue", "Front door", "Hall", False),
        ("mqtt", "Open the gate", None, True),
    ],
)
async def test_a_scene_that_lists_nothing_asks_if_it_could_open_a_door(
    hass, home, steward_alone, ask, hub, name, area, asks
):
    for domain, platform, called, place in (
        ("lock", "smartthings", "Deadbolt", "Hall"),
        ("scene", hub, name, area),
    ):
        registry = er.async_get(hass)
        entry = registry.async_get_or_create(
            domain, platform, "a", original_name=called
        )
        area_id = place and home.area(place)
        registry.async_update_entity(entry.entity_id, area_id=area_id)
        hass.states.async_set(entry.entity_id, "unknown", {"friendly_name": called})
        home.expose(entry.entity_id)
    await home.add("scene.other", "Other")

    reply = await ask(f"turn on {name}")

    assert not reply.error
    assert ("may unlock or open a door" in reply.speech) == asks


async def test_an_outdoor_blind_is_no_door(home, steward_alone, ask):
    await home.add("cover.a", "Outdoor Screen", state="closed")

    await ask("open the outdoor screen")

    assert home.actions == [("open_cover", "cover.a")]
