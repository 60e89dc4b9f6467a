"""When an entity last changed, and its range today, from the recorder."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from homeassistant.components.recorder import history
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..core.home.describe import state_word
from ..core.home.model import UNREADABLE, Entity, number_of
from ..core.skills.report import figure
from ..core.units import span
from ..hass.skills.kit import Call

_LOOK_BACK = timedelta(days=10)
_MINUTE = timedelta(minutes=1)


async def async_day(call: Call, entity: Entity) -> str:
    """Give a visible entity's state, its last change and its day, as one line."""
    hass = call.steward.hass
    text = f"{entity.name}: {call.value(entity)}"
    if (state := hass.states.get(entity.entity_id)) is None:
        return text
    told = None
    if "recorder" in hass.config.components:
        told = await get_instance(hass).async_add_executor_job(
            _day, hass, entity, state, call.turn.now
        )
    # A restart resets `last_changed`, so alone it is only a lower bound.
    lasted = _at_least(call.turn.now - state.last_changed)
    return text + (told or f"{lasted}. No history is recorded.")


def _at_least(time: timedelta) -> str:
    """Word a lower bound; one of less than a minute says nothing."""
    return f", unchanged for {span(time)} or more" if time >= _MINUTE else ""


def _day(
    hass: HomeAssistant, entity: Entity, state: State, now: datetime
) -> str | None:
    midnight = dt_util.as_utc(dt_util.start_of_local_day(now))
    if not (recorded := _recorded(hass, entity, midnight)):
        return None
    today = _readable([*recorded, state])
    changes = _changes(today)
    earlier = (
        [] if changes else _recorded(hass, entity, midnight - _LOOK_BACK, midnight)
    )
    # The state at the start of a period bears the period's time, and is no change.
    if last := changes or _changes(_readable(earlier)):
        before, after = last[-1]
        moment = dt_util.as_local(after.last_changed)
        when = f"at {moment:%H:%M}" if changes else f"on {moment:%a %Y-%m-%d at %H:%M}"
        text = f", last changed {when} ({span(now - moment)} ago)"
        if number_of(after) is None:
            text += f" from {state_word(entity, before)}"
    else:
        first = next(iter(_readable(earlier) or today), state)
        text = _at_least(now - first.last_changed)
    began = dt_util.as_local(recorded[0].last_changed)
    since = f" (recorded from {began:%H:%M})" if began > midnight + _MINUTE else ""
    if numbers := [(n, each) for each in today if (n := number_of(each)) is not None]:
        low, high = (
            f"{figure(number, entity.unit)} at "
            f"{dt_util.as_local(max(each.last_changed, midnight)):%H:%M}"
            for number, each in (f(numbers, key=lambda n: n[0]) for f in (min, max))
        )
        return f"{text}. Today{since} lowest {low}, highest {high}."
    return f"{text}. Changes today{since}: {len(changes)}."


def _recorded(
    hass: HomeAssistant, entity: Entity, start: datetime, end: datetime | None = None
) -> list[State]:
    found = history.state_changes_during_period(
        hass, start, end, entity.entity_id, no_attributes=True
    )
    return found.get(entity.entity_id, [])


def _readable(states: Sequence[State]) -> list[State]:
    # The recorder marks an entity that has gone with an empty state.
    return [each for each in states if each.state and each.state not in UNREADABLE]


def _changes(states: Sequence[State]) -> list[tuple[State, State]]:
    return [(a, b) for a, b in pairwise(states) if a.state != b.state]
