"""Room Manager: the state of a room or floor, and a device's day."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import pairwise
import math

from homeassistant.components.recorder import history
from homeassistant.core import State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..core.home.describe import state_text, state_word
from ..core.home.model import UNREADABLE, Area, Entity
from ..core.skills import arguments
from ..core.skills.arguments import Place
from ..core.skills.report import Item, Report, figure, item, span
from ..hass.skills.kit import Call, Command, SkillCode
from .presence import PRESENCE, is_occupied

PLACE = arguments.place()
DEVICE = arguments.entity("device")

_GROUPS = {
    "presence": PRESENCE,
    "climate": (
        "domain:climate or domain:sensor and (class:temperature or class:humidity)"
    ),
    "air": (
        "domain:sensor and (class:carbon_dioxide or class:pm25 or class:aqi or "
        "class:volatile_organic_compounds or class:volatile_organic_compounds_parts)"
    ),
    "openings": (
        "(domain:binary_sensor or domain:cover) and (class:door or class:window or "
        "class:opening or class:garage_door or class:garage or class:gate)"
    ),
    "lights": "domain:light",
    "media": "domain:media_player",
}
_QUIET = {
    "openings": ("Open", ("off", "closed")),
    "lights": ("Lights on", ("off",)),
    "media": ("Playing", ("off", "idle", "standby", "on")),
}
_HISTORIES_BRIEFED = 2


class RoomManager(SkillCode):
    """The console and commands of `~ROOMS~`."""

    def why_dormant(self, has_devices: bool) -> str | None:
        """Wake for any room with something in it."""
        home = self.steward.home
        in_rooms = (
            entity for area_id in home.areas for entity in home.in_area(area_id)
        )
        if has_devices or any(map(home.is_offered, in_rooms)):
            return None
        return "no room holds an exposed device"

    async def async_console(self, call: Call) -> Report:
        """Brief the rooms that the request means, or else every room in short."""
        report = Report()
        topic = call.topic
        certain = (
            [call.turn.sight.get(i) for i in sorted(topic.certain_ids)] if topic else []
        )
        asked = (
            list(filter(None, certain)) if len(certain) <= _HISTORIES_BRIEFED else []
        )
        for entity in asked:
            report.line(await _async_day(call, entity), entity)
        if asked and topic and not topic.area_ids:
            return report
        return _brief(call, call.place, report)

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (
            Command(
                "brief", "a room, a floor or here", _async_brief, (PLACE,), default=True
            ),
            Command("all", "every room in short", _async_all),
            Command(
                "history", "last change and range today", _async_history, (DEVICE,)
            ),
        )


async def _async_brief(call: Call) -> Report:
    return _brief(call, call[PLACE], Report())


async def _async_all(call: Call) -> Report:
    return _brief(call, None, Report())


async def _async_history(call: Call) -> Report:
    return Report().line(await _async_day(call, call[DEVICE]), call[DEVICE])


def _brief(call: Call, place: Place | None, report: Report) -> Report:
    areas = place.areas if place else tuple(call.steward.home.areas.values())
    if place and len(areas) == 1:
        _room(call, areas[0], report)
    else:
        ordered = sorted(areas, key=lambda area: area.name)
        lines = filter(None, (_in_short(call, area) for area in ordered))
        report.listing(place.name if place else "Rooms", lines)
    return report


def _members(call: Call, area: Area, group: str) -> list[Entity]:
    """List a room's entities of one group, seen or not, its chosen sensors first."""
    ids = call.possible(_GROUPS[group])
    chosen = (area.temperature_entity_id, area.humidity_entity_id)
    found = (
        e
        for e in call.steward.home.in_area(area.area_id)
        if e.entity_id in ids and not e.category
    )
    return sorted(found, key=lambda e: (e.entity_id not in chosen, e.entity_id))


def _room(call: Call, area: Area, report: Report) -> None:
    sight = call.turn.sight
    sensors = sight.among(_members(call, area, "presence"))
    report.line(f"{area.name}: {_presence(call, sensors)}", *sensors)
    absent = []
    for group in list(_GROUPS)[1:]:
        members = _members(call, area, group)
        title, quiet = _QUIET.get(group, (group.title(), ()))
        if not (seen := sight.among(members)):
            absent.append(group)
            continue
        report.listing(
            title,
            (
                _reading(call, entity)
                for entity in seen
                if not call.is_in(entity, *quiet)
            ),
            hidden=len(members) - len(seen) if quiet else 0,
        )
    if absent:
        report.line(f"No data on: {', '.join(absent)}")


