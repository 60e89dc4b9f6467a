"""The JSON on the wire. Fields may be added to a payload; none may change."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
import json
from math import isfinite, nan
import re
from typing import Any

import orjson

from ..core.advisor.advice import Advice
from ..core.advisor.facts import unit_of
from ..core.advisor.review import Record, Tally
from ..core.alerts.codec import from_data, to_data
from ..core.alerts.model import (
    Alert,
    Change,
    Event,
    Kind,
    Sensor,
    Severity,
    Side,
    reported_alert,
)
from ..core.errors import StewardError
from .settings import MAX_MESSAGE_BYTES

OUT_OF_BOUNDS = "Sensor data out of bounds"
BACK_TO_NORMAL = "Sensor data back to normal"
MAX_NAME_CHARS = 1024
# Consumers read `min` and `max` as numbers, so a missing bound is a very far one.
NO_BOUND = 1e308

_VERSION = 1
# Sums of larger numbers overflow, and JSON cannot store the result.
_MAX_NUMBER = 1e300
_UNSAFE = re.compile(r"[^\w-]")
_WRONG_SHAPE = (ValueError, TypeError, AttributeError, LookupError, OverflowError)
_SEVERITIES = {each.value: each for each in Severity}
_SIDES = {each.value: each for each in Side}
_EVENTS = {each.value: each for each in Event}


class RefusedError(StewardError):
    """A message cannot be used; `kind` is what it is counted as."""

    def __init__(self, reason: str, kind: str = "malformed") -> None:
        self.kind = kind
        super().__init__(reason)


def decode(data: bytes) -> dict[str, Any]:
    """Read a message's JSON object."""
    if len(data) > MAX_MESSAGE_BYTES:
        raise RefusedError(f"it is over {MAX_MESSAGE_BYTES:,} bytes", "too_large")
    try:
        found = orjson.loads(data)
    except ValueError:
        # Python producers write NaN and Infinity, which only this parser takes.
        try:
            found = json.loads(data)
        except (ValueError, RecursionError) as err:
            raise RefusedError("it is not JSON") from err
    if not isinstance(found, dict):
        raise RefusedError("it is not a JSON object")
    return found


def sensor_in(fields: dict[str, Any]) -> Sensor:
    """Read who sent a reading: its name, device and location together."""
    name, device = _text(fields, "name"), _text(fields, "device_id")
    location = _text(fields, "location")
    if not name or "value" not in fields:
        raise RefusedError("it lacks a name or a value")
    unit = fields.get("unit")
    return Sensor(
        key=orjson.dumps((name, device, location)).decode(),
        name=name,
        device_id=device or None,
        location=location or None,
        unit=_text(fields, "unit") or None if isinstance(unit, str) else None,
    )


def number(value: object) -> float:
    """Read a value; what is no number is NaN, which stands for unreadable."""
    try:
        found = float(value)  # type: ignore[arg-type]
    except (ValueError, TypeError, OverflowError):
        return nan
    return found if abs(found) < _MAX_NUMBER and not isinstance(value, bool) else nan


def state(value: object) -> str:
    """Read a value for a rule about states."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int | float) and isfinite(number(value)):
        return str(value).removesuffix(".0")
    return value if isinstance(value, str) else "unavailable"


@lru_cache(maxsize=1024)
def token(name: str) -> str:
    """Make one safe subject token of a name."""
    return _UNSAFE.sub("_", name)[:64]


def write_alert(change: Change, room_bytes: int) -> str:
    """Write a change; `steward` holds what the contract has no field for."""
    alert, sensor = change.alert, change.alert.sensor
    cleared = change.event is Event.CLEARED
    value = change.reading if cleared else alert.value
    low, high = alert.low, alert.high
    if alert.kind is Kind.STATE:
        value, low, high = float(not cleared), 0, 0
    payload: dict[str, Any] = {
        "message": BACK_TO_NORMAL if cleared else OUT_OF_BOUNDS,
        "sensor_data": {
            "name": sensor.name,
            "device_id": sensor.device_id or "",
            "location": sensor.location or "",
            "value": alert.value if value is None else value,
            "timestamp": datetime.fromtimestamp(change.time, UTC),
        },
        "sensor_bounds": {
            "sensor": sensor.name,
            "min": -NO_BOUND if low is None else low,
            "max": NO_BOUND if high is None else high,
        },
        "steward": {
            "version": _VERSION,
            "event": change.event,
            "time": change.time,
            "severity": alert.severity,
            "since": alert.since,
            "side": alert.side,
            "values": (alert.value, alert.first, alert.peak),
            "unit": unit_of(alert),
            "state": alert.state,
            "meaning": alert.meaning,
        },
    }
    if len(written := orjson.dumps(payload)) > room_bytes:
        del payload["steward"]
        written = orjson.dumps(payload)
    return written.decode()


def read_alert(
    data: bytes, time: float, shared: Callable[[Sensor], Sensor] = lambda sensor: sensor
) -> tuple[Change, bool]:
    """Read an alert, and whether Steward wrote it; others bear their message's time."""
    payload = decode(data)
    fields, bounds = payload.get("sensor_data"), payload.get("sensor_bounds") or {}
    if not isinstance(fields, dict) or not isinstance(bounds, dict):
        raise RefusedError("sensor_data or sensor_bounds is not an object")
    low, high = _bound(bounds.get("min")), _bound(bounds.get("max"))
    if isinstance(own := payload.get("steward"), dict):
        try:  # `suppress` costs a tenth of all this
            sensor = shared(sensor_in(fields | {"unit": own["unit"]}))
            return _own(own, sensor, low, high), True
        except _WRONG_SHAPE:
            pass
    sensor, value = sensor_in(fields), number(fields.get("value"))
    cleared = BACK_TO_NORMAL.lower() in str(payload.get("message")).lower()
    if not isfinite(value):
        raise RefusedError("its value is not a number")
    alert = reported_alert(sensor, value, low=low, high=high, now=time)
    return Change(Event.CLEARED if cleared else Event.RAISED, alert, time), False


