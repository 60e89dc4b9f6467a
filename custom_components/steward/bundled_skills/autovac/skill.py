"""Autovac: how the vacuums are, and cleaning rooms by name or when due."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.helpers import entity_registry as er

from ...core.home.model import Area, Entity
from ...core.skills import arguments
from ...core.skills.report import Report
from ...core.units import span
from ...hass.skills.kit import Call, Command, CommandError, SkillCode
from ..people import PEOPLE, is_away
from ..presence import PRESENCE, empty_area_ids
from ..traits import NameWords, siblings, supports
from .cleaning_log import CleaningLog
from .vacuum_health import WORD_LISTS, add_health, parts_of, tells_of_health

VACUUMS = "domain:vacuum"
ROOMS = arguments.several(arguments.place("rooms")).optional()
VACUUM = arguments.entity("vacuum", VACUUMS).optional()
DAYS = arguments.number("days", 0, 60).optional()
DUE_AFTER_DAYS = 3
_MAX_SHOWN = 12
_NO_MAP = (
    "No vacuum in sight can clean by room: its rooms are not mapped to areas in "
    "Home Assistant. clean with no room cleans everywhere."
)


class Autovac(SkillCode):
    """The console and commands of `~AUTOVAC~`."""

    async def async_start(self) -> None:
        """Start the log of cleaned rooms."""
        self._words = {
            name: await NameWords.async_load(self.steward, f"autovac.{name}")
            for name in WORD_LISTS
        }
        self._log = CleaningLog(self.steward)
        await self._log.async_start()

    async def async_uses(self, picked: Sequence[Entity]) -> Sequence[Entity]:
        """Add the sensors that tell of a vacuum's charge, errors and wear."""
        vacuums = [each for each in picked if each.domain == "vacuum"]
        parts = siblings(self.steward.home, vacuums)
        return [*picked, *(e for e in parts if tells_of_health(e, self._words))]

    async def async_console(self, call: Call) -> Report:
        """Say how each vacuum is, the one that was named first, and what is due."""
        report, vacuums = Report(), call.pick(VACUUMS)
        named = call.topic.certain_ids if call.topic else set()
        vacuums.sort(key=lambda vacuum: vacuum.entity_id not in named)
        hidden = call.hidden(VACUUMS)
        if hidden or len(vacuums) != 1:
            states = (call.item(each, call.value(each)) for each in vacuums)
            report.listing("Vacuums", states, hidden=hidden)
        for vacuum in vacuums[:_MAX_SHOWN]:
            add_health(call, report, vacuum, parts_of(call, vacuum), self._words)
            last = self._log.last_cleaned(vacuum.entity_id, None)
            report.line(f"Last finished run: {_ago(call, last)}")
        if rooms := self._rooms(call, vacuums):
            due = self._due(call, rooms, DUE_AFTER_DAYS)
            report.listing(
                "Rooms due",
                (f"{a.name} ({_ago(call, at)})" if at else a.name for a, at in due),
            )
        elif vacuums:
            report.line("Cannot clean by room: no rooms are mapped")
        return report

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (
            Command("status", "state, errors and consumables", self.async_console),
            Command(
                "clean",
                "clean rooms, a floor or everywhere",
                self._async_clean,
                (ROOMS, VACUUM),
                acts=True,
            ),
            Command(
                "due",
                f"clean the empty rooms not cleaned for {DUE_AFTER_DAYS} days",
                self._async_clean_due,
                (DAYS,),
                acts=True,
            ),
            Command("dock", "send it home", _async_dock, (VACUUM,), acts=True),
        )

    def _rooms(self, call: Call, vacuums: Iterable[Entity]) -> dict[Area, list[Entity]]:
        """Give the rooms that can be cleaned one by one, and by which vacuums."""
        home, registry = self.steward.home, er.async_get(self.hass)
        rooms: dict[Area, list[Entity]] = defaultdict(list)
        for vacuum in vacuums:
            entry = registry.async_get(vacuum.entity_id)
            if entry and supports(home, vacuum, VacuumEntityFeature.CLEAN_AREA):
                options = entry.options.get("vacuum")
                mapping = (options and options.get("area_mapping")) or {}
                for area_id, segments in mapping.items():
                    if segments and area_id in home.areas:
                        rooms[home.areas[area_id]].append(vacuum)
        return dict(rooms)

    def _due(
        self, call: Call, rooms: dict[Area, list[Entity]], days: float
    ) -> list[tuple[Area, datetime | None]]:
        """List the rooms that are due, and when each was last cleaned."""
        due = []
        for area, vacuums in rooms.items():
            times = (self._log.last_cleaned(v.entity_id, area.area_id) for v in vacuums)
            last = max(filter(None, times), default=None)
            if last is None or call.turn.now - last >= timedelta(days):
                due.append((area, last))
        return due

    async def _async_clean(self, call: Call) -> Report:
        vacuums = _reachable(call)
        if (places := call.get(ROOMS)) is None:
            await call.async_act("vacuum.start", vacuums, wide=not call.get(VACUUM))
            return Report()
        if not (rooms := self._rooms(call, vacuums)):
            raise CommandError(_NO_MAP)
        wanted = list(dict.fromkeys(area for place in places for area in place.areas))
        report = await _async_send(call, {a: rooms[a] for a in wanted if a in rooms})
        if unmapped := [area.name for area in wanted if area not in rooms]:
            report.listing("Not cleaned, on no reachable vacuum's map", unmapped)
        return report

    async def _async_clean_due(self, call: Call) -> Report:
        if not (rooms := self._rooms(call, _reachable(call))):
            raise CommandError(_NO_MAP)
        days = call.get(DAYS)
        due = [
            a
            for a, _ in self._due(call, rooms, DUE_AFTER_DAYS if days is None else days)
        ]
        if not due:
            return Report().line("No room is due.")
        empty = _empty(call, due)
        free = {
            area: [
                vacuum for vacuum in rooms[area] if call.is_in(vacuum, "docked", "idle")
            ]
            for area in empty
        }
        report = await _async_send(call, {a: able for a, able in free.items() if able})
        for title, areas in (
            ("Due, but not known to be empty", [a for a in due if a not in empty]),
            ("Due, but its vacuum is not free", [a for a in empty if not free[a]]),
        ):
            if areas:
                report.listing(title, (area.name for area in areas))
        return report


