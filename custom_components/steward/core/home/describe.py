"""One line that tells a model what an entity is called, where it is and its state."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, tzinfo
import re
from typing import Any

from ..text import inert
from .model import UNREADABLE, Entity, State
from .sight import Sight

CANNOT_TELL = "cannot tell"

_NAME_CHARS = 80
_VALUE_CHARS = 60
_STATE_CHARS = 255
_LONG_DECIMAL = re.compile(r"-?\d+\.\d{5,}")
# These have no state but the time of their last use.
_STATELESS = frozenset({"button", "input_button", "notify", "scene", "stt", "tts"})
_READY = "ready"
_DETECTED = ("detected", "clear")
_OPEN = ("open", "closed")
_ON_AND_OFF = {
    "battery": ("low", "normal"),
    "battery_charging": ("charging", "not charging"),
    "cold": ("cold", "normal"),
    "connectivity": ("connected", "disconnected"),
    "heat": ("hot", "normal"),
    "lock": ("unlocked", "locked"),
    "moisture": ("wet", "dry"),
    "moving": ("moving", "still"),
    "plug": ("plugged in", "unplugged"),
    "presence": ("home", "away"),
    "problem": ("problem", "ok"),
    "running": ("running", "not running"),
    "safety": ("unsafe", "safe"),
    "update": ("update available", "up to date"),
    **dict.fromkeys(("door", "garage_door", "opening", "window"), _OPEN),
    **dict.fromkeys(("carbon_monoxide", "gas", "light", "motion"), _DETECTED),
    **dict.fromkeys(("occupancy", "smoke", "sound", "tamper", "vibration"), _DETECTED),
}
_TEMPERATURES = {
    "current_temperature": "now {}°",
    "temperature": "target {}°",
    "target_temp_low": "target from {}°",
    "target_temp_high": "up to {}°",
}
_DETAILS: Mapping[str, Mapping[str, str]] = {
    "calendar": {"message": 'event "{}"', "start_time": "from {}"},
    "climate": _TEMPERATURES
    | {"current_humidity": "humidity {}%", "hvac_action": "{}", "preset_mode": "{}"},
    "cover": {"current_position": "{}% open"},
    "event": {"event_type": "{}"},
    "fan": {"percentage": "speed {}%", "preset_mode": "{}"},
    "humidifier": {"current_humidity": "now {}%", "humidity": "target {}%"},
    "light": {"brightness": "brightness {}%"},
    "media_player": {
        "media_title": '"{}"',
        "media_artist": 'by "{}"',
        "media_album_name": 'from "{}"',
        "source": "source {}",
        "volume_level": "volume {}%",
        "is_volume_muted": "muted",
    },
    "sun": {"next_rising": "rises {}", "next_setting": "sets {}"},
    "timer": {"finishes_at": "ends {}"},
    "vacuum": {"battery_level": "battery {}%"},
    "valve": {"current_position": "{}% open"},
    "water_heater": _TEMPERATURES,
    "weather": {"temperature": "{}°", "humidity": "humidity {}%"},
}
_FULL_SCALE = {"brightness": 255, "volume_level": 1}
_NO_DETAILS_WHEN_OFF = frozenset({"fan", "light", "media_player"})


def describe(
    sight: Sight, entity: Entity, *, degrees: str = "°", zone: tzinfo | None = None
) -> str:
    """Write `Desk Lamp (light, Office): on, brightness 40%`.

    `degrees` is the home's unit of temperature, and `zone` its time zone.
    """
    state = sight.home.state(entity.entity_id)
    value = state_text(entity, state, degrees=degrees, zone=zone)
    line = introduce(sight, entity) + (f": {value}" if value else "")
    return line if sight.controls(entity) else f"{line} (read only)"


def tool_name(sight: Sight, entity: Entity) -> str:
    """Give what a tool accepts for this entity alone: its name, or else its id."""
    name = entity.name
    usable = (
        name == inert(name, _NAME_CHARS)
        and name.casefold() not in ("", "all")
        and not any(mark in name for mark in "():")
        and not any(
            other.entity_id != entity.entity_id and sight.sees(other)
            for other in sight.home.named(name)
        )
    )
    return name if usable else entity.entity_id


def introduce(sight: Sight, entity: Entity) -> str:
    """Give the name for tools, then in brackets what and where the entity is."""
    name = tool_name(sight, entity)
    if name == entity.entity_id:
        facts = [inert(entity.name, _NAME_CHARS)]
    else:
        facts = [entity.domain]
    what = (entity.device_class or "").replace("_", " ")
    if what not in f"{entity.domain} {entity.name}".casefold():
        facts.append(inert(what, _VALUE_CHARS))
    if area := sight.home.area_of(entity):
        facts.append(inert(area.name, _NAME_CHARS))
    return f"{name} ({', '.join(facts)})"


def state_word(entity: Entity, state: State | None) -> str:
    """Give the bare state as a person would say it: `open`, `wet`, `cannot tell`."""
    if state and entity.domain in _STATELESS and state.state != "unavailable":
        return _READY
    if state is None or state.state in UNREADABLE:
        return CANNOT_TELL
    value = state.state
    if entity.domain == "binary_sensor" and value in ("on", "off"):
        on, off = _ON_AND_OFF.get(entity.device_class or "", ("on", "off"))
        return on if value == "on" else off
    return "away" if value == "not_home" else value


def state_text(
    entity: Entity,
    state: State | None,
    *,
    degrees: str = "°",
    zone: tzinfo | None = None,
) -> str:
    """Give the state with its unit and the few attributes that matter, all inert."""
    domain = entity.domain
    if (word := state_word(entity, state)) == _READY and domain in _STATELESS:
        return ""
    if state is None or state.state in UNREADABLE:
        return f"{CANNOT_TELL} ({state.state if state else 'missing'})"
    if domain == "todo":
        word = f"{word} to do"
    elif domain == "calendar":
        word = "busy" if word == "on" else "free now"
    elif domain == "script":
        word = "running" if word == "on" else ""
    value = inert(_plain(word, zone), _STATE_CHARS)
    if entity.unit and not word.isalpha():
        value += f" {inert(entity.unit, _VALUE_CHARS)}"
    if state.state == "off" and domain in _NO_DETAILS_WHEN_OFF:
        return value
    degrees = str(state.attributes.get("temperature_unit") or degrees)
    return ", ".join([value, *_details(domain, state.attributes, degrees, zone)])


def _details(
    domain: str, attributes: Mapping[str, Any], degrees: str, zone: tzinfo | None
) -> Iterator[str]:
    for name, wording in _DETAILS.get(domain, {}).items():
        value = attributes.get(name)
        if value is None or value is False or value in ("", "none"):
            continue
        if name == "current_position" and value in (0, 100):
            continue
        if name in _FULL_SCALE:
            if not isinstance(value, int | float):
                continue
            value = f"{value * 100 / _FULL_SCALE[name]:.0f}"
        text = wording.format(inert(_plain(str(value), zone), _VALUE_CHARS))
        yield inert(text[:-1] + degrees if wording.endswith("°") else text)


def _plain(value: str, zone: tzinfo | None) -> str:
    """Shorten a float's noise, and give a moment in the home's own time."""
    if _LONG_DECIMAL.fullmatch(value):
        number = float(value)
        return str(round(number, 4)) if abs(number) >= 1 else f"{number:.4g}"
    if zone and value[10:11] == "T":
        with suppress(ValueError, OverflowError):
            if (moment := datetime.fromisoformat(value)).tzinfo:
                return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}"
    return value
