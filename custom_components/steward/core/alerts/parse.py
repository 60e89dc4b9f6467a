"""Reading rules from a rules file, a config message or a form, and writing them."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from itertools import pairwise
import json
from math import isfinite
import re
from typing import Any

from ..errors import StewardError
from ..text import inert
from ..units import convert, quantity
from .model import Band, Kind, Remedy, Rule, Severity
from .rules import rule_key

FILE_HOLD_SECONDS = 600
MAX_BYTES = 2_000_000
MAX_RULES = 20_000
MAX_REMEDIES = 10
MAX_TEXT_CHARS = 255

_WORSE = (Severity.ERROR, Severity.CRITICAL)
_KEYS = (
    *("min", "max", "unit", "location", "device_id", "for", "deadband"),
    *("error", "critical", "state", "severity", "meaning", "remedies"),
)
_REMEDY_KEYS = ("name", "action", "entity_id", "data", "automatic")
_DOTTED = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
_DURATION = re.compile(r"([\d.]+)\s*([a-zA-Z]+)")
_CLOCK = re.compile(r"(\d+):(\d\d):(\d\d)")
_SPANS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86_400}
_DECIMAL_COMMA = re.compile(r"-?\d+,\d{1,2}")


class RulesError(StewardError):
    """Rules cannot be used; the message says where and why."""


def parse_config(message: bytes | str) -> dict[str, tuple[Rule, ...]]:
    """Read a config message. A name set to `null` has no rules: see `merged`."""
    if len(message) > MAX_BYTES:
        raise RulesError(f"The message is over the limit of {MAX_BYTES:,} bytes.")
    try:
        data = json.loads(message)
    except (ValueError, RecursionError) as err:
        raise RulesError(f"The message is not JSON: {err}.") from err
    return parse_rules(data, hold_seconds=0, strict=False)


def parse_rules(
    data: object, *, hold_seconds: float = FILE_HOLD_SECONDS, strict: bool = True
) -> dict[str, tuple[Rule, ...]]:
    """Read rules by name. Unless `strict`, keys that others added are let pass."""
    if not isinstance(data, Mapping):
        raise RulesError("Rules must map each name to bounds, as in co2: {max: 1000}.")
    found: dict[str, tuple[Rule, ...]] = {}
    seen: set[tuple[object, ...]] = set()
    for key, held in data.items():
        name = _text(key, "A rule's name")
        if held is None and not strict:
            found[name] = ()
            continue
        entries = held if isinstance(held, list) else [held]
        if len(seen) + len(entries) > MAX_RULES:
            raise RulesError(f"There are more than {MAX_RULES:,} rules.")
        try:
            found[name] = tuple(_rule(name, e, hold_seconds, strict) for e in entries)
        except RulesError as err:
            raise RulesError(f"{inert(name)}: {err}") from err
        for rule in found[name]:
            place = rule_key(rule.location or "")
            scope = (rule_key(name), place, rule.device_id, rule.kind)
            if scope in seen:
                raise RulesError(
                    f"{inert(name)}: two rules cover the same sensors. "
                    "Give one a location, or remove it."
                )
            seen.add(scope)
    return found


def rule_data(rule: Rule) -> dict[str, Any]:
    """Write a rule as it would stand in a rules file or a config message."""
    data: dict[str, Any] = {}
    for band in rule.bands:
        bounds = _present({"min": band.low, "max": band.high})
        own = band.severity is rule.severity
        data |= bounds if own else {band.severity.value: bounds}
    remedies = [
        {
            "name": each.name,
            "action": each.action,
            "entity_id": list(each.entity_ids),
            "data": each.data,
            "automatic": each.automatic,
        }
        for each in rule.remedies
    ]
    usual = not rule.graded or (rule.severity is Severity.WARNING and not rule.states)
    return data | _present(
        {
            "state": list(rule.states) or None,
            "severity": None if usual else rule.severity.value,
            "unit": rule.unit,
            "location": rule.location,
            "device_id": rule.device_id,
            "for": rule.hold_seconds,
            "deadband": rule.deadband,
            "meaning": rule.meaning or None,
            "remedies": remedies or None,
        }
    )


def _present(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None}


def _rule(name: str, entry: object, hold_seconds: float, strict: bool) -> Rule:
    given = _mapping(entry, _KEYS, "a rule", strict=strict)
    severity = _severity(given.get("severity", "warning"))
    states = tuple(_state(each) for each in _listed(given.get("state")))
    bands = _bands(given, severity, strict)
    if bool(bands) == bool(states):
        raise RulesError("give either bounds (min, max) or a state.")
    if severity is Severity.CRITICAL:
        hold_seconds = 0
    deadband = _number(given, "deadband")
    if deadband is not None and deadband < 0:
        raise RulesError("deadband cannot be negative.")
    remedies = _listed(given.get("remedies"))
    if len(remedies) > MAX_REMEDIES:
        raise RulesError(f"there are more than {MAX_REMEDIES} remedies.")
    texts = {
        key: _text(given[key], key)
        for key in ("unit", "location", "device_id", "meaning")
        if given.get(key, "") != ""
    }
    return Rule(
        name=name,
        bands=bands,
        states=states,
        severity=severity,
        graded="severity" in given or not states,
        kind=Kind.STATE if states else Kind.BOUNDS,
        unit=texts.get("unit"),
        location=texts.get("location"),
        device_id=texts.get("device_id"),
        meaning=texts.get("meaning", ""),
        hold_seconds=_seconds(given) if "for" in given else hold_seconds,
        deadband=deadband,
        remedies=tuple(map(_remedy, remedies)),
    )


def _bands(given: dict[str, Any], base: Severity, strict: bool) -> tuple[Band, ...]:
    parts = [(base, given)]
    for severity in _WORSE:
        if severity in given:
            if severity.rank <= base.rank:
                raise RulesError(f"the {severity} band is no worse than {base}.")
            what = f"the {severity} band"
            part = _mapping(given[severity], ("min", "max"), what, strict=strict)
            parts.append((severity, part))
    bands = [
        Band(severity=severity, low=_number(part, "min"), high=_number(part, "max"))
        for severity, part in parts
    ]
    lows = [band.low for band in bands if band.low is not None]
    highs = [band.high for band in bands if band.high is not None]
    if lows and highs and max(lows) > min(highs):
        raise RulesError(f"min ({max(lows):g}) is above max ({min(highs):g}).")
    if any(a < b for a, b in pairwise(lows)) or any(a > b for a, b in pairwise(highs)):
        raise RulesError("a worse band must lie outside the milder one.")
    return tuple(b for b in bands if b.low is not None or b.high is not None)


def _remedy(entry: object) -> Remedy:
    given = _mapping(entry, _REMEDY_KEYS, "a remedy", strict=True)
    action, targets = given.get("action"), _listed(given.get("entity_id"))
    if not targets or not all(
        isinstance(each, str) and _DOTTED.fullmatch(each) for each in (action, *targets)
    ):
        raise RulesError(
            "a remedy needs an action and an entity_id, "
            "as in {action: fan.turn_on, entity_id: fan.bathroom}."
        )
    data, automatic = given.get("data", {}), given.get("automatic", False)
    if not isinstance(data, dict):
        raise RulesError("a remedy's data must be a mapping.")
    if str(automatic).lower() not in ("true", "false", "yes", "no"):
        raise RulesError("automatic must be true or false.")
    return Remedy(
        name=_text(given.get("name", f"{action} {targets[0]}"), "a remedy's name"),
        action=str(action),
        entity_ids=tuple(targets),
        data=data,
        automatic=str(automatic).lower() in ("true", "yes"),
    )


def _mapping(
    entry: object, keys: tuple[str, ...], what: str, *, strict: bool
) -> dict[str, Any]:
    if not isinstance(entry, Mapping):
        raise RulesError(
            f"{what} must be a mapping, with keys such as {keys[1]}. "
            "Indent them with spaces, and put a space after each colon."
        )
    given = {str(k).strip().lower(): v for k, v in entry.items()}
    if len(given) < len(entry):
        raise RulesError(f"{what} has a key twice.")
    if strict and (unknown := [key for key in given if key not in keys]):
        close = get_close_matches(unknown[0][:40], keys, 1, 0.5)
        hint = f"Did you mean {close[0]}?" if close else f"Use {', '.join(keys)}."
        raise RulesError(f"{what} has no key {inert(unknown[0], 40)!r}. {hint}")
    return {key: value for key, value in given.items() if value is not None}


def _listed(value: object) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _text(value: object, what: str) -> str:
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    if not 0 < len(text) <= MAX_TEXT_CHARS:
        raise RulesError(f"{what} must be text of 1 to {MAX_TEXT_CHARS} characters.")
    return text


def _state(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return _text(value, "state").casefold()


def _severity(value: object) -> Severity:
    try:
        return Severity(str(value).strip().lower())
    except ValueError as err:
        raise RulesError(f"severity must be one of {', '.join(Severity)}.") from err


def _number(given: Mapping[str, Any], key: str) -> float | None:
    if (value := given.get(key)) is None:
        return None
    text = str(value).strip().replace("−", "-")
    try:
        number = float(
            text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text
        )
    except ValueError as err:
        raise RulesError(f"{key} must be a number, not {inert(text, 40)!r}.") from err
    if not isfinite(number):
        raise RulesError(f"{key} must be a finite number.")
    return number


def _seconds(given: Mapping[str, Any]) -> float:
    text, unit = str(given["for"]).strip(), "s"
    if isinstance(given["for"], Mapping):
        parts = _mapping(given["for"], tuple(_SPANS), "for", strict=True)
        text = str(sum(_SPANS[key] * (_number(parts, key) or 0) for key in parts))
    elif clock := _CLOCK.fullmatch(text):
        hours, minutes, rest = map(float, clock.groups())
        text = str(hours * 3600 + minutes * 60 + rest)
    elif spelt := _DURATION.fullmatch(text):
        named = "min" if spelt[2] == "m" else spelt[2]
        if quantity(named) == "duration":
            text, unit = spelt[1], named
    try:
        seconds = convert(_number({"for": text}, "for") or 0, unit, "s")
    except RulesError as err:
        raise RulesError(f"{err} Write it as 600, 10 min or 00:10:00.") from err
    if seconds < 0:
        raise RulesError("for cannot be negative.")
    return seconds
