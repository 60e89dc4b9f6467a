"""Mealie, as far as one speaker may see and change it.

Mealie's actions take no entity and check no permission, so each meal's calendar
stands for that meal: seeing it shows the meal and the recipes, and controlling it
changes the plan.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.entity_component import async_update_entity

from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ...hass.guard.guard import async_run
from ...hass.guard.step import Step
from ...hass.skills.kit import Call, CommandError

CALENDARS = "integration:mealie and domain:calendar"
MEALS = ("breakfast", "lunch", "dinner", "side", "dessert", "snack", "drink")
SEARCH_LIMIT = 25

_BRIEFING_SECONDS = 2.5
_COMMAND_SECONDS = 8


class NoAnswerError(CommandError):
    """Mealie is down, slow, or refuses Home Assistant."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """A recipe in one Mealie account."""

    account: str
    recipe_id: str
    name: str
    time: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Meal:
    """One entry of the plan: a recipe, or else a note."""

    plan_id: int
    calendar: Entity
    day: date
    kind: str
    name: str
    note: str | None
    recipe: Recipe | None


class Kitchen:
    """The Mealie accounts behind the calendars that a call may see."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._hass = call.steward.hass
        registry = er.async_get(self._hass)
        self._calendars: dict[tuple[str, str], Entity] = {}
        for calendar in call.pick(CALENDARS):
            entry = registry.async_get(calendar.entity_id)
            if entry and entry.config_entry_id and calendar.translation_key in MEALS:
                key = (entry.config_entry_id, calendar.translation_key)
                self._calendars[key] = calendar
        if not self._calendars:
            raise CommandError("No Mealie calendar is visible to this speaker.")
        self._accounts = list(dict.fromkeys(account for account, _ in self._calendars))

    @property
    def kinds(self) -> list[str]:
        """The meals that may be seen, in the order of the day."""
        return [k for k in MEALS if any(k == kind for _, kind in self._calendars)]

    def calendar(self, kind: str, account: str | None = None) -> tuple[str, Entity]:
        """Give the account and calendar in which to plan a meal."""
        found = [
            (its, calendar)
            for (its, meal), calendar in self._calendars.items()
            if meal == kind and account in (None, its)
        ]
        if not found:
            raise CommandError(f"No {kind} calendar is visible to this speaker.")
        return max(found, key=lambda each: self._call.turn.sight.controls(each[1]))

    def account_of(self, meal: Meal) -> str:
        """Give the account whose plan holds a meal."""
        return next(key[0] for key, c in self._calendars.items() if c == meal.calendar)

    async def async_plan(self, first: date, last: date) -> list[Meal]:
        """Read the visible meals of some days, in order."""
        answers = await self._async_ask_all(
            self._accounts, "get_mealplan", start_date=first, end_date=last
        )
        meals = [
            _meal(account, entry, calendar)
            for account, answer in answers
            for entry in answer["mealplan"]
            if (calendar := self._calendars.get((account, str(entry["entry_type"]))))
        ]
        if first <= self._call.turn.now.date() < last:
            for each in self._calendars.values():
                dishes = (meal.name for meal in meals if meal.calendar == each)
                self._call.note_subjects(each, dishes)
        return sorted(meals, key=lambda meal: (meal.day, MEALS.index(meal.kind)))

    async def async_search(
        self, words: str, account: str | None = None
    ) -> list[Recipe]:
        """Run Mealie's own search; no words list the first recipes."""
        answers = await self._async_ask_all(
            [account] if account else self._accounts,
            "get_recipes",
            result_limit=SEARCH_LIMIT,
            **({"search_terms": words} if words else {}),
        )
        # Households on one server share their recipes.
        found = {
            each["recipe_id"]: _recipe(its, each)
            for its, answer in answers
            for each in answer["recipes"]["items"]
        }
        return list(found.values())

    async def async_read(self, recipe: Recipe) -> dict[str, Any]:
        """Fetch a recipe with its ingredients and steps."""
        answer = await self._async_ask(
            recipe.account, "get_recipe", {"recipe_id": recipe.recipe_id}
        )
        return dict(answer["recipe"])

    async def async_change(
        self, account: str, calendars: Sequence[Entity], action: str, **data: object
    ) -> dict[str, Any] | None:
        """Change the plan in one request, if the guard allows every calendar.

        Gives Mealie's answer, or None if the guard said no.
        """
        call, answers = self._call, []
        calendars = list(dict.fromkeys(calendars))

        async def change(allowed: Sequence[Entity]) -> intent.IntentResponse:
            if len(allowed) == len(calendars):
                answers.append(await self._async_ask(account, action, data))
            return intent.IntentResponse(call.turn.language)

        step = Step(effect=Effect.ADJUST, targets=calendars, run=change)
        try:
            outcome = await async_run(self._hass, call.turn, step)
        except NoAnswerError as err:
            raise CommandError(
                "Cannot tell whether it was saved: Mealie did not answer. "
                "Look at the plan before trying again."
            ) from err
        if not answers:
            outcome.done.clear()
        call.record(outcome)
        if not answers:
            return None
        # Left alone, the calendar would show the old plan for up to an hour.
        call.steward.entry.async_create_background_task(
            self._hass,
            async_update_entity(self._hass, calendars[0].entity_id),
            "refresh the meal plan",
        )
        return answers[0]

    async def _async_ask_all(
        self, accounts: Sequence[str], action: str, **data: object
    ) -> list[tuple[str, dict[str, Any]]]:
        each = (self._async_ask(account, action, data) for account in accounts)
        return list(zip(accounts, await asyncio.gather(*each), strict=True))

    async def _async_ask(
        self, account: str, action: str, data: dict[str, object]
    ) -> dict[str, Any]:
        is_console = not self._call.values and action == "get_mealplan"
        try:
            async with asyncio.timeout(
                _BRIEFING_SECONDS if is_console else _COMMAND_SECONDS
            ):
                answer = await self._hass.services.async_call(
                    "mealie",
                    action,
                    {"config_entry_id": account, **data},
                    blocking=True,
                    context=self._call.turn.context,
                    return_response=action != "delete_mealplan",
                )
        except Exception as err:
            # The integration lets its client's own errors through, such as a
            # refused token, and that client is installed only where Mealie is.
            if isinstance(err, ServiceValidationError) and (
                err.translation_domain == "mealie"
            ):
                raise CommandError(f"Mealie refused it: {err}") from err
            raise NoAnswerError("Cannot tell: Mealie did not answer.") from err
        return dict(answer or {})


def dish_name(entry: dict[str, Any]) -> str:
    """Name what a plan entry serves."""
    return str((entry["recipe"] or {}).get("name") or entry["title"] or "No recipe")


def _recipe(account: str, found: dict[str, Any]) -> Recipe:
    return Recipe(
        account=account,
        recipe_id=found["recipe_id"],
        name=found["name"],
        time=found.get("total_time"),
    )


def _meal(account: str, entry: dict[str, Any], calendar: Entity) -> Meal:
    return Meal(
        plan_id=entry["mealplan_id"],
        calendar=calendar,
        day=entry["mealplan_date"],
        kind=str(entry["entry_type"]),
        name=dish_name(entry),
        note=entry["description"],
        recipe=_recipe(account, entry["recipe"]) if entry["recipe"] else None,
    )
