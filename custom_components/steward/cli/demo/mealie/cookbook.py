"""The stand-in's recipes, in the shape that Mealie's API gives them."""

from typing import Any
from uuid import NAMESPACE_OID, uuid5

type Json = dict[str, Any]

# Name, description, minutes, tag, ingredients and steps.
_RECIPES = (
    (
        "Mushroom Risotto",
        "Creamy rice with chestnut mushrooms.",
        40,
        "Vegetarian",
        (
            "300 g risotto rice",
            "250 g chestnut mushrooms",
            "1 onion",
            "1 l vegetable stock",
            "50 g parmesan",
        ),
        (
            "Soften the onion, then brown the mushrooms.",
            "Add the rice, then the stock by the ladle.",
            "Stir in the parmesan and rest for two minutes.",
        ),
    ),
    (
        "Chicken Curry",
        "A mild curry with coconut milk.",
        45,
        "Family",
        (
            "600 g chicken thighs",
            "1 onion",
            "2 tbsp curry paste",
            "400 ml coconut milk",
            "300 g basmati rice",
        ),
        (
            "Fry the onion with the paste.",
            "Add the chicken and coconut milk; simmer for 25 minutes.",
            "Serve with the boiled rice.",
        ),
    ),
    (
        "Spaghetti Bolognese",
        "Slow-cooked beef and tomato sauce.",
        75,
        "Family",
        (
            "500 g minced beef",
            "400 g spaghetti",
            "800 g chopped tomatoes",
            "2 carrots",
            "1 onion",
        ),
        (
            "Brown the beef with the diced vegetables.",
            "Add the tomatoes and simmer for an hour.",
            "Toss with the boiled spaghetti.",
        ),
    ),
    (
        "Lentil Soup",
        "Red lentils with cumin and lemon.",
        30,
        "Vegetarian",
        (
            "250 g red lentils",
            "2 carrots",
            "1 tsp cumin",
            "1 l vegetable stock",
            "1 lemon",
        ),
        (
            "Simmer all but the lemon for 25 minutes.",
            "Blend, and season with lemon juice.",
        ),
    ),
    (
        "Baked Salmon",
        "Salmon on a tray of potatoes and beans.",
        35,
        "Quick",
        ("4 salmon fillets", "600 g new potatoes", "200 g green beans", "1 lemon"),
        (
            "Roast the potatoes at 200 °C for 20 minutes.",
            "Add the rest and roast for 12 more.",
        ),
    ),
    (
        "Chicken Fajitas",
        "Peppers and smoky chicken in tortillas.",
        25,
        "Quick",
        (
            "500 g chicken breast",
            "3 peppers",
            "8 tortillas",
            "2 tsp smoked paprika",
            "150 ml soured cream",
        ),
        (
            "Sear the sliced chicken and peppers with the paprika.",
            "Roll in warm tortillas.",
        ),
    ),
    (
        "Margherita Pizza",
        "Thin crust, tomato and mozzarella.",
        100,
        "Vegetarian",
        (
            "500 g bread flour",
            "7 g dried yeast",
            "200 g passata",
            "250 g mozzarella",
            "1 bunch of basil",
        ),
        (
            "Knead a dough with 320 ml of water and let it rise.",
            "Stretch, top and bake very hot.",
        ),
    ),
    (
        "Pancakes",
        "Thin pancakes for a slow morning.",
        20,
        "Breakfast",
        ("200 g plain flour", "3 eggs", "450 ml milk", "25 g butter"),
        ("Whisk a smooth batter.", "Fry in butter for a minute on each side."),
    ),
)


def stable_id(name: str) -> str:
    """Return an id that is the same on every run."""
    return str(uuid5(NAMESPACE_OID, name))


OWNERSHIP = {key: stable_id(key) for key in ("userId", "groupId", "householdId")}


def ingredient(text: str) -> Json:
    """Return an ingredient as Mealie keeps one that it has not parsed."""
    return {
        "referenceId": stable_id(text),
        "quantity": 0.0,
        "unit": None,
        "food": None,
        "title": None,
        "note": text,
        "display": text,
    }


def recipes() -> list[Json]:
    """Return every recipe in full."""
    return [
        {
            **OWNERSHIP,
            "id": stable_id(name),
            "name": name,
            "slug": name.lower().replace(" ", "-"),
            "description": description,
            "totalTime": f"{minutes} minutes",
            "recipeServings": 4.0,
            "recipeCategory": [],
            "tags": [{"id": stable_id(tag), "name": tag, "slug": tag.lower()}],
            "tools": [],
            "recipeIngredient": [ingredient(text) for text in ingredients],
            "recipeInstructions": [
                {
                    "id": stable_id(step),
                    "title": "",
                    "text": step,
                    "ingredientReferences": [],
                }
                for step in steps
            ],
        }
        for name, description, minutes, tag, ingredients, steps in _RECIPES
    ]


def summary(recipe: Json) -> Json:
    """Return a recipe as lists and meal plans show it."""
    details = ("recipeIngredient", "recipeInstructions")
    return {key: value for key, value in recipe.items() if key not in details}
