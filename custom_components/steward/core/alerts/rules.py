"""Finding the rule for a sensor."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..text import fold
from .model import Rule, Sensor

type RuleSet = Mapping[str, tuple[Rule, ...]]


def rule_key(name: str) -> str:
    """Give the form in which names compare: no case, accents or punctuation."""
    return fold(name) or name.strip()


def merged(*layers: RuleSet) -> dict[str, tuple[Rule, ...]]:
    """Let each layer replace the names in it; a name with no rules is taken out."""
    latest = {
        rule_key(name): (name, rules)
        for layer in layers
        for name, rules in layer.items()
    }
    return {name: rules for name, rules in latest.values() if rules}


class RuleBook:
    """Rules by name; a later layer overrides an earlier one for the same name."""

    def __init__(self, *layers: RuleSet) -> None:
        self._rules = {rule_key(name): rules for name, rules in merged(*layers).items()}

    def __iter__(self) -> Iterator[Rule]:
        return (rule for rules in self._rules.values() for rule in rules)

    def __bool__(self) -> bool:
        return bool(self._rules)

    def named(self, name: str) -> tuple[Rule, ...]:
        """List the rules under one name."""
        return self._rules.get(rule_key(name), ())

    def match(self, sensor: Sensor, *, numeric: bool | None = True) -> Rule | None:
        """Pick the most specific rule: with bounds, with states, or (None) either.

        An entity id beats a name, and a name a device class. Under one name, a
        rule for the device beats one for the location, and that one for anywhere.
        """
        names = (sensor.entity_id, sensor.name, *sensor.aliases, sensor.device_class)
        for name in filter(None, names):
            fitting = [
                rule
                for rule in self.named(name)
                if numeric in (None, bool(rule.bands)) and _applies(rule, sensor)
            ]
            if fitting:
                return max(fitting, key=lambda r: (bool(r.device_id), bool(r.location)))
        return None


def _applies(rule: Rule, sensor: Sensor) -> bool:
    if rule.device_id and rule.device_id != sensor.device_id:
        return False
    places = filter(None, (sensor.location, *sensor.places))
    return not rule.location or rule_key(rule.location) in map(rule_key, places)
