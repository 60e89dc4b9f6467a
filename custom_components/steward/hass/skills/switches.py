"""Which skills are on: their own switches, or the owner's master switches."""

from __future__ import annotations

import asyncio
from typing import Any

from homeassistant.core import Context, HomeAssistant

from ...core.home.model import Home
from ...core.skills.skill import Skill, command_key
from ...core.text import label_key
from ..storage import DurableStore

MASTER_LABEL = label_key("Kung Fu System Switch")
_DOMAIN = "input_boolean"


class Switches:
    """Keeps the skills that are off; `masters` maps a name to its `input_boolean`."""

    def __init__(self, hass: HomeAssistant, home: Home) -> None:
        self._hass = hass
        self._home = home
        self._store = DurableStore(hass, "skills", version=1)
        self._lock = asyncio.Lock()
        self._off: frozenset[str] = frozenset()
        self.masters: dict[str, str] = {}
        self.not_found: list[str] = []

    async def async_load(self) -> None:
        """Read what was switched off."""
        self._off = await self._store.async_load(_parse) or frozenset()

    def find_masters(self, skills: list[Skill]) -> None:
        """Pair each labelled `input_boolean.<name>_master_switch` with its skill."""
        self.masters, self.not_found = {}, []
        switches = [e for e in self._home.labelled(MASTER_LABEL) if e.domain == _DOMAIN]
        if not switches:
            return
        names = {command_key(t): s.name for s in skills for t in (s.title, s.name)}
        for entity_id in sorted(switch.entity_id for switch in switches):
            wanted = entity_id.partition(".")[2].removesuffix("_master_switch")
            if name := names.get(command_key(wanted)):
                self.masters[name] = entity_id
            else:
                self.not_found.append(wanted)

    def is_on(self, name: str) -> bool:
        """Tell whether a skill is switched on."""
        master = self._home.state(self.masters[name]) if name in self.masters else None
        if master and master.state in ("on", "off"):
            return master.state == "on"
        return name not in self._off

    async def async_set(self, name: str, on: bool, context: Context | None) -> None:
        """Switch a skill, and its master switch with it."""
        if master := self.masters.get(name):
            await self._hass.services.async_call(
                _DOMAIN,
                "turn_on" if on else "turn_off",
                {"entity_id": master},
                blocking=True,
                context=context,
            )
        async with self._lock:
            off = self._off - {name} if on else self._off | {name}
            if off != self._off:
                await self._store.async_save({"off": sorted(off)})
                self._off = off


def _parse(data: Any) -> frozenset[str]:
    return frozenset(map(str, data["off"]))
