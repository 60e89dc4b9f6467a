"""Searching and reading recipes, and shopping for them."""

from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ...core.home.model import Entity
from ...core.household.naming import called
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError
from ...core.skills.report import Report, figure
from ...core.text import fold, inert
from ...hass.skills.kit import Call, CommandError
from ..todo_lists import LISTS, is_shopping, open_items
from .kitchen import SEARCH_LIMIT, Kitchen
from .plan import DISH, async_planned_meal, only_recipe

WORDS = arguments.text("words").optional()
STEP = Arg("step", arguments.number("step", 1, 200).read, required=False)
LIST = arguments.entity("list", LISTS).optional()


async def async_search(call: Call) -> Report:
    """List the recipes that Mealie finds by name, description or ingredient."""
    found = await Kitchen(call).async_search(call.get(WORDS) or "")
    report = Report().listing(
        "Recipes", (f"{r.name} ({r.time})" if r.time else r.name for r in found)
    )
    if len(found) >= SEARCH_LIMIT:
        report.line("(partial: there may be more; search with more words)")
    return report


async def async_read(call: Call) -> Report:
    """Give a recipe's ingredients and steps; a long one is read on from a step."""
    recipe = await _async_recipe(call)
    steps = [each["text"] for each in recipe["instructions"] if each["text"]]
    servings = recipe.get("recipe_servings")
    about = (
        f"serves {servings:g}" if servings else recipe.get("recipe_yield"),
        recipe.get("total_time"),
        f"{len(steps)} steps",
    )
    report = Report().line(f"{recipe['name']}: {', '.join(filter(None, about))}")
    if (start := call.get(STEP)) is None:
        # A line is kept before a list is, and no cook wants half the ingredients.
        report.line(f"Ingredients: {'; '.join(_ingredients(recipe)) or 'none'}")
    for number, text in enumerate(steps, 1):
        if number >= (start or 1):
            report.line(f"{number}. {text}")
    return report


async def async_shop(call: Call) -> Report | None:
    """Put a recipe's ingredients on a shopping list, but none twice."""
    target = call.get(LIST) or _shopping_list(call)
    recipe = await _async_recipe(call)
    if (items := open_items(call.steward.hass, target)) is None:
        raise CommandError(f"{inert(target.name, 60)} is unreachable.")
    listed = {fold(each.summary or "") for each in items}
    wanted = _ingredients(recipe)
    missing = [each for each in wanted if fold(each) not in listed]
    added: list[str] = []
    for ingredient in missing:
        try:
            outcome = await call.async_act(
                "todo.add_item", [target], {"item": ingredient}
            )
        except HomeAssistantError:
            break
        if not outcome.done:
            return None
        added.append(ingredient)
    report = Report()
    if failed := missing[len(added) :]:
        report.listing("NOT added, as the list did not answer", failed)
    report.listing(f"Added to {target.name} for {recipe['name']}", added)
    if already := [each for each in wanted if fold(each) in listed]:
        report.listing("Already on it, not added again", already)
    return report


def _shopping_list(call: Call) -> Entity:
    lists = [each for each in call.pick(LISTS) if is_shopping(each)]
    lists = [each for each in lists if call.turn.sight.controls(each)] or lists
    lists = (
        [each for each in lists if call.skill.label in each.labels]
        or [each for each in lists if each.integration == "mealie"]
        or lists
    )
    if len(lists) != 1:
        names = inert(", ".join(e.name for e in lists or call.pick(LISTS)), 300)
        raise ArgumentError(f"Say which list. Known: {names or 'none'}.")
    return lists[0]


async def _async_recipe(call: Call) -> dict[str, Any]:
    kitchen, (dish, by_day) = Kitchen(call), call[DISH]
    if by_day:
        meal = await async_planned_meal(call, kitchen)
        if meal.recipe is None:
            note = inert(
                f"{meal.name} is a note with no recipe. {meal.note or ''}", 400
            )
            raise CommandError(note)
        return await kitchen.async_read(meal.recipe)
    found = await kitchen.async_search(dish)
    if not (named := called(dish, found, lambda recipe: recipe.name)):
        raise arguments.unknown("recipe", dish, (recipe.name for recipe in found))
    return await kitchen.async_read(only_recipe(dish, named))


def _ingredients(recipe: dict[str, Any]) -> list[str]:
    return [text for each in recipe["ingredients"] if (text := _ingredient(each))]


def _ingredient(each: dict[str, Any]) -> str:
    if shown := each.get("display"):
        return str(shown).strip()
    parts = (
        each["quantity"] and figure(each["quantity"]),
        *((each.get(key) or {}).get("name") for key in ("unit", "food")),
        each["note"],
    )
    return " ".join(filter(None, parts))
