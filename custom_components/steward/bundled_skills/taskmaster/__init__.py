"""TaskMaster: one ranked briefing, tasks with due times, and the nagging."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import datetime, timedelta
import heapq

from homeassistant.util import dt as dt_util

from ...core.home.model import Entity
from ...core.home.query import parse_query
from ...core.household.agenda import rank, reminded_from
from ...core.household.naming import moment_name
from ...core.phrasebook import Phrasebook
from ...core.skills import arguments
from ...core.skills.report import Report
from ...hass.alerts.views import Reminder
from ...hass.skills.kit import Call, Command, CommandError, SkillCode
from ..calendars import next_event
from ..lookout import Lookout, Sighting
from ..todo_lists import LISTS
from . import changes
from .briefing import CALENDARS, DAY, LIST, async_briefing, is_diary
from .changes import DUE, TASK
from .tasks import LABEL, NAME, Task, holds_tasks, read_tasks

FOR = arguments.duration("for").optional()
MAX_REMINDED = 50

type _Run = Callable[[Call], Awaitable[Report | None]]


class TaskMaster(SkillCode):
    """The console, commands and reminders of `~TASKMASTER~`."""

    subject_domains = ("calendar",)

    async def async_start(self) -> None:
        """Feed due tasks to the advisor."""
        self._lookout = Lookout(self.steward, NAME, self._async_look)
        self._lookout.async_start(timedelta(minutes=1), domains={"todo"})

    def why_dormant(self, has_devices: bool) -> str | None:
        """Stay dormant in a home that has only a shopping list."""
        home = self.steward.home
        index = self.steward.skills.index
        for query in (LISTS, CALENDARS):
            for each in map(
                home.entities.__getitem__, index.possible(parse_query(query))
            ):
                if _is_agenda(each) and home.is_offered(each):
                    return None
        return "no list of tasks or calendar is exposed or labelled"

    async def async_uses(self, picked: Sequence[Entity]) -> Iterable[Entity]:
        """Leave out shopping lists and bin days, which the label would make tasks."""
        return filter(_is_agenda, picked)

    def subjects(self, entity: Entity) -> Iterable[str]:
        """Name a calendar's next event; tasks are noted at each look."""
        wanted = entity.integration != "mealie" and is_diary(entity)
        return next_event(self.steward.home, entity) if wanted else ()

    async def async_console(self, call: Call) -> Report:
        """Rank what is overdue, today and soon."""
        return await async_briefing(call)

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        add, move = (
            self._then_look(changes.async_add),
            self._then_look(changes.async_reschedule),
        )
        done = self._then_look(changes.async_complete)
        return (
            Command(
                "show", "one day or list", async_briefing, (DAY, LIST), default=True
            ),
            Command("add", "add a task", add, (TASK, DUE.optional(), LIST), acts=True),
            Command(
                "reschedule",
                "change when it is due",
                move,
                (DUE, TASK, LIST),
                acts=True,
            ),
            Command("complete", "tick it off", done, (TASK, LIST), acts=True),
            Command(
                "snooze",
                "stop reminding of it for a time",
                self._async_snooze,
                (FOR, TASK, LIST),
                acts=True,
            ),
        )

    def _then_look(self, change: _Run) -> _Run:
        # A new due time does not change the list's state.
        async def run(call: Call) -> Report | None:
            report = await change(call)
            await self._lookout.async_look()
            return report

        return run

    async def _async_snooze(self, call: Call) -> Report:
        task, alerts = changes.chosen_task(call), self.steward.alerts
        if not call.turn.sight.may_control(task.source.entity_id):
            raise CommandError("This user may only read that list.")
        await self._lookout.async_look()
        key = f"{NAME}:{task.key}"
        if all(each.alert.key != key for each in alerts.active()):
            raise CommandError(
                "Nobody is being reminded of that. Reschedule it instead."
            )
        delay = call.get(FOR)
        until = await alerts.async_snooze(
            [key], dt_util.as_local(dt_util.utcnow() + delay) if delay else None
        )
        when = moment_name(until, call.turn.now.date())
        return Report().line(f"No reminder of {task.summary} until {when}.")

    async def _async_look(self, now: datetime, book: Phrasebook) -> Sighting:
        home = self.steward.home
        # Lists are exposed by default, so one that is not was hidden on purpose.
        lists = [
            each
            for each in self.steward.skills.index.pick(parse_query(LISTS))
            if holds_tasks(each) and (home.is_offered(each) or LABEL in each.labels)
        ]
        tasks, unreadable = read_tasks(self.hass, lists)
        titles: dict[str, list[str]] = {each.entity_id: [] for each in lists}
        for task in tasks:
            titles[task.source.entity_id].append(task.summary)
        for entity_id, summaries in titles.items():
            self.steward.skills.subjects.note(NAME, entity_id, summaries)
        due = (t for t in tasks if t.due and reminded_from(t.due, now) <= now)
        # A heap of long-forgotten tasks must not crowd out today's.
        latest = heapq.nlargest(MAX_REMINDED, due, key=lambda task: rank(task.due))
        return Sighting(
            [_reminder(task, now, book) for task in reversed(latest)],
            unreadable={each.entity_id for each in unreadable},
        )


def _is_agenda(entity: Entity) -> bool:
    return holds_tasks(entity) if entity.domain == "todo" else is_diary(entity)


def _reminder(task: Task, now: datetime, book: Phrasebook) -> Reminder:
    assert task.due
    days = (now.date() - rank(task.due)[0]).days
    if days > 0:
        reply = "overdue" if days > 1 else "due_yesterday"
    else:
        reply = "due_at" if isinstance(task.due, datetime) else "due_today"
    text = book.say(
        f"{NAME}.{reply}", task=task.summary, days=days, time=f"{task.due:%H:%M}"
    )
    return Reminder(key=task.key, text=text, entity_ids=(task.source.entity_id,))
