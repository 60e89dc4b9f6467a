"""Which devices are each skill's, worked out once for each version of the home."""

from __future__ import annotations

from ...core.home.model import Entity, Home
from ...core.home.query import Index
from ...core.skills.routing import Reach
from ...core.skills.skill import Skill
from ..pacing import async_paced
from .library import Library


class Coverage:
    """Each skill's reach, which depends on no state and no speaker."""

    def __init__(self, home: Home, index: Index, library: Library) -> None:
        self._home = home
        self._index = index
        self._library = library
        self._version = home.version
        self._known: dict[Skill, tuple[Reach, bool]] = {}

    async def async_warm(self) -> None:
        """Work out whatever is out of date, a slice at a time."""
        skills = self._library.skills
        if self._version != self._home.version or self._known.keys() != set(skills):
            self._known = {}
            async for skill in async_paced(skills):
                self._of(skill)

    def reach(self, skill: Skill) -> Reach:
        """Give the ids of the devices that are a skill's in one state or another."""
        return self._of(skill)[0]

    def has_devices(self, skill: Skill) -> bool:
        """Tell whether a skill asks for no devices, or a model may see one of them."""
        return self._of(skill)[1]

    def devices_now(self, skill: Skill) -> list[Entity]:
        """List a skill's devices as they are now, whoever may see them."""
        picked = self._index.pick(skill.entities) if skill.entities else []
        found = {e.entity_id: e for e in (*picked, *self._home.labelled(skill.label))}
        return [found[entity_id] for entity_id in sorted(found)]

    def _of(self, skill: Skill) -> tuple[Reach, bool]:
        if self._version != self._home.version:
            self._version, self._known = self._home.version, {}
        if (known := self._known.get(skill)) is None:
            known = self._known[skill] = self._work_out(skill)
        return known

    def _work_out(self, skill: Skill) -> tuple[Reach, bool]:
        home, possible = self._home, self._index.possible
        labelled = frozenset(e.entity_id for e in home.labelled(skill.label))
        devices = possible(skill.entities) if skill.entities else frozenset()
        # With nothing to add, skills with the same query share one set.
        devices = devices | labelled if labelled else devices
        if (folder := self._library.loaded.get(skill.name)) and folder.console:
            devices |= folder.console.named_ids & home.entities.keys()
        routine = possible(skill.routine) if skill.routine else frozenset()
        has_devices = skill.entities is None or any(
            home.is_offered(home.entities[entity_id]) for entity_id in devices
        )
        return Reach(devices=devices, routine=routine, labelled=labelled), has_devices
