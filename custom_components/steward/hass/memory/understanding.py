"""Home Assistant's recogniser, with the learned phrases applied."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
import re
from typing import TYPE_CHECKING

from homeassistant.helpers import config_validation as cv

from ...core.lessons.lesson import Lesson
from ...core.lessons.phrases import Use, precedence
from ...core.lessons.tokens import Key, stems, swapped
from ...core.lessons.wording import wording_of
from ..agent.meaning import Meaning
from ..agent.recogniser import async_recognise
from ..guard.commands import Command
from ..turn import Turn
from .fanning import INTENTS, async_apply, fan_out
from .meaning import members_of

if TYPE_CHECKING:
    from ..runtime import Steward

_USES_TRIED = 4


@dataclass(frozen=True, slots=True)
class Understood:
    """What a sentence stands for, and the lessons that made it so."""

    commands: list[Command]
    lessons: tuple[Lesson, ...] = ()


async def async_understand(
    steward: Steward, turn: Turn, text: str, *, nested: bool = False
) -> Understood:
    """Try each learned phrase in the sentence, then the sentence as it stands."""
    index, wording = steward.memory.lessons.index, wording_of(turn.book)
    said = stems(text)
    uses = index.phrases.used_in(said, wording, turn.speaker.user_id)[:_USES_TRIED]
    uses = [use for use in uses if not _inside_name(steward, turn, said, use)]
    for use in uses:
        lesson = use.lesson
        if lesson.lesson_id not in index.lessons:
            continue
        commands = None
        if lesson.place:
            if not nested and (name := index.names.name_of(lesson.place)):
                sentence = swapped(text, use.start, use.end, name)
                commands = await async_understand_all(steward, turn, [sentence]) or None
        elif lesson.commands:
            rest = {*said[: use.start], *said[use.end :]}
            if not nested and rest <= wording.articles | wording.polite:
                sentences = _now(steward, lesson)
                commands = await async_understand_all(steward, turn, sentences)
        elif members := members_of(steward, lesson):
            span = (use.start, use.end)
            commands = await async_apply(steward.hass, turn, text, span, members)
        if commands is not None and _is_for(lesson, commands):
            return Understood(_counting_gone(steward, lesson, commands), (lesson,))
    parts = [
        _by_what_was_recognised(steward, turn, command) or Understood([command])
        for command in await async_recognise(steward.hass, turn, text)
    ]
    applied = tuple(lesson for part in parts for lesson in part.lessons)
    # Among several commands, a phrase that none took up has been passed over.
    missed = len(parts) > 1 and any(use.lesson not in applied for use in uses)
    if missed or not all(part.commands for part in parts):
        return Understood([], applied)
    return Understood([c for part in parts for c in part.commands], applied)


async def async_understand_all(
    steward: Steward, turn: Turn, sentences: Sequence[str]
) -> list[Command]:
    """Give the commands of some sentences, or none unless every one is understood."""
    commands: list[Command] = []
    for sentence in sentences:
        understood = await async_understand(steward, turn, sentence, nested=True)
        if not understood.commands:
            return []
        commands += understood.commands
    return commands


def _by_what_was_recognised(
    steward: Steward, turn: Turn, command: Command
) -> Understood | None:
    """Apply "the lights outside" to "light up the garden", which holds no phrase."""
    lessons = [
        lesson
        for lesson in _lessons_about(steward, command)
        if lesson.targets
        and not lesson.commands
        and lesson.reaches(turn.speaker.user_id)
        and _is_for(lesson, [command])
    ]
    if not (lessons and command.targets):
        return None
    lesson = min(lessons, key=precedence)
    members = members_of(steward, lesson)
    if len({entity.domain for entity in command.targets}) > 1:
        # "Turn off the outside" reaches more than its lights, and goes on doing so.
        members += (e for e in command.targets if e.domain != "light")
        targets = tuple(turn.sight.among(dict.fromkeys(members)))
        return Understood([replace(command, targets=targets)], (lesson,))
    meaning = Meaning(
        intent_type=command.intent_type,
        slots=dict(command.slots),
        spoken=dict(command.spoken),
        response_key=command.response_key,
    )
    fanned = fan_out(steward.hass, turn, meaning, command.targets[0].domain, members)
    fanned = [replace(each, wide=command.wide) for each in fanned]
    return Understood(_counting_gone(steward, lesson, fanned), (lesson,))


def _lessons_about(steward: Steward, command: Command) -> list[Lesson]:
    """List the lessons whose phrase is this command's place and kind, or its device."""
    if not command.targets:
        return []
    index, first = steward.memory.lessons.index, command.targets[0]
    if not command.wide:
        return [
            lesson
            for lesson in index.tagged(f"target:{first.registry_id or first.entity_id}")
            if lesson.adds
            and index.names.current(lesson.targets[0]) == first
            and stems(lesson.targets[0].name) == stems(lesson.phrase or "")
        ]
    classes = cv.ensure_list(command.slots.get("device_class"))[:1]
    mixed = any(entity.domain != first.domain for entity in command.targets)
    kind = "light" if mixed else ".".join([first.domain, *map(str, classes)])
    level = "area" if "area" in command.slots else "floor"
    return [
        lesson
        for place in index.names.around(first.area_id)
        if level in command.slots and place.startswith(level)
        for lesson in index.tagged(f"scope:{place}|{kind}")
    ]


def _is_for(lesson: Lesson, commands: Sequence[Command]) -> bool:
    only = INTENTS.get(lesson.only) if lesson.only else None
    return only is None or all(command.intent_type == only for command in commands)


def _counting_gone(
    steward: Steward, lesson: Lesson, commands: list[Command]
) -> list[Command]:
    """Keep an answer about the devices that are left from passing for a whole one."""
    current = steward.memory.lessons.index.names.current
    gone = sum(current(target) is None for target in lesson.targets)
    return commands[:-1] + [replace(c, unseen=c.unseen + gone) for c in commands[-1:]]


def _inside_name(steward: Steward, turn: Turn, said: Key, use: Use) -> bool:
    """Tell whether the phrase is only a part of a device's longer name."""
    return any(
        mention.whole
        and mention.start <= use.start
        and use.end <= mention.end
        and mention.end - mention.start > use.end - use.start
        and any(map(turn.sight.get, mention.entity_ids))
        for mention in steward.memory.lessons.index.names.find(said)
    )


def _now(steward: Steward, lesson: Lesson) -> list[str]:
    """Give a lesson's commands with each device under its present name."""
    sentences = list(lesson.commands)
    for target in lesson.targets:
        entity = steward.memory.lessons.index.names.current(target)
        if entity and target.name not in entity.names:
            old = re.compile(re.escape(target.name), re.IGNORECASE)
            sentences = [entity.name.join(old.split(each)) for each in sentences]
    return sentences
