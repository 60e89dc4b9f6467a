"""The actions for alerts, their rules and the review."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import (
    HomeAssistantError,
    ServiceValidationError,
    Unauthorized,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType
import probatio

from ...const import DOMAIN
from ...core.advisor.facts import unit_of
from ...core.alerts.model import Severity
from ...core.alerts.spoken import MAX_SNOOZE
from ...core.errors import StewardError
from ..agent.turns import async_new_turn, front_turn
from ..lookup import async_get_steward
from ..storage import NotSavedError
from ..turn import Turn
from .part import Alerts, UnknownAlertError
from .talk import may_silence
from .views import ActiveAlert

type _Handler = Callable[[Alerts, Turn, dict[str, Any]], Awaitable[ServiceResponse]]

_ALERTS: dict[Any, Any] = {
    probatio.Optional("entity_id"): cv.entity_ids,
    probatio.Optional("key"): cv.string,
}
_ENTITY: dict[Any, Any] = {probatio.Required("entity_id"): cv.entity_id}
_PROPOSAL: dict[Any, Any] = {probatio.Required("proposal_id"): cv.string}
_DURATION = probatio.All(
    cv.time_period, probatio.Range(min=timedelta(seconds=1), max=MAX_SNOOZE)
)


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Add the actions; those that change rules are for administrators."""
    option = probatio.Optional
    actions: dict[str, tuple[_Handler, dict[Any, Any], bool]] = {
        "list_alerts": (_list, {}, False),
        "acknowledge": (_acknowledge, _ALERTS, False),
        "snooze": (_snooze, _ALERTS | {option("duration"): _DURATION}, False),
        "mute": (_mute, _ALERTS | {option("muted", default=True): cv.boolean}, False),
        "opt_out": (
            _opt_out,
            _ENTITY | {option("opted_out", default=True): cv.boolean},
            True,
        ),
        "set_alert_rule": (
            _set_rule,
            _ENTITY | {probatio.Required("rule"): dict},
            True,
        ),
        "delete_alert_rule": (_delete_rule, _ENTITY, True),
        "review": (_review, {}, True),
        "accept_proposal": (_accept, _PROPOSAL | {option("remedy"): dict}, True),
        "dismiss_proposal": (_dismiss, _PROPOSAL, True),
    }
    for name, (handler, schema, admin) in actions.items():
        answers = handler in (_list, _review)
        hass.services.async_register(
            DOMAIN,
            name,
            partial(_async_handle, handler, admin),
            probatio.Schema(schema),
            SupportsResponse.ONLY if answers else SupportsResponse.NONE,
        )


def alert_data(active: ActiveAlert) -> JsonObjectType:
    """Describe an open alert as JSON."""
    alert, until = active.alert, active.snoozed_until
    return {
        "key": active.key,
        "entity_id": active.entity_id,
        "name": alert.sensor.name,
        "area": alert.sensor.location,
        "severity": active.severity.value,
        "kind": alert.kind.value,
        "message": active.text,
        "since": dt_util.as_local(dt_util.utc_from_timestamp(alert.since)).isoformat(),
        "value": alert.value if alert.state is None else alert.state,
        "unit": unit_of(alert),
        "min": alert.low,
        "max": alert.high,
        "unreadable": alert.unreadable,
        "remedies": [remedy.name for remedy in alert.remedies],
        "acknowledged": active.acknowledged,
        "snoozed_until": until.isoformat() if until else None,
        "muted": active.muted,
    }


async def _async_handle(
    handler: _Handler, admin: bool, call: ServiceCall
) -> ServiceResponse:
    steward = async_get_steward(call.hass)
    turn = await async_new_turn(steward, call.context)
    if admin and turn.speaker.user_id and not turn.speaker.is_admin:
        raise Unauthorized(context=call.context)
    try:
        return await handler(steward.alerts, turn, dict(call.data))
    except StewardError as err:
        kind = (
            HomeAssistantError
            if isinstance(err, NotSavedError)
            else ServiceValidationError
        )
        raise kind(
            translation_domain=DOMAIN,
            translation_key="alert_refused",
            translation_placeholders={"problem": str(err)},
        ) from err


def _keys(
    alerts: Alerts, turn: Turn, data: dict[str, Any], *, any_sensor: bool = False
) -> list[str]:
    sensors = [each.alert.sensor for each in alerts.active()]
    sensors += alerts.sensors() if any_sensor else []
    wanted = {*data.get("entity_id", ()), *filter(None, [data.get("key")])}
    chosen = {s.key: s for s in sensors if s.key in wanted or s.entity_id in wanted}
    if not chosen:
        raise UnknownAlertError(", ".join(sorted(wanted)) or "an empty entity_id")
    if not all(may_silence(turn, sensor) for sensor in chosen.values()):
        raise Unauthorized(context=turn.context)
    # A script that a model runs is not a person.
    model_turn = front_turn.get()
    by_model = model_turn is not None and model_turn.context.id == turn.context.id
    if by_model and Severity.CRITICAL in map(alerts.severity_of, chosen):
        raise StewardError("Only a person can silence a critical alert.")
    return list(chosen)


async def _list(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> ServiceResponse:
    return {
        "alerts": [
            alert_data(each) for each in alerts.active() if each.readable(turn.sight)
        ]
    }


async def _acknowledge(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.async_acknowledge(_keys(alerts, turn, data))


async def _snooze(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    until = dt_util.utcnow() + data["duration"] if "duration" in data else None
    await alerts.async_snooze(_keys(alerts, turn, data), until)


async def _mute(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.async_mute(_keys(alerts, turn, data, any_sensor=True), data["muted"])


async def _opt_out(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.rules.async_opt_out(data["entity_id"], data["opted_out"])


async def _set_rule(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.rules.async_set(data["entity_id"], data["rule"])


async def _delete_rule(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.rules.async_delete(data["entity_id"])


async def _review(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> ServiceResponse:
    return {
        "proposals": [
            {
                "proposal_id": each.proposal_id,
                "entity_id": each.tally.sensor.entity_id if each.tally else None,
                "fix": each.fix.value,
                "finding": each.finding,
                "suggestion": each.suggestion,
                "bound": each.bound,
            }
            for each in alerts.reviews.proposals()
        ]
    }


async def _accept(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.reviews.async_accept(data["proposal_id"], data.get("remedy"))


async def _dismiss(alerts: Alerts, turn: Turn, data: dict[str, Any]) -> None:
    await alerts.reviews.async_dismiss(data["proposal_id"])
