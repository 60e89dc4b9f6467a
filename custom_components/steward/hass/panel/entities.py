"""Naming and searching entities, for the pickers and the lists."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import probatio

from ...core.home.describe import state_word
from ...core.home.model import UNREADABLE
from ...core.text import fold
from ..pacing import async_paced
from .command import PAGED, QUERY, Ask, Json, command, text

if TYPE_CHECKING:
    from ..runtime import Steward


def name_of(steward: Steward, entity_id: str) -> str:
    """Give the name by which Home Assistant shows an entity."""
    state = steward.hass.states.get(entity_id)
    return state.name if state else entity_id


def entity_data(steward: Steward, entity_id: str) -> Json:
    """Describe an entity, even one that is gone; `seen` is whether a model may."""
    home = steward.home
    data = {"entity_id": entity_id, "name": name_of(steward, entity_id)}
    entity, state = home.entities.get(entity_id), home.state(entity_id)
    if entity is None or state is None:
        return data | {"area": None, "state": "not found", "seen": False}
    area = home.area_of(entity)
    unit = entity.unit if state.state not in UNREADABLE else None
    return data | {
        "area": area.name if area else None,
        "state": " ".join(filter(None, (state_word(entity, state), unit))),
        "seen": home.is_offered(entity),
    }


async def async_matching(
    steward: Steward, entity_ids: Iterable[str], query: str
) -> list[str]:
    """Keep the entities whose names, id or room hold every word, best first."""
    home, wanted = steward.home, fold(query)
    words = wanted.split()
    found = []
    async for entity_id in async_paced(list(entity_ids)):
        name = fold(name_of(steward, entity_id))
        if not all(word in name for word in words):
            entity = home.entities.get(entity_id)
            area = home.area_of(entity) if entity else None
            others = (*(entity.names if entity else ()), area.name if area else "")
            about = f"{name} {fold(' '.join((entity_id, *others)))}"
            if not all(word in about for word in words):
                continue
        found.append((not name.startswith(wanted), wanted not in name, name, entity_id))
    return [each[-1] for each in sorted(found)]


@command(
    "entities",
    QUERY,
    PAGED,
    {
        probatio.Optional("seen_only", default=False): bool,
        probatio.Optional("domains", default=list): probatio.All(
            probatio.Length(max=50), [text(64)]
        ),
    },
)
async def _search(ask: Ask) -> Json:
    steward, domains = ask.steward, set(ask["domains"])
    await steward.mirror.async_settle()
    candidates = [
        entity.entity_id
        async for entity in async_paced(list(steward.home.entities.values()))
        if (not domains or entity.domain in domains)
        and (not ask["seen_only"] or steward.home.is_offered(entity))
    ]
    found = await async_matching(steward, candidates, ask["query"])
    return ask.page(found, lambda entity_id: entity_data(steward, entity_id))


COMMANDS = (_search,)
