"""One tool for everything that Assist does with media players."""

from __future__ import annotations

import string
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import quote, unquote

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.util.json import JsonObjectType
import probatio

from ...core.text import inert
from ..guard import services
from ..guard.commands import RELATIVE_VOLUME
from ..turn import Turn
from .arguments import ToolError, schema, whole_number
from .results import bounded, reported, row
from .targeted import AREA, NAME, TargetedTool, async_run_intent
from .targets import match_one
from .tool import READS

if TYPE_CHECKING:
    from homeassistant.components.media_player import BrowseMedia, SearchMedia

_DOMAIN = "media_player"
_INTENTS = {
    "pause": "HassMediaPause",
    "resume": "HassMediaUnpause",
    "next": "HassMediaNext",
    "previous": "HassMediaPrevious",
    "mute": "HassMediaPlayerMute",
    "unmute": "HassMediaPlayerUnmute",
}
_VOLUME = ("volume", "volume_up", "volume_down")
_SEARCHES = MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA
# An id must come back unchanged, so what `inert` would alter is escaped instead.
_UNESCAPED = "".join(set(string.punctuation) - set("<%|"))
_FINDING = {probatio.Optional("query"): str, probatio.Optional("media_id"): str}


class MediaTool(TargetedTool):
    """Controls, searches and plays. A media id is `type|content id`, or a URL."""

    name = "steward__media"
    title = "Control media"
    description = "play takes a query, or a media_id from search or a URL"
    parameters = schema(
        {
            probatio.Required("action"): probatio.In(
                [*_INTENTS, *_VOLUME, "play", "search"]
            ),
            **NAME,
            **AREA,
            probatio.Optional("percent"): int,
            **_FINDING,
        }
    )
    synonyms = (
        dict(TargetedTool.synonyms)
        | dict.fromkeys(("value", "volume", "volume_level", "volume_step"), "percent")
        | {"search_query": "query", "url": "media_id", "player_name": "name"}
    )

    async def async_act(
        self, hass: HomeAssistant, turn: Turn, slots: dict[str, Any]
    ) -> JsonObjectType:
        """Run the action."""
        action, percent = slots.pop("action", "search"), slots.pop("percent", None)
        query, media_id = slots.pop("query", None), slots.pop("media_id", None)
        if action == "search":
            return await _async_list(hass, turn, slots, query, media_id)
        if action == "play" and (query or media_id):
            return await _async_play(hass, turn, slots, query, media_id)
        if action == "volume":
            slots["volume_level"] = whole_number("percent", percent, 0, 100)
            return await async_run_intent(hass, turn, "HassSetVolume", slots)
        if action in _VOLUME:
            direction = action.removeprefix("volume_")
            step = whole_number("percent", abs(percent or 0), 0, 100)
            slots["volume_step"] = (step if direction == "up" else -step) or direction
            return await async_run_intent(hass, turn, RELATIVE_VOLUME, slots)
        intent_type = _INTENTS["resume" if action == "play" else action]
        return await async_run_intent(hass, turn, intent_type, slots)


class MediaSearchTool(MediaTool):
    """The part of the media tool that a read-only MCP server may keep."""

    name = "steward__media_search"
    title = "Search media"
    description = "Search a media player's library; media_id searches inside a result"
    parameters = schema({**NAME, **AREA, **_FINDING})
    annotations = READS


async def _async_list(
    hass: HomeAssistant,
    turn: Turn,
    target: dict[str, Any],
    query: str | None,
    within: str | None,
) -> JsonObjectType:
    if not query:
        raise ToolError("Give a query.")
    player = match_one(hass, turn, target, [_DOMAIN], features=_SEARCHES)
    found = await _async_search(hass, turn, player, query, within)
    result = bounded("results", map(_result_row, found), len(found))
    if found:
        result["next"] = (
            "With the same player, play a media_id, or search inside one "
            "that is searchable."
        )
    return result


async def _async_play(
    hass: HomeAssistant,
    turn: Turn,
    target: dict[str, Any],
    query: str | None,
    media_id: str | None,
) -> JsonObjectType:
    is_known = bool(media_id and ("|" in media_id or "://" in media_id))
    # A search result is only valid on the player that a search would pick.
    needs = _SEARCHES
    if is_known and (
        target.get("name") or "://" in _content(media_id)["media_content_id"]
    ):
        needs = MediaPlayerEntityFeature.PLAY_MEDIA
    player = match_one(hass, turn, target, [_DOMAIN], features=needs)
    title = None
    if not is_known:
        found = await _async_search(hass, turn, player, query or media_id or "", None)
        if (first := next((item for item in found if item.can_play), None)) is None:
            raise ToolError("Nothing playable was found. Try search, or other words.")
        title, media_id = first.title, _media_id(first)
    outcome = await services.async_call(
        hass,
        turn,
        f"{_DOMAIN}.play_media",
        [turn.sight.home.entities[player]],
        _content(media_id),
        wide="name" not in target,
    )
    result = reported(turn, outcome)
    if title and outcome.done:
        result["playing"] = inert(title, 200)
    return result


async def _async_search(
    hass: HomeAssistant, turn: Turn, player: str, query: str, within: str | None
) -> list[BrowseMedia]:
    response = await hass.services.async_call(
        _DOMAIN,
        "search_media",
        {"entity_id": player, "search_query": query}
        | (_content(within) if within else {}),
        blocking=True,
        context=turn.context,
        return_response=True,
    )
    return list(cast("dict[str, SearchMedia]", response)[player].result)


def _result_row(item: BrowseMedia) -> JsonObjectType:
    shown = row({"title": item.title, "kind": item.media_class}, "title", "kind")
    shown["media_id"] = _media_id(item)
    if not item.can_play:
        shown["playable"] = False
    if item.can_search:
        shown["searchable"] = True
    return shown


def _media_id(item: BrowseMedia) -> str:
    parts = (item.media_content_type, item.media_content_id)
    return "|".join(quote(str(part), safe=_UNESCAPED) for part in parts)


def _content(media_id: str | None) -> dict[str, str]:
    kind, bar, content = (media_id or "").partition("|")
    if not bar or kind.startswith(("http://", "https://")):
        return {"media_content_type": "music", "media_content_id": media_id or ""}
    return {"media_content_type": unquote(kind), "media_content_id": unquote(content)}
