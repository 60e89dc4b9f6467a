import asyncio

from aiohttp import web
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.steward.cli.demo.home.build import async_build_home
from custom_components.steward.cli.demo.mealie.server import MealieStandIn
from tests.support.household import at, lines
from tests.support.skills import run


class Moody(MealieStandIn):
    """A Mealie that awaits `trouble(request)` before each answer."""

    trouble = None

    def _application(self):
        @web.middleware
        async def disturb(request, handler):
            if self.trouble:
                await self.trouble(request)
            return await handler(request)

        app = super()._application()
        app.middlewares.append(disturb)
        return app


@pytest.fixture(autouse=True)
async def mealie(hass, clock):
    clock.set(at(1, 5))
    async with Moody() as server:
        yield await async_build_home(hass, history=False, mealie=server)


def planned(mealie):
    return sorted(
        (int(p["date"][-2:]), p["entryType"], p["title"] or p["recipe"]["name"])
        for p in mealie.plans.values()
    )


async def test_plain_question_takes_one_model_call(model, steward, ask):
    await ask("what's for dinner?")

    assert len(model.requests) == 1
    for line in (
        "Today: lunch Lentil Soup; dinner Mushroom Risotto",
        "Tomorrow: dinner Chicken Curry",
        "Fri 5 Mar dinner Leftovers",
        "Empty days: Wed 3 Mar; Sun 7 Mar",
    ):
        assert line in model.last.user


async def test_model_plans_a_meal_for_an_ordinary_user(
    home, mealie, model, steward, ask
):
    model.call("run", command="~MEALIE~", args="plan when=wednesday dish=bolognese")

    await ask("put bolognese on the meal plan for Wednesday", user=await home.user())

    assert (3, "dinner", "Spaghetti Bolognese") in planned(mealie)
    assert "Planned: Wed 3 Mar dinner Spaghetti Bolognese" in str(
        model.last.tool_results
    )


async def test_search_and_read(hass, steward_alone):
    assert "Chicken Curry (45" in (await lines(hass, "MEALIE", "search coconut"))[0]
    assert await lines(hass, "MEALIE", "search durian") == ["Recipes: none"]
    recipe = await lines(hass, "MEALIE", "recipe risotto")
    assert recipe[1].startswith("Ingredients: 300 g risotto rice; 250 g chestnut")
    assert recipe[2] == "1. Soften the onion, then brown the mushrooms."
    assert await lines(hass, "MEALIE", "recipe tonight") == recipe
    assert (await lines(hass, "MEALIE", "recipe risotto step=3"))[1:] == recipe[4:]


async def test_plan_keeps_what_is_there_and_adds_nothing_twice(
    hass, mealie, steward_alone
):
    before = planned(mealie)

    note = await lines(hass, "MEALIE", "plan tomorrow Eating out")
    again = await lines(hass, "MEALIE", "plan tomorrow eating out")
    await run(hass, "MEALIE", "plan sunday lunch random")

    assert note[-1] == "Also planned then, and kept: Chicken Curry"
    assert again == ["Already planned: tomorrow dinner Eating out."]
    added = [meal for meal in planned(mealie) if meal not in before]
    assert [meal[:2] for meal in added] == [(2, "dinner"), (7, "lunch")]
    assert len(planned(mealie)) == len(before) + 2


async def test_move_and_remove(hass, mealie, steward_alone):
    await run(hass, "MEALIE", "move to=wednesday dish=risotto")
    await run(
        hass, "MEALIE", {"action": "move", "to": "sunday lunch", "dish": "friday"}
    )
    await run(hass, "MEALIE", "remove saturday breakfast")

    assert planned(mealie) == [
        (1, "lunch", "Lentil Soup"),
        (2, "dinner", "Chicken Curry"),
        (3, "dinner", "Mushroom Risotto"),
        (4, "dinner", "Baked Salmon"),
        (6, "dinner", "Margherita Pizza"),
        (7, "lunch", "Leftovers"),
    ]


async def test_doubtful_meal_is_not_removed(hass, mealie, steward_alone):
    await run(hass, "MEALIE", "plan sunday curry")

    with pytest.raises(ServiceValidationError, match="could be: tomorrow dinner"):
        await run(hass, "MEALIE", "remove curry")
    await run(hass, "MEALIE", "remove dish=curry when=tomorrow")

    assert [day for day, _, name in planned(mealie) if "Curry" in name] == [7]


async def test_failed_move_loses_nothing(hass, mealie, steward_alone):
    async def refuse_writes(request):
        if request.method != "GET":
            raise web.HTTPInternalServerError

    before, mealie.trouble = planned(mealie), refuse_writes

    with pytest.raises(
        ServiceValidationError, match="Cannot tell whether it was saved"
    ):
        await run(hass, "MEALIE", "move wednesday risotto")

    assert planned(mealie) == before


async def test_shopping_resumes_after_a_failure_with_nothing_twice(
    hass, mealie, steward_alone
):
    async def fill_up(request):
        if request.method == "POST" and len(mealie.items) == 5:
            raise web.HTTPInternalServerError

    mealie.trouble = fill_up
    first = await lines(hass, "MEALIE", "shop risotto")
    mealie.trouble = None
    await run(hass, "MEALIE", "shop risotto")
    third = await lines(hass, "MEALIE", "shop risotto")

    assert first[0].startswith("NOT added, as the list did not answer: 1 onion")
    assert third[0].endswith("none")
    assert [item["note"] for item in mealie.items.values()][3:] == [
        "300 g risotto rice",
        "250 g chestnut mushrooms",
        "1 onion",
        "1 l vegetable stock",
        "50 g parmesan",
    ]


async def test_hidden_meal_is_neither_shown_nor_changed(
    hass, home, mealie, steward_alone
):
    home.expose("calendar.mealie_lunch", False)
    before = planned(mealie)

    assert "Lentil" not in str(await run(hass, "MEALIE"))
    for args in ("remove lentil", "plan sunday lunch curry", "move today lunch curry"):
        with pytest.raises(ServiceValidationError) as refusal:
            await run(hass, "MEALIE", args)
        assert "Lentil Soup" not in str(refusal.value)
    assert planned(mealie) == before


async def test_user_needs_control_of_both_meals(hass, home, mealie, steward_alone):
    user = await home.user(
        entities={"calendar.mealie_dinner": "read", "calendar.mealie_lunch": "control"}
    )
    before = planned(mealie)

    for args in (
        "remove risotto",
        "move sunday lunch risotto",
        "move sunday dinner soup",
    ):
        result = await run(hass, "MEALIE", args, user=user)
        assert "not_done" in result
        assert "done" not in result
    assert planned(mealie) == before


async def test_user_who_sees_no_meal_gets_no_recipe(hass, home, steward_alone):
    user = await home.user(entities={"calendar.family": "read"})

    with pytest.raises(ServiceValidationError, match="No Mealie calendar"):
        await run(hass, "MEALIE", "search rice", user=user)


@pytest.mark.parametrize("how", ["down", "token", "slow"])
async def test_mealie_that_does_not_answer(hass, clock, mealie, steward_alone, how):
    release = asyncio.Event()

    async def dawdle(_):
        hass.async_create_background_task(clock.advance(2.6), "time passes")
        await release.wait()

    if how == "down":
        await mealie.close()
    elif how == "token":
        mealie.token = "another"
    else:
        mealie.trouble = dawdle

    shown = await lines(hass, "MEALIE")
    release.set()

    assert shown == ["Cannot tell: Mealie did not answer."]
