"""What a tool gives back: short, bounded, and with other people's text inert."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.helpers import intent, llm
from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import JsonObjectType, JsonValueType

from ...core.text import inert
from ..guard.report import for_model
from ..guard.responses import speech_of
from ..guard.step import Outcome
from ..turn import Turn

MAX_RESULT_CHARS = 4_000
_TEXT_CHARS = 200


def reported(turn: Turn, outcome: Outcome) -> JsonObjectType:
    """Describe an outcome, keeping its targets for the conversation's result."""
    result = for_model(turn, outcome)
    if (response := outcome.response) is None:
        return result
    if speech := speech_of(response):
        result["said"] = inert(speech, MAX_RESULT_CHARS)
    carried = llm.IntentResponseDict(result)
    carried.original = response
    return carried


def entity_response(turn: Turn, name: str, entity_id: str) -> intent.IntentResponse:
    """Make the response of an action that reached one entity."""
    response = intent.IntentResponse(turn.language)
    kind = intent.IntentResponseTargetType.ENTITY
    response.async_set_results([intent.IntentResponseTarget(name, kind, entity_id)])
    return response


def row(values: Mapping[str, Any], *keys: str) -> JsonObjectType:
    """Pick the values that are set, as short inert text."""
    return {k: inert(str(values[k]), _TEXT_CHARS) for k in keys if values.get(k)}


def bounded(key: str, rows: Iterable[JsonValueType], total: int) -> JsonObjectType:
    """List as many rows as fit, and say so if that is not all of them."""
    shown: list[JsonValueType] = []
    room = MAX_RESULT_CHARS
    for each in rows:
        if (room := room - len(json_dumps(each)) - 1) < 0:
            break
        shown.append(each)
    if len(shown) == total:
        return {key: shown}
    return {key: shown, "partial": f"Only the first {len(shown)} of {total}. Say so."}
