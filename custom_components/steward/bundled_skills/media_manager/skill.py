"""Media Manager: what is playing where, sources, and groups of speakers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from homeassistant.components.media_player import MediaPlayerEntityFeature as Can
from homeassistant.helpers import intent

from ...core.guard.rules import Effect
from ...core.home.model import Entity
from ...core.skills.arguments import ArgumentError
from ...core.skills.report import Item, Report, item
from ...core.text import inert, mentions
from ...hass.guard.guard import async_run, verdicts
from ...hass.guard.step import Step
from ...hass.skills.kit import Call, Command, CommandError, SkillCode
from ..traits import attribute, supports
from .players import LEADER, PLAYERS, SOURCE, WHERE, Players, source_on, sources_of

_ACTIVE = ("playing", "buffering")
_SHOWING = (
    "media_title",
    "media_artist",
    "media_series_title",
    "media_channel",
    "app_name",
)
_TITLE_CHARS = 80
_SOURCES_BRIEFED = 2


class MediaManager(SkillCode):
    """The console and commands of `~MEDIA~`."""

    subject_domains = ("media_player",)

    def subjects(self, entity: Entity) -> Iterable[str]:
        """Name what a player plays, and its sources but for one named like itself."""
        home = self.steward.home
        showing = filter(None, (attribute(home, entity, key) for key in _SHOWING))
        found = (*map(str, showing), *sources_of(home, entity))
        return (each for each in found if not mentions(entity.name, each))

    async def async_console(self, call: Call) -> Report:
        """Say what plays where, starting with the players that the request means."""
        players = call.pick(PLAYERS)
        meant = _meant(call, players)
        first = {player.entity_id for player in meant}
        players.sort(key=lambda player: player.entity_id not in first)
        playing = _one_of_each_group(
            call, [p for p in players if call.is_in(p, *_ACTIVE)]
        )
        unreachable = [player for player in players if call.state(player) is None]
        report = Report().listing(
            "Playing",
            (_programme(call, player) for player in playing),
            empty="nothing that can be reached" if unreachable else "nothing",
            hidden=call.hidden(PLAYERS),
            total=len(playing),
        )
        for title, state in (("Paused", "paused"), ("On", "on")):
            if found := _one_of_each_group(
                call, [p for p in players if call.is_in(p, state)]
            ):
                items = (_programme(call, player) for player in found)
                report.listing(title, items, total=len(found))
        if unreachable:
            items = (call.item(player) for player in unreachable)
            report.listing("Unreachable, so cannot tell", items, total=len(unreachable))
        if meant:
            asked = call.topic and (
                call.topic.area_ids or call.topic.certain_ids & first
            )
            report.listing(
                "Asked about" if asked else "In the speaker's room",
                (call.item(player, call.value(player)) for player in meant),
                total=len(meant),
            )
        for player in meant if len(meant) <= _SOURCES_BRIEFED else ():
            if sources := sources_of(call.steward.home, player):
                report.listing(f"Sources of {player.name}", sources)
        return report

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        anywhere = WHERE.optional()
        return (
            Command("status", "what is playing where", self.async_console),
            Command("list", "players and their sources", _async_list, (anywhere,)),
            Command(
                "source",
                "choose an input",
                _async_source,
                (SOURCE, anywhere),
                acts=True,
            ),
            Command(
                "group",
                "play the same on more speakers",
                _async_group,
                (anywhere, LEADER),
                acts=True,
            ),
            Command(
                "ungroup",
                "take speakers out of their group",
                _async_ungroup,
                (anywhere,),
                acts=True,
            ),
        )


def _here(call: Call, players: Sequence[Entity]) -> list[Entity]:
    room = call.turn.area_id
    return [player for player in players if room and player.area_id == room]


def _meant(call: Call, players: Sequence[Entity]) -> list[Entity]:
    """List the players that a request names, or those in its room or the speaker's."""
    certain = call.topic.certain_ids if call.topic else set()
    named = [player for player in players if player.entity_id in certain]
    if 0 < len(named) <= _SOURCES_BRIEFED:
        return named
    return list(filter(place.holds, players)) if (place := call.place) else []


