"""A second recogniser, for English sentences that no template covers.

It is the one that Home Assistant's own agent falls back on, held to readings in
which every word is accounted for and no name is guessed.
"""

import asyncio
from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Any

from gazetteer_matcher import GazetteerMatcher, TargetReference
from homeassistant.core import HomeAssistant

from ...core.home.model import Area, Entity, Floor, Home
from ...languages import base_language
from ..turn import Turn
from .meaning import Meaning

# Longer than any command; the matcher's time grows faster than the sentence.
_LONGEST_CHARS = 200
_REFERRED_TO_AT_MOST = 8


class Gazetteer:
    """Builds the matcher from the mirror when it is first needed after a change."""

    def __init__(self, hass: HomeAssistant, home: Home) -> None:
        self._hass = hass
        self._home = home
        self._lock = asyncio.Lock()
        self._matcher: Any = None
        self._exposed_version = 0
        self._built_from = (-1, -1)
        home.subscribe(self._on_entity)

    async def async_prepare(self, language: str) -> None:
        """Have a current matcher, if it knows the language."""
        if base_language(language) != "en":
            return
        async with self._lock:
            home = self._home
            wanted = (self._exposed_version, home.places_version)
            if self._built_from != wanted:
                self._matcher = await self._hass.async_add_executor_job(
                    _build,
                    list(home.entities.values()),
                    list(home.areas.values()),
                    list(home.floors.values()),
                )
                self._built_from = wanted

    async def async_meanings(self, turn: Turn, text: str) -> list[Meaning]:
        """List the things that the sentence asks for, all of them or none."""
        if base_language(turn.language) != "en" or len(text) > _LONGEST_CHARS:
            return []
        await self.async_prepare(turn.language)
        last = turn.conversation.last
        # After a model's reply, "it" may be anything that the model mentioned.
        earlier = last.entity_ids if last and last.local else ()
        return await self._hass.async_add_executor_job(
            _interpret,
            self._matcher,
            text,
            turn.area_id,
            earlier if len(earlier) <= _REFERRED_TO_AT_MOST else (),
        )

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        if (old and old.exposed) or (new and new.exposed):
            self._exposed_version += 1


def _build(
    entities: Sequence[Entity],
    areas: Sequence[Area],
    floors: Sequence[Floor],
) -> Any:
    home = {
        "floors": {f.floor_id: _names(f) for f in floors},
        "areas": {a.area_id: _names(a) | {"floor": a.floor_id} for a in areas},
        "entities": {
            e.entity_id: _names(e)
            | {"domain": e.domain, "area": e.area_id, "device_class": e.device_class}
            for e in entities
            if e.exposed
        },
    }
    loaded = _language_data()
    return GazetteerMatcher(
        home=home,
        vocabulary=loaded.vocabulary,
        intents=loaded.intents,
        responses=loaded.responses,
    )


@cache
def _language_data() -> Any:
    # Reading it takes most of a second, so every matcher shares one copy.
    return GazetteerMatcher(home={}).config


def _names(thing: Entity | Area | Floor) -> dict[str, Any]:
    return {"name": thing.name, "aliases": list(thing.aliases)}


def _without_near_misses(matcher: Any) -> Any:
    exact = copy(matcher)
    exact.tagger = copy(matcher.tagger)
    exact.tagger.fuzzy_gazetteer_spans = lambda tokens, spans: []
    exact.tagger.fuzzy_action_spans = lambda tokens, spans: []
    return exact


def _interpret(
    matcher: Any, text: str, area_id: str | None, earlier: Sequence[str]
) -> list[Meaning]:
    # Looking for near misses is most of the work and grows with the home, so it
    # is done only for a sentence that reads without them, in case one is a rival.
    for each in (_without_near_misses(matcher), matcher):
        try:
            reading = each.interpret(
                text,
                context_area=area_id,
                previous_targets=list(map(TargetReference.for_entity, earlier)),
            )
        except ValueError:
            # The room or an earlier target is newer than the matcher, or not exposed.
            return []
        if not reading.accepted or any(
            frame.fuzzy_count or frame.unexplained_tokens or not frame.response_key
            for frame in reading.frames
        ):
            return []
    return [
        Meaning(
            intent_type=frame.intent,
            slots=dict(frame.slots),
            spoken={k: matcher.display_name(k, v) for k, v in frame.slots.items()},
            response_key=frame.response_key,
        )
        for frame in reading.frames
    ]
