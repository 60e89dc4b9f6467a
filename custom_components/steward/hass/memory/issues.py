"""The memory's repairs: a list that could be imported, and devices that are gone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from homeassistant.core import Context, CoreState, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from ...const import DOMAIN
from ...core.lessons.lesson import Source
from ..agent.turns import async_new_turn
from ..lookup import async_get_steward
from .transfer import async_import_list
from .views import gone_from

if TYPE_CHECKING:
    from ..runtime import Steward

IMPORT_ISSUE = "import_memory_list"
_GONE_ISSUE = "lesson_device_gone"
_OLD_LIST = "todo.ai_persistent_memory"


@callback
def async_watch_issues(steward: Steward) -> None:
    """Keep both repairs current, once every integration has had time to load."""
    hass, lessons = steward.hass, steward.memory.lessons

    @callback
    def check(*_: object) -> None:
        if hass.state is not CoreState.running:
            return
        everything = lessons.shelf.lessons.values()
        offer = hass.states.get(_OLD_LIST) is not None and not any(
            lesson.source is Source.IMPORT for lesson in everything
        )
        _set(hass, IMPORT_ISSUE, {"entity_id": _OLD_LIST} if offer else None)
        count = sum(
            bool(lesson.targets and not lesson.owner and gone_from(lessons, lesson))
            for lesson in lessons.index.lessons.values()
        )
        _set(hass, _GONE_ISSUE, {"count": str(count)} if count else None)

    steward.entry.async_on_unload(async_at_started(hass, check))
    steward.entry.async_on_unload(lessons.subscribe(check))
    steward.entry.async_on_unload(
        async_track_state_change_event(hass, _OLD_LIST, check)
    )


async def async_import_old_list(hass: HomeAssistant) -> None:
    """Carry out the offer to import the list."""
    steward = async_get_steward(hass)
    await async_import_list(
        steward, await async_new_turn(steward, Context()), _OLD_LIST
    )


def _set(hass: HomeAssistant, issue_id: str, facts: dict[str, str] | None) -> None:
    if facts is None:
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=issue_id == IMPORT_ISSUE,
        severity=ir.IssueSeverity.WARNING,
        translation_key=issue_id,
        translation_placeholders=facts,
    )
