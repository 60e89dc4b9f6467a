"""What one speaker's model may see and control."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .model import Entity, Home


def _anything(entity_id: str) -> bool:
    return True


@dataclass(frozen=True, slots=True)
class Sight:
    """The home, narrowed by exposure, opt-ins and the speaker's permissions."""

    home: Home
    may_read: Callable[[str], bool] = _anything
    may_control: Callable[[str], bool] = _anything

    def sees(self, entity: Entity) -> bool:
        """Tell whether a model may be told about the entity."""
        return self.home.is_offered(entity) and self.may_read(entity.entity_id)

    def controls(self, entity: Entity) -> bool:
        """Tell whether Steward may act on the entity for this speaker."""
        return entity.exposed and self.may_control(entity.entity_id)

    def get(self, entity_id: str) -> Entity | None:
        """Give the entity with this id, if it exists and may be seen."""
        entity = self.home.entities.get(entity_id)
        return entity if entity and self.sees(entity) else None

    def among(self, entities: Iterable[Entity]) -> list[Entity]:
        """Keep the entities that may be seen."""
        return [entity for entity in entities if self.sees(entity)]
