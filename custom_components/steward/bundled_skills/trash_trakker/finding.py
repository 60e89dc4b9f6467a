"""Which entities tell of collections, and which follow a bin."""

from functools import lru_cache
import re

from ...core.home.model import Entity, Home
from ...core.household.bin_names import is_about_waste
from ...core.text import label_key

LABEL = label_key("Trash Trakker")

_INTEGRATIONS = re.compile(
    r"waste|garbage|trash|afval|abfall|affald|avfall|renovasjon|recycle|bin_?(?:coll|day)"
    r"|^(?:twentemilieu|rova|ridwell)$"
)
_NAMED_DOMAINS = ("calendar", "device_tracker", "input_select")
_NAMED_CLASSES = ("date", "timestamp", "enum", "presence")
_PAST = re.compile(
    r"(?i)(?<![a-z])(?:last|previous|letzte|laatste|vorige|derni|[uú]ltim)"
)


def is_dedicated(entity: Entity) -> bool:
    """Tell whether an entity's integration or name says that it is about bins."""
    return _says_waste(entity.integration or "", entity.entity_id, *entity.names)


@lru_cache(maxsize=16_384)
def _says_waste(integration: str, *names: str) -> bool:
    return bool(_INTEGRATIONS.search(integration)) or any(map(is_about_waste, names))


def known_by_name(home: Home) -> list[Entity]:
    """List the entities whose name is enough to make them a bin's."""
    sensors = home.in_domain("sensor")
    return [
        *(each for domain in _NAMED_DOMAINS for each in home.in_domain(domain)),
        *(each for kind in _NAMED_CLASSES for each in home.of_class(kind)),
        *(e for e in sensors if e.integration == "template" and not e.device_class),
    ]


def bin_entities(home: Home) -> list[Entity]:
    """List what may tell of collections or of a bin, whoever may see it."""
    sensors = home.in_domain("sensor")
    waste = set(filter(_INTEGRATIONS.search, {e.integration or "" for e in sensors}))
    named = filter(is_dedicated, known_by_name(home))
    found = {
        each.entity_id: each
        for each in (
            *(each for each in sensors if each.integration in waste),
            *(each for each in named if not _in_robot(home, each)),
        )
        if each.domain == "calendar" or not _PAST.search(each.name)
    } | {each.entity_id: each for each in home.labelled(LABEL)}
    return [found[entity_id] for entity_id in sorted(found)]


def _in_robot(home: Home, entity: Entity) -> bool:
    # A vacuum or a litter box has a bin too.
    return any(e.domain == "vacuum" for e in home.on_device(entity.device_id or ""))
