"""Adding, rescheduling and completing tasks."""

from datetime import date, datetime

from homeassistant.components.todo import TodoListEntityFeature as Feature

from ...core.home.model import Entity
from ...core.household.agenda import (
    REMINDED_AT,
    Urgency,
    day_of,
    postponed,
    rank,
    reminded_from,
    urgency,
)
from ...core.household.naming import called, moment_name
from ...core.skills import arguments
from ...core.skills.arguments import ArgumentError
from ...core.skills.report import Report
from ...core.text import fold, inert
from ...hass.skills.kit import Call, CommandError
from ..todo_lists import LISTS
from .briefing import LIST
from .tasks import LABEL, Task, holds_tasks, read_tasks

TASK = arguments.text("task")
DUE = arguments.moment("due")


async def async_add(call: Call) -> Report | None:
    """Add a task, with as much of its due time as the list can hold."""
    summary, due = call[TASK], call.get(DUE)
    target = call.get(LIST) or _best_list(call, due)
    fields, kept, caveat = _due_fields(call, target, due)
    if due and not kept:
        # The day is not lost, though nothing will bring it up.
        summary += f" ({due:%Y-%m-%d %H:%M})" if _timed(due) else f" ({due})"
    elif due and kept != due and not _timed(kept):
        summary += f" ({due:%H:%M})"
    tasks, _ = read_tasks(call.steward.hass, [target])
    if any((t.summary.casefold(), t.due) == (summary.casefold(), kept) for t in tasks):
        return Report().line(
            f"Already on {target.name}: {summary}, {_due(call, kept)}."
        )
    outcome = await call.async_act(
        "todo.add_item", [target], {"item": summary, **fields}
    )
    if not outcome.done:
        return None
    if kept and not holds_tasks(target):
        caveat += " Nobody is reminded of a shopping list."
    return Report().line(
        f"Added to {target.name}: {summary}, {_due(call, kept)}.{caveat}"
    )


async def async_reschedule(call: Call) -> Report | None:
    """Change a task's due time in place."""
    task = chosen_task(call)
    fields, kept, caveat = _due_fields(
        call, task.source, postponed(task.due, call[DUE])
    )
    if not kept:
        name = inert(task.source.name, 60)
        raise CommandError(f"{name} cannot hold a due date. Nothing was changed.")
    if not await _async_update(call, task, fields):
        return None
    return Report().line(f"{task.summary} is now {_due(call, kept)}.{caveat}")


async def async_complete(call: Call) -> Report | None:
    """Tick a task off."""
    task = chosen_task(call)
    if not await _async_update(call, task, {"status": "completed"}):
        return None
    return Report().line(f"Completed: {task.summary}.")


def chosen_task(call: Call) -> Task:
    """Find the one open task that a call names."""
    chosen, given = call.get(LIST), call[TASK]
    tasks, unreadable = read_tasks(
        call.steward.hass, [chosen] if chosen else call.pick(LISTS)
    )
    found = called(given, tasks, lambda task: task.summary)
    found = [task for task in found if holds_tasks(task.source)] or found
    if not found and unreadable:
        names = inert(", ".join(each.name for each in unreadable), 200)
        raise CommandError(
            f"Cannot tell: it was not found, but {names} is unreachable."
        )
    if not found:
        known = (task.summary for task in tasks if chosen or holds_tasks(task.source))
        raise arguments.unknown("open task", given, known)
    if len({(task.source, fold(task.summary)) for task in found}) > 1:
        shown = "; ".join(f"{task.summary} (on {task.source.name})" for task in found)
        raise CommandError(f"That could be: {inert(shown, 400)}. Ask which.")
    # Of a chore that is listed several times, the one that is due first.
    return min(found, key=lambda task: rank(task.due))


async def _async_update(call: Call, task: Task, fields: dict[str, object]) -> bool:
    data = {"item": task.uid, **fields}
    return bool((await call.async_act("todo.update_item", [task.source], data)).done)


def _best_list(call: Call, due: date | None) -> Entity:
    """Prefer a list that holds the due time, then the label, then the fullest."""
    lists = [
        each
        for each in call.pick(LISTS)
        if holds_tasks(each) and _can(call, each, Feature.CREATE_TODO_ITEM)
    ]
    if not lists:
        raise ArgumentError("No list of tasks can be added to. Name a list.")

    def merit(each: Entity) -> tuple[bool, bool, bool, bool, float]:
        _, kept, caveat = _due_fields(call, each, due)
        return (
            call.turn.sight.controls(each),
            kept is not None,
            not caveat,
            LABEL in each.labels,
            call.number(each) or 0,
        )

    return max(lists, key=merit)


def _due_fields(
    call: Call, target: Entity, due: date | None
) -> tuple[dict[str, object], date | None, str]:
    """Give the action's fields, the due time that they set, and what is lost."""
    if due is None:
        return {}, None, ""
    takes_time = _can(call, target, Feature.SET_DUE_DATETIME_ON_ITEM)
    takes_day = _can(call, target, Feature.SET_DUE_DATE_ON_ITEM)
    if takes_time and (_timed(due) or not takes_day):
        if not _timed(due):
            due = datetime.combine(due, REMINDED_AT, call.turn.now.tzinfo)
        return {"due_datetime": due}, due, ""
    if not takes_day:
        return {}, None, " That list holds no due date, so nobody will be reminded."
    lost = f" That list holds no time of day: the reminder is from {REMINDED_AT:%H:%M}."
    return {"due_date": day_of(due)}, day_of(due), lost if _timed(due) else ""


def _can(call: Call, target: Entity, feature: Feature) -> bool:
    state = call.steward.home.state(target.entity_id)
    return bool(state and state.attributes.get("supported_features", 0) & feature)


def _timed(due: date | None) -> bool:
    return isinstance(due, datetime)


def _due(call: Call, due: date | None) -> str:
    if due is None:
        return "no due date"
    now, steward = call.turn.now, call.steward
    worded, start = f"due {moment_name(due, now.date())}", reminded_from(due, now)
    if start < now:
        return worded + (
            ", which is past" if urgency(due, now) is Urgency.OVERDUE else ""
        )
    policy = steward.alerts.settings.policy(steward.settings.agent)
    if until := policy.quiet_until(start.timestamp()):
        end = datetime.fromtimestamp(until, now.tzinfo)
        return f"{worded} (in quiet hours, so the reminder waits until {end:%H:%M})"
    return worded
