"""Reading to-do lists, and telling a shopping list from a list of tasks."""

import re

from homeassistant.components.todo import DATA_COMPONENT, TodoItem, TodoItemStatus
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..core.home.model import Entity
from ..core.text import fold

LISTS = f"domain:todo and not integration:{DOMAIN}"

_SHOPPING_INTEGRATIONS = frozenset(
    {
        "any_list",
        "bring",
        "cookidoo",
        "kitchenowl",
        "mealie",
        "ourgroceries",
        "picnic",
        "shopping_list",
    }
)
# A list is named in whatever language its owner likes, not the assistant's.
_SHOPPING_NAME = re.compile(
    r"shopping|grocer|supermar[kc]|\bto buy\b|einkauf|boodschap|\bcompras?\b"
    r"|\bde courses\b|^courses$|epicerie|\bspesa\b|zakup|nakup|inkop|indkøb|handleliste"
    r"|ostos|покуп|购物|購物|買い物|장보기"
)


def is_shopping(entity: Entity) -> bool:
    """Tell whether a list holds things to buy."""
    return (
        entity.integration in _SHOPPING_INTEGRATIONS
        or entity.translation_key == "shop"
        or any(_SHOPPING_NAME.search(fold(name)) for name in entity.names)
    )


def open_items(hass: HomeAssistant, entity: Entity) -> list[TodoItem] | None:
    """Give what is not ticked off a list, or None if the list cannot be read."""
    component = hass.data.get(DATA_COMPONENT)
    found = component.get_entity(entity.entity_id) if component else None
    if found is None or not found.available or (items := found.todo_items) is None:
        return None
    return [e for e in items if e.summary and e.status != TodoItemStatus.COMPLETED]
