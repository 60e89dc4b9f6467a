"""A loopback server for the part of Mealie's API that Home Assistant calls."""

from datetime import date, timedelta
from itertools import count
import secrets
from typing import Self
from uuid import uuid4

from aiohttp import web
from aiohttp.typedefs import Handler
from homeassistant.util import dt as dt_util

from ..process import LOOPBACK
from . import cookbook
from .cookbook import OWNERSHIP, Json

_LIST = {"id": cookbook.stable_id("Groceries"), "name": "Groceries"}
_MEALS = ("breakfast", "lunch", "dinner", "side", "snack", "drink", "dessert")
_WEEK = (
    (0, "lunch", "lentil-soup"),
    (0, "dinner", "mushroom-risotto"),
    (1, "dinner", "chicken-curry"),
    (3, "dinner", "baked-salmon"),
    (5, "breakfast", "pancakes"),
    (5, "dinner", "margherita-pizza"),
)


class MealieStandIn:
    """Recipes, a week's meal plan with gaps, and a shopping list, held in memory.

    Use it with `async with`; `url` and `token` are then what Home Assistant needs.
    """

    def __init__(self, today: date | None = None) -> None:
        self.url = ""
        self.token = secrets.token_hex(16)
        self.recipes = cookbook.recipes()
        self.plans: dict[int, Json] = {}
        self.items: dict[str, Json] = {}
        self._plan_ids = count(1)
        self._runner = web.AppRunner(self._application(), access_log=None)
        self.plan_week(today or dt_util.now().date())
        for note in ("Milk", "Coffee beans", "Dishwasher tablets"):
            self._save_item(str(uuid4()), {"note": note, "shoppingListId": _LIST["id"]})

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0).start()
        self.url = f"http://{LOOPBACK}:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Stop answering."""
        await self._runner.cleanup()

    def plan_week(self, today: date) -> None:
        """Replace the meal plan with the week that starts on that day."""
        self.plans.clear()
        for days, meal, slug in _WEEK:
            day = (today + timedelta(days)).isoformat()
            self._save_plan({"date": day, "entryType": meal, "recipeId": slug})
        day = (today + timedelta(4)).isoformat()
        self._save_plan({"date": day, "entryType": "dinner", "title": "Leftovers"})

    def _application(self) -> web.Application:
        @web.middleware
        async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
            if request.headers.get("Authorization") != f"Bearer {self.token}":
                raise web.HTTPUnauthorized
            try:
                return await handler(request)
            except (KeyError, TypeError, ValueError) as err:
                raise web.HTTPUnprocessableEntity from err

        plans, items = "/api/households/mealplans", "/api/households/shopping/items"
        user = {
            "id": OWNERSHIP["userId"],
            "username": "alex",
            "email": "alex@example.com",
            "fullName": "Alex",
        }
        statistics = {
            "totalRecipes": len(self.recipes),
            "totalUsers": 1,
            "totalCategories": 0,
            "totalTags": len({tag["id"] for r in self.recipes for tag in r["tags"]}),
            "totalTools": 0,
        }
        app = web.Application(middlewares=[check])
        app.add_routes(
            [
                web.get("/api/app/about", _always({"version": "v3.2.0"})),
                web.get("/api/users/self", _always(user)),
                web.get("/api/households/statistics", _always(statistics)),
                web.get("/api/households/shopping/lists", _always({"items": [_LIST]})),
                web.get("/api/recipes", self._search_recipes),
                web.get("/api/recipes/{key}", self._get_recipe),
                web.post("/api/parser/ingredient", _parse_ingredient),
                web.get(plans, self._list_plans),
                web.post(plans, self._add_plan),
                web.post(plans + "/random", self._add_random_plan),
                web.route("*", plans + r"/{id:\d+}", self._one_plan),
                web.get(items, self._list_items),
                web.post(items, self._add_item),
                web.route("*", items + "/{id}", self._one_item),
            ]
        )
        return app

    def _recipe(self, key: str) -> Json:
        for recipe in self.recipes:
            if key in (recipe["id"], recipe["slug"]):
                return recipe
        raise web.HTTPNotFound

    async def _search_recipes(self, request: web.Request) -> web.Response:
        """Match any word in a name, description or ingredient; names come first."""
        words = request.query.get("search", "").casefold().split()

        def hits(*texts: str) -> int:
            return sum(word in " ".join(texts).casefold() for word in words)

        found = [
            cookbook.summary(r)
            for r in sorted(self.recipes, key=lambda r: -hits(r["name"]))
            if not words
            or hits(
                r["name"], r["description"], *(i["note"] for i in r["recipeIngredient"])
            )
        ]
        limit = int(request.query.get("perPage", 50))
        return web.json_response({"items": found if limit < 0 else found[:limit]})

    async def _get_recipe(self, request: web.Request) -> web.Response:
        return web.json_response(self._recipe(request.match_info["key"]))

    def _save_plan(self, body: Json, plan_id: int | None = None) -> Json:
        key = body.get("recipeId")
        if body["entryType"] not in _MEALS or not (key or body.get("title")):
            raise web.HTTPUnprocessableEntity
        recipe = cookbook.summary(self._recipe(key)) if key else None
        plan_id = plan_id or next(self._plan_ids)
        self.plans[plan_id] = {
            **OWNERSHIP,
            "id": plan_id,
            "date": date.fromisoformat(body["date"]).isoformat(),
            "entryType": body["entryType"],
            "title": body.get("title", ""),
            "text": body.get("text", ""),
            "recipeId": recipe and recipe["id"],
            "recipe": recipe,
        }
        return self.plans[plan_id]

    async def _list_plans(self, request: web.Request) -> web.Response:
        first = request.query.get("start_date", date.min.isoformat())
        last = request.query.get("end_date", date.max.isoformat())
        plans = [plan for plan in self.plans.values() if first <= plan["date"] <= last]
        return web.json_response(
            {"items": sorted(plans, key=lambda plan: plan["date"])}
        )

    async def _add_plan(self, request: web.Request) -> web.Response:
        return web.json_response(self._save_plan(await request.json()), status=201)

    async def _add_random_plan(self, request: web.Request) -> web.Response:
        body = await request.json() | {"recipeId": secrets.choice(self.recipes)["id"]}
        return web.json_response(self._save_plan(body))

    async def _one_plan(self, request: web.Request) -> web.Response:
        if (plan_id := int(request.match_info["id"])) not in self.plans:
            raise web.HTTPNotFound
        if request.method == "PUT":
            self._save_plan(await request.json(), plan_id)
        if request.method == "DELETE":
            return web.json_response(self.plans.pop(plan_id))
        return web.json_response(self.plans[plan_id])

    def _save_item(self, item_id: str, body: Json) -> Json:
        blank = {
            "note": "",
            "checked": False,
            "quantity": 0.0,
            "position": len(self.items),
        }
        item = self.items.get(item_id, blank) | body | {"id": item_id}
        if item["shoppingListId"] != _LIST["id"]:
            raise web.HTTPNotFound
        amount = f"{item['quantity']:g} " if item["quantity"] else ""
        self.items[item_id] = item | {"display": amount + item["note"]}
        return self.items[item_id]

    async def _list_items(self, request: web.Request) -> web.Response:
        wanted = request.query.get("queryFilter", "").removeprefix("shoppingListId=")
        items = [i for i in self.items.values() if wanted in ("", i["shoppingListId"])]
        return web.json_response({"items": sorted(items, key=lambda i: i["position"])})

    async def _add_item(self, request: web.Request) -> web.Response:
        item = self._save_item(str(uuid4()), await request.json())
        return web.json_response({"createdItems": [item]}, status=201)

    async def _one_item(self, request: web.Request) -> web.Response:
        if (item_id := request.match_info["id"]) not in self.items:
            raise web.HTTPNotFound
        if request.method == "PUT":
            item = self._save_item(item_id, await request.json())
            return web.json_response({"updatedItems": [item]})
        if request.method == "DELETE":
            return web.json_response(self.items.pop(item_id))
        return web.json_response(self.items[item_id])


def _always(body: Json) -> Handler:
    async def answer(_: web.Request) -> web.Response:
        return web.json_response(body)

    return answer


async def _parse_ingredient(request: web.Request) -> web.Response:
    """Answer as Mealie does when it knows no food by that name."""
    text = (await request.json())["ingredient"]
    return web.json_response(
        {
            "input": text,
            "confidence": {"average": 0},
            "ingredient": cookbook.ingredient(text),
        }
    )
