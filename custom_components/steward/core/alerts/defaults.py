"""The rules that hold with no set-up."""

from __future__ import annotations

from ..home.model import UNREADABLE, Entity, Home
from ..text import words
from .model import Band, Kind, Rule, Severity

LOW_BATTERY_PERCENT = 20
SAFETY_CLASSES = frozenset({"smoke", "carbon_monoxide", "gas", "moisture"})

# Integrations name things in English; owners in their own language.
_RAIN = frozenset(
    {"rain", "raining", "rainfall", "rainsensor", "regen", "regensensor", "regenmelder"}
    | {"pluie", "lluvia", "pioggia", "chuva", "regn", "deszcz", "soil", "dew"}
)
_INDOORS = (
    *("leak", "flood", "overflow", "shower", "barrel", "tank", "pump", "leck", "lek"),
    *("dusch", "douche", "ducha", "fuite", "fuga", "keller", "basement", "cellar"),
)
_WEATHER_CLASSES = frozenset(
    {"precipitation", "precipitation_intensity", "wind_speed", "irradiance"}
)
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


def is_rain_sensor(entity: Entity, home: Home) -> bool:
    """Tell whether a moisture sensor is meant to get wet; in doubt it is not."""
    if entity.device_class != "moisture":
        return False
    own = words(f"{entity.translation_key or ''} {entity.entity_id} {entity.name}")
    if any(part in word for word in own for part in _INDOORS):
        return False
    return not _RAIN.isdisjoint(own) or any(
        each.device_class in _WEATHER_CLASSES or each.domain == "weather"
        for each in home.on_device(entity.device_id or "")
    )


def _recharges(entity: Entity, home: Home) -> bool:
    """Tell whether the battery is one that runs low and fills again by routine."""
    return entity.integration == "mobile_app" or any(
        each.domain in _RECHARGING_DOMAINS or each.device_class in _RECHARGING_CLASSES
        for each in home.on_device(entity.device_id or "")
    )
