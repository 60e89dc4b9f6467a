"""The Memory page, house notes and corrections."""

from __future__ import annotations

from typing import TYPE_CHECKING

import probatio

from ...core.lessons.errors import LessonError
from ...core.lessons.lesson import MAX_TARGETS, MAX_TEXT_CHARS, Source
from ..agent.turns import async_new_turn
from ..memory.drafting import async_draft
from ..memory.views import View, async_page
from .command import ID, PAGED, QUERY, Ask, Json, command, text
from .entities import name_of

if TYPE_CHECKING:
    from ..runtime import Steward

# Past the memory's own limits, so that it is the one to refuse, in its own words.
_TEXT = text(10 * MAX_TEXT_CHARS)
_LESSON = {"lesson_id": ID}
_SKILL = {probatio.Optional("skill"): ID}
_MOST_NAMED = 10


@command("lessons", QUERY, PAGED, _SKILL)
async def _list(ask: Ask) -> Json:
    page = await async_page(
        ask.steward.memory.lessons,
        ask.context.user_id,
        query=ask["query"],
        skill=ask.fields.get("skill"),
        offset=ask["offset"],
        limit=ask["limit"],
    )
    items = [_lesson_data(ask.steward, view) for view in page.views]
    return {"items": items, "total": page.total}


@command(
    "lessons/add",
    _SKILL,
    {
        "text": _TEXT,
        probatio.Optional("phrase", default=""): _TEXT,
        probatio.Optional("entity_ids", default=list): probatio.All(
            probatio.Length(max=MAX_TARGETS), [ID]
        ),
        probatio.Optional("personal", default=False): bool,
    },
)
async def _add(ask: Ask) -> Json:
    steward, skill = ask.steward, ask.fields.get("skill")
    if skill and skill not in steward.skills.library.loaded:
        raise LessonError("unknown_skill", name=skill)
    turn = await async_new_turn(steward, ask.context)
    draft = await async_draft(
        steward,
        turn,
        ask["text"],
        Source.LIST,
        phrase=ask["phrase"],
        entities=ask["entity_ids"],
        personal=ask["personal"],
        skill=skill,
    )
    return {"read_back": await steward.memory.async_teach(turn, draft)}


@command("lessons/edit", _LESSON, {"text": _TEXT, probatio.Optional("details"): _TEXT})
async def _edit(ask: Ask) -> None:
    turn = await async_new_turn(ask.steward, ask.context)
    await ask.steward.memory.async_edit(
        turn, _own_or_shared(ask), ask["text"], ask.fields.get("details")
    )


@command("lessons/pause", _LESSON)
async def _pause(ask: Ask) -> None:
    await ask.steward.memory.lessons.async_pause(_own_or_shared(ask))


@command("lessons/restore", _LESSON)
async def _restore(ask: Ask) -> None:
    await ask.steward.memory.lessons.async_restore(_own_or_shared(ask))


@command("lessons/delete", _LESSON)
async def _delete(ask: Ask) -> None:
    await ask.steward.memory.lessons.async_delete([_own_or_shared(ask)])


def _own_or_shared(ask: Ask) -> str:
    """Give the lesson's id; another person's lesson does not exist here."""
    lesson = ask.steward.memory.lessons.get(ask["lesson_id"])
    if not lesson.reaches(ask.context.user_id):
        raise LessonError("unknown_lesson")
    return lesson.lesson_id


def _lesson_data(steward: Steward, view: View) -> Json:
    lesson = view.lesson
    newer = steward.memory.lessons.shelf.lessons.get(view.replaced_by or "")
    folder = steward.skills.library.loaded.get(lesson.skill or "")
    return {
        "lesson_id": lesson.lesson_id,
        "text": lesson.text,
        "details": lesson.details,
        "phrase": lesson.phrase,
        "devices": [name_of(steward, each) for each in view.entity_ids[:_MOST_NAMED]],
        "device_count": len(view.entity_ids),
        "commands": lesson.commands,
        "gone": [target.name for target in view.gone[:_MOST_NAMED]],
        "skill": folder.skill.title if folder and folder.skill else lesson.skill,
        "personal": lesson.owner is not None,
        "paused": lesson.paused,
        "replaced_by": newer.text if newer else None,
        "withheld": view.withheld,
        "teacher": lesson.teacher,
        "taught": lesson.taught.timestamp(),
        "source": lesson.source,
        "quote": lesson.quote,
        "last_used": view.last_used.timestamp() if view.last_used else None,
    }


COMMANDS = (_list, _add, _edit, _pause, _restore, _delete)