def write_notification(advice: Advice, room_bytes: int) -> str:
    """Write advice for people."""
    return _fitted(
        lambda chars: {
            "title": _cut(advice.title, chars),
            "message": _cut(advice.message, chars),
            "priority": advice.priority,
        },
        room_bytes,
    )


def write_memory(advice: Advice, room_bytes: int) -> str:
    """Write advice for the model to see again."""
    return _fitted(
        lambda chars: {
            "message": _cut(f"{advice.title}: {advice.message}", chars),
            "timestamp": datetime.fromtimestamp(advice.time, UTC),
        },
        room_bytes,
    )


def read_memory(data: bytes) -> str:
    """Read earlier advice, Steward's or another producer's."""
    message = decode(data).get("message")
    if not isinstance(message, str):
        raise RefusedError("it has no message")
    return message.encode(errors="replace").decode()


def write_upstream(advice: Advice, tallies: Sequence[Tally], room_bytes: int) -> str:
    """Write advice for the review, with the tallies that fit, most frequent first."""
    ranked = sorted(tallies, key=lambda each: (-each.episodes, -each.seconds))
    kept = to_data(ranked[:50])

    def payload(chars: int) -> dict[str, Any]:
        return {
            "action": _cut(advice.title, chars),
            "priority": advice.priority,
            "reason": _cut(advice.reason or advice.message, chars),
            "steward": {"version": _VERSION, "tallies": kept},
        }

    # Words give way to the first tally, and the other tallies to words.
    while kept and _size(payload(10_000 if kept[1:] else 160)) > room_bytes:
        kept.pop()
    return _fitted(payload, room_bytes)


def read_upstream(data: bytes, time: float) -> Record:
    """Read the upstream record; other producers send no tallies."""
    payload, tallies = decode(data), []
    if not (action := _text(payload, "action", MAX_MESSAGE_BYTES)):
        raise RefusedError("it has no action")
    with suppress(*_WRONG_SHAPE):
        if payload["steward"]["version"] == _VERSION:
            tallies = [from_data(Tally, e) for e in payload["steward"]["tallies"]]
    return Record(time=time, action=action, tallies=tuple(tallies))


def _own(
    own: dict[str, Any], sensor: Sensor, low: float | None, high: float | None
) -> Change:
    time, since, by_state = float(own["time"]), float(own["since"]), own["state"]
    if own["version"] != _VERSION or not (0 < since < 1e11 and 0 < time < 1e11):
        raise ValueError("not an alert of this version")
    value, first, peak = map(_bound, own["values"])
    alert = Alert(
        sensor=sensor,
        since=since,
        severity=_SEVERITIES[own["severity"]],
        kind=Kind.STATE if by_state else Kind.BOUNDS,
        side=_SIDES[own["side"]],
        value=value,
        first=first,
        peak=peak,
        low=None if by_state else low,
        high=None if by_state else high,
        state=_text(own, "state") or None,
        meaning=_text(own, "meaning"),
    )
    return Change(_EVENTS[own["event"]], alert, time)


def _bound(value: object) -> float | None:
    bound = value if type(value) is float else number(value)
    return bound if abs(bound) < _MAX_NUMBER else None


def _text(fields: dict[str, Any], key: str, limit_chars: int = MAX_NAME_CHARS) -> str:
    if (value := fields.get(key)) is None:
        return ""
    if not isinstance(value, (str, int, float)):
        raise RefusedError(f"its {key} is not text")
    if len(text := str(value)) > limit_chars:
        raise RefusedError(f"its {key} is over {limit_chars:,} characters", "too_large")
    return text if text.isascii() else text.encode(errors="replace").decode()


def _cut(text: str, chars: int) -> str:
    return text if len(text) <= chars else text[:chars] + "…"


def _size(payload: dict[str, Any]) -> int:
    return len(orjson.dumps(payload))


def _fitted(payload: Callable[[int], dict[str, Any]], room_bytes: int) -> str:
    chars = MAX_MESSAGE_BYTES
    if _size(payload(chars)) > room_bytes:
        fitting = bisect_right(
            range(chars), room_bytes, key=lambda n: _size(payload(n))
        )
        chars = max(fitting - 1, 0)
    return orjson.dumps(payload(chars)).decode()
