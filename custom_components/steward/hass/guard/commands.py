"""An intent and its slots, resolved to the entities that it would reach."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature as Media
from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
import probatio

from ...core.home.model import Entity
from ..turn import Turn


@dataclass(frozen=True, slots=True, kw_only=True)
class Command:
    """Something that Assist can do.

    `targets` is None where it reaches no entity that the guard can know: a timer,
    the date, the owner's own intent. `unseen` counts the entities that a question
    is about and the speaker's model may not see. `spoken` and `response_key`
    pick Home Assistant's reply.
    """

    intent_type: str
    slots: Mapping[str, Any]
    targets: tuple[Entity, ...] | None = None
    wide: bool = False
    unseen: int = 0
    spoken: Mapping[str, Any] = field(default_factory=dict)
    response_key: str | None = None


@dataclass(frozen=True, slots=True)
class _Needs:
    """What a handler that matches by itself asks of its targets."""

    domain: str
    features: int | tuple[int, ...] | None = None
    single: bool = False


CLEAN_AREA = "HassVacuumCleanArea"
RELATIVE_VOLUME = "HassSetVolumeRelative"
QUESTIONS = frozenset(
    {intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE, "HassGetWeather"}
)
_NEEDS = {
    "HassClimateSetTemperature": _Needs(
        "climate", ClimateEntityFeature.TARGET_TEMPERATURE, single=True
    ),
    "HassClimateSetFanMode": _Needs("climate", ClimateEntityFeature.FAN_MODE, True),
    "HassHumidifierSetpoint": _Needs("humidifier", single=True),
    "HassHumidifierMode": _Needs("humidifier", single=True),
    "HassListAddItem": _Needs("todo", single=True),
    "HassListCompleteItem": _Needs("todo", single=True),
    "HassListRemoveItem": _Needs("todo", single=True),
    "HassMediaSearchAndPlay": _Needs(
        "media_player", Media.SEARCH_MEDIA | Media.PLAY_MEDIA, single=True
    ),
    RELATIVE_VOLUME: _Needs("media_player", (Media.VOLUME_STEP, Media.VOLUME_SET)),
    CLEAN_AREA: _Needs("vacuum", VacuumEntityFeature.CLEAN_AREA),
}
# What "turn on the kitchen" can mean. A button or script there may do anything.
_SWITCHED_BY_AREA = frozenset(
    {
        *("climate", "cover", "fan", "group", "humidifier", "input_boolean", "light"),
        *("lock", "media_player", "remote", "switch", "valve", "water_heater"),
    }
)


def handler_of(hass: HomeAssistant, intent_type: str) -> intent.IntentHandler:
    """Give the handler that Home Assistant has for an intent."""
    if handler := hass.data[intent.DATA_KEY].get(intent_type):
        return handler
    raise intent.UnknownIntent(f"Nothing in this home handles {intent_type}")


def as_slots(values: Mapping[str, Any]) -> dict[str, Any]:
    """Wrap plain values as intent handlers expect them."""
    return {name: {"value": value} for name, value in values.items()}


def resolve(
    hass: HomeAssistant, turn: Turn, intent_type: str, slots: Mapping[str, Any]
) -> Command:
    """Find an intent's targets as its handler would, among what the speaker may see.

    Raises an `IntentError` if the slots are wrong or nothing matches.
    """
    handler = handler_of(hass, intent_type)
    slots = {k: v for k, v in slots.items() if not intent.is_blank_slot_value(v)}
    try:
        handler.async_validate_slots(as_slots(slots))
    except probatio.Invalid as err:
        raise intent.InvalidSlotInfo(str(err)) from err
    if intent_type.startswith("HassShoppingList"):
        # These name no list, so they would pass exposure and permissions unseen.
        lists = turn.sight.home.in_domain("todo")
        own = tuple(e for e in lists if e.integration == "shopping_list" and e.exposed)
        if not turn.sight.among(own):
            raise intent.IntentHandleError("The shopping list is not exposed")
        return Command(intent_type=intent_type, slots=slots, targets=own)
    if (wanted := _constraints(handler, slots)) is None:
        return Command(intent_type=intent_type, slots=slots)
    if not wanted.has_constraints:
        raise intent.IntentHandleError("Give a name, an area, a floor or a domain")

    is_question = intent_type in QUESTIONS
    nearby = _candidates(hass, turn, wanted)
    if not (is_question or wanted.name or wanted.domains):
        nearby = [entity for entity in nearby if entity.domain in _SWITCHED_BY_AREA]
    seen = [e for e in turn.sight.among(nearby) if is_question or e.exposed]
    result = _match(hass, turn, wanted, seen)
    if intent_type == RELATIVE_VOLUME and len(result.states) > 1:
        result.states = [state for state in result.states if state.state == "playing"]
    if not (result.is_match and result.states):
        raise intent.MatchFailedError(result, wanted)
    unseen = 0
    if is_question and not wanted.name:
        hidden = [e for e in nearby if not e.category and not turn.sight.sees(e)]
        unseen = len(_match(hass, turn, wanted, hidden).states)
    return Command(
        intent_type=intent_type,
        slots=slots,
        targets=tuple(turn.sight.home.entities[s.entity_id] for s in result.states),
        wide=not wanted.name,
        unseen=unseen,
    )


def preferences(turn: Turn) -> intent.MatchTargetsPreferences:
    """Prefer the speaker's room and floor where a name is not enough."""
    area = turn.sight.home.areas.get(turn.area_id or "")
    return intent.MatchTargetsPreferences(turn.area_id, area.floor_id if area else None)


