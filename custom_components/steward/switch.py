"""A master switch for each skill."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

from .const import DOMAIN
from .core.skills.skill import Skill
from .hass.entity import StewardEntity
from .hass.pacing import async_paced
from .hass.runtime import Steward, StewardConfigEntry
from .hass.storage import NotSavedError

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Keep one switch for each skill, as skills come and go."""
    steward = entry.runtime_data
    library = steward.skills.library
    registry = er.async_get(hass)
    added: set[str] = set()

    @callback
    def follow() -> None:
        # A skill that is broken for now keeps its switch.
        there = {folder.name for folder in library.folders}
        added.intersection_update(there)
        unique_ids = {_unique_id(steward, name) for name in there}
        for each in er.async_entries_for_config_entry(registry, entry.entry_id):
            if each.domain == Platform.SWITCH and each.unique_id not in unique_ids:
                registry.async_remove(each.entity_id)
        if new := [skill for skill in library.skills if skill.name not in added]:
            added.update(skill.name for skill in new)
            entry.async_create_task(hass, add(new))

    async def add(skills: list[Skill]) -> None:
        async for skill in async_paced(skills):
            async_add_entities([SkillSwitch(steward, skill)])

    entry.async_on_unload(steward.skills.async_subscribe(follow))
    follow()


def _unique_id(steward: Steward, name: str) -> str:
    return f"{steward.entry.entry_id}_skill_{name}"


class SkillSwitch(StewardEntity, SwitchEntity):
    """Decides whether a model is shown a skill and may run it."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_translation_key = "skill"

    def __init__(self, steward: Steward, skill: Skill) -> None:
        super().__init__(steward, Platform.SWITCH, slugify(skill.name))
        self._skill_name = skill.name
        self._attr_name = skill.title
        self._attr_unique_id = _unique_id(steward, skill.name)

    @property
    def available(self) -> bool:
        """Whether the skill could be read."""
        return self._skill_name in self.steward.skills.library.loaded

    @property
    def is_on(self) -> bool:
        """Whether the skill is on."""
        return self.steward.skills.switches.is_on(self._skill_name)

    async def async_added_to_hass(self) -> None:
        """Follow the skill."""
        await super().async_added_to_hass()
        self.async_on_remove(
            self.steward.skills.async_subscribe(self.async_write_ha_state)
        )

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Switch the skill on."""
        await self._async_set(on=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Switch the skill off."""
        await self._async_set(on=False)

    async def _async_set(self, *, on: bool) -> None:
        try:
            await self.steward.skills.async_switch(self._skill_name, on, self._context)
        except NotSavedError as err:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="command_failed",
                translation_placeholders={"problem": str(err)},
            ) from err
