"""The household's lessons, as a to-do list."""

from dataclasses import replace
from typing import Self

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.lessons.errors import LessonError
from .core.lessons.lesson import Lesson, Source
from .core.phrasebook import Phrasebook
from .hass.agent.turns import async_new_turn
from .hass.entity import StewardEntity
from .hass.memory.actions import translated
from .hass.memory.drafting import async_draft
from .hass.memory.views import gone_from
from .hass.runtime import Steward, StewardConfigEntry
from .hass.turn import Turn

PARALLEL_UPDATES = 1

# Opens each line that Steward adds below a person's own description.
_OURS = "» "


async def async_setup_entry(
    hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add `todo.steward_memory`."""
    steward = entry.runtime_data
    book = await steward.async_phrasebook(hass.config.language)
    async_add_entities([MemoryList(steward, book)])


class _Item(TodoItem):
    """An item that is never changed once made."""

    def __copy__(self) -> Self:
        """Spare Home Assistant copying thousands of items at each change of one."""
        return self


class MemoryList(StewardEntity, TodoListEntity):
    """Every shared lesson; one that is paused or replaced is ticked off."""

    _attr_translation_key = "memory"
    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.MOVE_TODO_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
    )

    def __init__(self, steward: Steward, book: Phrasebook) -> None:
        super().__init__(steward, "todo", "memory")
        self._book = book
        self._lessons = steward.memory.lessons
        self._made: dict[str, tuple[Lesson, tuple[bool, int], TodoItem]] = {}

    async def async_added_to_hass(self) -> None:
        """Follow the lessons."""
        await super().async_added_to_hass()
        self.async_on_remove(self._lessons.subscribe(self._on_change))
        self._read()

    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add a lesson."""
        turn = await self._async_turn()
        with translated():
            draft = await async_draft(
                self.steward, turn, item.summary or "", Source.LIST
            )
            await self._lessons.async_add(replace(draft, details=_details(item)))

    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Reword, pause or restore a lesson."""
        turn = await self._async_turn()
        with translated():
            lesson_id = self._shared(item.uid)
            ticked = item.status == TodoItemStatus.COMPLETED
            was_ticked = lesson_id not in self._lessons.index.lessons
            await self.steward.memory.async_edit(
                turn, lesson_id, item.summary or "", _details(item)
            )
            if ticked and lesson_id in self._lessons.index.lessons:
                await self._lessons.async_pause(lesson_id)
            elif was_ticked and not ticked:
                await self._lessons.async_restore(lesson_id)

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Delete lessons."""
        with translated():
            await self._lessons.async_delete(list(map(self._shared, uids)))

    async def async_move_todo_item(
        self, uid: str, previous_uid: str | None = None
    ) -> None:
        """Put a lesson somewhere else in the list."""
        with translated():
            after = self._shared(previous_uid) if previous_uid else None
            await self._lessons.async_move(self._shared(uid), after)

    async def _async_turn(self) -> Turn:
        return await async_new_turn(self.steward, self._context or Context())

    def _shared(self, uid: str | None) -> str:
        if uid is None or uid not in self._made:
            raise LessonError("unknown_lesson")
        return uid

    @callback
    def _on_change(self) -> None:
        self._read()
        self.async_write_ha_state()

    def _read(self) -> None:
        made, lessons = {}, self._lessons
        for lesson in lessons.shelf.in_order():
            if lesson.owner is None:
                replaced = lessons.shelf.replaced_by(lesson.lesson_id) is not None
                gone = len(gone_from(lessons, lesson)) if lesson.targets else 0
                known = self._made.get(lesson.lesson_id)
                if not known or known[0] is not lesson or known[1] != (replaced, gone):
                    known = (
                        lesson,
                        (replaced, gone),
                        self._item(lesson, replaced, gone),
                    )
                made[lesson.lesson_id] = known
        self._made = made
        self._attr_todo_items = [item for _, _, item in made.values()]

    def _item(self, lesson: Lesson, replaced: bool, gone: int) -> TodoItem:
        remarks = (
            ("replaced", replaced),
            ("gone", gone),
            ("skill", lesson.skill),
            ("phrase", lesson.phrase),
            ("quote", lesson.quote != lesson.text and lesson.quote),
        )
        lines = [lesson.details] if lesson.details else []
        lines += (
            _OURS + " ".join(self._book.say(f"memory.list.{key}", value=value).split())
            for key, value in remarks
            if value
        )
        return _Item(
            uid=lesson.lesson_id,
            summary=lesson.text,
            description="\n".join(lines) or None,
            status=TodoItemStatus.COMPLETED
            if lesson.paused or replaced
            else TodoItemStatus.NEEDS_ACTION,
        )


def _details(item: TodoItem) -> str:
    lines = (item.description or "").split("\n")
    return "\n".join(line for line in lines if not line.startswith(_OURS)).strip()
