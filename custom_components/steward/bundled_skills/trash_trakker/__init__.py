"""Trash Trakker: which bin and when, and a bin not put out or not brought back."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby

from ...core.home.model import Entity
from ...core.household.bin_sensors import Pickup
from ...core.household.bins import Chore, Due, chores
from ...core.household.naming import day_name
from ...core.phrasebook import Phrasebook
from ...core.skills.report import Item, Report, item
from ...core.units import span
from ...hass.alerts.views import Reminder
from ...hass.pacing import async_paced
from ...hass.skills.kit import Call, Command, SkillCode
from ..lookout import Lookout, Sighting
from .finding import bin_entities, is_dedicated, known_by_name
from .schedule import AHEAD_DAYS, Schedule, async_schedule

NAME = "trash-trakker"
_PROBLEMS = {
    Chore.NOT_OUT: "Not put out",
    Chore.NOT_OUT_TODAY: "Not put out",
    Chore.BRING_BACK: "Not brought back",
}


class TrashTrakker(SkillCode):
    """The console, commands and reminders of `~TRASHTRAKKER~`."""

    _found: tuple[int, Sequence[Entity]] = (-1, ())

    @property
    def _entities(self) -> Sequence[Entity]:
        home = self.steward.home
        if self._found[0] != home.version:
            self._found = (home.version, bin_entities(home))
        return self._found[1]

    async def async_start(self) -> None:
        """Remind people of the bins."""
        # The answers are cached, and reading thousands of names at once is slow.
        async for entity in async_paced(known_by_name(self.steward.home)):
            is_dedicated(entity)
        lookout = Lookout(self.steward, NAME, self._async_look)
        lookout.async_start(timedelta(minutes=10))

    def why_dormant(self, has_devices: bool) -> str | None:
        """Wake for whatever is named for bins too, which no query can pick."""
        offered = any(map(self.steward.home.is_offered, self._entities))
        return super().why_dormant(offered)

    async def async_uses(self, picked: Sequence[Entity]) -> Sequence[Entity]:
        """Give what is named for bins too."""
        return self._entities

    async def async_console(self, call: Call) -> Report:
        """Say what goes out next, each other bin's day, and where the bins are."""
        now, today = call.turn.now, call.turn.now.date()
        schedule, report = await self._async_read(call)
        coming = [each for each in schedule.pickups if each.day >= today]
        later = [each for each in coming if each.day > today]
        if len(later) < len(coming):
            report.listing(
                "Collected today", (p.name for p in coming if p.day == today)
            )
        if later:
            day = later[0].day
            evening = "the evening before" if (day - today).days > 1 else "this evening"
            report.listing(
                f"Next collection {_day(day, today)}, put out {evening}",
                (item(each.name, each.source) for each in later if each.day == day),
            )
            firsts = {each.name: each for each in reversed(later) if each.day > day}
            report.listing("After that", _by_day(list(firsts.values())[::-1], today))
        else:
            unsure = schedule.unreadable or not all(
                map(call.turn.sight.sees, self._entities)
            )
            answer = "cannot tell" if unsure else f"none found in {AHEAD_DAYS} days"
            report.line(f"Next collection: {answer}")
        for due in _chores(schedule, now):
            if problem := _PROBLEMS.get(due.chore):
                report.line(f"{problem}: {due.name}", *due.entities)
        if schedule.bins:
            places = {False: "in", None: "cannot tell"}
            report.listing(
                "Bins",
                (
                    item(
                        f"{each.name} "
                        + places.get(each.out, f"out for {span(now - each.since)}"),
                        each.tracker,
                    )
                    for each in schedule.bins
                ),
            )
        return report

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (Command("schedule", "every coming collection", self._async_list),)

    async def _async_list(self, call: Call) -> Report:
        today = call.turn.now.date()
        schedule, report = await self._async_read(call)
        coming = [each for each in schedule.pickups if each.day >= today]
        return report.listing("Collections", _by_day(coming, today), empty="none found")

    async def _async_read(self, call: Call) -> tuple[Schedule, Report]:
        """Read what the speaker's model may see, and say what is missing."""
        seen, report = call.turn.sight.among(self._entities), Report()
        schedule = await async_schedule(self.hass, seen, call.turn.now)
        if schedule.unreadable:
            report.listing(
                "Cannot tell, unreachable", map(call.item, schedule.unreadable)
            )
        if hidden := len(self._entities) - len(seen):
            report.line(f"(partial: {hidden} calendars or sensors are not visible)")
        return schedule, report

    async def _async_look(self, now: datetime, book: Phrasebook) -> Sighting:
        entities = self._entities
        schedule = await async_schedule(self.hass, entities, now)
        for source in entities:
            bins = (each.name for each in schedule.pickups if each.source == source)
            self.steward.skills.subjects.note(NAME, source.entity_id, bins)
        unsure = [each.tracker for each in schedule.bins if each.out is None]
        if schedule.unreadable:
            unsure += (each.tracker for each in schedule.bins if each.out)
        return Sighting(
            [
                Reminder(
                    key=f"{due.chore}:{due.day or ''}:{due.name}",
                    text=book.say(f"{NAME}.{due.chore}", name=due.name),
                    entity_ids=tuple(each.entity_id for each in due.entities),
                )
                for due in _chores(schedule, now)
            ],
            watched=[each.entity_id for each in entities],
            unreadable={each.entity_id for each in (*schedule.unreadable, *unsure)},
            # "Tomorrow" is true for one evening, whatever can be read.
            lasts=lambda key: (
                key.startswith(Chore.BRING_BACK)
                or f":{now.date() + timedelta(1)}:" in key
            ),
        )


def _chores(schedule: Schedule, now: datetime) -> list[Due]:
    # One dead sensor among several must not silence a bin for good.
    complete = bool(schedule.pickups) or not schedule.unreadable
    return chores(schedule.pickups, schedule.bins, now, complete=complete)


def _day(day: date, today: date) -> str:
    days = (day - today).days
    return day_name(day, today) + (f" (in {days} days)" if days > 1 else "")


def _by_day(pickups: Sequence[Pickup], today: date) -> list[Item]:
    ordered = sorted(pickups, key=lambda each: (each.day, each.name))
    return [
        Item(f"{day_name(day, today)} {', '.join(each.name for each in same)}")
        for day, same in groupby(ordered, key=lambda each: each.day)
    ]
