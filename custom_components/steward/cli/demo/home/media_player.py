"""Simulated televisions, and speakers that can be grouped."""

from homeassistant.components.media_player import (
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
)
from homeassistant.exceptions import ServiceValidationError

from .entity import DemoEntity, HomeData, platform_setup
from .plan import Thing

_FEATURES = (
    MediaPlayerEntityFeature.TURN_ON
    | MediaPlayerEntityFeature.TURN_OFF
    | MediaPlayerEntityFeature.PLAY
    | MediaPlayerEntityFeature.PAUSE
    | MediaPlayerEntityFeature.STOP
    | MediaPlayerEntityFeature.NEXT_TRACK
    | MediaPlayerEntityFeature.PREVIOUS_TRACK
    | MediaPlayerEntityFeature.VOLUME_SET
    | MediaPlayerEntityFeature.VOLUME_STEP
    | MediaPlayerEntityFeature.VOLUME_MUTE
    | MediaPlayerEntityFeature.SELECT_SOURCE
)
_TRACKS = (
    ("Clair de lune", "Claude Debussy"),
    ("The Entertainer", "Scott Joplin"),
    ("Morning Mood", "Edvard Grieg"),
)


class _Player(DemoEntity, MediaPlayerEntity):
    _attr_volume_level = 0.3
    _attr_is_volume_muted = False

    def __init__(self, thing: Thing, home: HomeData) -> None:
        super().__init__(thing, home)
        self._track = 0
        self._attr_source_list = list(thing.traits["sources"])
        self._attr_source = self._attr_source_list[0]
        self._attr_group_members = []
        self._attr_supported_features = _FEATURES
        if thing.device_class == "speaker":
            self._attr_supported_features |= MediaPlayerEntityFeature.GROUPING

    @property
    def state(self) -> MediaPlayerState:
        return MediaPlayerState(self.value)

    @property
    def media_title(self) -> str | None:
        return self._programme[0]

    @property
    def media_artist(self) -> str | None:
        return self._programme[1]

    @property
    def _programme(self) -> tuple[str | None, str | None]:
        if self.state not in (MediaPlayerState.PLAYING, MediaPlayerState.PAUSED):
            return None, None
        if self.thing.device_class == "tv":
            return self.source, None
        return _TRACKS[self._track % len(_TRACKS)]

    def _player(self, entity_id: str) -> "_Player":
        player = self.platform.entities.get(entity_id)
        if not isinstance(player, _Player) or player.device_class != self.device_class:
            raise ServiceValidationError(f"{entity_id} cannot join {self.entity_id}.")
        return player

    def _play(self, state: MediaPlayerState) -> None:
        """Change state, together with the rest of the group."""
        for entity_id in self.group_members or [self.entity_id]:
            player = self._player(entity_id)
            player._track, player._attr_source = self._track, self.source
            player.change(state)

    async def async_turn_on(self) -> None:
        if self.state is MediaPlayerState.OFF:
            self.change(MediaPlayerState.IDLE)

    async def async_turn_off(self) -> None:
        await self.async_unjoin_player()
        self.change(MediaPlayerState.OFF)

    async def async_media_play(self) -> None:
        self._play(MediaPlayerState.PLAYING)

    async def async_media_pause(self) -> None:
        self._play(MediaPlayerState.PAUSED)

    async def async_media_stop(self) -> None:
        self._play(MediaPlayerState.IDLE)

    async def async_media_next_track(self) -> None:
        self._track += 1
        self._play(self.state)

    async def async_media_previous_track(self) -> None:
        self._track -= 1
        self._play(self.state)

    async def async_select_source(self, source: str) -> None:
        if source not in self.thing.traits["sources"]:
            raise ServiceValidationError(f"{self.entity_id} has no source {source!r}.")
        self._attr_source = source
        self._play(MediaPlayerState.PLAYING)

    async def async_set_volume_level(self, volume: float) -> None:
        self._attr_volume_level = volume
        self.async_write_ha_state()

    async def async_mute_volume(self, mute: bool) -> None:
        self._attr_is_volume_muted = mute
        self.async_write_ha_state()

    async def async_join_players(self, group_members: list[str]) -> None:
        group = self.group_members or [self.entity_id]
        joining = [
            self._player(i) for i in dict.fromkeys(group_members) if i not in group
        ]
        for player in joining:
            await player.async_unjoin_player()
        group = [*group, *(player.entity_id for player in joining)]
        for entity_id in group:
            self._player(entity_id)._attr_group_members = group
        self._play(self.state)

    async def async_unjoin_player(self) -> None:
        if not self.group_members:
            return
        rest = [i for i in self.group_members if i != self.entity_id]
        for player in map(self._player, rest):
            player._attr_group_members = rest if len(rest) > 1 else []
            player.async_write_ha_state()
        self._attr_group_members = []
        self.change(MediaPlayerState.IDLE)


async_setup_entry = platform_setup("media_player", _Player)
