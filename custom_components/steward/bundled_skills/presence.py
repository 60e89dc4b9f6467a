"""Which rooms are empty, by their presence and motion sensors."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from ..core.home.model import Entity
from ..hass.skills.kit import Call

PRESENCE = (
    "domain:binary_sensor and (class:occupancy or class:presence or class:motion)"
)
# A motion sensor clears as soon as somebody sits still.
STILL_FOR = timedelta(minutes=10)


def is_occupied(call: Call, sensors: Sequence[Entity]) -> bool | None:
    """Tell whether a room's sensors find somebody; None is "cannot tell"."""
    states = [(sensor, call.state(sensor)) for sensor in sensors]
    if any(state and state.state == "on" for _, state in states):
        return True
    for sensor, state in states:
        if state is None or (
            sensor.device_class == "motion"
            and call.turn.now - state.last_changed < STILL_FOR
        ):
            return None
    return False if sensors else None


def empty_area_ids(call: Call) -> set[str] | None:
    """Give the rooms that are known to be empty, or None if no room has a sensor."""
    by_area: dict[str, list[Entity]] = defaultdict(list)
    for sensor in call.pick(PRESENCE):
        if sensor.area_id:
            by_area[sensor.area_id].append(sensor)
    if not by_area:
        return None
    return {
        area for area, sensors in by_area.items() if is_occupied(call, sensors) is False
    }
