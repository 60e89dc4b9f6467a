"""The Energy dashboard's meters, as far as one speaker's model may see them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.core import HomeAssistant

from ...core.home.model import Entity
from ...hass.skills.kit import Call


class Flow(StrEnum):
    """What a meter counts; the value is how a report words it."""

    IMPORT = "from grid"
    EXPORT = "to grid"
    SOLAR = "solar"
    DISCHARGE = "from battery"
    CHARGE = "to battery"
    HOME = "home"
    GAS = "gas"


_METER_KEYS = {
    "grid": {"stat_energy_from": Flow.IMPORT, "stat_energy_to": Flow.EXPORT},
    "solar": {"stat_energy_from": Flow.SOLAR},
    "home": {"stat_energy_to": Flow.HOME},
    "gas": {"stat_energy_from": Flow.GAS},
    "battery": {"stat_energy_from": Flow.DISCHARGE, "stat_energy_to": Flow.CHARGE},
}
_BATTERY_BY_DIRECTION = {
    "stat_energy_to_home": Flow.DISCHARGE,
    "stat_energy_to_grid": Flow.DISCHARGE,
    "stat_energy_from_grid": Flow.CHARGE,
    "stat_energy_from_solar": Flow.CHARGE,
}
# The keys of the money statistic, the price entity and the fixed price.
_COST_KEYS = ("stat_cost", "entity_energy_price", "number_energy_price")
_MONEY_KEYS = {
    Flow.IMPORT: _COST_KEYS,
    Flow.GAS: _COST_KEYS,
    Flow.EXPORT: (
        "stat_compensation",
        "entity_energy_price_export",
        "number_energy_price_export",
    ),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Meter:
    """A counter and its money. A statistic that may not be seen is None."""

    statistic: str | None
    priced: bool = False
    money: str | None = None
    fixed_price: float | None = None
    price: Entity | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Consumer:
    """An appliance; `inside` is the statistic of another whose meter includes it."""

    name: str
    statistic: str | None = None
    power: str | None = None
    inside: str | None = None


@dataclass(slots=True)
class Dashboard:
    """The meters by flow, and the power sensors by type of source.

    A source with no power sensor, or one that may not be seen, has None.
    """

    meters: dict[Flow, list[Meter]] = field(default_factory=lambda: defaultdict(list))
    power: dict[str, list[str | None]] = field(
        default_factory=lambda: defaultdict(list)
    )
    levels: list[Entity] = field(default_factory=list)
    consumers: list[Consumer] = field(default_factory=list)
    hidden_consumers: int = 0
    configured: bool = True


async def async_settings(hass: HomeAssistant) -> Mapping[str, Any]:
    """Give the dashboard's settings, which Home Assistant keeps in memory."""
    if "energy" not in hass.config.components:
        return {}
    return (await async_get_manager(hass)).data or {}


def named_in(settings: Mapping[str, Any]) -> list[str]:
    """List the text values, ids among them, of the sources and devices that count."""
    sources = settings.get("energy_sources", ())
    parts = [source for source in sources if source["type"] in _METER_KEYS]
    parts += [source.get("power_config", {}) for source in parts]
    parts += settings.get("device_consumption", ())
    return [v for part in parts for v in part.values() if isinstance(v, str)]


async def async_dashboard(call: Call) -> Dashboard:
    """Read the dashboard's settings; with none, each visible sensor is a consumer."""
    found = await async_settings(call.steward.hass)
    sources = [s for s in found.get("energy_sources", ()) if s["type"] in _METER_KEYS]
    devices = found.get("device_consumption", ())
    if not sources and not devices:
        return Dashboard(consumers=_loose_sensors(call), configured=False)
    dashboard = Dashboard()
    for source in sources:
        _add_source(call, dashboard, source)
    for device in devices:
        if consumer := _consumer(call, device):
            dashboard.consumers.append(consumer)
        else:
            dashboard.hidden_consumers += 1
    return dashboard


def _add_source(call: Call, dashboard: Dashboard, source: Mapping[str, Any]) -> None:
    keys = _METER_KEYS[source["type"]]
    if source["type"] == "battery" and not any(map(source.get, keys)):
        keys = _BATTERY_BY_DIRECTION
    for key, flow in keys.items():
        if statistic := source.get(key):
            dashboard.meters[flow].append(_meter(call, source, statistic, flow))
    if source["type"] != "gas":
        inputs = source.get("power_config", {}).values()
        dashboard.power[source["type"]].append(
            _seen(call, source.get("stat_rate"), made_from=inputs)
        )
    if level := call.turn.sight.get(source.get("stat_soc", "")):
        dashboard.levels.append(level)


def _meter(call: Call, source: Mapping[str, Any], statistic: str, flow: Flow) -> Meter:
    seen = _seen(call, statistic)
    if flow not in _MONEY_KEYS:
        return Meter(statistic=seen)
    money, price, fixed = map(source.get, _MONEY_KEYS[flow])
    made = call.steward.hass.data["energy"]["cost_sensors"].get(statistic)
    return Meter(
        statistic=seen,
        priced=bool(money or price) or fixed is not None,
        money=_seen(call, money)
        if money
        else _seen(call, made, made_from=filter(None, (statistic, price))),
        fixed_price=None if money or price or not seen else fixed,
        price=call.turn.sight.get(price or ""),
    )


def _seen(
    call: Call, statistic: str | None, made_from: Iterable[str] = ()
) -> str | None:
    """Give a statistic's id if the speaker's model may see it.

    One that is an entity's follows that entity. One that the dashboard works out
    is also seen where all that it is `made_from` is. One that an integration
    imports has no entity to expose, and is opted in by the skill's label on
    something of that integration.
    """
    if not statistic:
        return None
    sight = call.turn.sight
    integration, imported, _ = statistic.partition(":")
    if imported:
        labelled = sight.among(sight.home.labelled(call.skill.label))
        allowed = any(each.integration == integration for each in labelled)
    else:
        inputs = [sight.get(each) for each in made_from]
        allowed = sight.get(statistic) is not None or (
            bool(inputs) and all(inputs) and sight.may_read(statistic)
        )
    return statistic if allowed else None


def _consumer(call: Call, device: Mapping[str, Any]) -> Consumer | None:
    sight = call.turn.sight
    statistic = _seen(call, device["stat_consumption"])
    power = _seen(call, device.get("stat_rate"))
    if not (shown := statistic or power):
        return None
    entity = sight.get(shown)
    siblings = sight.home.on_device(entity.device_id or "") if entity else ()
    meters = [each for each in siblings if each.device_class == "energy"]
    gauges = [each for each in siblings if each.device_class == "power"]
    if "stat_rate" not in device and len(gauges) == 1:
        power = _seen(call, gauges[0].entity_id)
    # A power strip is one device with a meter for each socket.
    name = entity and ((len(meters) == 1 and entity.device_name) or entity.name)
    return Consumer(
        name=device.get("name") or name or shown,
        statistic=statistic,
        power=power,
        inside=device.get("included_in_stat"),
    )


def _loose_sensors(call: Call) -> list[Consumer]:
    return [
        Consumer(name=each.name, power=each.entity_id)
        if each.device_class == "power"
        else Consumer(name=each.name, statistic=each.entity_id)
        for each in call.entities
        if each.device_class in ("power", "energy")
    ]
