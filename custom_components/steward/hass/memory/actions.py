"""The actions that add, delete, import and export lessons."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.exceptions import (
    HomeAssistantError,
    ServiceValidationError,
    Unauthorized,
)
from homeassistant.helpers import config_validation as cv
import probatio

from ...const import DOMAIN
from ...core.lessons.errors import LessonError
from ...core.lessons.lesson import Source, text_key
from ..agent.turns import async_new_turn
from ..lookup import async_get_steward
from ..pacing import async_paced
from ..turn import Turn
from .drafting import async_draft
from .transfer import (
    EXPORT_VERSION,
    async_export,
    async_import_list,
    async_import_records,
)

if TYPE_CHECKING:
    from ..runtime import Steward

type _Handler = Callable[[Steward, Turn, dict[str, Any]], Awaitable[dict[str, Any]]]

_TEXT = probatio.Any(None, cv.string)
_REMEMBER = probatio.Schema(
    {
        probatio.Required("lesson"): cv.string,
        probatio.Optional("phrase"): _TEXT,
        probatio.Optional("entities"): probatio.All(cv.ensure_list, [cv.string]),
        probatio.Optional("personal", default=False): cv.boolean,
        probatio.Optional("skill"): _TEXT,
    }
)
_FORGET = probatio.All(
    probatio.Schema(
        dict.fromkeys(map(probatio.Optional, ("lesson", "phrase")), cv.string)
    ),
    cv.has_at_least_one_key("lesson", "phrase"),
)
_IMPORT = probatio.All(
    probatio.Schema(
        {
            probatio.Exclusive("entity_id", "source"): cv.entity_domain("todo"),
            probatio.Exclusive("lessons", "source"): list,
            probatio.Optional("version"): probatio.In([EXPORT_VERSION]),
        }
    ),
    cv.has_at_least_one_key("entity_id", "lessons"),
)


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Add the memory's actions."""
    for name, handler, schema, response in (
        ("remember", _async_remember, _REMEMBER, SupportsResponse.OPTIONAL),
        ("forget", _async_forget, _FORGET, SupportsResponse.OPTIONAL),
        ("import_lessons", _async_import, _IMPORT, SupportsResponse.OPTIONAL),
        ("export_lessons", _async_export, probatio.Schema({}), SupportsResponse.ONLY),
    ):
        hass.services.async_register(
            DOMAIN, name, partial(_async_handle, handler), schema, response
        )


@contextmanager
def translated() -> Iterator[None]:
    """Turn a refused lesson into an error that Home Assistant can show."""
    try:
        yield
    except LessonError as err:
        error = HomeAssistantError if err.key == "not_saved" else ServiceValidationError
        raise error(
            translation_domain=DOMAIN,
            translation_key=f"lesson_{err.key}",
            translation_placeholders=err.facts,
        ) from err


async def _async_handle(handler: _Handler, call: ServiceCall) -> dict[str, Any] | None:
    steward = async_get_steward(call.hass)
    turn = await async_new_turn(steward, call.context)
    with translated():
        result = await handler(steward, turn, call.data)
    return result if call.return_response else None


async def _async_remember(
    steward: Steward, turn: Turn, data: dict[str, Any]
) -> dict[str, Any]:
    if (skill := data.get("skill") or None) and skill not in steward.skills.choices():
        raise LessonError("unknown_skill", name=skill)
    draft = await async_draft(
        steward,
        turn,
        data["lesson"],
        Source.ACTION,
        phrase=data.get("phrase"),
        entities=data.get("entities", ()),
        personal=data["personal"],
        skill=skill,
    )
    lesson = await steward.memory.lessons.async_add(draft)
    return {"lesson_id": lesson.lesson_id}


async def _async_forget(
    steward: Steward, turn: Turn, data: dict[str, Any]
) -> dict[str, Any]:
    if turn.speaker.read_only:
        raise LessonError("read_only")
    lessons = steward.memory.lessons
    text, phrase = (text_key(data.get(name, "")) for name in ("lesson", "phrase"))
    found = [
        lesson.lesson_id
        async for lesson in async_paced(list(lessons.shelf.lessons.values()))
        if lesson.reaches(turn.speaker.user_id)
        and (
            lesson.lesson_id == data.get("lesson")
            or (text and text_key(lesson.text) == text)
            or (phrase and text_key(lesson.phrase or "") == phrase)
        )
    ]
    if not found:
        raise LessonError("unknown_lesson")
    await lessons.async_delete(found)
    return {"forgotten": len(found)}


async def _async_import(
    steward: Steward, turn: Turn, data: dict[str, Any]
) -> dict[str, Any]:
    _require_admin(turn)
    if "lessons" in data:
        return {"added": await async_import_records(steward, data["lessons"])}
    return {"added": await async_import_list(steward, turn, data["entity_id"])}


async def _async_export(
    steward: Steward, turn: Turn, data: dict[str, Any]
) -> dict[str, Any]:
    _require_admin(turn)
    return await async_export(steward, turn.speaker.user_id)


def _require_admin(turn: Turn) -> None:
    if turn.speaker.user_id and not turn.speaker.is_admin:
        raise Unauthorized(context=turn.context)
