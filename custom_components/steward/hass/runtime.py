"""Everything that a running Steward holds."""

from __future__ import annotations

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..const import NAME
from ..core.phrasebook import Phrasebook
from ..languages import base_language, load_phrasebook
from .agent.gazetteer import Gazetteer
from .agent.records import Records
from .agent.sizes import Sizes
from .alerts.part import Alerts
from .devices.part import Devices
from .memory.part import Memory
from .mirror import Mirror
from .part import Part
from .settings import Profile, Settings
from .skills.part import Skills
from .turn import Conversation

type StewardConfigEntry = ConfigEntry[Steward]


class Steward:
    """The mirror of the home, the four parts, and the conversations under way."""

    def __init__(self, hass: HomeAssistant, entry: StewardConfigEntry) -> None:
        self.hass = hass
        self.entry = entry
        self.settings = Settings.from_options(entry.options)
        self.default_profile = Profile(
            profile_id=entry.entry_id, name=NAME, agent=self.settings.agent
        )
        self.profiles = {entry.entry_id: self.default_profile} | {
            each.subentry_id: Profile.from_subentry(each, self.settings.agent)
            for each in entry.get_subentries_of_type("profile")
        }
        self.mirror = Mirror(hass, entry)
        self.home = self.mirror.home
        self.gazetteer = Gazetteer(hass, self.home)
        self.conversations: dict[str, Conversation] = {}
        self.records = Records()
        self.sizes = Sizes(self)
        self._books: dict[str, Phrasebook] = {}
        self.devices = Devices(self)
        self.alerts = Alerts(self)
        self.skills = Skills(self)
        self.memory = Memory(self)
        # Each part builds on what those before it found a request to be about.
        self.parts: tuple[Part, ...] = (
            self.devices,
            self.alerts,
            self.skills,
            self.memory,
        )

    async def async_start(self) -> None:
        """Mirror the home, then start each part."""
        self.home.opt_in("settings", entity_ids=self.settings.opted_in)
        await self.mirror.async_start()
        for part in self.parts:
            await part.async_start()

    async def async_phrasebook(self, language: str) -> Phrasebook:
        """Give Steward's own words in a language."""
        base = base_language(language)
        if base not in self._books:
            self._books[base] = await self.hass.async_add_executor_job(
                load_phrasebook, base
            )
        return self._books[base]

    async def async_prepare(self, language: str) -> Phrasebook:
        """Get ready for a request in a language."""
        book = await self.async_phrasebook(language)
        await self.mirror.async_settle()
        for part in self.parts:
            await part.async_prepare(language)
        return book
