"""Which of a home's entities belong to its water supply, whoever may see them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.alerts.rain import is_rain_sensor
from ...core.home.model import Entity
from ...core.text import label_key
from ..traits import NameWords, siblings

if TYPE_CHECKING:
    from ...hass.runtime import Steward

LABEL = label_key("Water Manager")
FLOW_CLASS = "volume_flow_rate"
_WORD_LISTS = ("garden", "main", "not_mains", "softener", "today", "valve", "water")
_NOT_WATER_DOMAINS = ("climate", "fan", "water_heater")


@dataclass(frozen=True, slots=True, kw_only=True)
class Fittings:
    """The water supply's entities, by what they are for."""

    leaks: list[Entity]
    valves: list[Entity]
    flows: list[Entity]
    meters: list[Entity]
    softener: list[Entity]
    batteries: list[Entity]


class Plumbing:
    """Sorts the entities once for each version of the home."""

    def __init__(self, steward: Steward, words: dict[str, NameWords]) -> None:
        self._home = steward.home
        self._words = words
        self._known: tuple[int, Fittings] | None = None

    @classmethod
    async def async_load(cls, steward: Steward) -> Plumbing:
        """Read the words that tell a sprinkler from a stopcock."""
        words = {
            name: await NameWords.async_load(steward, f"water-manager.{name}")
            for name in _WORD_LISTS
        }
        return cls(steward, words)

    @property
    def fittings(self) -> Fittings:
        """The entities as the home is now."""
        if self._known is None or self._known[0] != self._home.version:
            self._known = (self._home.version, self._sort())
        return self._known[1]

    def named(self, kind: str, entity: Entity) -> bool:
        """Tell whether an entity's names hold a word of one of the lists."""
        return self._words[kind].describe(entity)

    def main_valves(self) -> list[Entity]:
        """Give the likeliest shut-off valves: by label, then name, then class."""
        valves = [e for e in self.fittings.valves if not self.named("garden", e)]
        for narrower in (
            lambda valve: LABEL in valve.labels,
            lambda valve: self.named("main", valve),
            lambda valve: valve.device_class == "water",
        ):
            valves = list(filter(narrower, valves)) or valves
        return valves

    def flows(self) -> list[Entity]:
        """List the flow sensors that measure tap water, not air, gas or heating."""
        found = self._of("sensor", FLOW_CLASS)
        return [e for e in found if LABEL in e.labels or self._is_tap_water(e)]

    def valves(self) -> list[Entity]:
        """List the water valves, and the switches that stand for one."""
        home = self._home
        valves = [
            e
            for e in home.in_domain("valve")
            if e.device_class == "water"
            or LABEL in e.labels
            or (e.device_class is None and not self.named("not_mains", e))
        ]
        valves += (
            e
            for e in home.in_domain("switch")
            if (LABEL in e.labels or e.integration == "flo")
            and not e.category
            and self.named("valve", e)
        )
        return sorted(valves, key=lambda valve: valve.entity_id)

    def _of(self, domain: str, device_class: str) -> list[Entity]:
        found = (e for e in self._home.of_class(device_class) if e.domain == domain)
        return sorted(found, key=lambda entity: entity.entity_id)

    def _is_tap_water(self, flow: Entity) -> bool:
        beside = siblings(self._home, [flow])
        if self.named("not_mains", flow) or any(
            e.domain in _NOT_WATER_DOMAINS for e in beside
        ):
            return False
        classes = {e.device_class for e in beside}
        if "water" in classes or self.named("water", flow):
            return True
        # Cubic metres and feet are how air and gas are measured too.
        return "gas" not in classes and "³" not in (flow.unit or "")

    def _sort(self) -> Fittings:
        home = self._home
        moisture = self._of("binary_sensor", "moisture")
        leaks = [
            e for e in moisture if LABEL in e.labels or not is_rain_sensor(e, home)
        ]
        meters = self._of("sensor", "water")
        valves, flows = self.valves(), self.flows()
        softener = [
            e
            for domain in ("sensor", "binary_sensor")
            for e in home.in_domain(domain)
            if e.device_class not in ("water", FLOW_CLASS)
            and self.named("softener", e)
            and not self.named("not_mains", e)
        ]
        near = (*siblings(home, leaks + valves + flows + meters), *home.labelled(LABEL))
        batteries = {e.entity_id: e for e in near if e.device_class == "battery"}
        return Fittings(
            leaks=leaks,
            valves=valves,
            flows=flows,
            meters=meters,
            softener=softener,
            batteries=list(batteries.values()),
        )
