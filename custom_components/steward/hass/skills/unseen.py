"""The devices that a skill would use if a model were allowed to see them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.home.model import Entity
from ...core.home.sight import Sight
from ...core.skills.skill import Skill

if TYPE_CHECKING:
    from ..runtime import Steward


class Unseen:
    """Home Assistant exposes no calendar, lock or meter until the owner says so."""

    def __init__(self, steward: Steward) -> None:
        self._steward = steward
        self._lacking: dict[str, tuple[int, list[str]]] = {}

    async def async_used_by(self, skill: Skill) -> list[Entity]:
        """List a skill's devices, whoever may see them."""
        skills, home = self._steward.skills, self._steward.home
        found = [home.entities[each] for each in skills.coverage.reach(skill).devices]
        if code := skills.code.get(skill.name):
            found = [*await code.async_uses(found), *home.labelled(skill.label)]
        by_id = {entity.entity_id: entity for entity in found}
        return [by_id[entity_id] for entity_id in sorted(by_id)]

    async def async_lacks_a_kind(self, skill: Skill, sight: Sight) -> bool:
        """Tell whether a bundled skill sees nothing of a domain that the speaker may.

        One device hidden among its like was most likely hidden on purpose.
        """
        if skill.name not in self._steward.skills.code:
            return False
        home = self._steward.home
        version, lacking = self._lacking.get(skill.name, (-1, []))
        if version != home.version:
            version, used = home.version, await self.async_used_by(skill)
            offered = {entity.domain for entity in used if home.is_offered(entity)}
            lacking = [each.entity_id for each in used if each.domain not in offered]
            self._lacking[skill.name] = (version, lacking)
        return any(map(sight.may_read, lacking))
