"""The skills part of a request."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
import logging
from typing import TYPE_CHECKING

from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    callback,
)
from homeassistant.helpers import llm
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_time_interval,
)

from ...bundled_skills import BUNDLED_SKILLS
from ...core.alerts.model import Kind as AlertKind
from ...core.alerts.model import Severity
from ...core.briefing.block import Block
from ...core.briefing.topic import Topic
from ...core.home.model import Entity
from ...core.home.query import Index
from ...core.home.sight import Sight
from ...core.phrasebook import Phrasebook
from ...core.skills.routing import Choice, Router
from ...core.skills.skill import Skill, SkillError
from ...core.terms import terms
from ...languages import base_language
from ..part import Part
from ..settings import Profile
from ..turn import Turn
from . import pages
from .briefing import async_skill_blocks
from .coverage import Coverage
from .issues import async_update_issues
from .kit import NO_DEVICES, Command, SkillCode
from .library import Library
from .run import RunTool
from .scripts import script_command
from .subjects import LiveSubjects
from .switches import MASTER_LABEL, Switches
from .unseen import Unseen

if TYPE_CHECKING:
    from ..runtime import Steward

_LOGGER = logging.getLogger(__name__)

# Each request looks too; this is for the switches and the panel.
_LOOK_EVERY = timedelta(seconds=30)


class Skills(Part):
    """Keeps the library of skills.

    `version` rises whenever a skill comes, changes, goes or is switched.
    `failures` holds what went wrong when a console last ran, and
    `long_descriptions` the whole text of each tool description that was cut.
    """

    def __init__(self, steward: Steward) -> None:
        super().__init__(steward)
        self.library = Library(self.hass, BUNDLED_SKILLS)
        self.switches = Switches(self.hass, steward.home)
        self.index = Index(steward.home)
        self.coverage = Coverage(steward.home, self.index, self.library)
        self.unseen = Unseen(steward)
        self.subjects = LiveSubjects(steward)
        self.code: dict[str, SkillCode] = {}
        self.failures: dict[str, SkillError] = {}
        self.long_descriptions: dict[str, str] = {}
        self.version = 0
        self._tool = RunTool()
        self._routers: dict[Phrasebook, Router] = {}
        self._place_terms: tuple[int, frozenset[str]] = (-1, frozenset())
        self._labels: frozenset[str] = frozenset()
        self._listeners: list[Callable[[], None]] = []
        self._stop_masters: CALLBACK_TYPE = lambda: None

    async def async_start(self) -> None:
        """Read the skills, and start the bundled ones."""
        on_unload = self.steward.entry.async_on_unload
        self.code = {name: code(self.steward) for name, code in BUNDLED_SKILLS.items()}
        self.subjects.async_start(self.code)
        await self.switches.async_load()
        await self.async_refresh()
        on_unload(self.steward.home.subscribe(self._on_entity))
        on_unload(lambda: self._stop_masters())
        on_unload(
            async_track_time_interval(
                self.hass, self.async_refresh, _LOOK_EVERY, cancel_on_shutdown=True
            )
        )
        for name, code in self.code.items():
            try:
                await code.async_start()
            except Exception as err:
                _LOGGER.exception("%s could not start", name)
                self.note_failure(
                    name, SkillError(f"It could not start: {type(err).__name__}.")
                )

    async def async_refresh(self, *_: object) -> None:
        """Take in whatever has changed in the owner's folders."""
        if await self.library.async_refresh():
            self._routers = {}
            self.failures = {n: e for n, e in self.failures.items() if n in self.code}
            self._changed()

    async def async_prepare(self, language: str) -> None:
        """Read changed files, and work out each skill's devices, a slice at a time."""
        await self.async_refresh()
        await self.coverage.async_warm()
        await self.subjects.async_warm()
        book = await self.steward.async_phrasebook(language)
        if book not in (routers := self._routers):
            routers[book] = await self.hass.async_add_executor_job(
                self._new_router, book, language
            )

    def tools(self) -> Sequence[llm.Tool]:
        """Offer `steward__run`."""
        return (self._tool,)

    def fixed(self, turn: Turn) -> Sequence[Block]:
        """Offer the system skills' pages, and a line for each other awake skill."""
        awake = self.awake(turn.profile)
        return [
            *(
                pages.page_block(self, turn, s, "system", 100)
                for s in awake
                if s.system
            ),
            *pages.line_blocks([skill for skill in awake if not skill.system]),
        ]

    def choose(self, turn: Turn, topic: Topic) -> list[Choice]:
        """Pick the skills that a request needs."""
        home = self.steward.home
        if self._place_terms[0] != home.places_version:
            names = " ".join(area.name for area in home.areas.values())
            self._place_terms = (home.places_version, frozenset(terms(names)))
        awake = {s.name: (s, self.coverage.reach(s)) for s in self.awake(turn.profile)}
        active = (
            self.steward.alerts.active(entity_ids=topic.alert_ids)
            if topic.alert_ids
            else []
        )
        alert_ids = [
            entity_id
            for each in active
            if _needs_page(each.severity, each.alert.kind)
            and each.seen_by_model(turn.sight)
            for entity_id in each.alert.sensor.entity_ids
        ]
        return self.router(turn).choose(
            turn.text,
            topic,
            awake,
            self._place_terms[1],
            alert_ids,
            holding=lambda term: (
                held
                for held in self.subjects.known.holding(term)
                if turn.sight.get(held[1])
            ),
            only_asked=[n for n, c in self.code.items() if c.subjects_need_question],
        )

    async def async_brief(
        self, turn: Turn, topic: Topic, fixed: Sequence[Block]
    ) -> Sequence[Block]:
        """Offer the page and the fresh console of each skill that the request needs."""
        return await async_skill_blocks(self, turn, topic)

    def choices(self) -> dict[str, str]:
        """Give the title of each skill that a profile may choose, by name."""
        return {s.name: s.title for s in self.library.skills if not s.system}

    def allows(self, profile: Profile, skill: Skill) -> bool:
        """Tell whether a profile has a skill; every profile has the system skills."""
        return skill.system or not profile.skills or skill.name in profile.skills

    def awake(self, profile: Profile) -> list[Skill]:
        """List a profile's skills that are on and have something to work on."""
        return [
            skill
            for skill in self.library.skills
            if self.allows(profile, skill)
            and self.switches.is_on(skill.name)
            and not self.why_dormant(skill)
        ]

    def why_dormant(self, skill: Skill) -> str | None:
        """Say why a skill has nothing to work on in this home, if it has not."""
        has_devices = self.coverage.has_devices(skill)
        if code := self.code.get(skill.name):
            return None if skill.system else code.why_dormant(has_devices)
        return None if has_devices or skill.system else NO_DEVICES

    def covering(self, entity_ids: Iterable[str]) -> set[str]:
        """Name the switched-on skills that have any of these devices."""
        wanted = set(entity_ids)
        return {
            skill.name
            for skill in self.library.skills
            if self.switches.is_on(skill.name)
            and not self.coverage.reach(skill).devices.isdisjoint(wanted)
        }

    def owns_script(self, entity_id: str) -> bool:
        """Tell whether a script is a skill's command, and so needs no tool."""
        entity = self.steward.home.entities.get(entity_id)
        return entity is not None and not self._labels.isdisjoint(entity.labels)

    def withholds(self, profile: Profile, entity: Entity) -> bool:
        """Tell whether an entity is a script only of skills that a profile lacks."""
        if entity.domain != "script" or not profile.skills:
            return False
        owners = [s for s in self.library.skills if s.label in entity.labels]
        return bool(owners) and not any(self.allows(profile, s) for s in owners)

    def commands_of(self, skill: Skill, sight: Sight) -> list[Command]:
        """List a skill's own commands, then the visible scripts with its label."""
        code = self.code.get(skill.name)
        labelled = self.steward.home.labelled(skill.label)
        scripts = sight.among(e for e in labelled if e.domain == "script")
        scripts.sort(key=lambda script: script.entity_id)
        return [
            *(code.commands() if code else ()),
            *(script_command(self.hass, s) for s in scripts),
        ]

    async def async_switch(
        self, name: str, on: bool, context: Context | None = None
    ) -> None:
        """Switch a skill on or off."""
        await self.switches.async_set(name, on, context)
        self._changed()

    def note_failure(self, name: str, problem: SkillError | None) -> None:
        """Record how a skill's console last ran."""
        if str(problem) != str(self.failures.get(name)):
            self.failures.pop(name, None)
            self.failures |= {name: problem} if problem else {}
            self._announce()

    @callback
    def async_subscribe(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back when a skill comes, changes, goes, fails or is switched."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def router(self, turn: Turn) -> Router:
        """Give the router for a turn's language."""
        if turn.book not in self._routers:
            self._routers[turn.book] = self._new_router(turn.book, turn.language)
        return self._routers[turn.book]

    def _new_router(self, book: Phrasebook, language: str) -> Router:
        return Router(
            self.library.skills,
            book.words,
            fluent=book.language == base_language(language),
            thesaurus=self.steward.devices.lexicon(language).thesaurus,
        )

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        if any(each and MASTER_LABEL in each.labels for each in (old, new)):
            self._changed()

    @callback
    def _on_master(self, event: Event[EventStateChangedData]) -> None:
        self._changed()

    def _changed(self) -> None:
        library, switches = self.library, self.switches
        self.version += 1
        self._labels = frozenset(skill.label for skill in library.skills)
        before = switches.masters
        switches.find_masters(library.skills)
        if switches.masters != before:
            self._stop_masters()
            self._stop_masters = async_track_state_change_event(
                self.hass, list(switches.masters.values()), self._on_master
            )
        on = [
            folder for folder in library.loaded.values() if switches.is_on(folder.name)
        ]
        self.steward.home.opt_in(
            "skills",
            labels=(folder.skill.label for folder in on if folder.skill),
            entity_ids=(
                i for folder in on if folder.console for i in folder.console.named_ids
            ),
        )
        self._announce()

    def _announce(self) -> None:
        async_update_issues(
            self.hass, self.library.folders, self.failures, self.switches.not_found
        )
        for listener in list(self._listeners):
            listener()


def _needs_page(severity: Severity, kind: AlertKind) -> bool:
    """Tell whether an alert is worth its skill's page on a request about anything."""
    # A worn brush or a late task stays an alert for weeks.
    if kind in (AlertKind.CONSUMABLE, AlertKind.REMINDER):
        return severity.rank >= Severity.ERROR.rank
    return severity is not Severity.INFO
