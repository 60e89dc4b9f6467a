"""What an entity can do, and what its names say that it is."""

from __future__ import annotations

from collections.abc import Iterable
import re
from typing import TYPE_CHECKING, Any

from ..core.home.model import Entity, Home

if TYPE_CHECKING:
    from ..hass.runtime import Steward


def attribute(home: Home, entity: Entity, name: str) -> Any:
    """Give an attribute, or None; abilities are reported even while unreachable."""
    state = home.state(entity.entity_id)
    return state.attributes.get(name) if state else None


def supports(home: Home, entity: Entity, feature: int) -> bool:
    """Tell whether an entity reports one of its domain's features."""
    return bool((attribute(home, entity, "supported_features") or 0) & feature)


def siblings(home: Home, entities: Iterable[Entity]) -> list[Entity]:
    """List everything on these entities' devices, whoever may see it."""
    devices = {entity.device_id for entity in entities if entity.device_id}
    found = (each for device in devices for each in home.on_device(device))
    return sorted(found, key=lambda each: each.entity_id)


class NameWords:
    """Words that tell apart what no device class does, such as a water softener.

    A word matches at the start of a word, or anywhere if it opens with `*`.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._pattern = re.compile(
            "|".join(
                re.escape(word[1:]) if word[0] == "*" else rf"\b{re.escape(word)}"
                for word in words
            )
        )

    @classmethod
    async def async_load(cls, steward: Steward, key: str) -> NameWords:
        """Take a list in the home's language, and in English for ids and keys."""
        languages = {"en", steward.hass.config.language}
        books = [await steward.async_phrasebook(each) for each in languages]
        return cls(word for book in books for word in book.words[key])

    def describe(self, entity: Entity) -> bool:
        """Tell whether the entity's names, id or translation key hold a word."""
        names = (entity.entity_id, entity.translation_key or "", *entity.names)
        return bool(self._pattern.search(" ".join(names).lower().replace("_", " ")))
