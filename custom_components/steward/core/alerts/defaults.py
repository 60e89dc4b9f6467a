"""The rules that hold with no set-up."""

from __future__ import annotations

from ..home.model import UNREADABLE, Entity, Home
from .model import Band, Kind, Rule, Severity
from .rain import is_rain_sensor

LOW_BATTERY_PERCENT = 20
SAFETY_CLASSES = frozenset({"smoke", "carbon_monoxide", "gas", "moisture"})

_RECHARGING_DOMAINS = frozenset({"vacuum", "lawn_mower"})
_RECHARGING_CLASSES = frozenset({"battery_charging", "energy_storage"})


def default_rule(entity: Entity, home: Home) -> Rule | None:
    """Give the rule for a safety sensor or a battery."""
    kind, binary = entity.device_class, entity.domain == "binary_sensor"
    if kind is None:
        return None
    if binary and kind in SAFETY_CLASSES and not is_rain_sensor(entity, home):
        return Rule(
            name=kind, states=("on",), severity=Severity.CRITICAL, kind=Kind.STATE
        )
    if kind != "battery" or _recharges(entity, home):
        return None
    if binary:
        return Rule(name=kind, states=("on",), kind=Kind.CONSUMABLE)
    if entity.domain == "sensor" and entity.unit in ("%", None):
        return Rule(
            name=kind, bands=(Band(low=LOW_BATTERY_PERCENT),), kind=Kind.CONSUMABLE
        )
    return None


def silence_rule(hold_seconds: float) -> Rule:
    """Give the rule for a safety sensor that can no longer be read."""
    return Rule(
        name="silent",
        states=tuple(sorted(UNREADABLE)),
        severity=Severity.ERROR,
        kind=Kind.SILENT,
        hold_seconds=hold_seconds,
    )


def is_critical(rule: Rule) -> bool:
    """Tell whether a rule can raise a critical alert."""
    return Severity.CRITICAL in (rule.severity, *(b.severity for b in rule.bands))


def is_guarded(entity: Entity, rule: Rule, home: Home) -> bool:
    """Tell whether it is an alert for this sensor to go silent."""
    return is_critical(rule) or bool(
        rule.states
        and entity.device_class in SAFETY_CLASSES
        and not is_rain_sensor(entity, home)
    )


def _recharges(entity: Entity, home: Home) -> bool:
    """Tell whether the battery is one that runs low and fills again by routine."""
    return entity.integration == "mobile_app" or any(
        each.domain in _RECHARGING_DOMAINS or each.device_class in _RECHARGING_CLASSES
        for each in home.on_device(entity.device_id or "")
    )
