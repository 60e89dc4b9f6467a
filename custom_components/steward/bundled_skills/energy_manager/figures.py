"""Wording power, energy and money."""

from collections import defaultdict
from collections.abc import Callable
import math

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import sun
from homeassistant.util.unit_conversion import PowerConverter

from ...core.household.metering import total
from ...core.skills.report import figure
from ...hass.skills.kit import Call
from .dashboard import Consumer, Dashboard, Flow
from .ledger import Ledger

CANNOT_TELL = "cannot tell"
_AVERAGED_SECONDS = 900
_FRESH_SECONDS = 1200
_DIRECTIONS = {
    "grid": (Flow.IMPORT, Flow.EXPORT),
    "solar": (Flow.SOLAR, Flow.SOLAR),
    "battery": (Flow.DISCHARGE, Flow.CHARGE),
}
_MONEY_WORDS = {Flow.IMPORT: "cost", Flow.EXPORT: "earned", Flow.GAS: "gas cost"}


def kilowatts(call: Call, entity_id: str | None) -> float | None:
    """Read a power sensor that the dashboard found to be visible."""
    if (state := call.steward.hass.states.get(entity_id or "")) is None:
        return None
    try:
        unit = state.attributes.get("unit_of_measurement")
        value = PowerConverter.convert(float(state.state), unit, "kW")
    except (ValueError, HomeAssistantError):
        return None
    return value if math.isfinite(value) else None


def power(kw: float) -> str:
    """Word power: `350 W`, `2.4 kW`."""
    return figure(round(kw * 1000), "W") if abs(kw) < 1 else figure(kw, "kW")


def energy(kwh: float | None) -> str:
    """Word energy."""
    return CANNOT_TELL if kwh is None else figure(kwh, "kWh")


def now(call: Call, dashboard: Dashboard, ledger: Ledger | None) -> list[str]:
    """Say what the home draws, where it comes from, and at what price."""
    rates = {
        kind: total(kilowatts(call, each) for each in sensors)
        for kind, sensors in dashboard.power.items()
    }
    # Many inverters go off line for the night.
    if rates.get("solar", 0) is None and not sun.is_up(call.steward.hass):
        rates["solar"] = 0
    home = rates.pop("home", None)
    if home is None and "grid" in rates:
        home = total(rates.values())
    facts = [
        f"using {_averaged(call, ledger) if home is None else power(max(home, 0))}"
    ]
    for kind, rate in rates.items():
        if rate is not None and (len(rates) > 1 or rate < 0):
            facts.append(f"{_DIRECTIONS[kind][rate < 0]} {power(abs(rate))}")
        elif rate is None and any(dashboard.power[kind]):
            facts.append(f"{kind} {CANNOT_TELL}")
    for level in dashboard.levels:
        name = level.name if len(dashboard.levels) > 1 else "battery"
        facts.append(f"{name} at {call.value(level)}")
    prices = []
    for meter in dashboard.meters[Flow.IMPORT]:
        if meter.price and (price := call.number(meter.price)) is not None:
            prices.append(f"{price:.4g} {meter.price.unit or ''}")
        elif meter.fixed_price is not None:
            currency = call.steward.hass.config.currency
            prices.append(f"{meter.fixed_price:.4g} {currency}/kWh")
    if prices:
        facts.append(f"price {' or '.join(dict.fromkeys(prices))}")
    return facts


def _averaged(call: Call, ledger: Ledger | None) -> str:
    """Work the power out from the meters, where no sensor gives it."""
    known = ledger.known() if ledger else None
    if not ledger or not known or call.turn.now.timestamp() - known[1] > _FRESH_SECONDS:
        return CANNOT_TELL
    start = max(known[0], known[1] - _AVERAGED_SECONDS)
    if (used := ledger.used(start, known[1])) is None:
        return CANNOT_TELL
    return f"about {power(used * 3600 / (known[1] - start))} (recent average)"


def flows(call: Call, ledger: Ledger, start: float, end: float) -> list[str]:
    """Say what the money and each flow came to."""
    meters, facts = ledger.dashboard.meters, []
    for flow, word in _MONEY_WORDS.items():
        if not any(meter.priced for meter in meters[flow]):
            continue
        priced = [meter for meter in meters[flow] if meter.priced]
        amount = total(ledger.money(meter, start, end) for meter in priced)
        unit = (
            ledger.units.get(priced[0].money or "") or call.steward.hass.config.currency
        )
        some = " (partial: a meter has no price)" if meters[flow] != priced else ""
        facts.append(
            f"{word} {CANNOT_TELL if amount is None else f'{amount:.2f} {unit}'}{some}"
        )
    electric = [f for f in Flow if meters[f] and f not in (Flow.GAS, Flow.HOME)]
    if electric != list(ledger.signs) or len(electric) > 1:
        facts += (f"{f} {energy(ledger.flow(f, start, end))}" for f in electric)
    for meter in meters[Flow.GAS]:
        amount = ledger.count(meter.statistic, start, end)
        its_unit = ledger.units.get(meter.statistic or "")
        facts.append(
            f"gas {CANNOT_TELL if amount is None else figure(amount, its_unit)}"
        )
    return facts


def ranked(
    dashboard: Dashboard, read: Callable[[Consumer], float | None]
) -> list[tuple[str, float]]:
    """Order the consumers, greatest first, counting none twice."""
    known = [(c, value) for c in dashboard.consumers if (value := read(c)) is not None]
    inner: dict[str | None, float] = defaultdict(float)
    for consumer, value in known:
        if consumer.inside:
            inner[consumer.inside] += value
    found = [
        (f"the rest of {c.name}", max(value - inner[c.statistic], 0))
        if c.statistic in inner
        else (c.name, value)
        for c, value in known
    ]
    return sorted(found, key=lambda each: -each[1])
