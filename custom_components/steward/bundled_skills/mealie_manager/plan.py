"""Showing and changing the meal plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
import re

from ...core.household.naming import called, day_name
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError, Setting
from ...core.skills.report import Item, Report, item
from ...core.text import inert
from ...hass.skills.kit import Call, CommandError
from .kitchen import CALENDARS, MEALS, Kitchen, Meal, NoAnswerError, Recipe, dish_name

_MEAL_WORD = re.compile(rf"\b(?:for )?({'|'.join(MEALS)})\b")
_SEARCHED_BACK = timedelta(7)
_SEARCHED_AHEAD = timedelta(60)


@dataclass(frozen=True, slots=True)
class Slot:
    """A day, and perhaps one of its meals."""

    day: date
    kind: str | None


def _slot(name: str) -> Arg[Slot]:
    def read(given: str, setting: Setting) -> Slot:
        kind = _MEAL_WORD.search(given := given.lower())
        day = re.sub(r"['’]s\b", "", _MEAL_WORD.sub("", given, count=1)).strip(" ,")
        return Slot(arguments.day(name).read(day, setting), kind[1] if kind else None)

    return Arg(name, read)


def _read_dish(given: str, setting: Setting) -> tuple[str, Slot | None]:
    name = arguments.text("dish").read(given, setting)
    try:
        return name, _slot("dish").read(given, setting)
    except ArgumentError:
        return name, None


WHEN = _slot("when")
TO = _slot("to")
DISH = Arg("dish", _read_dish)
FROM = arguments.day("from")
DAYS = Arg("days", arguments.number("days", 1, 31).read, required=False)


async def async_show(call: Call) -> Report:
    """Give a week of the plan, or the days asked for, with the gaps in it."""
    today, kitchen = call.turn.now.date(), Kitchen(call)
    first = call.get(FROM) or today
    days = [first + timedelta(n) for n in range(int(call.get(DAYS) or 7))]
    report = Report()
    try:
        meals = await kitchen.async_plan(first, days[-1])
    except NoAnswerError as err:
        return report.line(str(err))

    def names(chosen: Sequence[date]) -> list[str]:
        return [day_name(day, today) for day in chosen]

    for day in days[:2]:
        entries = [item(f"{m.kind} {m.name}") for m in meals if m.day == day]
        title = day_name(day, today)
        report.listing(title[0].upper() + title[1:], entries, empty="nothing planned")
    if days[2:]:
        later = (Item(_worded(meal, today)) for meal in meals if meal.day >= days[2])
        report.listing(f"Then, to {day_name(days[-1], today)}", later)
    busy = {meal.day for meal in meals}
    report.listing("Empty days", names([day for day in days if day not in busy]))
    dined = {meal.day for meal in meals if meal.kind == "dinner"}
    if "dinner" in kitchen.kinds and busy - dined:
        report.listing("Other days with no dinner", names(sorted(busy - dined)))
    if call.hidden(CALENDARS):
        report.line(f"Only {', '.join(kitchen.kinds)} visible; cannot tell the rest.")
    return report


async def async_add(call: Call) -> Report | None:
    """Plan a recipe, a random one, or else a note; what was planned stays."""
    kitchen, slot, (dish, _) = Kitchen(call), call[WHEN], call[DISH]
    kind = slot.kind or "dinner"
    account, calendar = kitchen.calendar(kind)
    there = await _async_planned(kitchen, slot.day, kind)
    action, what, report = "set_mealplan", {"note_title": dish}, Report()
    found: list[Recipe] = []
    if dish.lower() == "random":
        action, what = "set_random_mealplan", {}
    elif named := called(dish, found := await kitchen.async_search(dish, account), _of):
        recipe = only_recipe(dish, named)
        dish, what = recipe.name, {"recipe_id": recipe.recipe_id}
    today = call.turn.now.date()
    for meal in there:
        if meal.name.casefold() == dish.casefold():
            return report.line(f"Already planned: {_worded(meal, today)}.")
    answer = await kitchen.async_change(
        account, [calendar], action, date=slot.day, entry_type=kind, **what
    )
    if answer is None:
        return None
    name = dish_name(answer["mealplan"])
    report.line(f"Planned: {day_name(slot.day, today)} {kind} {name}.")
    if "note_title" in what:
        report.listing(
            "It is a note, as no recipe has that name. Similar", map(_of, found)
        )
    return _beside(report, there)


async def async_move(call: Call) -> Report | None:
    """Move a meal; it is one request, so a failure cannot lose it."""
    kitchen, to, today = Kitchen(call), call[TO], call.turn.now.date()
    meal = await async_planned_meal(call, kitchen)
    kind = to.kind or meal.kind
    account, calendar = kitchen.calendar(kind, kitchen.account_of(meal))
    there = [m for m in await _async_planned(kitchen, to.day, kind) if m != meal]
    what = {"note_title": meal.name, "note_text": meal.note or ""}
    answer = await kitchen.async_change(
        account,
        [meal.calendar, calendar],
        "update_mealplan",
        mealplan_id=meal.plan_id,
        date=to.day,
        entry_type=kind,
        **({"recipe_id": meal.recipe.recipe_id} if meal.recipe else what),
    )
    if answer is None:
        return None
    moved = f"Moved {_worded(meal, today)} to {day_name(to.day, today)} {kind}."
    return _beside(Report().line(moved), there)


async def async_remove(call: Call) -> Report | None:
    """Take one meal off the plan."""
    kitchen = Kitchen(call)
    meal = await async_planned_meal(call, kitchen)
    answer = await kitchen.async_change(
        kitchen.account_of(meal),
        [meal.calendar],
        "delete_mealplan",
        mealplan_id=meal.plan_id,
    )
    if answer is None:
        return None
    return Report().line(f"Removed {_worded(meal, call.turn.now.date())}.")


async def async_planned_meal(call: Call, kitchen: Kitchen) -> Meal:
    """Find the one planned meal that a call means, by its name, its day or both."""
    today, (dish, by_day) = call.turn.now.date(), call[DISH]
    if slot := by_day or call.get(WHEN):
        among = await _async_planned(kitchen, slot.day, slot.kind)
    else:
        among = await kitchen.async_plan(
            today - _SEARCHED_BACK, today + _SEARCHED_AHEAD
        )
    if by_day:
        found = [meal for meal in among if meal.kind == "dinner"] or among
    else:
        found = called(dish, among, _of)
        found = [meal for meal in found if meal.day >= today] or found
    if not found:
        known = (_worded(meal, today) for meal in among if slot or meal.day >= today)
        raise arguments.unknown("planned meal", dish, known)
    # Two entries that are alike in everything are one choice.
    choices = dict.fromkeys(_worded(meal, today) for meal in found)
    if len(choices) > 1:
        shown = inert("; ".join(choices), 400)
        raise ArgumentError(f"That could be: {shown}. Give both dish and when.")
    return found[0]


def only_recipe(given: str, found: Sequence[Recipe]) -> Recipe:
    """Give the one recipe found, or ask which."""
    if len(names := dict.fromkeys(map(_of, found))) > 1:
        shown = inert("; ".join(names), 400)
        raise CommandError(f"{inert(given, 60)!r} could be: {shown}. Ask which.")
    return found[0]


async def _async_planned(kitchen: Kitchen, day: date, kind: str | None) -> list[Meal]:
    return [m for m in await kitchen.async_plan(day, day) if kind in (None, m.kind)]


def _beside(report: Report, there: Sequence[Meal]) -> Report:
    if there:
        report.listing("Also planned then, and kept", map(_of, there))
    return report


def _of(dish: Meal | Recipe) -> str:
    return dish.name


def _worded(meal: Meal, today: date) -> str:
    return f"{day_name(meal.day, today)} {meal.kind} {meal.name}"
