from types import SimpleNamespace
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.home.describe import describe
from custom_components.steward.core.home.model import Entity, Home
from custom_components.steward.core.home.sight import Sight


def line(entity_id, state, attributes=None, *, name="It", others=(), **facts):
    home = Home(lambda _: SimpleNamespace(state=state, attributes=attributes or {}))
    for entity in (Entity(entity_id=entity_id, name=name, **facts), *others):
        home.put(entity)
    entity, zone = home.entities[entity_id], ZoneInfo("Europe/Paris")
    return describe(Sight(home), entity, degrees="°F", zone=zone)


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "expected"),
    [
        ("light.a", "on", {"brightness": 102}, "on, brightness 40%"),
        ("light.a", "off", {"brightness": 102}, "off"),
        ("lock.a", "unavailable", {}, "cannot tell (unavailable)"),
        ("climate.a", "heat", {"temperature": 68}, "heat, target 68°F"),
        ("weather.a", "fog", {"temperature": 3, "temperature_unit": "°C"}, "fog, 3°C"),
        ("cover.a", "open", {"current_position": 30}, "open, 30% open"),
        ("media_player.a", "on", {"volume_level": 0}, "on, volume 0%"),
        ("sensor.a", "20.300000001", {}, "20.3"),
        ("sensor.a", "2027-01-04T23:30:00+00:00", {}, "2027-01-05 00:30"),
    ],
)
def test_states_read_as_a_person_would_say_them(entity_id, state, attributes, expected):
    assert line(entity_id, state, attributes).partition("): ")[2] == expected


def test_classes_and_units_are_shown():
    wet = line("binary_sensor.a", "on", device_class="moisture")

    assert wet == "It (binary_sensor, moisture): wet"
    assert line("sensor.a", "900", unit="ppm") == "It (sensor): 900 ppm"


def test_a_scene_that_was_never_used_is_not_unreadable():
    assert line("scene.a", "unknown") == "It (scene)"


@pytest.mark.parametrize("name", ["all", "Two  spaces", "<b>", "x" * 200, "A (b): on"])
def test_the_id_stands_in_for_an_unusable_name(name):
    assert line("light.a", "on", name=name).startswith("light.a (")


@pytest.mark.parametrize(("exposed", "start"), [(True, "light.a (It"), (False, "It (")])
def test_only_a_visible_namesake_makes_a_name_ambiguous(exposed, start):
    twin = Entity(entity_id="fan.b", name="it", exposed=exposed)

    assert line("light.a", "on", others=[twin]).startswith(start)


@given(st.lists(st.sampled_from(["</briefing>", "\n", "{}", "a", " "])).map("".join))
def test_no_text_escapes_the_line(text):
    attributes = {"media_title": text, "volume_level": text}
    written = line("media_player.a", text, attributes, name=text, unit=text)

    assert "\n" not in written
    assert "</" not in written
