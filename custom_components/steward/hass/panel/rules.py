"""The Alert rules page."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.core import State
from homeassistant.helpers import config_validation as cv

from ...core.alerts.labels import NUMERIC_DOMAINS
from ...core.alerts.model import Rule
from ...core.alerts.parse import RulesError, rule_data
from ...core.home.describe import state_word
from ...core.home.model import UNREADABLE
from .command import PAGED, QUERY, Ask, Json, command
from .entities import async_matching, entity_data

if TYPE_CHECKING:
    from ..runtime import Steward

_ENTITY = {"entity_id": cv.entity_id}
_MOST_STATES = 40
_ON_OFF = ("on", "off")
_OPEN_CLOSED = ("open", "closed")
_STATES = {
    "lock": ("unlocked", "open", "jammed", "locked"),
    "cover": _OPEN_CLOSED,
    "valve": _OPEN_CLOSED,
    "alarm_control_panel": ("triggered", "disarmed", "armed_home", "armed_away"),
    "person": ("home", "not_home"),
    "device_tracker": ("home", "not_home"),
    "vacuum": ("error", "cleaning", "paused", "idle", "docked"),
    "lawn_mower": ("error", "mowing", "paused", "docked"),
    "media_player": ("playing", "paused", "idle", "on", "off"),
    **dict.fromkeys(
        (
            *("binary_sensor", "switch", "light", "fan", "input_boolean", "siren"),
            *("humidifier", "update", "automation", "calendar", "schedule"),
        ),
        _ON_OFF,
    ),
}


@command("rules", QUERY, PAGED)
async def _list(ask: Ask) -> Json:
    steward, alerts = ask.steward, ask.steward.alerts
    rules, sensing = alerts.rules, alerts.engine.sensing
    watched = {each.key for each in alerts.sensors() if each.key == each.entity_id}
    found = await async_matching(
        steward, watched | rules.own.keys() | rules.opted_out, ask["query"]
    )
    found.sort(key=lambda key: (key not in rules.own, key in sensing.by_class))
    muted = {sensor.key for sensor in alerts.muted()}
    page = ask.page(
        found, lambda key: _rule_data(steward, key) | {"muted": key in muted}
    )
    return page | {"file_problem": rules.file_problem}


@command("rules/get", _ENTITY)
async def _get(ask: Ask) -> Json:
    steward, entity_id = ask.steward, ask["entity_id"]
    if (state := steward.hass.states.get(entity_id)) is None:
        raise RulesError(f"There is no entity {entity_id}.")
    rule = _rule_of(steward, entity_id)
    numeric = bool(rule.bands) if rule else _reports_numbers(state)
    offered = [] if numeric else _states_of(state)
    offered += rule.states if rule and not rule.inverted else ()
    return _rule_data(steward, entity_id) | {
        "numeric": numeric,
        "states": [
            {"value": each, "word": _word(steward, entity_id, each)}
            for each in dict.fromkeys(offered)
        ],
    }


@command("rules/set", _ENTITY, {"rule": dict})
async def _set(ask: Ask) -> None:
    await ask.steward.alerts.rules.async_set(ask["entity_id"], ask["rule"])


@command("rules/delete", _ENTITY)
async def _delete(ask: Ask) -> None:
    await ask.steward.alerts.rules.async_delete(ask["entity_id"])


@command("rules/opt_out", _ENTITY, {"opted_out": bool})
async def _opt_out(ask: Ask) -> None:
    entity_id = ask["entity_id"]
    if ask["opted_out"] and entity_id not in ask.steward.home.entities:
        raise RulesError(f"There is no entity {entity_id}.")
    await ask.steward.alerts.rules.async_opt_out(entity_id, ask["opted_out"])


def _rule_of(steward: Steward, entity_id: str) -> Rule | None:
    watch = steward.alerts.engine.sensing.monitor.watches.get(entity_id)
    return steward.alerts.rules.own.get(entity_id) or (watch.rule if watch else None)


def _source(steward: Steward, entity_id: str) -> str:
    rules, sensing = steward.alerts.rules, steward.alerts.engine.sensing
    if entity_id in rules.own:
        return "own"
    if (watch := sensing.monitor.watches.get(entity_id)) is None or not watch.rule:
        return "opted_out" if entity_id in rules.opted_out else "none"
    if watch.rule in rules.book.named(watch.rule.name):
        return "file"
    return "default" if entity_id in sensing.by_class else "labels"


def _rule_data(steward: Steward, entity_id: str) -> Json:
    rule, entity = _rule_of(steward, entity_id), steward.home.entities.get(entity_id)
    known = _STATES.get(entity_id.partition(".")[0], ())
    if rule and rule.inverted and known in (_ON_OFF, _OPEN_CLOSED):
        # People say "open", where the labels mean "not closed".
        others = tuple(each for each in known if each not in rule.states)
        rule = replace(rule, states=others, inverted=False)
    return entity_data(steward, entity_id) | {
        "source": _source(steward, entity_id),
        "by_class": entity_id in steward.alerts.engine.sensing.by_class,
        "rule": rule_data(rule) if rule else None,
        "state_words": [_word(steward, entity_id, s) for s in rule.states]
        if rule
        else [],
        "inverted": bool(rule and rule.inverted),
        "unit": (rule.unit if rule else None) or (entity.unit if entity else None),
    }


def _word(steward: Steward, entity_id: str, state: str) -> str:
    entity = steward.home.entities.get(entity_id)
    if entity is None or state in UNREADABLE:
        return state
    return state_word(entity, State(entity_id, state)).replace("_", " ")


def _reports_numbers(state: State) -> bool:
    if state.domain not in NUMERIC_DOMAINS:
        return False
    try:
        float(state.state)
    except ValueError:
        return not state.attributes.keys().isdisjoint(
            ("unit_of_measurement", "state_class", "step")
        )
    return True


def _states_of(state: State) -> list[str]:
    """List the states to offer for an entity; the owner can type any other."""
    listed = state.attributes.get("options") or state.attributes.get("hvac_modes")
    known = listed if isinstance(listed, list) else _STATES.get(state.domain, ())
    now = () if state.state in UNREADABLE else (state.state,)
    return [str(each).casefold() for each in (*known[:_MOST_STATES], *now)]


COMMANDS = (_list, _get, _set, _delete, _opt_out)
