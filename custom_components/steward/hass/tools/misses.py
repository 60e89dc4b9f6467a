"""Telling a model why nothing matched, in terms of what it may see."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from rapidfuzz import fuzz, process

from ...core.home.model import Entity
from ...core.text import fold, inert
from ..turn import Turn
from .targets import places_named

_Reason = intent.MatchFailedReason

_SUGGESTED = 5
_CLOSE_SCORE = 60
_NAME_CHARS = 80


async def async_explain(
    hass: HomeAssistant, turn: Turn, miss: intent.MatchFailedError
) -> str:
    """Say what was wrong with a target, and what the model might have meant."""
    home, wanted = turn.sight.home, miss.constraints
    for kind, given, known in (
        (
            "area",
            wanted.area_name,
            places_named(home.areas.values(), wanted.area_name or ""),
        ),
        (
            "floor",
            wanted.floor_name,
            places_named(home.floors.values(), wanted.floor_name or ""),
        ),
    ):
        if given and not known:
            return _no_place(turn, kind, given)
    if not wanted.name:
        return _nothing_there(turn, miss)
    if named := turn.sight.among(home.named(wanted.name)):
        return _wrong_for_this(turn, miss, named)
    name = _quoted(wanted.name)
    if places_named(home.areas.values(), wanted.name):
        return f"{name} is an area, not a device. Pass it as area."
    if close := await async_close_names(hass, turn, wanted.name, wanted.domains):
        return f"Nothing is named {name}. Close: {close}."
    return f"Nothing is named {name}. Look it up with steward__find."


async def async_close_names(
    hass: HomeAssistant, turn: Turn, name: str, domains: Collection[str] | None
) -> str:
    """List the nearest names; where there are only a few of the kind, all of them."""
    home = turn.sight.home
    pool = _of_domains(turn, domains) if domains else list(home.entities.values())
    ranked = await hass.async_add_executor_job(_closest, name, pool)
    close = list(islice(filter(turn.sight.sees, ranked), _SUGGESTED))
    few = list(islice(filter(turn.sight.sees, pool), _SUGGESTED + 1))
    return _listing(turn, close or (few if domains and len(few) <= _SUGGESTED else []))


def _closest(name: str, pool: Sequence[Entity]) -> list[Entity]:
    owners = [(each, entity) for entity in pool for each in entity.names]
    found = process.extract(
        fold(name[:_NAME_CHARS]),
        [fold(each) for each, _ in owners],
        scorer=fuzz.WRatio,
        score_cutoff=_CLOSE_SCORE,
        limit=None,
    )
    return list(dict.fromkeys(owners[index][1] for _, _, index in found))


def _no_place(turn: Turn, kind: str, given: str) -> str:
    home = turn.sight.home
    areas = [
        area
        for area in home.areas.values()
        if any(map(turn.sight.sees, home.in_area(area.area_id)))
    ]
    floor_ids = {area.floor_id for area in areas}
    names = [f.name for f in home.floors.values() if f.floor_id in floor_ids]
    if kind == "area":
        names += [area.name for area in areas]
    close = process.extract(
        given[:_NAME_CHARS], names, processor=fold, limit=_SUGGESTED
    )
    listed = ", ".join(_quoted(name) for name, _, _ in close) or "none"
    return f"There is no {kind} {_quoted(given)}. Closest: {listed}."


def _wrong_for_this(
    turn: Turn, miss: intent.MatchFailedError, named: Sequence[Entity]
) -> str:
    listed = _listing(turn, named)
    if not any(entity.exposed for entity in named):
        return f"{listed} is not exposed to Assist, so this tool cannot use it."
    match miss.result.no_match_reason:
        case _Reason.DUPLICATE_NAME | _Reason.MULTIPLE_TARGETS:
            return f"Several have that name: {listed}. Add the area or domain, or ask."
        case _Reason.FEATURE:
            return f"{listed} cannot do that."
        case _Reason.STATE:
            return f"{listed} is not playing."
    return f"That name means {listed}, which does not fit the tool or other arguments."


def _nothing_there(turn: Turn, miss: intent.MatchFailedError) -> str:
    wanted, reason = miss.constraints, miss.result.no_match_reason
    others = _listing(turn, turn.sight.among(_of_domains(turn, wanted.domains or ())))
    if reason is _Reason.MULTIPLE_TARGETS:
        return f"Which one? Give a name, or ask: {others}."
    if reason is _Reason.STATE:
        return "Nothing is playing there."
    kinds = sorted(wanted.device_classes or wanted.domains or ["device"])
    place = wanted.area_name or wanted.floor_name
    where = f" in {_quoted(place)}" if place else ""
    text = f"No {inert(' or '.join(kinds), _NAME_CHARS)}{where} can do that."
    return f"{text} There are: {others}." if others else f"{text} Try steward__find."


def _of_domains(turn: Turn, domains: Iterable[str]) -> list[Entity]:
    return [e for domain in sorted(domains) for e in turn.sight.home.in_domain(domain)]


def _listing(turn: Turn, entities: Sequence[Entity]) -> str:
    listed = []
    for entity in entities[:_SUGGESTED]:
        area = turn.sight.home.area_of(entity)
        where = f" in {inert(area.name, _NAME_CHARS)}" if area else ""
        listed.append(f"{_quoted(entity.name)} ({entity.domain}{where})")
    if len(entities) > _SUGGESTED:
        listed.append(f"and {len(entities) - _SUGGESTED} more")
    return ", ".join(listed)


def _quoted(name: str) -> str:
    return f"'{inert(name, _NAME_CHARS)}'"
