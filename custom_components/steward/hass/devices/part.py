"""The devices part of a request."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import partial
from itertools import chain
from pathlib import Path

from homeassistant import components
from homeassistant.helpers import llm

from ...core.briefing.block import Block
from ...core.briefing.topic import Topic
from ...core.finding.blocks import device_blocks, topic_of
from ...core.finding.finder import Search
from ...core.finding.hunches import Hunches
from ...core.finding.index import Index
from ...core.finding.lexicon import Lexicon
from ...core.finding.meaning import certainly_meant
from ...core.home.describe import describe
from ...core.home.model import Entity
from ...languages import base_language
from ...languages.lexicons import load_lexicon
from ..pacing import async_paced
from ..part import Part
from ..tools.script_fields import describe_script
from ..turn import Turn
from .find import FindTool

COMPONENTS = Path(components.__file__).parent
_MOST_LANGUAGES = 8


class Devices(Part):
    """Finds the devices that a request is about."""

    index: Index
    _hunches: dict[str, Hunches]
    _loading: asyncio.Lock

    async def async_start(self) -> None:
        """Index the home, and follow its changes from then on."""
        home = self.steward.home
        self.index = Index(home)
        self._hunches = {}
        self._loading = asyncio.Lock()
        self.steward.entry.async_on_unload(home.subscribe(self._on_entity))
        async for entity_id in async_paced(list(home.entities)):
            self.index.update(entity_id)
        await self.async_prepare(self.hass.config.language)

    async def async_prepare(self, language: str) -> None:
        """Learn the language's words, and catch up with areas, floors and labels."""
        if not (hunches := self._hunches.get(base := base_language(language))):
            async with self._loading:
                lexicon = await self.hass.async_add_executor_job(
                    load_lexicon, base, COMPONENTS
                )
            hunches = self._hunches[base] = Hunches(self.index, lexicon)
            # Any caller may name any language.
            if len(self._hunches) > _MOST_LANGUAGES:
                del self._hunches[next(iter(self._hunches))]
        async for _ in async_paced(chain(self.index.update_groups(), hunches.update())):
            pass

    def tools(self) -> Sequence[llm.Tool]:
        """Offer `steward__find`."""
        return (FindTool(),)

    def line(self, turn: Turn, entity: Entity) -> str:
        """Describe an entity on one line, in the home's units and time."""
        degrees = self.hass.config.units.temperature_unit
        line = describe(turn.sight, entity, degrees=degrees, zone=turn.now.tzinfo)
        if entity.domain == "script" and (about := describe_script(self.hass, entity)):
            return f"{line} - {about}"
        return line

    def lexicon(self, language: str) -> Lexicon:
        """Give a language's words, once it has been prepared."""
        hunches = self._hunches.get(base_language(language))
        return hunches.lexicon if hunches else Lexicon()

    def search(self, turn: Turn, text: str, *, in_context: bool = False) -> Search:
        """Look text up; `in_context` adds the speaker's room and the earlier turns."""
        return Search(
            text,
            self.index,
            self.lexicon(turn.language),
            turn.sight,
            area_id=turn.area_id if in_context else None,
            earlier=turn.conversation.exchanges if in_context else (),
        )

    def topic(self, turn: Turn, text: str) -> Topic:
        """Find what some text is about; only the turn's own words have a context."""
        search = self.search(turn, text, in_context=text == turn.text)
        return topic_of(search, search.find())

    def resolve(self, turn: Turn, names_or_ids: Iterable[str]) -> list[Entity]:
        """List the visible entities that these names, ids or phrases certainly mean."""
        found: list[Entity] = []
        for phrase in names_or_ids:
            if named := turn.sight.among(turn.sight.home.named(phrase)):
                found += named
            elif phrase not in turn.sight.home.entities:
                found += certainly_meant(self.search(turn, phrase))
        return list(dict.fromkeys(found))

    async def async_brief(
        self, turn: Turn, topic: Topic, fixed: Sequence[Block]
    ) -> Sequence[Block]:
        """Fill in the topic, and offer its devices."""
        search = self.search(turn, turn.text, in_context=True)
        found = search.find(self._hunches.get(base_language(turn.language)))
        about = topic_of(search, found)
        for each in fields(about):
            setattr(topic, each.name, getattr(about, each.name))
        return device_blocks(search, found, partial(self.line, turn))

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        if entity := new or old:
            self.index.update(entity.entity_id)
