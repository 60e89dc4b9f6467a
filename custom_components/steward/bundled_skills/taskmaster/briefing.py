"""One ranked briefing over the lists and calendars."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
import heapq

from homeassistant.components.calendar import CalendarEvent
from homeassistant.util import dt as dt_util

from ...core.home.model import Entity
from ...core.household.agenda import SOON_DAYS, Urgency, day_of, rank, urgency
from ...core.household.naming import day_name, moment_name
from ...core.skills import arguments
from ...core.skills.report import Item, Report
from ...core.text import inert
from ...hass.skills.kit import Call
from ..calendars import async_events
from ..todo_lists import LISTS
from ..trash_trakker.finding import is_dedicated
from .tasks import LABEL, Task, holds_tasks, local, read_tasks

DAY = arguments.day("day").optional()
LIST = arguments.entity("list", LISTS).optional()

CALENDARS = "domain:calendar and not integration:mealie"
# More than a report can hold; the rest are only counted.
_WORDED_AT_MOST = 150
_SUMMARY_CHARS = 90

type _Entry = tuple[date | None, Task | CalendarEvent]


async def async_briefing(call: Call) -> Report:
    """Rank what is overdue, today and soon; or give one day, or one list."""
    now, hass = call.turn.now, call.steward.hass
    day, chosen = call.get(DAY), call.get(LIST)
    lists = [chosen] if chosen else list(filter(holds_tasks, call.pick(LISTS)))
    calendars = [] if chosen else list(filter(is_diary, call.pick(CALENDARS)))
    first = day or now.date()
    start = dt_util.start_of_local_day(day) if day else now
    end = dt_util.start_of_local_day(first + timedelta(1 if day else SOON_DAYS + 1))
    tasks, unreadable = read_tasks(hass, lists)
    parts: dict[Urgency, list[_Entry]] = {part: [] for part in Urgency}
    for task in tasks:
        if day is None or (task.due and day_of(task.due) == day):
            parts[urgency(task.due, now)].append((task.due, task))
    for calendar, events in (await async_events(hass, calendars, start, end)).items():
        if events is None:
            unreadable.append(calendar)
        elif day is None:
            call.note_subjects(calendar, (event.summary for event in events))
        for event in events or ():
            began = local(event.start)
            # An event that is under way is today's, and is never overdue.
            part = urgency(max(day_of(began), first), now)
            parts[part].append((began, event))

    report = Report()
    if unreadable:
        report.listing("Cannot tell, unreachable", map(call.item, unreadable))
    hidden = _hidden(call, LISTS, holds_tasks) + _hidden(call, CALENDARS, is_diary)
    if hidden and not chosen:
        report.line(f"(partial: {hidden} lists or calendars are not visible)")
    if day:
        entries = [entry for part in parts.values() for entry in part]
        title = f"For {day_name(day, now.date())}"
        return report.listing(title, _items(entries, day, now), empty="nothing")
    for part, entries in parts.items():
        if call.topic and part in (Urgency.LATER, Urgency.UNDATED) and len(entries) > 3:
            report.line(f"{part}: {len(entries)} tasks, not shown")
        elif entries or part not in (Urgency.LATER, Urgency.UNDATED):
            implied = {Urgency.TODAY: first, Urgency.TOMORROW: first + timedelta(1)}
            report.listing(part, _items(entries, implied.get(part), now))
    return report


def is_diary(calendar: Entity) -> bool:
    """Tell a calendar of appointments from one of bin days."""
    return LABEL in calendar.labels or not is_dedicated(calendar)


def _hidden(call: Call, query: str, counts: Callable[[Entity], bool]) -> int:
    entities = (call.steward.home.entities[each] for each in call.possible(query))
    return sum(counts(each) and not call.turn.sight.sees(each) for each in entities)


def _items(
    entries: list[_Entry], implied: date | None, now: datetime
) -> Iterable[Item]:
    """Word the entries in order, leaving out the day that the heading gives."""
    first = heapq.nsmallest(_WORDED_AT_MOST, entries, key=lambda entry: rank(entry[0]))
    for when, what in first:
        is_event = isinstance(what, CalendarEvent)
        facts = ["event"] if is_event else []
        if when and day_of(when) != implied:
            since = "since " if is_event and implied else ""
            facts.append(since + moment_name(when, now.date()))
        elif isinstance(when, datetime):
            facts.append(f"{when:%H:%M}")
        summary = inert(what.summary, _SUMMARY_CHARS)
        yield Item(f"{summary} ({' '.join(facts)})" if facts else summary)
    yield from [Item("…")] * (len(entries) - len(first))