async def _async_dock(call: Call) -> None:
    wide = not call.get(VACUUM)
    await call.async_act("vacuum.return_to_base", _reachable(call), wide=wide)


async def _async_send(call: Call, rooms: dict[Area, list[Entity]]) -> Report:
    """Give each room to one vacuum, preferring one that may move and is free."""
    jobs: dict[Entity, list[Area]] = defaultdict(list)
    for area, able in rooms.items():
        best = max(
            able,
            key=lambda v: (
                call.turn.sight.controls(v),
                call.is_in(v, "docked", "idle"),
            ),
        )
        jobs[best].append(area)
    started: list[str] = []
    for vacuum, areas in jobs.items():
        data = {"cleaning_area_id": [area.area_id for area in areas]}
        outcome = await call.async_act(
            "vacuum.clean_area", [vacuum], data, wide=not call.get(VACUUM)
        )
        started += (area.name for area in areas if outcome.done)
    return Report().listing("Cleaning", started, empty="nothing")


def _reachable(call: Call) -> list[Entity]:
    vacuums = [named] if (named := call.get(VACUUM)) else call.pick(VACUUMS)
    if not (reachable := [vacuum for vacuum in vacuums if call.state(vacuum)]):
        raise CommandError("No vacuum in sight can be reached.")
    return reachable


def _empty(call: Call, areas: Sequence[Area]) -> list[Area]:
    """Keep the rooms that sensors find empty, or that have none with everyone out."""
    home, people = call.steward.home, call.pick(PEOPLE)
    empty = empty_area_ids(call) or set()
    everyone_out = (
        people and not call.hidden(PEOPLE) and all(is_away(home, p) for p in people)
    )
    sensed = {home.entities[each].area_id for each in call.possible(PRESENCE)}
    return [
        area
        for area in areas
        if area.area_id in empty or (everyone_out and area.area_id not in sensed)
    ]


def _ago(call: Call, moment: datetime | None) -> str:
    return f"{span(call.turn.now - moment)} ago" if moment else "none on record"
