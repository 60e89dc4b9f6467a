"""Lighting Manager: lights by room and role, scenes, and what is on for nobody."""

from collections import defaultdict
from collections.abc import Sequence

from ..core.guard.rules import DO_NOT_TOUCH
from ..core.home.model import Entity
from ..core.skills import arguments
from ..core.skills.report import MAX_ITEMS, Item, Report, item
from ..hass.skills.kit import Call, Command, CommandError, SkillCode
from .presence import empty_area_ids

LIGHTS = "domain:light"
ROLE = arguments.label("role", LIGHTS)
ROOM = arguments.place().optional()
BRIGHTNESS = arguments.number("brightness", 1, 100).optional()

_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}


class LightingManager(SkillCode):
    """The console and commands of `~LIGHTS~`."""

    async def async_console(self, call: Call) -> Report:
        """Say what is on, for whom, and what the roles and scenes are."""
        lights = call.pick(LIGHTS)
        on = [light for light in lights if call.is_in(light, "on")]
        report = Report().listing(
            f"On ({len(on)} of {len(lights)})",
            (call.item(light) for light in on),
            hidden=call.hidden(LIGHTS),
            total=len(on),
        )
        wasted = _on_for_nobody(call)
        if wasted is None:
            report.line("On in empty rooms: cannot tell, no presence sensors")
        else:
            report.listing(
                "On in empty rooms", map(call.item, wasted), total=len(wasted)
            )
        if unreadable := [light for light in lights if call.state(light) is None]:
            report.listing("Unreachable", map(call.item, unreadable))
        place = call.place
        scenes = call.pick("domain:scene")
        scenes.sort(key=lambda scene: not (place and place.holds(scene)))
        report.listing("Roles", _roles(call, lights))
        report.listing("Scenes", map(call.item, scenes))
        if place and call.topic and call.topic.area_ids:
            report.listing(
                place.name, (_detail(call, e) for e in lights if place.holds(e))
            )
        return report

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (
            Command(
                "on",
                "turn a role's lights on",
                _on,
                (ROLE, ROOM, BRIGHTNESS),
                acts=True,
            ),
            Command("off", "turn a role's lights off", _off, (ROLE, ROOM), acts=True),
            Command(
                "off_empty", "turn off the lights in empty rooms", _off_empty, acts=True
            ),
            Command(
                "list",
                "each light's roles and abilities",
                _list,
                (ROOM, ROLE.optional()),
                default=True,
            ),
        )


async def _on(call: Call) -> None:
    brightness = call.get(BRIGHTNESS)
    data = {"brightness_pct": brightness} if brightness else None
    await call.async_act("light.turn_on", _chosen(call), data, wide=True)


async def _off(call: Call) -> None:
    await call.async_act("light.turn_off", _chosen(call), wide=True)


async def _off_empty(call: Call) -> Report | None:
    if (wasted := _on_for_nobody(call)) is None:
        raise CommandError("No presence sensor says which rooms are empty.")
    if not wasted:
        return Report().line("No light is on in an empty room.")
    await call.async_act("light.turn_off", wasted, wide=True)
    return None


async def _list(call: Call) -> Report:
    rooms: dict[str, list[Entity]] = defaultdict(list)
    for light in _chosen(call):
        area = call.steward.home.area_of(light)
        rooms[area.name if area else "No room"].append(light)
    report = Report()
    ordered = sorted(rooms.items()) or [("Lights", [])]
    for room, lights in ordered:
        # The report could not hold more, and a large home has thousands.
        shown = lights[: max(1, MAX_ITEMS // len(ordered))]
        report.listing(room, (_detail(call, e) for e in shown), total=len(lights))
    return report


def _chosen(call: Call) -> list[Entity]:
    role, room = call.get(ROLE), call.get(ROOM)
    return [
        light
        for light in call.pick(LIGHTS)
        if (role is None or role.key in light.labels)
        and (room is None or room.holds(light))
    ]


def _on_for_nobody(call: Call) -> list[Entity] | None:
    if (empty := empty_area_ids(call)) is None:
        return None
    return [
        light for light in call.pick(f"{LIGHTS} and state:on") if light.area_id in empty
    ]


def _role_keys(call: Call, light: Entity) -> list[str]:
    labels = light.labels & call.steward.home.labels.keys()
    return sorted(labels - {DO_NOT_TOUCH, call.skill.label})


def _roles(call: Call, lights: Sequence[Entity]) -> list[Item]:
    members: dict[str, list[Entity]] = defaultdict(list)
    for light in lights:
        for key in _role_keys(call, light) if light.labels else ():
            members[key].append(light)
    roles = []
    for key, group in sorted(members.items()):
        label = call.steward.home.labels[key]
        on = sum(call.is_in(light, "on") for light in group)
        about = f", {label.description}" if label.description else ""
        roles.append(item(f"{label.name} ({on} of {len(group)} on{about})"))
    return roles


def _detail(call: Call, light: Entity) -> Item:
    state = call.state(light)
    attributes = state.attributes if state else {}
    modes = set(attributes.get("supported_color_modes") or ())
    facts = [call.value(light)]
    if call.is_in(light, "on") and (level := attributes.get("brightness")):
        facts[0] += f" {round(level / 2.55)}%"
    facts += (
        ability
        for ability, able in (
            ("dims", modes - {"onoff"}),
            ("warm to cool", "color_temp" in modes),
            ("colour", modes & _COLOUR_MODES),
            ("effects", attributes.get("effect_list")),
        )
        if able
    )
    facts += (call.steward.home.labels[key].name for key in _role_keys(call, light))
    return call.item(light, f"({', '.join(facts)})")
