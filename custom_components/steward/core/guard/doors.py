"""Knowing a way into the home by its name, where nothing else says so."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
import re

from ..home.model import Entity, Home
from ..phrasebook import Phrasebook
from ..text import fold, words

DOOR_CLASSES = frozenset({"door", "garage", "gate"})

_RELAYS = frozenset({"button", "input_boolean", "input_button", "switch"})
# These list no members for a scene, and their hubs let one hold a lock or a door.
_HUBS = frozenset(
    {
        *("elkm1", "fibaro", "knx", "lcn", "niko_home_control", "overkiz", "qbus"),
        *("smartthings", "tuya", "velux", "vera"),
    }
)
_DOOR, _GARAGE, _OPENER, _RELEASE, _PLAIN, _OTHER = "DGORP?"
_WORKS_A_DOOR = re.compile(
    r"""
    [DGO]*D[DGO]*                 # "Side gate relay": a door, and nothing else
    | .*(?:[DG]O+|O[DG]+|R[DG]*)  # "Shelly garage opener", "Intercom open door"
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class DoorWords:
    """The lists of `doors.yaml`, which explains each, for a home's languages."""

    doors: tuple[str, ...] = ()
    garages: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    releases: tuple[str, ...] = ()
    plain: tuple[str, ...] = ()
    shades: tuple[str, ...] = ()

    def shape(self, name: str, place: str = "") -> str:
        """Give a letter for each part of a name that is not plain or its `place`."""
        here = words(place)
        letters = ""
        for word in words(name):
            parts = self._part.findall(word)
            if "".join(parts) == word:
                letters += "".join(self._letters.get(part, _PLAIN) for part in parts)
            elif word not in here:
                letters += _OTHER
        return letters.replace(_PLAIN, "")

    @cached_property
    def _letters(self) -> dict[str, str]:
        lists = (self.plain, self.openers, self.releases, self.garages, self.doors)
        letters = (_PLAIN, _OPENER, _RELEASE, _GARAGE, _DOOR)
        return {
            word: letter
            for letter, entries in zip(letters, lists, strict=True)
            for word in entries
        }

    @cached_property
    def _part(self) -> re.Pattern[str]:
        longest_first = sorted(self._letters, key=len, reverse=True)
        return re.compile("|".join([*map(re.escape, longest_first), r"\d+"]))


@lru_cache(maxsize=16)
def door_words_of(*books: Phrasebook) -> DoorWords:
    """Gather the words of the languages in which a home's devices may be named."""

    def gathered(name: str) -> tuple[str, ...]:
        lists = (book.words[f"doors.{name}"] for book in books)
        return tuple({fold(word) for each in lists for word in each})

    return DoorWords(*map(gathered, DoorWords.__dataclass_fields__))


def is_door(entity: Entity, known: DoorWords) -> bool:
    """Tell whether a cover is a way into the home."""
    if entity.domain != "cover":
        return False
    if entity.device_class:
        return entity.device_class in DOOR_CLASSES
    # Home-made openers often have no device class. Languages that join words
    # put the door last: "Garagentor", "voordeur".
    said = [
        form
        for word in words(" ".join((entity.entity_id, *entity.names)))
        if word not in known.plain
        for form in (word, word.removesuffix("s"))
    ]
    # "Patio door blind" only hangs at a door, but a garage's shutter is its door.
    shade = any(word.endswith(known.shades) for word in said)
    ways_in = known.garages if shade else known.garages + known.doors
    return any(word.endswith(ways_in) for word in said)


def works_a_door(entity: Entity, known: DoorWords, home: Home) -> bool:
    """Tell whether a switch or button is named for a door, not for a thing near one."""
    return (
        entity.domain in _RELAYS
        and not entity.category
        and _named_for_a_door(entity, known, home)
    )


def guards_the_home(entity: Entity, known: DoorWords, home: Home) -> bool:
    """Tell whether an entity is a lock, an alarm, a door or what works one."""
    return (
        entity.domain in ("lock", "alarm_control_panel")
        or is_door(entity, known)
        or works_a_door(entity, known, home)
    )


def may_hide_a_door(scene: Entity, known: DoorWords, home: Home) -> bool:
    """Tell whether a scene that lists no members could unlock or open.

    A room's scene is taken to keep to its room.
    """
    if _named_for_a_door(scene, known, home, opening=True):
        return True
    if scene.integration not in _HUBS:
        return False
    near: Iterable[Entity] = (
        home.in_area(scene.area_id) if scene.area_id else home.entities.values()
    )
    return any(
        each.integration == scene.integration and guards_the_home(each, known, home)
        for each in near
    )


def _named_for_a_door(
    entity: Entity, known: DoorWords, home: Home, *, opening: bool = False
) -> bool:
    area = home.area_of(entity)
    shapes = (known.shape(name, area.name if area else "") for name in entity.names)
    return any(
        _WORKS_A_DOOR.fullmatch(shape)
        and (not opening or _OPENER in shape or _RELEASE in shape)
        for shape in shapes
    )
