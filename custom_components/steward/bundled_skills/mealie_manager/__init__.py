"""Mealie Manager: the meal plan, recipes and their ingredients."""

from collections.abc import Iterable, Sequence

from ...core.home.model import Entity
from ...core.skills.report import Report
from ...hass.skills.kit import Call, Command, SkillCode
from ..calendars import next_event
from . import plan, recipes
from .plan import DAYS, DISH, FROM, TO, WHEN
from .recipes import LIST, STEP, WORDS


class MealieManager(SkillCode):
    """The console and commands of `~MEALIE~`."""

    subject_domains = ("calendar",)

    def subjects(self, entity: Entity) -> Iterable[str]:
        """Name the next dish; the others are noted whenever the plan is read."""
        ours = entity.integration == "mealie"
        return next_event(self.steward.home, entity) if ours else ()

    async def async_console(self, call: Call) -> Report:
        """Give the coming week's meals and its empty days."""
        return await plan.async_show(call)

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        which = (DISH, WHEN.optional())
        return (
            Command(
                "show",
                "the plan from a day",
                plan.async_show,
                (FROM.optional(), DAYS),
                default=True,
            ),
            Command("search", "find recipes", recipes.async_search, (WORDS,)),
            Command("recipe", "read a recipe", recipes.async_read, (DISH, STEP)),
            Command("plan", "plan a meal", plan.async_add, (WHEN, DISH), acts=True),
            Command("move", "move a meal", plan.async_move, (TO, *which), acts=True),
            Command("remove", "unplan a meal", plan.async_remove, which, acts=True),
            Command(
                "shop",
                "add a recipe's ingredients to the shopping list",
                recipes.async_shop,
                (DISH, LIST),
                acts=True,
            ),
        )
