"""Making one sentence's command apply to the devices for which a phrase stands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ...core.home.model import Entity
from ...core.lessons.lesson import Verb
from ...core.lessons.tokens import stems, swapped, tokenise
from ...core.lessons.wording import Order, wording_of
from ..agent.meaning import Meaning
from ..agent.recogniser import async_meanings, command_of
from ..guard.commands import QUESTIONS, Command
from ..lookup import async_get_steward
from ..turn import Turn

INTENTS = {Verb.ON: intent.INTENT_TURN_ON, Verb.OFF: intent.INTENT_TURN_OFF}
_SELECTORS = frozenset({"name", "area", "floor", "domain", "device_class"})
# "Off" opens a lock and closes a blind, so a verb carries over only within a family.
_SWITCHED = frozenset(
    {
        *("automation", "climate", "fan", "group", "humidifier", "input_boolean"),
        *("light", "media_player", "remote", "scene", "script", "siren", "switch"),
        "water_heater",
    }
)
_ASKED = {
    Verb.ARE_ON: ("on", "one_yesno"),
    Verb.ARE_OFF: ("off", "one_yesno"),
    Verb.ANY_ON: ("on", "any"),
}
_STAND_INS_TRIED = 3
_DIMMED_FROM_OFF_PERCENT = 30


async def async_apply(
    hass: HomeAssistant,
    turn: Turn,
    text: str,
    span: tuple[int, int],
    members: Sequence[Entity],
) -> list[Command] | None:
    """Understand a sentence in which the tokens of `span` stand for some entities.

    Gives None if the words are not used as a device's name there, and no commands
    if they are but code cannot carry the sentence out.
    """
    tokens, wording = tokenise(text), wording_of(turn.book)
    start, end = span
    lead = start
    while lead and tokens[lead - 1].stem in wording.filler - wording.verbs:
        lead -= 1
    said = text[tokens[start].start : tokens[end - 1].end]
    seen = turn.sight.among(members)
    order = wording.order(tokens)
    if order and lead <= order.start <= start and order.end == end:
        switched = [entity for entity in seen if entity.domain in _SWITCHED]
        if switched and (meaning := _meaning_of(hass, order, said, switched)):
            return fan_out(hass, turn, meaning, switched[0].domain, members)
    stand_ins = {entity.domain: entity for entity in seen if entity.exposed}
    for entity in list(stand_ins.values())[:_STAND_INS_TRIED]:
        for first in dict.fromkeys((start, lead)):
            sentence = swapped(text, first, end, entity.name)
            if meaning := await _async_meaning_for(hass, turn, sentence, entity):
                meaning = replace(meaning, spoken=meaning.spoken | {"name": said})
                return fan_out(hass, turn, meaning, entity.domain, members)
    return None


async def _async_meaning_for(
    hass: HomeAssistant, turn: Turn, sentence: str, entity: Entity
) -> Meaning | None:
    """Give what a sentence asks of one entity, by its name and nothing else."""
    meanings = await async_meanings(hass, turn, sentence)
    if not meanings:
        asked = await async_get_steward(hass).gazetteer.async_meanings(turn, sentence)
        meanings = asked if len(asked) == 1 else []
    for meaning in meanings:
        named = stems(str(meaning.spoken.get("name", ""))) == stems(entity.name)
        if named and meaning.slots.keys().isdisjoint(("area", "floor")):
            return meaning
    return None


def fan_out(
    hass: HomeAssistant,
    turn: Turn,
    meaning: Meaning,
    domain: str,
    members: Sequence[Entity],
) -> list[Command]:
    """Give commands that do to all the members what was meant for one `domain`."""
    slots = _without_selectors(meaning.slots)
    seen = turn.sight.among(members)
    if meaning.intent_type in INTENTS.values() and any(
        _family(entity.domain) != _family(domain) for entity in seen
    ):
        return []
    each = [
        replace(command, spoken=meaning.spoken | {"name": entity.name})
        for entity in seen
        if (
            command := command_of(
                hass, turn, replace(meaning, slots=slots | {"name": entity.entity_id})
            )
        )
        and command.targets
    ]
    if not each:
        return []
    unseen = len(members) - len(seen)
    key = meaning.response_key
    if meaning.intent_type in QUESTIONS and "state" not in slots:
        return [*each[:-1], replace(each[-1], unseen=unseen)]
    if key == "one_yesno" and len(members) > 1:
        key = "all"
    return [
        replace(
            each[0],
            targets=tuple(e for command in each for e in command.targets or ()),
            unseen=unseen,
            spoken=meaning.spoken,
            response_key=key,
        )
    ]


def switching(verb: Verb, said: str, entities: Sequence[Entity]) -> Meaning:
    """Give the meaning of turning some entities on or off."""
    domains = {entity.domain for entity in entities}
    key = "default"
    if len(entities) > 1 and "light" in domains:
        key = "lights_area"
    elif (
        verb is Verb.ON and domains in ({"scene"}, {"script"})
    ) or not domains <= _SWITCHED:
        key = entities[0].domain
    return Meaning(
        intent_type=INTENTS[verb], slots={}, spoken={"name": said}, response_key=key
    )


def _meaning_of(
    hass: HomeAssistant, order: Order, said: str, entities: Sequence[Entity]
) -> Meaning | None:
    states = [state for e in entities if (state := hass.states.get(e.entity_id))]
    verb = order.verb
    if verb is Verb.TOGGLE:
        # Toggling each would leave a half-lit group half lit.
        idle = ("off", "unavailable", "unknown")
        active = any(s.state not in idle and s.domain != "scene" for s in states)
        verb = Verb.OFF if active else Verb.ON
    if verb in INTENTS:
        return switching(verb, said, entities)
    spoken: dict[str, Any] = {"name": said}
    if verb in _ASKED:
        if any(state.domain in ("climate", "media_player") for state in states):
            return None
        asked, key = _ASKED[verb]
        return Meaning(
            intent_type=intent.INTENT_GET_STATE,
            slots={"state": asked},
            spoken=spoken | {"state": asked},
            response_key=key,
        )
    brightest = max((s.attributes.get("brightness") or 0 for s in states), default=0)
    halved = max(1, round(brightest / 255 * 50)) if brightest else None
    percent = order.percent
    if percent is None:
        percent = halved or _DIMMED_FROM_OFF_PERCENT
    return Meaning(
        intent_type="HassLightSet",
        slots={"brightness": percent},
        spoken=spoken | {"brightness": percent},
        response_key="brightness",
    )


def _family(domain: str) -> str:
    if domain in _SWITCHED:
        return "switch"
    return "cover" if domain == "valve" else domain


def _without_selectors(slots: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in slots.items() if name not in _SELECTORS}