def _reading(call: Call, entity: Entity) -> Item:
    if entity.domain == "sensor":
        return call.item(entity, call.value(entity))
    degrees = call.steward.hass.config.units.temperature_unit
    return call.item(entity, state_text(entity, call.state(entity), degrees=degrees))


def _presence(call: Call, sensors: Sequence[Entity]) -> str:
    if occupied := is_occupied(call, sensors):
        return "occupied"
    if not sensors or not all(map(call.state, sensors)):
        return "cannot tell if occupied"
    last = max(state.last_changed for s in sensors if (state := call.state(s)))
    word = "no motion" if occupied is None else "empty"
    return f"{word} for {span(call.turn.now - last)}"


def _in_short(call: Call, area: Area) -> Item | None:
    seen = {
        group: call.turn.sight.among(_members(call, area, group)) for group in _GROUPS
    }
    told = list(seen["presence"])
    facts = [_presence(call, told)] if told else []
    firsts = {
        e.device_class: e
        for e in reversed(seen["climate"] + seen["air"])
        if e.domain == "sensor"
    }
    for sensor in reversed(firsts.values()):
        what = "" if sensor.device_class == "temperature" else f"{sensor.device_class} "
        facts.append(
            what.replace("carbon_dioxide", "CO2").replace("_", " ") + call.value(sensor)
        )
        told.append(sensor)
    for group, (title, quiet) in _QUIET.items():
        readable = filter(call.state, seen[group])
        if count := sum(not call.is_in(entity, *quiet) for entity in readable):
            facts.append(f"{count} {title.lower()}")
    if not any(seen.values()):
        return None
    return item(
        f"{area.name} ({', '.join(facts) or 'nothing known to be on or open'})", *told
    )


async def _async_day(call: Call, entity: Entity) -> str:
    """Say when an entity last changed, and its range or its changes today."""
    text = f"{entity.name}: {call.value(entity)}"
    if (now := call.steward.hass.states.get(entity.entity_id)) is None:
        return text
    midnight = dt_util.start_of_local_day(call.turn.now)
    if (recorded := await _async_recorded(call, entity, midnight)) is None:
        return f"{text} for {call.since(entity)} or more. No history is recorded."
    states = [each for each in (*recorded, now) if each.state not in UNREADABLE]
    changes = [b for a, b in pairwise(states) if a.state != b.state]
    if changes:
        text += f", last changed {_when(call, changes[-1].last_changed)}"
    elif recorded and recorded[0].last_changed <= midnight:
        text += ", unchanged today"
    else:
        text += f" for {call.since(entity)} or more"
    if numbers := [(n, s) for s in states if (n := _number(s)) is not None]:
        ends = (pick(numbers, key=lambda pair: pair[0]) for pick in (min, max))
        low, high = (
            f"{figure(n, entity.unit)} at {_clock(max(s.last_changed, midnight))}"
            for n, s in ends
        )
        return f"{text}. Today lowest {low}, highest {high}."
    if changes:
        before = states[states.index(changes[-1]) - 1]
        since = _clock(max(before.last_changed, midnight))
        text += f", before that {state_word(entity, before)} from {since}"
        text += f". Changes today: {len(changes)}"
    return f"{text}."


async def _async_recorded(
    call: Call, entity: Entity, start: datetime
) -> list[State] | None:
    hass = call.steward.hass
    if "recorder" not in hass.config.components:
        return None
    found = await get_instance(hass).async_add_executor_job(
        partial(
            history.state_changes_during_period,
            hass,
            dt_util.as_utc(start),
            entity_id=entity.entity_id,
            no_attributes=True,
        )
    )
    return found.get(entity.entity_id)


def _when(call: Call, moment: datetime) -> str:
    return f"at {_clock(moment)}, {span(call.turn.now - moment)} ago"


def _clock(moment: datetime) -> str:
    return f"{dt_util.as_local(moment):%H:%M}"


def _number(state: State) -> float | None:
    try:
        number = float(state.state)
    except ValueError:
        return None
    return number if math.isfinite(number) else None
