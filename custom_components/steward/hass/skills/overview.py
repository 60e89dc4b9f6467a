"""How each skill stands, for its owner."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from ...core.home.sight import Sight
from ...core.skills.catalogue import Folder
from ...core.skills.skill import Skill, SkillError
from ..pacing import async_paced
from . import pages

if TYPE_CHECKING:
    from ..runtime import Steward


class SkillState(StrEnum):
    """Whether a skill can load. One whose console alone is broken still does."""

    ACTIVE = "active"
    DORMANT = "dormant"
    OFF = "off"
    BROKEN = "broken"
    NOT_FOUND = "not_found"


@dataclass(frozen=True, slots=True, kw_only=True)
class SkillStatus:
    """One skill, or one master switch that has none.

    `skill` is None if its file cannot be read. `fixed_chars` is what it adds to
    every request, and `page_chars` what its page adds once it loads. `unseen_ids`
    are devices that it would use if they were exposed or had its label, and
    `unrunnable_ids` its scripts that are not exposed.
    """

    name: str
    state: SkillState
    skill: Skill | None = None
    bundled: bool = False
    on: bool = False
    master_switch: str | None = None
    why_dormant: str | None = None
    problem: SkillError | None = None
    fixed_chars: int = 0
    page_chars: int = 0
    device_ids: tuple[str, ...] = ()
    unseen_ids: tuple[str, ...] = ()
    unrunnable_ids: tuple[str, ...] = ()


async def async_overview(steward: Steward) -> list[SkillStatus]:
    """List every skill: system ones first, then by weight, then the unreadable."""
    skills = steward.skills
    await steward.mirror.async_settle()
    await skills.async_refresh()
    folders = sorted(
        skills.library.folders,
        key=lambda f: (f.skill is None, f.skill.order if f.skill else (), f.name),
    )
    return [
        *[
            await _async_status(steward, folder)
            async for folder in async_paced(folders)
        ],
        *(
            SkillStatus(name=name, state=SkillState.NOT_FOUND)
            for name in skills.switches.not_found
        ),
    ]


async def _async_status(steward: Steward, folder: Folder) -> SkillStatus:
    skills, home, name = steward.skills, steward.home, folder.name
    if (skill := folder.skill) is None:
        return SkillStatus(
            name=name,
            state=SkillState.BROKEN,
            bundled=folder.bundled,
            problem=folder.problem,
        )
    on, why = skills.switches.is_on(name), skills.why_dormant(skill)
    problem = folder.problem or skills.failures.get(name)
    state = SkillState.DORMANT if why else SkillState.ACTIVE
    page = pages.page(skill, skills.commands_of(skill, Sight(home)))
    fixed = page if skill.system else pages.line(skill)
    devices = await skills.unseen.async_used_by(skill)
    seen = {entity.entity_id: None for entity in devices if home.is_offered(entity)}
    return SkillStatus(
        name=name,
        state=SkillState.BROKEN if problem else state if on else SkillState.OFF,
        skill=skill,
        bundled=folder.bundled,
        on=on,
        master_switch=skills.switches.masters.get(name),
        why_dormant=why,
        problem=problem,
        fixed_chars=len(fixed) + 1 if on and not why else 0,
        page_chars=0 if skill.system else len(page) + 1,
        device_ids=tuple(seen),
        unseen_ids=tuple(e.entity_id for e in devices if e.entity_id not in seen),
        unrunnable_ids=tuple(
            e.entity_id for e in devices if e.domain == "script" and not e.exposed
        ),
    )
