"""Room Manager: the state of a room or floor, and a device's day."""

from collections.abc import Iterator, Sequence
import math

from ..core.briefing.topic import Topic
from ..core.home.describe import state_text
from ..core.home.model import Area, Entity
from ..core.skills import arguments
from ..core.skills.arguments import Place
from ..core.skills.report import Item, Report, item
from ..core.units import span
from ..hass.alerts.briefing import alert_line
from ..hass.pacing import async_paced
from ..hass.skills.kit import Call, Command, SkillCode
from .device_day import async_day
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
_SHORT_NAMES = {
    "aqi": "AQI",
    "carbon_dioxide": "CO2",
    "pm25": "PM2.5",
    "volatile_organic_compounds": "VOC",
    "volatile_organic_compounds_parts": "VOC",
}
_DAYS_BRIEFED = 2
_NOTES = 5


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
        report, topic, place = Report(), call.topic, call.place
        if topic is None:
            return await _async_describe(call, place, report)
        meant = topic.certain_ids if len(topic.certain_ids) <= _DAYS_BRIEFED else ()
        asked = list(filter(None, map(call.turn.sight.get, sorted(meant))))
        measured = _measured(call, topic)
        if measured and place and place.holds(measured) and not asked:
            asked = [measured]
        for entity in asked:
            report.line(await async_day(call, entity), entity)
        if measured and not meant and not topic.area_ids:
            # With no room named, the question may well be which room.
            _compare(call, measured, report)
        elif not meant or topic.area_ids:
            await _async_describe(call, place, report)
        return report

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
    return await _async_describe(call, call[PLACE], Report())


async def _async_all(call: Call) -> Report:
    return await _async_describe(call, None, Report())


async def _async_history(call: Call) -> Report:
    return Report().line(await async_day(call, call[DEVICE]), call[DEVICE])


async def _async_describe(call: Call, place: Place | None, report: Report) -> Report:
    areas = place.areas if place else tuple(call.steward.home.areas.values())
    if place and len(areas) == 1:
        _room(call, areas[0], report)
    else:
        ordered = sorted(areas, key=lambda area: area.name)
        lines = [
            line
            async for area in async_paced(ordered)
            if (line := _in_short(call, area))
        ]
        if place is None:
            report.listing("Occupied", _occupied(call, ordered), empty="none known")
        report.listing(place.name if place else "Rooms", lines)
    # A briefing has the alerts and the lessons already.
    if place and call.topic is None:
        active = call.steward.alerts.active(area_ids={a.area_id for a in place.areas})
        seen = [each for each in active if each.seen_by_model(call.turn.sight)]
        alerts = (
            Item(f"{e.severity}: {alert_line(e, call.turn)}", e.alert.sensor.entity_ids)
            for e in seen
        )
        # The room of a hidden alert is not for a model to learn.
        report.listing("Alerts", alerts, empty="none visible")
        report.listing("Notes", _notes(call, place))
    return report


def _occupied(call: Call, areas: Sequence[Area]) -> Iterator[Item]:
    for area in areas:
        sensors = call.turn.sight.among(_members(call, area, "presence"))
        if is_occupied(call, sensors):
            yield item(area.name, *sensors)


def _notes(call: Call, place: Place) -> list[str]:
    memory = call.steward.memory
    own = memory.notes(call.turn, call.skill.name)
    return list(dict.fromkeys([*memory.search(call.turn, place.name, _NOTES), *own]))


def _measured(call: Call, topic: Topic) -> Entity | None:
    """Give the sensor of a room's climate or air that the request most likely means."""
    entity = call.turn.sight.get(topic.entity_ids[0]) if topic.entity_ids else None
    if entity is None or entity.domain != "sensor":
        return None
    groups = (call.possible(_GROUPS[group]) for group in ("climate", "air"))
    return entity if any(entity.entity_id in ids for ids in groups) else None


def _compare(call: Call, like: Entity, report: Report) -> None:
    """List one reading for each room, highest first, with the lowest on its own."""
    readings = []
    for area in call.steward.home.areas.values():
        members = _members(call, area, "climate") + _members(call, area, "air")
        same = (
            e
            for e in members
            if (e.device_class, e.unit) == (like.device_class, like.unit)
        )
        for sensor in call.turn.sight.among(same)[:1]:
            entry = item(f"{area.name} {call.value(sensor)}", sensor)
            readings.append((call.number(sensor), entry))
    readings.sort(key=lambda pair: math.inf if pair[0] is None else -pair[0])
    report.listing(f"{_what(like)} by room", (entry for _, entry in readings))
    if known := [entry for number, entry in readings if number is not None]:
        report.listing("Lowest", known[-1:])


def _what(sensor: Entity) -> str:
    device_class = sensor.device_class or ""
    return _SHORT_NAMES.get(device_class, device_class.title())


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
    facts = [_presence(call, told).partition(" for ")[0]] if told else []
    firsts = {
        e.device_class: e
        for e in reversed(seen["climate"] + seen["air"])
        if e.domain == "sensor"
    }
    for sensor in reversed(firsts.values()):
        what = "" if sensor.device_class == "temperature" else f"{_what(sensor)} "
        facts.append(what + call.value(sensor))
        told.append(sensor)
    for group, (title, quiet) in _QUIET.items():
        readable = filter(call.state, seen[group])
        if count := sum(not call.is_in(entity, *quiet) for entity in readable):
            facts.append(f"{title.lower()}: {count}")
    if not any(seen.values()):
        return None
    return item(
        f"{area.name} ({', '.join(facts) or 'nothing known to be on or open'})", *told
    )
