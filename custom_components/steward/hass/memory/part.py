"""The memory's part in a request."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import chain
from typing import TYPE_CHECKING

from homeassistant.helpers import llm
from lru import LRU

from ...core.briefing.block import Block
from ...core.briefing.topic import Topic
from ...core.guard.rules import Effect, Move
from ...core.home.sight import Sight
from ...core.lessons import choosing
from ...core.lessons.lesson import Lesson
from ...core.lessons.loose import bearing_loosely
from ...core.lessons.telling import Told, tell
from ...core.lessons.tokens import stems
from ...core.lessons.wording import wording_of
from ...core.text import inert
from ..guard.commands import Command
from ..guard.members import members_of
from ..part import Answer, Part
from ..turn import Turn
from .drafting import async_reworded
from .issues import async_watch_issues
from .lessons import Lessons
from .showing import briefing_blocks, fixed_blocks
from .spoken import Listener
from .tool import RememberTool
from .understanding import async_understand

if TYPE_CHECKING:
    from ..runtime import Steward

_OBJECTIONS_AT_MOST = 12
_RECENT = 64
_READ_BACK_CHARS = 300
_NAMES_READ_BACK = 5
# A satellite may open a new conversation for "forget that".
_STILL_IN_MIND = timedelta(minutes=2)


class Memory(Part):
    """Keeps the lessons; `lessons` changes them, and `views` lists them."""

    def __init__(self, steward: Steward) -> None:
        super().__init__(steward)
        self.lessons = Lessons(steward.hass, steward.entry, steward.home)
        self._tool = RememberTool()
        self._objections: LRU[tuple[str, str], list[Lesson]] = LRU(_RECENT)
        self._in_mind: LRU[object, tuple[str, datetime]] = LRU(_RECENT)

    async def async_start(self) -> None:
        """Load the lessons."""
        await self.lessons.async_start()
        async_watch_issues(self.steward)

    async def async_prepare(self, language: str) -> None:
        """Catch up with the home."""
        await self.lessons.async_learn_language(language)
        await self.lessons.async_settle()

    async def async_hear(self, turn: Turn) -> Answer | None:
        """Claim "remember that …" and its like."""
        return await Listener(self.steward, turn).async_hear()

    def tools(self) -> Sequence[llm.Tool]:
        """Offer `steward__remember`, which can only add."""
        return (self._tool,)

    def fixed(self, turn: Turn) -> Sequence[Block]:
        """Offer the household's lessons while they all fit."""
        return fixed_blocks(self.steward, turn)

    async def async_brief(
        self, turn: Turn, topic: Topic, fixed: Sequence[Block]
    ) -> Sequence[Block]:
        """Offer the other lessons that the request needs."""
        objections = self._objections.get((turn.context.id, turn.text)) or []
        return briefing_blocks(self.steward, turn, topic, fixed, objections)

    async def async_understand(self, turn: Turn, text: str) -> list[Command]:
        """Give the commands that the text stands for, learned phrases included."""
        understood = await async_understand(self.steward, turn, text)
        turn.private |= any(lesson.owner for lesson in understood.lessons)
        if not turn.preview:
            self.lessons.usage.note(understood.lessons, turn.now)
        return understood.commands

    def objection(self, turn: Turn, commands: Sequence[Command]) -> list[str]:
        """Give the texts of the lessons that must be weighed before these commands."""
        index, user_id = self.lessons.index, turn.speaker.user_id
        if not index.lessons:
            return []
        targets = [entity for command in commands for entity in command.targets or ()]
        inside = (
            move.entity
            for target in targets
            for move in members_of(self.hass, turn.sight.home, Move(target, Effect.ON))
        )
        bearing = chain(
            choosing.bearing_on_words(index, turn.text, wording_of(turn.book), user_id),
            choosing.bearing_on(index, chain(targets, inside), user_id),
            bearing_loosely(index, targets, wording_of(turn.book), user_id),
        )
        if not (found := self._tell(turn.sight, bearing, _OBJECTIONS_AT_MOST)):
            return []
        self._objections[turn.context.id, turn.text] = [told.lesson for told in found]
        turn.private |= any(told.lesson.owner for told in found)
        return [told.text for told in found if told.text not in turn.consent.waived]

    def find(self, turn: Turn, text: str, limit: int) -> list[Told]:
        """List the speaker's lessons that best match the text, or else the latest."""
        index, user_id = self.lessons.index, turn.speaker.user_id
        wording = wording_of(turn.book)
        if text.strip():
            topic = self.steward.devices.topic(turn, text)
            tags = choosing.tags_of(topic, index, wording, None)
            found = choosing.ranked(index, text, tags, wording, user_id, limit)
            if not (found or wording.content(stems(text))):
                # Without its accent, Spanish "té" is a small word, which ranking skips.
                word = text.split()[-1].strip("?!.").casefold()
                held = (index.lessons[key] for key in index.texts.holding(word))
                found = [each for each in held if word in each.text.casefold()]
        else:
            found = sorted(index.lessons.values(), key=lambda lesson: -lesson.serial)
        told = self._tell(turn.sight, (x for x in found if x.reaches(user_id)), limit)
        turn.private |= any(each.lesson.owner for each in told)
        if not turn.preview:
            self.lessons.usage.note((each.lesson for each in told), turn.now)
        return told

    def search(self, turn: Turn, text: str, limit: int) -> list[str]:
        """Give the lessons that best match the text as a model reads them."""
        return [told.line for told in self.find(turn, text, limit)]

    def notes(self, turn: Turn, skill: str) -> list[str]:
        """Give a skill's house notes as a model reads them."""
        notes = self.lessons.index.tagged(f"skill:{skill}")
        told = self._tell(
            turn.sight, (x for x in notes if x.reaches(turn.speaker.user_id))
        )
        turn.private |= any(each.lesson.owner for each in told)
        return [each.line for each in told]

    def relevant(
        self,
        sight: Sight,
        text: str,
        entity_ids: Collection[str] = (),
        skills: Collection[str] = (),
        limit: int = 8,
    ) -> list[str]:
        """Give the household's lessons and notes on a matter; never a personal one."""
        index = self.lessons.index
        wording = index.names.wording
        topic = Topic(certain_ids=set(entity_ids), skills=set(skills))
        tags = choosing.tags_of(topic, index, wording, None)
        found = chain(
            choosing.bearing_on(index, filter(None, map(sight.get, entity_ids)), None),
            (x for skill in sorted(skills) for x in index.tagged(f"skill:{skill}")),
            choosing.ranked(index, text, tags, wording, None, limit),
        )
        shared = (lesson for lesson in found if lesson.owner is None)
        return [told.line for told in self._tell(sight, shared, limit)]

    async def async_teach(self, turn: Turn, draft: Lesson) -> str:
        """Save a lesson; once it is on disk, give the words that read it back."""
        turn.private |= draft.owner is not None
        shelf, say = self.lessons.shelf, turn.book.say
        known, holder = shelf.twin_of(draft), shelf.holder_of(draft)
        lesson = await self.lessons.async_add(draft)
        self.keep_in_mind(turn, lesson)
        key = "memory.noted_mine" if lesson.owner else "memory.noted"
        noted = say(key, lesson=inert(draft.text, _READ_BACK_CHARS).rstrip(".。"))
        sentences = [noted[:-1] if noted.endswith(("!.", "?.")) else noted]
        told = self._tell(turn.sight, [lesson])
        sentences += _tie_read_back(turn, draft, told[0]) if told else []
        # To anyone else, this would reveal that there is such a device.
        if not told and turn.speaker.is_admin:
            sentences.append(say("memory.withheld"))
        if holder and holder is not known:
            sentences.append(say("memory.replaces"))
        return " ".join(sentences)

    async def async_edit(
        self, turn: Turn, lesson_id: str, text: str, details: str | None = None
    ) -> Lesson:
        """Reword a lesson, which makes it the newest; `turn` says who does so."""
        edited = before = self.lessons.get(lesson_id)
        if text.strip() != before.text:
            edited = await async_reworded(self.steward, turn, before, text)
        edited = replace(edited, details=before.details if details is None else details)
        if edited == before:
            return before
        return await self.lessons.async_change(
            lesson_id,
            lambda now: replace(
                edited,
                paused=now.paused,
                position=now.position,
                taught=turn.now,
                serial=self.lessons.shelf.last_serial + 1,
            ),
        )

    def keep_in_mind(self, turn: Turn, lesson: Lesson | None) -> None:
        """Make a lesson the one that "forget that" means, or none."""
        for key in (turn.conversation_id, (turn.speaker.user_id, turn.device_id)):
            if turn.conversation_id:
                self._in_mind[key] = (lesson.lesson_id if lesson else "", turn.now)

    def in_mind(self, turn: Turn) -> Lesson | None:
        """Give the lesson that "forget that" means."""
        recent = self._in_mind.get(turn.conversation_id)
        if recent is None and turn.conversation.last is None:
            recent = self._in_mind.get((turn.speaker.user_id, turn.device_id))
            recent = (
                recent if recent and turn.now - recent[1] < _STILL_IN_MIND else None
            )
        lesson = self.lessons.index.lessons.get(recent[0]) if recent else None
        return lesson if lesson and lesson.reaches(turn.speaker.user_id) else None

    def _tell(
        self, sight: Sight, lessons: Iterable[Lesson], limit: int | None = None
    ) -> list[Told]:
        found: dict[str, Told] = {}
        for lesson in lessons:
            if len(found) == limit:
                break
            if told := tell(self.lessons.index, lesson, sight):
                found[lesson.lesson_id] = told
        return list(found.values())


def _tie_read_back(turn: Turn, draft: Lesson, told: Told) -> list[str]:
    """Name a phrase's devices, since the text may say one thing and they be another."""
    names = [inert(entity.name, 80) for entity in told.entities]
    unsaid = any(name.casefold() not in draft.text.casefold() for name in names)
    if not (draft.phrase and unsaid) or draft.commands:
        return []
    if more := len(names[_NAMES_READ_BACK:]):
        names[_NAMES_READ_BACK:] = [turn.book.say("guard.others", count=more)]
    key = "memory.includes" if told.lesson.adds else "memory.alias"
    return [
        turn.book.say(key, phrase=inert(draft.phrase), names=turn.book.listing(names))
    ]
