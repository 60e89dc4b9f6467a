"""Notices water that keeps running while nobody is home."""

from __future__ import annotations

from datetime import datetime, timedelta
import math
from typing import TYPE_CHECKING, Any

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import (
    async_track_point_in_utc_time,
    async_track_state_change_event,
)
from homeassistant.util import dt as dt_util

from ...core.alerts.model import Severity
from ...core.home.model import UNREADABLE, Entity
from ...core.phrasebook import Phrasebook
from ...hass.alerts.views import Reminder
from ..people import nobody_known_home
from .plumbing import FLOW_CLASS, Plumbing

if TYPE_CHECKING:
    from ...hass.runtime import Steward

# Longer than a washing machine fills or a cistern refills.
TOO_LONG = timedelta(minutes=20)
_SOURCE = "water-manager"
_WATCHED_DOMAINS = ("alarm_control_panel", "person", "valve")


class FlowWatch:
    """Keeps the advisor told of each flow sensor that has run too long for nobody."""

    def __init__(self, steward: Steward, plumbing: Plumbing, book: Phrasebook) -> None:
        self._steward = steward
        self._home = steward.home
        self._plumbing = plumbing
        self._book = book
        self._flows: list[Entity] = []
        self._sprinklers: list[Entity] = []
        self._stop_states: CALLBACK_TYPE | None = None
        self._stop_timer: CALLBACK_TYPE | None = None
        self._refreshing = self._stopped = False
        self._unattended_since: dict[str, datetime] = {}
        self.running_since: dict[str, datetime] = {}

    @callback
    def async_start(self, hass: HomeAssistant) -> None:
        """Watch, taking up the alerts that were open before a restart."""
        long_ago = dt_util.utcnow() - TOO_LONG
        for each in self._steward.alerts.active():
            source, _, entity_id = each.alert.key.partition(":")
            if source == _SOURCE:
                self._unattended_since[entity_id] = long_ago
        self._steward.entry.async_on_unload(self._home.subscribe(self._on_entity))
        self._steward.entry.async_on_unload(self._stop)
        self._refresh()

    @callback
    def _stop(self) -> None:
        self._stopped = True
        for stop in filter(None, (self._stop_states, self._stop_timer)):
            stop()

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        if not self._refreshing and any(
            each
            and (each.device_class == FLOW_CLASS or each.domain in _WATCHED_DOMAINS)
            for each in (old, new)
        ):
            self._refreshing = True
            self._steward.hass.loop.call_soon(self._refresh)

    def _refresh(self) -> None:
        self._refreshing = False
        if self._stopped:
            return
        plumbing = self._plumbing
        self._flows = [e for e in plumbing.flows() if not plumbing.named("garden", e)]
        valves = plumbing.valves() if self._flows else []
        self._sprinklers = [e for e in valves if plumbing.named("garden", e)]
        watched = (*self._flows, *self._sprinklers, *self._witnesses())
        if self._stop_states:
            self._stop_states()
        self._stop_states = async_track_state_change_event(
            self._steward.hass,
            [each.entity_id for each in watched if self._flows],
            self._look,
        )
        self._look(None)

    def _witnesses(self) -> list[Entity]:
        """List what says whether anybody is in: the people, or else the alarm."""
        home = self._home
        return list(home.in_domain("person") or home.in_domain("alarm_control_panel"))

    def _is_in(self, entity: Entity, *states: str) -> bool:
        state = self._home.state(entity.entity_id)
        return state is not None and state.state in states

    def _is_unattended(self) -> bool | None:
        """Tell whether nobody is there to be using water; None is "cannot tell"."""
        states = (self._home.state(each.entity_id) for each in self._witnesses())
        if all(state is None or state.state in UNREADABLE for state in states):
            return None
        if any(self._is_in(valve, "open", "on") for valve in self._sprinklers):
            return False
        if people := self._home.in_domain("person"):
            return nobody_known_home(self._home, people)
        panels = self._witnesses()
        return any(self._is_in(e, "armed_away", "armed_vacation") for e in panels)

    def _rate(self, flow: Entity) -> float:
        state = self._home.state(flow.entity_id)
        try:
            return float(state.state) if state else math.nan
        except ValueError:
            return math.nan

    @callback
    def _look(self, _: Any) -> None:
        now, unattended = dt_util.utcnow(), self._is_unattended()
        running, alone = {}, {}
        for flow in self._flows:
            key, rate = flow.entity_id, self._rate(flow)
            # A sensor that cannot be read has not said that the water stopped.
            if rate > 0 or (math.isnan(rate) and key in self.running_since):
                running[key] = self.running_since.get(key, now)
            over = unattended is False or rate <= 0
            if (unattended and rate > 0) or (
                key in self._unattended_since and not over
            ):
                alone[key] = self._unattended_since.get(key, now)
        self.running_since, self._unattended_since = running, alone
        due = {key: since + TOO_LONG for key, since in alone.items()}
        self._steward.alerts.async_set_reminders(
            _SOURCE,
            [
                self._reminder(key)
                for key, at in due.items()
                if at <= now and key in self._home.entities
            ],
        )
        if self._stop_timer:
            self._stop_timer()
            self._stop_timer = None
        if ahead := [at for at in due.values() if at > now]:
            self._stop_timer = async_track_point_in_utc_time(
                self._steward.hass,
                HassJob(self._look, cancel_on_shutdown=True),
                min(ahead),
            )

    def _reminder(self, flow_id: str) -> Reminder:
        text = self._book.say(
            "water-manager.long_flow",
            name=self._home.entities[flow_id].name,
            minutes=TOO_LONG // timedelta(minutes=1),
        )
        witnesses = sorted(each.entity_id for each in self._witnesses())
        return Reminder(
            key=flow_id,
            text=text,
            entity_ids=(flow_id, *witnesses),
            severity=Severity.ERROR,
        )
