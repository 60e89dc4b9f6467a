"""Reading which media players, and which of their sources, a command means."""

from dataclasses import dataclass, field

from homeassistant.components.media_player import MediaPlayerEntityFeature

from ...core.home.model import Entity, Home
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError, Setting, unknown
from ...core.text import inert, label_key, mentions
from ..traits import attribute, supports

PLAYERS = "domain:media_player"
_EVERYWHERE = ("all", "everywhere", "house", "wholehouse")
_PLAYER = arguments.entity("player", PLAYERS)
_PLACE = arguments.place()


@dataclass(frozen=True, slots=True)
class Players:
    """Visible players; those `named` were not merely picked by their room."""

    members: list[Entity]
    named: list[Entity] = field(default_factory=list)


def sources_of(home: Home, player: Entity) -> list[str]:
    """List the sources that a player can be switched to."""
    if not supports(home, player, MediaPlayerEntityFeature.SELECT_SOURCE):
        return []
    return [str(each) for each in attribute(home, player, "source_list") or ()]


def source_on(home: Home, player: Entity, given: str) -> str | None:
    """Give a player's own spelling of a source, if the words fit just one."""
    sources = sources_of(home, player)
    found = [each for each in sources if label_key(each) == label_key(given)][:1]
    found = found or [each for each in sources if mentions(each, given)]
    return found[0] if len(found) == 1 else None


def _visible(setting: Setting) -> list[Entity]:
    players = setting.sight.among(setting.sight.home.in_domain("media_player"))
    return sorted(players, key=lambda player: player.entity_id)


def _read_one(given: str, setting: Setting) -> Players:
    if label_key(given) in _EVERYWHERE:
        return Players(_visible(setting))
    try:
        place = _PLACE.read(given, setting)
    except ArgumentError:
        if label_key(given) == "here":
            raise
        player = _PLAYER.read(given, setting)
        return Players([player], [player])
    # Speakers are often named for their room, and given no area.
    inside = [
        player
        for player in _visible(setting)
        if place.holds(player)
        or (not player.area_id and mentions(player.name, place.name))
    ]
    if not inside:
        raise ArgumentError(f"No player in sight is in {inert(place.name, 60)}.")
    return Players(inside)


def _read_where(given: str, setting: Setting) -> Players:
    found = arguments.several(Arg("where", _read_one)).read(given, setting)
    members = dict.fromkeys(player for each in found for player in each.members)
    return Players(list(members), [player for each in found for player in each.named])


def _read_leader(given: str, setting: Setting) -> Entity:
    home, found = setting.sight.home, _read_one(given, setting).members

    def fitness(player: Entity) -> tuple[bool, bool]:
        state = home.state(player.entity_id)
        groups = supports(home, player, MediaPlayerEntityFeature.GROUPING)
        return groups, state is not None and state.state == "playing"

    if not found:
        raise ArgumentError("No player is in sight.")
    return max(found, key=fitness)


def _read_source(given: str, setting: Setting) -> str:
    home, players = setting.sight.home, _visible(setting)
    if any(source_on(home, player, given) for player in players):
        return given
    raise unknown("source", given, (s for p in players for s in sources_of(home, p)))


WHERE = Arg("where", _read_where)
LEADER = Arg("leader", _read_leader).optional()
SOURCE = Arg("source", _read_source)
