"""`steward__find`: whatever the briefing missed."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from homeassistant.util.json import JsonObjectType, JsonValueType
import probatio

from ...core.finding import browsing
from ...core.finding.census import count_hidden, is_about_a_kind, take_censuses
from ...core.finding.finder import Search
from ...core.home.model import Entity
from ..pacing import async_paced
from ..tools.arguments import schema
from ..tools.results import MAX_RESULT_CHARS
from ..tools.tool import READS, StewardTool
from ..turn import Turn

if TYPE_CHECKING:
    from ..runtime import Steward

_MOST_LESSONS = 5
_PAGE_FOR_WORDS = 20


class FindTool(StewardTool):
    """Lists entities with their live states, a page at a time, and lessons."""

    name = "steward__find"
    title = "Find devices and lessons"
    description = "Find devices with live states, and lessons"
    parameters = schema(
        {
            probatio.Optional("text"): str,
            probatio.Optional("area"): str,
            probatio.Optional("domain"): str,
            probatio.Optional("state"): str,
            probatio.Optional("offset"): int,
        }
    )
    annotations = READS
    synonyms = MappingProxyType(
        {"query": "text", "name": "text", "floor": "area", "device_class": "domain"}
    )

    async def async_run(
        self, steward: Steward, turn: Turn, args: dict[str, Any]
    ) -> JsonObjectType:
        """Search, filter and count."""
        devices, text = steward.devices, args.get("text", "")
        within = -1
        if area := args.get("area"):
            within &= browsing.rows_in_place(devices.search(turn, area), area)
        if domain := args.get("domain"):
            within &= browsing.rows_of_kind(devices.search(turn, domain), domain)
        search = devices.search(turn, text)
        result: JsonObjectType = {}
        if text in turn.sight.home.entities and (entity := turn.sight.get(text)):
            entities = [entity]
        else:
            # The index may change while others have the loop, so it is read at once.
            entities = list(browsing.browse(search, within))
            result |= _counts(search, within, filtered=bool(area or domain or not text))
        if state := args.get("state", "").casefold():
            entities = [
                entity
                async for entity in async_paced(entities)
                if browsing.is_in_state(search, entity, state)
            ]
        most = _PAGE_FOR_WORDS if text else None
        result |= _page(steward, turn, entities, max(args.get("offset", 0), 0), most)
        if text and (lessons := steward.memory.search(turn, text, _MOST_LESSONS)):
            result["lessons"] = list(lessons)
        return result


def _counts(search: Search, within: int, *, filtered: bool) -> JsonObjectType:
    """Count what a list of matches could be mistaken for the whole of."""
    if filtered:
        hidden = count_hidden(search, within)
        return (
            {"partial": f"{hidden} more hidden from you, in any state."}
            if hidden
            else {}
        )
    found = search.find()
    if is_about_a_kind(found) or (search.reading.nouns and not found.telling):
        counts = take_censuses(search, found, found.matches)
        return {"counts": [census.text for census in counts]} if counts else {}
    return {}


def _page(
    steward: Steward, turn: Turn, entities: list[Entity], offset: int, most: int | None
) -> JsonObjectType:
    lines: list[JsonValueType] = []
    room = MAX_RESULT_CHARS
    for entity in entities[offset:][:most]:
        line = steward.devices.line(turn, entity)
        if (room := room - len(line) - 3) < 0 and lines:
            break
        lines.append(line)
    page: JsonObjectType = {"devices": lines, "total": len(entities)}
    if (end := offset + len(lines)) < len(entities):
        page["more"] = f"This list is partial. Call again with offset {end}."
    return page
