"""Keeping the skills' live subjects in step with the home."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import chain
import logging
from typing import TYPE_CHECKING

from homeassistant.core import Event, EventStateChangedData, callback
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered

from ...core.home.model import Entity
from ...core.skills.subjects import MAX_SUBJECTS, Subjects
from ..pacing import async_paced
from .kit import SkillCode

if TYPE_CHECKING:
    from ..runtime import Steward

_LOGGER = logging.getLogger(__name__)


class LiveSubjects:
    """Reads an entity's subjects again once it has changed; `known` has them all."""

    def __init__(self, steward: Steward) -> None:
        self.known = Subjects()
        self._steward = steward
        self._code: Mapping[str, SkillCode] = {}
        self._domains: set[str] = set()
        self._noted: dict[str, dict[str, list[str]]] = {}
        self._stale: set[str] = set()

    @callback
    def async_start(self, code: Mapping[str, SkillCode]) -> None:
        """Watch the domains in which the skills find subjects."""
        home, on_unload = self._steward.home, self._steward.entry.async_on_unload
        self._code = code
        self._domains = {d for each in code.values() for d in each.subject_domains}
        self._stale |= {e.entity_id for d in self._domains for e in home.in_domain(d)}
        tracker = async_track_state_change_filtered(
            self._steward.hass, TrackStates(False, set(), self._domains), self._on_state
        )
        on_unload(tracker.async_remove)
        on_unload(home.subscribe(self._on_entity))

    def note(self, skill: str, entity_id: str, subjects: Iterable[str]) -> None:
        """Keep what a skill has just read of an entity, in place of the last lot."""
        distinct = list(dict.fromkeys(subjects))[:MAX_SUBJECTS]
        noted = self._noted.setdefault(entity_id, {})
        if noted.get(skill) != distinct:
            noted[skill] = distinct
            self._stale.add(entity_id)

    async def async_warm(self) -> None:
        """Read whatever has changed, a slice at a time."""
        async for entity_id in async_paced(list(self._stale)):
            self._stale.discard(entity_id)
            if (entity := self._steward.home.entities.get(entity_id)) is None:
                self._noted.pop(entity_id, None)
            for name, code in self._code.items():
                noted = self._noted.get(entity_id, {}).get(name, ())
                has_own = entity and entity.domain in code.subject_domains
                try:
                    own = code.subjects(entity) if entity and has_own else ()
                    self.known.put(name, entity_id, chain(own, noted))
                except Exception:
                    # An integration's odd attribute must not cost the request.
                    _LOGGER.exception("%s could not read %s", name, entity_id)

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        self._stale.add(event.data["entity_id"])

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        for each in filter(None, (old, new)):
            if each.domain in self._domains or each.entity_id in self._noted:
                self._stale.add(each.entity_id)
