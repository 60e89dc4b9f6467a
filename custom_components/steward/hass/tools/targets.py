"""Turning a model's name, area and kind into slots that Home Assistant matches."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from homeassistant.components.intent import ONOFF_DEVICE_CLASSES
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ...const import DOMAIN
from ...core.home.model import Area, Floor, Home
from ...core.text import fold, label_key
from ..guard.commands import preferences
from ..turn import Turn

_DEVICE_CLASSES = frozenset(
    str(each) for classes in ONOFF_DEVICE_CLASSES for each in classes
)


def places_named[P: Area | Floor](places: Iterable[P], name: str) -> list[P]:
    """List the areas or floors with this name, alias or id."""
    key = label_key(name)
    return [
        place
        for place in places
        if name == _id_of(place) or key in map(label_key, (place.name, *place.aliases))
    ]


def _id_of(place: Area | Floor) -> str:
    return place.area_id if isinstance(place, Area) else place.floor_id


def as_target(turn: Turn, args: Mapping[str, Any]) -> dict[str, Any]:
    """Mend the slips that leave no doubt about which entities are meant."""
    home = turn.sight.home
    slots: dict[str, Any] = dict(args) | _kinds(home, args)
    if (
        (area := slots.get("area"))
        and "floor" not in slots
        and not places_named(home.areas.values(), area)
        and places_named(home.floors.values(), area)
    ):
        slots["floor"] = slots.pop("area")
    _respell(slots, "area", home.areas.values())
    _respell(slots, "floor", home.floors.values())
    if named := turn.sight.among(home.named(name := slots.get("name", ""))):
        spellings = [n for e in named for n in e.names if fold(n) == fold(name)]
        if spellings and name.casefold() not in map(str.casefold, spellings):
            slots["name"] = spellings[0]
        if len(named) == 1 and named[0].nameless:
            slots["name"] = named[0].entity_id
        # Models call a lock a "door", and a class adds nothing to a name and domain.
        classes = slots.get("device_class", ())
        if not any(entity.device_class in classes for entity in named) and (
            slots.get("domain") or _DEVICE_CLASSES.isdisjoint(classes)
        ):
            slots.pop("device_class", None)
    return {name: value for name, value in slots.items() if value != []}


def match_one(
    hass: HomeAssistant,
    turn: Turn,
    slots: Mapping[str, Any],
    domains: Collection[str],
    *,
    features: int | None = None,
    to_read: bool = False,
) -> str:
    """Give the id of the one entity that is meant, or raise `MatchFailedError`.

    Steward's own list holds personal lessons, so opting it in does not open it.
    """
    home = turn.sight.home
    wanted = intent.MatchTargetsConstraints(
        name=slots.get("name"),
        area_name=slots.get("area"),
        floor_name=slots.get("floor"),
        domains=domains,
        features=features,
        single_target=True,
    )
    nearby = (
        home.named(wanted.name)
        if wanted.name
        else [entity for domain in domains for entity in home.in_domain(domain)]
    )
    states = [
        state
        for entity in turn.sight.among(nearby)
        if (entity.exposed or (to_read and entity.integration != DOMAIN))
        and (state := hass.states.get(entity.entity_id))
    ]
    # Given no states, Home Assistant would search them all.
    result = intent.MatchTargetsResult(False)
    if states:
        result = intent.async_match_targets(hass, wanted, preferences(turn), states)
    if not result.is_match:
        raise intent.MatchFailedError(result, wanted)
    return result.states[0].entity_id


def _respell[P: Area | Floor](
    slots: dict[str, Any], key: str, places: Iterable[P]
) -> None:
    if key in slots and len(found := places_named(places, slots[key])) == 1:
        slots[key] = found[0].name


def _kinds(home: Home, args: Mapping[str, Any]) -> dict[str, list[str]]:
    """Put domains and device classes in the singular, and under their own keys."""

    def is_domain(word: str) -> bool:
        return bool(home.in_domain(word))

    def singular(given: str) -> str:
        word = fold(given).replace(" ", "_") or given
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        return next((f for f in forms if f in _DEVICE_CLASSES or is_domain(f)), word)

    domains, classes = (
        [singular(each) for each in args.get(key, ())]
        for key in ("domain", "device_class")
    )
    # Only whole lists move: adding to the other list would widen the command.
    if classes == domains or not (classes and domains):
        kinds = domains or classes
        were_classes = not domains and _DEVICE_CLASSES.issuperset(kinds)
        if all(map(is_domain, kinds)) and not were_classes:
            domains, classes = kinds, []
        elif _DEVICE_CLASSES.issuperset(kinds):
            domains, classes = [], kinds
    return {"domain": domains, "device_class": classes}
