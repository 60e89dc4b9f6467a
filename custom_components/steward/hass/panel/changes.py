"""Telling open panels which topics have changed; they ask for the rest."""

from __future__ import annotations

from asyncio import TimerHandle
from typing import TYPE_CHECKING

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from homeassistant.util.signal_type import SignalType
import probatio

from ...const import DOMAIN
from .command import Json

if TYPE_CHECKING:
    from ..runtime import Steward

# A signal, since a subscription outlives the Steward that a reload replaces.
_CHANGED = SignalType[str](f"{DOMAIN}_changed")
_GATHER_SECONDS = 0.5


@callback
def async_announce_changes(steward: Steward) -> None:
    """Pass each part's changes on to whoever has subscribed."""

    def announce(topic: str) -> None:
        async_dispatcher_send(steward.hass, _CHANGED, topic)

    for stop in (
        steward.alerts.async_subscribe(lambda: announce("alerts")),
        steward.skills.async_subscribe(lambda: announce("skills")),
        steward.memory.lessons.subscribe(lambda: announce("lessons")),
        steward.records.subscribe(lambda record: announce("requests")),
        steward.home.subscribe(lambda old, new: announce("home")),
    ):
        steward.entry.async_on_unload(stop)
    announce("started")


@websocket_api.require_admin
@websocket_api.websocket_command({probatio.Required("type"): f"{DOMAIN}/subscribe"})
@callback
def _subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: Json
) -> None:
    topics: set[str] = set()
    timer: TimerHandle | None = None

    def send() -> None:
        connection.send_event(msg["id"], {"topics": sorted(topics)})
        topics.clear()

    @callback
    def gather(topic: str) -> None:
        nonlocal timer
        if not topics:
            timer = hass.loop.call_later(_GATHER_SECONDS, send)
        topics.add(topic)

    disconnect = async_dispatcher_connect(hass, _CHANGED, gather)

    def unsubscribe() -> None:
        disconnect()
        if timer:
            timer.cancel()

    connection.subscriptions[msg["id"]] = unsubscribe
    connection.send_result(msg["id"])


COMMANDS = (_subscribe,)
