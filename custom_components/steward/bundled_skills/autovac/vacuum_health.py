"""A vacuum's state, errors and consumables, from the sensors beside it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from ...core import units
from ...core.home.model import Entity
from ...core.skills.report import Item, Report, figure, item
from ...core.text import label_key
from ...core.units import span
from ...hass.skills.kit import Call
from ..traits import NameWords, attribute, siblings

WORD_LISTS = ("consumable", "not_left", "error")
_CONSUMABLES = label_key("Consumables")
_NO_ERROR = frozenset({"", "0", "none", "noerror", "ok", "off", "normal"})


def parts_of(call: Call, vacuum: Entity) -> list[Entity]:
    """List a vacuum's sensors, seen or not; an only one gets all labelled ones."""
    home = call.steward.home
    devices = {each.device_id for each in home.in_domain("vacuum")} - {None}
    loose = (e for e in home.labelled(call.skill.label) if e.device_id not in devices)
    alone = len(home.in_domain("vacuum")) == 1
    found = (*siblings(home, [vacuum]), *(loose if alone else ()))
    return [each for each in found if each.domain in ("sensor", "binary_sensor")]


def add_health(
    call: Call,
    report: Report,
    vacuum: Entity,
    parts: Sequence[Entity],
    words: Mapping[str, NameWords],
) -> None:
    """Add the vacuum's line, its errors and what is wearing out, soonest first."""
    sight, home = call.turn.sight, call.steward.home
    if call.state(vacuum) is None:
        report.line(f"{vacuum.name}: unreachable, cannot tell", vacuum)
        return
    batteries = [e for e in sight.among(parts) if e.device_class == "battery"][:1]
    charge = [f"battery {call.value(each)}" for each in batteries]
    if not charge and (level := attribute(home, vacuum, "battery_level")) is not None:
        charge = [f"battery {level} %"]
    facts = ", ".join([call.value(vacuum), *charge])
    report.line(f"{vacuum.name}: {facts}", vacuum, *batteries)

    alarms = [e for e in parts if e.device_class == "problem" or _is_error(e, words)]
    seen = sight.among(alarms)
    errors = [
        item(f"{_part_name(vacuum, each)} {call.value(each).replace('_', ' ')}", each)
        for each in seen
        if (state := call.state(each)) is None
        or label_key(state.state) not in _NO_ERROR
    ]
    if label_key(reported := str(attribute(home, vacuum, "error"))) not in _NO_ERROR:
        errors.append(item(reported, vacuum))
    stuck = call.is_in(vacuum, "error")
    report.listing(
        "Errors",
        errors,
        empty="it reports one, with no detail" if stuck else "none",
        hidden=len(alarms) - len(seen),
    )

    wearing = [each for each in parts if _is_consumable(each, words)]
    if wearing:
        seen = sight.among(wearing)
        left = sorted((_left(call, vacuum, e) for e in seen), key=lambda pair: pair[0])
        hidden = len(wearing) - len(seen)
        report.listing("Consumables", (i for _, i in left), empty="", hidden=hidden)


def tells_of_health(part: Entity, words: Mapping[str, NameWords]) -> bool:
    """Tell whether an entity of a vacuum's device is one that its report reads."""
    return part.domain in ("sensor", "binary_sensor") and (
        part.device_class in ("battery", "problem")
        or _is_error(part, words)
        or _is_consumable(part, words)
    )


def _is_error(entity: Entity, words: Mapping[str, NameWords]) -> bool:
    return entity.unit is None and words["error"].describe(entity)


def _is_consumable(entity: Entity, words: Mapping[str, NameWords]) -> bool:
    measured = entity.unit == "%" or units.quantity(entity.unit) == "duration"
    if not measured or entity.device_class == "battery":
        return False
    named = words["consumable"].describe(entity)
    return (named and not words["not_left"].describe(entity)) or (
        _CONSUMABLES in entity.labels
    )


def _part_name(vacuum: Entity, part: Entity) -> str:
    return part.name.removeprefix(f"{part.device_name or vacuum.name} ")


def _left(call: Call, vacuum: Entity, part: Entity) -> tuple[tuple[int, float], Item]:
    """Word what is left of a part, with a key that sorts the worn-out first."""
    name, number = _part_name(vacuum, part), call.number(part)
    for ending in (" time left", " left", " remaining"):
        if name.lower().endswith(ending):
            name = name[: -len(ending)]
    if number is None:
        return (3, 0), item(f"{name} cannot tell", part)
    if number <= 0:
        return (0, 0), item(f"{name} due now", part)
    if part.unit == "%":
        return (2, number), item(f"{name} {figure(number, '%')} left", part)
    seconds = min(units.convert(number, part.unit, "s"), 1e10)
    return (1, seconds), item(f"{name} {span(timedelta(seconds=seconds))} left", part)
