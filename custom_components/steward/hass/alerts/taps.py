"""The buttons on a phone's notification."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from homeassistant.core import CALLBACK_TYPE, Event, callback

from ..agent.turns import async_new_turn
from ..delivery.notices import ACTION_PREFIX, Tap
from .talk import may_silence

if TYPE_CHECKING:
    from .part import Alerts

EVENT_TAP = "mobile_app_notification_action"


@callback
def async_listen_for_taps(alerts: Alerts) -> CALLBACK_TYPE:
    """Act on Steward's own buttons."""
    return alerts.hass.bus.async_listen(EVENT_TAP, partial(_async_tapped, alerts))


async def _async_tapped(alerts: Alerts, event: Event[Any]) -> None:
    prefix, _, rest = str(event.data.get("action")).partition(":")
    tap, _, tag = rest.partition(":")
    if prefix != ACTION_PREFIX:
        return
    turn = await async_new_turn(alerts.steward, event.context)
    if (notice := alerts.engine.notices.open.get(tag)) is None:
        return
    named = set(notice.keys)
    sensors = [each.alert.sensor for each in alerts.active() if each.key in named]
    keys = [each.key for each in sensors if may_silence(turn, each)]
    is_owner = turn.speaker.is_admin or not turn.speaker.user_id
    if tap == Tap.ACKNOWLEDGE:
        await alerts.async_acknowledge(keys)
    elif tap == Tap.SNOOZE:
        await alerts.async_snooze(keys)
    elif tap == Tap.REMEDY and notice.offer:
        await alerts.engine.remedies.async_run(notice.offer, event.context)
    elif tap == Tap.OPT_OUT and is_owner and len(sensors) == 1:
        await alerts.rules.async_opt_out(sensors[0].entity_id or "")
