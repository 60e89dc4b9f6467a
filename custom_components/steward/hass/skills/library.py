"""The skills' folders, read again whenever a file in them changes."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from pathlib import Path

from homeassistant.core import HomeAssistant

from ... import skill_folders
from ...const import DOMAIN
from ...core.skills.catalogue import Folder, catalogue
from ...core.skills.skill import Skill, SkillError, command_key


class Library:
    """Every folder, bundled ones first, and the skills that could be read."""

    def __init__(self, hass: HomeAssistant, bundled: Iterable[str]) -> None:
        self._hass = hass
        self._bundled_names = list(bundled)
        self._bundled: list[Folder] = []
        self._own: dict[str, tuple[skill_folders.Stamp, Folder]] = {}
        self._lock = asyncio.Lock()
        self._by_key: dict[str, Skill] = {}
        self.root = Path(hass.config.path(DOMAIN, "skills"))
        self.folders: list[Folder] = []
        self.loaded: dict[str, Folder] = {}
        self.skills: list[Skill] = []

    async def async_refresh(self) -> bool:
        """Read what has changed on disk, and tell whether anything had."""
        async with self._lock:
            folders = await self._hass.async_add_executor_job(self._read)
        if folders is None:
            return False
        self.folders = folders
        self.loaded = {folder.name: folder for folder in folders if folder.skill}
        self.skills = sorted(
            (f.skill for f in folders if f.skill), key=lambda s: s.order
        )
        self._by_key = (
            {command_key(skill.title): skill for skill in self.skills}
            | {command_key(skill.name): skill for skill in self.skills}
            | {skill.command: skill for skill in self.skills}
        )
        return True

    def find(self, text: str) -> Skill | None:
        """Give the skill with this command, name or title."""
        return self._by_key.get(command_key(text))

    def _read(self) -> list[Folder] | None:
        try:
            stamps = skill_folders.scan(self.root)
        except OSError:
            # What was read before stands until the folder can be listed again.
            stamps = {name: stamp for name, (stamp, _) in self._own.items()}
        if self._bundled and stamps == {
            n: stamp for n, (stamp, _) in self._own.items()
        }:
            return None
        self._bundled = self._bundled or list(
            map(skill_folders.read_bundled, self._bundled_names)
        )
        self._own = {
            name: (stamp, self._read_own(name, stamp, count))
            for count, (name, stamp) in enumerate(stamps.items())
        }
        return catalogue(
            [*self._bundled, *(folder for _, folder in self._own.values())]
        )

    def _read_own(self, name: str, stamp: skill_folders.Stamp, count: int) -> Folder:
        if count >= skill_folders.MAX_SKILLS:
            problem = SkillError(f"Only {skill_folders.MAX_SKILLS:,} skills are read.")
            return Folder(name=name, path=str(self.root / name), problem=problem)
        if (known := self._own.get(name)) and known[0] == stamp and known[1].skill:
            return known[1]
        return skill_folders.read_folder(self.root / name)