def _group_ids(call: Call, player: Entity) -> list[str]:
    """List a player's group, leader first, or nothing if it plays alone."""
    members = attribute(call.steward.home, player, "group_members") or ()
    ids = list(dict.fromkeys([*map(str, members), player.entity_id]))
    return ids if len(ids) > 1 else []


def _one_of_each_group(call: Call, players: Sequence[Entity]) -> list[Entity]:
    told: set[str] = set()
    kept = []
    for player in players:
        if player.entity_id not in told:
            kept.append(player)
            told.update(_group_ids(call, player))
    return kept


def _programme(call: Call, player: Entity) -> Item:
    home = call.steward.home

    def said(name: str) -> str:
        return inert(str(attribute(home, player, name) or ""), _TITLE_CHARS)

    facts = []
    if title := said("media_title"):
        facts.append(f'"{title}"')
        if artist := said("media_artist"):
            facts[0] += f" by {artist}"
        elif series := said("media_series_title"):
            facts[0] += f" of {series}"
    source = said("media_channel") or said("app_name") or said("source")
    if source and source != title:
        facts.append(f"from {source}")
    if attribute(home, player, "is_volume_muted"):
        facts.append("muted")
    elif isinstance(level := attribute(home, player, "volume_level"), int | float):
        facts.append(f"volume {round(level * 100)}%")
    others = [each for each in _group_ids(call, player) if each != player.entity_id]
    seen = list(filter(None, map(call.turn.sight.get, others)))
    names = [each.name for each in seen[:4]]
    if more := len(others) - len(names):
        names.append(f"{more} more")
    if names:
        facts.append(f"grouped with {' and '.join(names)}")
    name, area = player.name, home.area_of(player)
    if area and area.name.casefold() not in name.casefold():
        name += f" in {area.name}"
    return item(f"{name} ({', '.join(facts)})" if facts else name, player, *seen[:4])


def _names(players: Sequence[Entity]) -> str:
    return ", ".join(inert(player.name, 60) for player in players[:12])


def _pick_one(call: Call, players: Sequence[Entity], question: str) -> Entity:
    """Narrow down to the speaker's room, then to what is playing, or else ask."""
    players = _here(call, players) or players
    players = [p for p in players if call.is_in(p, *_ACTIVE, "on")] or players
    if len(players := _one_of_each_group(call, players)) > 1:
        raise ArgumentError(f"{question} {_names(players)}.")
    return players[0]


async def _async_list(call: Call) -> Report:
    home, where = call.steward.home, call.get(WHERE)
    players = where.members if where else call.pick(PLAYERS)
    report = Report()
    for player in players[:50]:
        groups = ", can group" if supports(home, player, Can.GROUPING) else ""
        title = f"{player.name} ({call.value(player)}{groups})"
        report.listing(title, sources_of(home, player), empty="no sources")
    if more := len(players[50:]) + (0 if where else call.hidden(PLAYERS)):
        report.line(f"(partial: {more} more players)")
    return report


async def _async_source(call: Call) -> Report:
    home, where = call.steward.home, call.get(WHERE)
    players = where.members if where else call.pick(PLAYERS)
    able = [p for p in players if call.state(p) and source_on(home, p, call[SOURCE])]
    if not able:
        raise CommandError(f"Not on offer, or unreachable, on: {_names(players)}.")
    if not where and len(able) > 1 and _here(call, players) and not _here(call, able):
        raise ArgumentError(f"Not in the speaker's room. Say where: {_names(able)}.")
    player = _pick_one(call, able, "Say where:")
    source = source_on(home, player, call[SOURCE])
    wide = not (where and player in where.named)
    if call.is_in(player, "off", "standby") and supports(home, player, Can.TURN_ON):
        woken = await call.async_act("media_player.turn_on", [player], wide=wide)
        if not woken.done:
            return Report()
    outcome = await call.async_act(
        "media_player.select_source", [player], {"source": source}, wide=wide
    )
    return Report().line(f"Source: {source}") if outcome.done else Report()


