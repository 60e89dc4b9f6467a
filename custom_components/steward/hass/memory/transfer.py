"""Moving lessons in from a to-do list or an export, and out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from homeassistant.components import todo
from homeassistant.exceptions import ServiceValidationError

from ...const import DOMAIN
from ...core.lessons.lesson import Source
from ...core.lessons.records import from_record, to_record
from ..pacing import async_paced
from ..turn import Turn
from .drafting import async_draft

if TYPE_CHECKING:
    from ..runtime import Steward

EXPORT_VERSION = 1


async def async_import_list(steward: Steward, turn: Turn, entity_id: str) -> int:
    """Copy a to-do list's items, and count the new ones; a ticked item is paused."""
    entity = steward.hass.data[todo.DATA_COMPONENT].get_entity(entity_id)
    if entity is None or entity.todo_items is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="unknown_list",
            translation_placeholders={"entity_id": entity_id},
        )
    drafts = []
    async for item in async_paced(list(entity.todo_items)):
        texts = [t.strip() for t in (item.summary, item.description) if t and t.strip()]
        if texts:
            due = [item.due.isoformat()] if item.due else []
            draft = await async_draft(steward, turn, texts[0], Source.IMPORT)
            paused = item.status == todo.TodoItemStatus.COMPLETED
            drafts.append(
                replace(draft, details="\n".join(texts[1:] + due), paused=paused)
            )
    return await steward.memory.lessons.async_add_many(drafts)


async def async_import_records(steward: Steward, records: Sequence[object]) -> int:
    """Add exported lessons, and count the new ones; one bad record adds none."""
    drafts = [from_record(x, n) async for n, x in async_paced(enumerate(records, 1))]
    return await steward.memory.lessons.async_add_many(drafts)


async def async_export(steward: Steward, user_id: str | None) -> dict[str, Any]:
    """Give the household's lessons and this user's own, in the list's order."""
    lessons = steward.memory.lessons
    current = lessons.index.names.current
    records = [
        # Another installation knows a renamed device only by its present id.
        to_record(
            replace(
                lesson,
                targets=tuple(
                    replace(t, entity_id=(current(t) or t).entity_id)
                    for t in lesson.targets
                ),
            )
        )
        async for lesson in async_paced(lessons.shelf.in_order())
        if lesson.reaches(user_id)
    ]
    return {"version": EXPORT_VERSION, "lessons": records}