def _constraints(
    handler: intent.IntentHandler, slots: Mapping[str, Any]
) -> intent.MatchTargetsConstraints | None:
    name = slots.get("name")
    wanted = intent.MatchTargetsConstraints(
        name=None if name in (None, "all") else str(name),
        area_name=str(slots.get("area", "")) or None,
        floor_name=str(slots.get("floor", "")) or None,
        domains=set(map(str, cv.ensure_list(slots.get("domain")))) or None,
        device_classes=set(map(str, cv.ensure_list(slots.get("device_class")))) or None,
    )
    if isinstance(handler, intent.DynamicServiceIntentHandler):
        wanted.domains = wanted.domains or handler.required_domains or handler.platforms
        wanted.features = handler.required_features
        wanted.states = handler.required_states
        return wanted
    # The owner may have put a script of their own behind a built-in name.
    if type(handler).__module__.endswith(".intent_script"):
        return None
    if handler.intent_type == intent.INTENT_GET_STATE:
        return wanted
    if (needs := _NEEDS.get(handler.intent_type)) is None:
        return None
    wanted.domains, wanted.features = {needs.domain}, needs.features
    wanted.single_target = needs.single
    if handler.intent_type == CLEAN_AREA:
        wanted.area_name = None
    return wanted


def _candidates(
    hass: HomeAssistant, turn: Turn, wanted: intent.MatchTargetsConstraints
) -> Collection[Entity]:
    """Narrow the search through the mirror, so that it does not grow with the home."""
    home = turn.sight.home
    groups: Iterable[Collection[Entity]]
    if wanted.name:
        return home.named(wanted.name)
    if wanted.area_name:
        areas = intent.find_areas(wanted.area_name, ar.async_get(hass))
        groups = (home.in_area(area.id) for area in areas)
    elif wanted.floor_name:
        floors = intent.find_floors(wanted.floor_name, fr.async_get(hass))
        floor_ids = {floor.floor_id for floor in floors}
        groups = (
            home.in_area(a.area_id)
            for a in home.areas.values()
            if a.floor_id in floor_ids
        )
    elif wanted.device_classes:
        groups = map(home.of_class, sorted(wanted.device_classes))
    else:
        groups = map(home.in_domain, sorted(wanted.domains or ()))
    return list(chain.from_iterable(groups))


def _match(
    hass: HomeAssistant,
    turn: Turn,
    wanted: intent.MatchTargetsConstraints,
    entities: Iterable[Entity],
) -> intent.MatchTargetsResult:
    states = [state for e in entities if (state := hass.states.get(e.entity_id))]
    # Given no states, Home Assistant would search them all.
    if not states:
        return intent.MatchTargetsResult(False)
    return intent.async_match_targets(hass, wanted, preferences(turn), states)
