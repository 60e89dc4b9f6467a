"""Water Manager: leaks, flow, use, valves, the softener and their batteries."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial

from homeassistant.helpers.start import async_at_started

from ...core.home.model import Entity
from ...core.skills import arguments
from ...core.skills.arguments import ArgumentError
from ...core.skills.report import Item, Report
from ...core.text import inert
from ...core.units import span
from ...hass.skills.kit import Call, Command, CommandError, SkillCode
from .flow_watch import FlowWatch
from .plumbing import Fittings, Plumbing
from .water_use import async_use_today

VALVE = arguments.entity(
    "valve", 'domain:valve or domain:switch and ("Water Manager" or integration:flo)'
).optional()
LOW_BATTERY_PERCENT = 20


class WaterManager(SkillCode):
    """The console and commands of `~WATER~`."""

    _plumbing: Plumbing | None = None

    async def async_start(self) -> None:
        """Watch for long flow."""
        self._plumbing = await Plumbing.async_load(self.steward)
        book = await self.steward.async_phrasebook(self.hass.config.language)
        self._watch = FlowWatch(self.steward, self._plumbing, book)
        stop = async_at_started(self.hass, self._watch.async_start)
        self.steward.entry.async_on_unload(stop)

    @property
    def plumbing(self) -> Plumbing:
        """The home's water entities."""
        if self._plumbing is None:
            raise CommandError("Water Manager has not started.")
        return self._plumbing

    async def async_uses(self, picked: Sequence[Entity]) -> Sequence[Entity]:
        """Give the fittings, which leave out air flow and add batteries."""
        if self._plumbing is None:
            return picked
        fittings = self._plumbing.fittings
        return [e for each in fields(fittings) for e in getattr(fittings, each.name)]

    async def async_console(self, call: Call) -> Report:
        """Say whether anything is wet, then the rest of what the home can sense."""
        fittings, sight = self.plumbing.fittings, call.turn.sight
        report = _leaks(call, fittings.leaks)
        for title, members, word in (
            ("Valves", fittings.valves, _valve),
            ("Flow", fittings.flows, self._flow),
        ):
            if members:
                seen = sight.among(members)
                items = (word(call, each) for each in seen)
                hidden = len(members) - len(seen)
                report.listing(title, items, empty="", hidden=hidden, total=len(seen))
        await async_use_today(call, self.plumbing, report)
        if softener := sight.among(fittings.softener):
            report.listing("Softener", (call.item(e, call.value(e)) for e in softener))
        return _batteries(call, fittings, report)

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        close, reopen = (partial(self._async_turn, on=on) for on in (False, True))
        return (
            Command("status", "leaks, flow and use", self.async_console),
            Command("close", "shut the water off", close, (VALVE,), acts=True),
            Command(
                "open",
                "turn the water on; during a leak, after a yes",
                reopen,
                (VALVE,),
                acts=True,
            ),
        )

    def _flow(self, call: Call, flow: Entity) -> Item:
        detail = call.value(flow)
        if call.number(flow) and (
            since := self._watch.running_since.get(flow.entity_id)
        ):
            detail += f", running for {span(call.turn.now - since)}"
        return call.item(flow, detail)

    async def _async_turn(self, call: Call, *, on: bool) -> Report:
        valves = self._chosen(call, on=on)
        reachable = [valve for valve in valves if call.state(valve)]
        verb = "open" if on else "close"
        for domain, action in (
            ("valve", f"valve.{verb}_valve"),
            ("switch", f"switch.turn_{'on' if on else 'off'}"),
        ):
            if targets := [valve for valve in reachable if valve.domain == domain]:
                # The guard knows of valves and wet sensors, but not of switches.
                await call.async_act(action, targets, needs_yes=on and self._leaking())
        if not reachable:
            raise CommandError(
                f"The valve is unreachable. Someone must {verb} it by hand."
            )
        return Report().listing("Valves now", (_valve(call, each) for each in valves))

    def _chosen(self, call: Call, *, on: bool) -> list[Entity]:
        if named := call.get(VALVE):
            if named not in self.plumbing.fittings.valves:
                raise CommandError("That is not a water valve.")
            return [named]
        valves = call.turn.sight.among(self.plumbing.main_valves())
        if not valves:
            raise CommandError("No main water valve is exposed to this speaker.")
        if on and len(valves) > 1:
            names = ", ".join(inert(valve.name, 60) for valve in valves[:12])
            raise ArgumentError(f"Say which valve: {names}.")
        return valves

    def _leaking(self) -> bool:
        """Tell whether any sensor is wet, or was when it was last heard from."""
        ids = [sensor.entity_id for sensor in self.plumbing.fittings.leaks]
        states = filter(None, map(self.steward.home.state, ids))
        return any(state.state == "on" for state in states) or any(
            each.alert.unreadable and each.alert.state == "on"
            for each in self.steward.alerts.active(entity_ids=ids)
        )


def _leaks(call: Call, sensors: Sequence[Entity]) -> Report:
    seen = call.turn.sight.among(sensors)
    wet = [sensor for sensor in seen if call.is_in(sensor, "on")]
    silent = [sensor for sensor in seen if call.state(sensor) is None]
    dry = f"{len(seen) - len(silent)} of {len(sensors)} sensors are dry"
    if not sensors:
        otherwise = "cannot tell, no leak sensors"
    elif silent or len(seen) < len(sensors):
        otherwise = f"cannot tell, {dry}"
    else:
        otherwise = f"none, {dry}"
    report = Report().listing(
        "Leaks",
        (call.item(e, f"WET for {call.since(e)}{_room(call, e)}") for e in wet),
        empty=otherwise,
        hidden=len(sensors) - len(seen),
        total=len(wet),
    )
    if silent:
        report.listing("Unreachable", map(call.item, silent), total=len(silent))
    return report


def _room(call: Call, entity: Entity) -> str:
    area = call.steward.home.area_of(entity)
    return f", in {area.name}" if area else ""


def _valve(call: Call, valve: Entity) -> Item:
    word = call.value(valve)
    return call.item(valve, {"on": "open", "off": "closed"}.get(word, word))


def _batteries(call: Call, fittings: Fittings, report: Report) -> Report:
    if not fittings.batteries:
        return report
    seen = call.turn.sight.among(fittings.batteries)
    levels = sorted(
        (level, at)
        for at, e in enumerate(seen)
        if (level := call.number(e)) is not None
    )
    doubtful = [seen[at] for level, at in levels if level <= LOW_BATTERY_PERCENT]
    doubtful += (e for e in seen if call.is_in(e, "on") or call.state(e) is None)
    fine = "none" if seen else ""
    if levels:
        lowest = seen[levels[0][1]]
        fine += f", lowest is {lowest.name} {call.value(lowest)}"
    return report.listing(
        "Low batteries",
        (call.item(each, call.value(each)) for each in doubtful),
        empty=fine,
        hidden=len(fittings.batteries) - len(seen),
    )
