"""The devices part of a request."""

from collections.abc import Iterable, Sequence

from ...core.briefing.block import Block, Kind
from ...core.briefing.topic import Topic
from ...core.home.describe import describe
from ...core.home.model import Entity
from ...core.text import mentions
from ..part import Part
from ..turn import Turn


class Devices(Part):
    """Finds the devices that a request is about."""

    def line(self, turn: Turn, entity: Entity) -> str:
        """Describe an entity on one line, in the home's units and time."""
        degrees = self.hass.config.units.temperature_unit
        return describe(turn.sight, entity, degrees=degrees, zone=turn.now.tzinfo)

    def topic(self, turn: Turn, text: str) -> Topic:
        """Find what some text is about."""
        home = turn.sight.home
        found = [
            entity
            for entity in turn.sight.among(home.entities.values())
            if any(mentions(text, name) for name in entity.names)
        ]
        return Topic(
            entity_ids=[entity.entity_id for entity in found],
            certain_ids={entity.entity_id for entity in found},
            area_ids={a.area_id for a in home.areas.values() if mentions(text, a.name)},
            kinds={entity.domain for entity in found},
        )

    def resolve(self, turn: Turn, names_or_ids: Iterable[str]) -> list[Entity]:
        """List the visible entities that these names, ids or phrases certainly mean."""
        named = (e for name in names_or_ids for e in turn.sight.home.named(name))
        return turn.sight.among(dict.fromkeys(named))

    async def async_brief(
        self, turn: Turn, topic: Topic, fixed: Sequence[Block]
    ) -> Sequence[Block]:
        """Offer the devices that the request is about."""
        found = self.topic(turn, turn.text)
        topic.entity_ids, topic.certain_ids = found.entity_ids, found.certain_ids
        topic.area_ids, topic.kinds = found.area_ids, found.kinds
        return [
            Block(
                kind=Kind.DEVICE,
                key=entity_id,
                text=self.line(turn, turn.sight.home.entities[entity_id]),
                reason="named",
                weight=70,
                entity_ids=(entity_id,),
            )
            for entity_id in topic.entity_ids
        ]
