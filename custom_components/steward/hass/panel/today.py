"""The Today page."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util
import probatio

from ...core.advisor.journal import Entry
from ...core.advisor.review import Proposal
from ...core.alerts.model import Kind
from ...core.alerts.spoken import MAX_SNOOZE
from ...core.errors import StewardError
from ...core.units import convert
from ..alerts.actions import alert_data
from .command import ID, PAGED, Ask, Json, command, whole
from .entities import entity_data, name_of

if TYPE_CHECKING:
    from ..runtime import Steward

_KEY = {"key": ID}
_PROPOSAL = {"proposal_id": ID}


@command("alerts", PAGED)
async def _alerts(ask: Ask) -> Json:
    alerts = ask.steward.alerts
    page = ask.page(alerts.active(), lambda a: alert_data(a) | {"held": a.held})
    return page | {"watched": len(alerts.sensors())}


@command("alerts/acknowledge", _KEY)
async def _acknowledge(ask: Ask) -> None:
    await ask.steward.alerts.async_acknowledge([ask["key"]])


@command(
    "alerts/snooze", _KEY, {"minutes": whole(1, MAX_SNOOZE // timedelta(minutes=1))}
)
async def _snooze(ask: Ask) -> None:
    until = dt_util.as_local(dt_util.utcnow() + timedelta(minutes=ask["minutes"]))
    await ask.steward.alerts.async_snooze([ask["key"]], until)


@command("alerts/resume", _KEY)
async def _resume(ask: Ask) -> None:
    await ask.steward.alerts.async_mute([ask["key"]], muted=False)


@command("alerts/remedy", _KEY, {"name": ID})
async def _remedy(ask: Ask) -> None:
    alerts = ask.steward.alerts
    if not await alerts.async_run_remedy(ask["key"], ask["name"], ask.context):
        raise StewardError(
            "That did not run. Check that its device is available and exposed."
        )


@command("readings", PAGED)
async def _readings(ask: Ask) -> Json:
    alerts = ask.steward.alerts
    sensing = alerts.engine.sensing
    alerting = {each.key for each in alerts.active()}

    def order(key: str) -> tuple[bool, bool, str]:
        rule = sensing.monitor.watches[key].rule
        is_consumable = bool(rule and rule.kind is Kind.CONSUMABLE)
        return key not in alerting, is_consumable, key

    keys = [
        key
        for key, watch in sensing.monitor.watches.items()
        if watch.rule and watch.rule.bands
    ]
    return ask.page(
        sorted(keys, key=order),
        lambda key: _reading_data(ask.steward, key) | {"alerting": key in alerting},
    )


@command("journal", PAGED, {probatio.Optional("told"): bool})
async def _journal(ask: Ask) -> Json:
    told = ask.fields.get("told")
    entries = ask.steward.alerts.journal()
    wanted = [each for each in entries if told in (None, each.silence is None)]
    return ask.page(wanted, _entry_data)


@command("proposals", PAGED)
async def _proposals(ask: Ask) -> Json:
    def describe(proposal: Proposal) -> Json:
        key = proposal.tally.sensor.key if proposal.tally else ""
        return {
            "proposal_id": proposal.proposal_id,
            "fix": proposal.fix,
            "finding": proposal.finding,
            "suggestion": proposal.suggestion,
            "name": name_of(ask.steward, key),
        }

    return ask.page(ask.steward.alerts.reviews.proposals(), describe)


@command("proposals/accept", _PROPOSAL, {probatio.Optional("remedy"): dict})
async def _accept(ask: Ask) -> None:
    reviews = ask.steward.alerts.reviews
    await reviews.async_accept(ask["proposal_id"], ask.fields.get("remedy"))


@command("proposals/dismiss", _PROPOSAL)
async def _dismiss(ask: Ask) -> None:
    await ask.steward.alerts.reviews.async_dismiss(ask["proposal_id"])


def _reading_data(steward: Steward, entity_id: str) -> Json:
    watch = steward.alerts.engine.sensing.monitor.watches[entity_id]
    rule, unit = watch.rule, watch.sensor.unit
    assert rule

    def in_sensor_unit(bound: float | None) -> float | None:
        return None if bound is None else convert(bound, rule.unit, unit)

    lows = (band.low for band in rule.bands if band.low is not None)
    highs = (band.high for band in rule.bands if band.high is not None)
    return entity_data(steward, entity_id) | {
        "unit": unit,
        "min": in_sensor_unit(next(lows, None)),
        "max": in_sensor_unit(next(highs, None)),
        "points": steward.alerts.history(entity_id),
    }


def _entry_data(entry: Entry) -> Json:
    return {
        "time": entry.time,
        "facts": entry.facts,
        "severity": entry.severity,
        "silence": entry.silence,
        "action": entry.action,
        "reason": entry.reason,
        "failure": entry.failure,
    }


COMMANDS = (
    *(_alerts, _acknowledge, _snooze, _resume, _remedy),
    *(_readings, _journal, _proposals, _accept, _dismiss),
)
