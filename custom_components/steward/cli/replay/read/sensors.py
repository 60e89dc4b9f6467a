"""Which sensor a column or an entity is, and which rule it falls under."""

from collections import Counter
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
import re

from ....core.alerts.model import Rule, Sensor
from ....core.alerts.monitor import MAX_SENSORS, TooManySensorsError
from ....core.alerts.rules import RuleBook, rule_key
from ....core.text import fold, mentions
from ....core.units import convert, quantity
from ..errors import ReplayError, quoted

_BRACKETED = re.compile(r"(.+?)\s*[(\[（［]([^()\[\]（）［］]+)[)\]）］]")
# A last word such as A, in or min is more often part of a name than a unit.
_TRAILING = re.compile(
    r"(.+?)[\s_,/]+([°º]\s?[CF]|℃|℉|%|deg[CF]|\w+/\w+|pp[mb]|[hk]Pa|mbar|lu?x|k?Wh|kW)"
    r"|(.*temp.*?)[\s_]([CF])",
    re.IGNORECASE,
)
# Units that sensors report in, but that convert to no other.
_OTHER_UNITS = re.compile(r"dB[Am]?|AQI|pH|rpm|lm|VA|W/m[²2]|[µμum]S/cm|mg/[lL]|°")
_ENTITY_ID = re.compile(r"[a-z_]+\.(\w+)")


@dataclass(frozen=True, slots=True)
class Channel:
    """A sensor that has a rule; its key is its name in the file."""

    sensor: Sensor
    rule: Rule


class Roster:
    """The sensors met so far. A channel's number is its place in `channels`."""

    def __init__(self, rules: RuleBook, matches: tuple[tuple[str, str], ...]) -> None:
        self.channels: list[Channel] = []
        self.unruled: dict[str, None] = {}
        self._rules, self._matches = rules, matches
        self._numbers: dict[tuple[str, str | None, str | None], int] = {}
        self._places = {rule.location for rule in rules if rule.location}
        for name, _ in matches:
            if not rules.named(name):
                raise ReplayError(f"--match names {quoted(name)}, which is no rule.")

    def has_rule(self, name: str) -> bool:
        """Tell whether a column of that name would be replayed."""
        sensor = self._described(Sensor(key=name, name=name))
        return any(map(self._rules.named, (sensor.name, *sensor.aliases)))

    def enrol(self, found: Sensor) -> tuple[int, float, float] | None:
        """Give a sensor's number, and the factor and addend for its usual unit."""
        sensor = self._described(found)
        if (rule := self._rules.match(sensor, numeric=None)) is None:
            self.unruled[found.key] = None
            return None
        channel = Channel(replace(sensor, name=split_unit(found.name)[0]), rule)
        identity = (found.key.casefold(), found.location, found.device_id)
        number = self._numbers.setdefault(identity, len(self.channels))
        if number == MAX_SENSORS:
            raise TooManySensorsError(MAX_SENSORS)
        if number == len(self.channels):
            self.channels.append(channel)
        elif self.channels[number].sensor.unit is None and channel.sensor.unit:
            known = replace(self.channels[number].sensor, unit=channel.sensor.unit)
            self.channels[number] = replace(self.channels[number], sensor=known)
        units = channel.sensor.unit, self.channels[number].sensor.unit
        zero = convert(0, *units)
        return number, convert(1, *units) - zero, zero

    def tell_namesakes_apart(self) -> None:
        """Add the location and the device to keys that several sensors share."""
        uses = Counter(name for name, _, _ in self._numbers)
        for (name, location, device), number in self._numbers.items():
            channel = self.channels[number]
            if uses[name] > 1 and (location or device):
                where = ", ".join(filter(None, (location, device)))
                sensor = replace(
                    channel.sensor,
                    key=f"{channel.sensor.key} ({where})",
                    location=where,
                )
                self.channels[number] = replace(channel, sensor=sensor)

    def unmatched_rules(self) -> list[str]:
        """Name the rules that no sensor falls under."""
        used = {id(channel.rule) for channel in self.channels}
        return [
            f"{rule.name} ({rule.location})" if rule.location else rule.name
            for rule in self._rules
            if id(rule) not in used
        ]

    def _described(self, found: Sensor) -> Sensor:
        bare, unit = split_unit(found.name)
        entity = _ENTITY_ID.fullmatch(found.name.lower())
        short = entity[1] if entity else bare
        places = sorted(place for place in self._places if mentions(short, place))
        aliases = [
            rule
            for rule, pattern in self._matches
            if rule_key(pattern) == rule_key(found.name)
            or fnmatchcase(found.name.casefold(), pattern.casefold())
        ]
        aliases += [short, *found.aliases]
        # `Bedroom CO2` is the sensor `co2` at the location `bedroom`.
        aliases += [
            f" {fold(short)} ".replace(f" {fold(place)} ", " ") for place in places
        ]
        return replace(
            found, unit=found.unit or unit, aliases=(*aliases,), places=(*places,)
        )


def split_unit(heading: str) -> tuple[str, str | None]:
    """Split `CO2 (ppm)` into the name and the unit, if it ends in a known one."""
    if found := _BRACKETED.fullmatch(heading) or _TRAILING.fullmatch(heading):
        name, unit = (part.strip(" ,_") for part in found.groups() if part)
        if known := known_unit(unit):
            return name, known
    return heading, None


def known_unit(text: str) -> str | None:
    """Give the unit that a text such as `[°C]` or `%RH` is, if it is one."""
    unit = re.sub(r"(?i)^% ?r\.?[hf]\.?$|^rh ?%$", "%", text.strip("()[] "))
    return unit if quantity(unit) or _OTHER_UNITS.fullmatch(unit) else None
