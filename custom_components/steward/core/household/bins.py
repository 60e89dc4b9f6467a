"""Which bin needs a person, and when. Times are in the home's zone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum

from ..home.model import Entity
from .bin_names import is_same_bin, telling_words
from .bin_sensors import Pickup

EVENING = time(18)
LAST_CALL = time(21)
MORNING = (time(6), time(10))
BACK_BY = time(19)
REMEMBERED_DAYS = 3
_LEAST_TIME_OUT = timedelta(hours=6)


class Chore(StrEnum):
    """What is to be done; the value is the key of its wording."""

    PUT_OUT = "put_out"
    NOT_OUT = "not_out"
    NOT_OUT_TODAY = "not_out_today"
    BRING_BACK = "bring_back"


@dataclass(frozen=True, slots=True, kw_only=True)
class Bin:
    """A bin that has a tracker; `out` is None where that cannot be read."""

    tracker: Entity
    name: str
    out: bool | None
    since: datetime

    def goes_with(self, pickup: Pickup) -> bool:
        """Tell whether a collection takes this bin."""
        names = (self.name, *self.tracker.aliases)
        return any(is_same_bin(name, pickup.name) for name in names)


@dataclass(frozen=True, slots=True)
class Due:
    """A chore, with the bin's name and the entities that tell of it."""

    chore: Chore
    name: str
    day: date | None
    entities: tuple[Entity, ...]


def merged(pickups: Iterable[Pickup]) -> list[Pickup]:
    """Order collections by day; one that several entities tell of is kept once."""

    def trust(pickup: Pickup) -> tuple[bool, bool, int]:
        plain = not telling_words(pickup.name)
        return plain, pickup.source.domain != "calendar", len(pickup.name)

    days: dict[date, list[Pickup]] = {}
    for pickup in sorted(pickups, key=trust):
        kept = days.setdefault(pickup.day, [])
        if not any(_repeats(pickup, other) for other in kept):
            kept.append(pickup)
    return [p for day in sorted(days) for p in sorted(days[day], key=lambda p: p.name)]


def _repeats(pickup: Pickup, kept: Pickup) -> bool:
    ours, theirs = pickup.source, kept.source
    if ours == theirs:
        return pickup.name.casefold() == kept.name.casefold()
    same_device = ours.device_id is not None and ours.device_id == theirs.device_id
    if same_device and ours.domain != theirs.domain == "calendar":
        return True
    words, its = telling_words(pickup.name), telling_words(kept.name)
    return words <= its or its <= words


def chores(
    pickups: Sequence[Pickup], bins: Sequence[Bin], now: datetime, *, complete: bool
) -> list[Due]:
    """List what needs doing now; the schedule is `complete` if all of it was read."""
    found: list[Due] = []
    for pickup in pickups:
        if 0 <= (pickup.day - now.date()).days <= 1:
            found += _before(pickup, [b for b in bins if b.goes_with(pickup)], now)
    return found + [
        Due(Chore.BRING_BACK, each.name, None, (each.tracker,))
        for each in bins
        if complete
        and each.out
        and _is_left_out(each, [p.day for p in pickups if each.goes_with(p)], now)
    ]


def _before(pickup: Pickup, bins: Sequence[Bin], now: datetime) -> list[Due]:
    still_in = [each for each in bins if each.out is False]
    if pickup.day == now.date():
        # A bin that came in today has been out and emptied.
        still_in = [each for each in still_in if each.since.date() < now.date()]
        chore = Chore.NOT_OUT_TODAY
        if not still_in or not MORNING[0] <= now.time() < MORNING[1]:
            return []
    elif now.time() < EVENING or (bins and all(each.out for each in bins)):
        return []
    elif still_in and now.time() >= LAST_CALL:
        chore = Chore.NOT_OUT
    else:
        chore, still_in = Chore.PUT_OUT, []
    entities = (pickup.source, *(each.tracker for each in still_in))
    return [Due(chore, pickup.name, pickup.day, entities)]


def _is_left_out(each: Bin, days: Sequence[date], now: datetime) -> bool:
    today = now.date()
    if today + timedelta(1) in days:
        return False
    if recent := [day for day in days if 0 <= (today - day).days <= REMEMBERED_DAYS]:
        return now >= datetime.combine(max(recent), BACK_BY, now.tzinfo)
    # A sensor forgets a collection on the day itself, so the tracker has to tell.
    emptied = each.since + _LEAST_TIME_OUT
    day = emptied.date() + timedelta(emptied.time() > BACK_BY)
    return now >= datetime.combine(day, BACK_BY, now.tzinfo)