def _where(call: Call) -> Players:
    if where := call.get(WHERE):
        return where
    if not (here := _here(call, call.pick(PLAYERS))):
        raise ArgumentError("No player is known in the speaker's room. Say where.")
    return Players(here)


def _leader(call: Call, able: Sequence[Entity], wanted: Sequence[Entity]) -> Entity:
    """Pick whose programme spreads: as told, or what plays, or else the first."""
    if (leader := call.get(LEADER)) is None:
        playing = [player for player in able if call.is_in(player, *_ACTIVE)]
        among = [player for player in playing if player in wanted]
        # One player alone has to join something other than itself.
        choices = (
            among
            if among and len(wanted) > 1
            else [p for p in playing if p not in among]
        )
        leader = _pick_one(call, choices, "Say the leader:") if choices else wanted[0]
    head = call.turn.sight.get(next(iter(_group_ids(call, leader)), ""))
    if leader not in able:
        raise CommandError(f"{_names([leader])} cannot be grouped, or is unreachable.")
    return head or leader


async def _async_group(call: Call) -> Report:
    hass, home, turn = call.steward.hass, call.steward.home, call.turn
    where = _where(call)
    able = [
        p
        for p in call.pick(PLAYERS)
        if call.state(p) and supports(home, p, Can.GROUPING)
    ]
    if not (wanted := [player for player in where.members if player in able]):
        raise CommandError(
            f"Cannot be grouped, or unreachable: {_names(where.members)}."
        )
    leader = _leader(call, able, wanted)
    group = _group_ids(call, leader) or [leader.entity_id]
    fitting = [player for player in wanted if player.integration == leader.integration]
    joining = [player for player in fitting if player.entity_id not in group]
    report = Report()
    # A room's television is no failure where its speaker joins.
    served = {player.area_id for player in fitting}
    if left := [
        p
        for p in where.members
        if p not in fitting and (p in where.named or p.area_id not in served)
    ]:
        report.listing(f"Cannot group with {leader.name}", map(call.item, left))
    if not joining:
        return report.line(f"Nothing more to group with {leader.name}.", leader)

    async def run(allowed: Sequence[Entity]) -> intent.IntentResponse:
        # Some integrations replace the group, so those already in it are named again.
        members = [*group[1:], *(each.entity_id for each in allowed)]
        await hass.services.async_call(
            "media_player",
            "join",
            {"entity_id": leader.entity_id, "group_members": members},
            blocking=True,
            context=turn.context,
        )
        return intent.IntentResponse(turn.language)

    # The members are the action's data, which the guard would not see as targets.
    step = Step(effect=Effect.ADJUST, targets=joining, run=run)
    if verdicts(hass, turn, replace(step, targets=[leader]))[0][1].skip:
        raise CommandError(f"This speaker may not change {_names([leader])}.")
    call.record(outcome := await async_run(hass, turn, step))
    return report.line(f"Joined to {leader.name}.", leader) if outcome.done else report


async def _async_ungroup(call: Call) -> Report:
    where = call.get(WHERE)
    grouped = [
        p
        for p in (where.members if where else call.pick(PLAYERS))
        if _group_ids(call, p)
    ]
    if not where and (here := _here(call, grouped)):
        ids = {each for player in here for each in _group_ids(call, player)}
        grouped = [player for player in grouped if player.entity_id in ids]
    # Where a whole group is meant, its leader plays on.
    ids = {player.entity_id for player in grouped}
    leaving = [
        player
        for player in grouped
        if (group := _group_ids(call, player))[0] != player.entity_id
        or not ids >= set(group)
    ]
    if not leaving:
        return Report().line("No speaker there is in a group.")
    await call.async_act(
        "media_player.unjoin", leaving, wide=not (where and where.named)
    )
    return Report()
