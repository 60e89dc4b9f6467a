"""The alerts part: what the conversation, the actions, skills and the panel use."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
import time
from typing import TYPE_CHECKING, Any

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    HassJob,
    HomeAssistant,
    callback,
)
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...core.advisor.advice import Offer
from ...core.advisor.case import Case
from ...core.advisor.facts import fact, one_line
from ...core.advisor.journal import Entry
from ...core.alerts.model import Alert, Kind, Sensor, Severity
from ...core.briefing.block import Block
from ...core.briefing.topic import Topic
from ...core.errors import StewardError
from ..part import Answer, Part
from ..turn import Turn
from .briefing import alert_blocks
from .engine import Engine
from .issues import async_report
from .reviews import Reviews
from .rules import Rules
from .settings import AlertSettings
from .talk import hear_alerts
from .taps import async_listen_for_taps
from .views import ActiveAlert, Reminder

if TYPE_CHECKING:
    from ..runtime import Steward

DEFAULT_SNOOZE = timedelta(hours=1)
MAX_REMINDERS = 200
# How long entities get to report after Home Assistant has started.
GRACE_SECONDS = 120
_LOOK_EVERY = timedelta(seconds=30)
# Listeners go through every alert, so in a storm they are not called for each.
_STORM_CASES = 200
_STORM_SECONDS = 0.1


class UnknownAlertError(StewardError):
    """There is no such alert."""

    def __init__(self, key: str) -> None:
        super().__init__(f"There is no alert for {key}. It may have cleared.")


class Alerts(Part):
    """Watches the home and advises its people.

    Nothing here checks who is asking: that is for each way in. Whatever silences
    an alert is on disk when it returns, or raises `NotSavedError`.
    """

    def __init__(self, steward: Steward) -> None:
        super().__init__(steward)
        self.settings = AlertSettings.from_options(steward.entry.options)
        self.rules = Rules(self.hass, self._async_rules_changed)
        self._listeners: list[Callable[[], None]] = []
        self._announcing = self._started = self._settled = self._renamed = False

    async def async_start(self) -> None:
        """Load the rules and the stored alerts, and start watching."""
        hass, on_unload = self.hass, self.steward.entry.async_on_unload
        self._locale = (hass.config.language, hass.config.time_zone)
        book = await self.steward.async_phrasebook(hass.config.language)
        await self.rules.async_load()
        self.engine = Engine(
            self.steward, self.settings, self.rules, book, self._announce
        )
        await self.engine.async_start()
        self._started = True
        listen = hass.bus.async_listen
        for stop in (
            listen(EVENT_HOMEASSISTANT_STOP, self.engine.async_stop),
            listen(EVENT_CORE_CONFIG_UPDATE, self._on_config),
            listen(lr.EVENT_LABEL_REGISTRY_UPDATED, self._async_on_place),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._async_on_place),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_rename, _is_rename),
            async_listen_for_taps(self),
            async_at_started(hass, self._on_started),
            async_track_time_interval(
                hass, self._async_look, _LOOK_EVERY, cancel_on_shutdown=True
            ),
        ):
            on_unload(stop)

    async def async_hear(self, turn: Turn) -> Answer | None:
        """Claim questions about alerts, and requests to silence one."""
        return hear_alerts(self, turn)

    async def async_brief(
        self, turn: Turn, topic: Topic, fixed: Sequence[Block]
    ) -> Sequence[Block]:
        """Offer the open alerts, or that there are none."""
        return alert_blocks(self.active(), turn, topic)

    @property
    def reviews(self) -> Reviews:
        """The review's proposals."""
        return self.engine.reviews

    def active(
        self,
        *,
        area_ids: Collection[str] | None = None,
        entity_ids: Collection[str] | None = None,
    ) -> list[ActiveAlert]:
        """List the open alerts, gravest first, whoever may see them."""
        cases = self.engine.advisor.open_cases()
        if area_ids is not None:
            inside = {
                e.entity_id for a in area_ids for e in self.steward.home.in_area(a)
            }
            cases = [
                c for c in cases if not inside.isdisjoint(c.alert.sensor.entity_ids)
            ]
        if entity_ids is not None:
            wanted = set(entity_ids)
            cases = [
                c for c in cases if not wanted.isdisjoint(c.alert.sensor.entity_ids)
            ]
        now = time.time()
        return [self._view(case, now) for case in cases]

    def history(self, entity_id: str) -> list[tuple[float, float]]:
        """Give the recent times and readings of an entity with bounds."""
        return list(self.engine.sensing.history.get(entity_id, ()))

    def journal(self) -> list[Entry]:
        """List two days of advice and silences, newest first."""
        return self.engine.advisor.journal.entries(time.time())[::-1]

    def sensors(self) -> list[Sensor]:
        """List everything that has a rule, or is muted."""
        watches = self.engine.sensing.monitor.watches.values()
        watched = (w.sensor for w in watches if w.sensor.key == w.sensor.entity_id)
        return list({each.key: each for each in (*self.muted(), *watched)}.values())

    def sensors_of(self, entry: Entry) -> list[Sensor] | None:
        """Give the sensors that a journal entry names, unless one is forgotten."""
        cases = self.engine.advisor.cases
        known = [cases[key].alert.sensor for key in entry.keys if key in cases]
        return known if len(known) == len(entry.keys) else None

    def muted(self) -> list[Sensor]:
        """List what people have asked not to be told of."""
        return [c.alert.sensor for c in self.engine.advisor.cases.values() if c.muted]

    def severity_of(self, key: str) -> Severity:
        """Give the severity of a sensor's open alert, or else of its rule."""
        if (case := self.engine.advisor.cases.get(key)) and case.active:
            return case.severity
        watch = self.engine.sensing.monitor.watches.get(key)
        return watch.rule.severity if watch and watch.rule else Severity.WARNING

    @callback
    def async_set_reminders(self, source: str, reminders: Iterable[Reminder]) -> None:
        """Replace everything that one source reminds people of."""
        engine, prefix = self.engine, f"{source}:"
        gravest = sorted(reminders, key=lambda each: -each.severity.rank)[
            :MAX_REMINDERS
        ]
        wanted = {prefix + each.key: each for each in gravest}
        cases = engine.advisor.cases
        for key, case in list(cases.items()):
            if case.active and key.startswith(prefix) and key not in wanted:
                engine.async_clear(key)
        for key, each in wanted.items():
            sensor = Sensor(
                key=key,
                name=one_line(each.text),
                entity_id=next(iter(each.entity_ids), None),
                related=each.entity_ids[1:],
            )
            old = cases[key].alert if key in cases and cases[key].active else None
            if old and (replace(old.sensor, private=False), old.severity) == (
                sensor,
                each.severity,
            ):
                continue
            engine.async_put(
                Alert(
                    sensor=sensor,
                    since=time.time(),
                    severity=each.severity,
                    kind=Kind.REMINDER,
                )
            )

    async def async_acknowledge(self, keys: Collection[str]) -> None:
        """Stop the reminders of open alerts, until each clears or turns graver."""
        for key in self._open(keys):
            self.engine.advisor.acknowledge(key, time.time())
        await self._async_keep()

    async def async_snooze(
        self, keys: Collection[str], until: datetime | None = None
    ) -> datetime:
        """Say nothing of open alerts until then, by default for an hour."""
        until = until or dt_util.as_local(dt_util.utcnow() + DEFAULT_SNOOZE)
        for key in self._open(keys):
            self.engine.advisor.snooze(key, until.timestamp(), time.time())
        await self._async_keep()
        return until

    async def async_mute(self, keys: Collection[str], muted: bool = True) -> None:
        """Stop telling of sensors unless they get graver, or undo every silence.

        A critical alert is only acknowledged: the next fire is told.
        """
        advisor, now = self.engine.advisor, time.time()
        known = {key: case.alert.sensor for key, case in advisor.cases.items()}
        known |= {each.key: each for each in self.sensors()}
        if missing := [key for key in keys if key not in known]:
            raise UnknownAlertError(missing[0])
        for key in keys:
            severity = self.severity_of(key)
            if not muted or severity is not Severity.CRITICAL:
                advisor.mute(known[key], severity if muted else None, now)
            elif key in advisor.cases:
                advisor.acknowledge(key, now)
        await self._async_keep()

    async def async_run_remedy(self, key: str, name: str, context: Context) -> bool:
        """Run one of an open alert's remedies, through the guard; True if it ran."""
        alert = self.engine.latest(key)
        for remedy in alert.remedies if alert else ():
            if remedy.name == name:
                return await self.engine.remedies.async_run(
                    Offer(key=key, remedy=remedy), context
                )
        raise UnknownAlertError(f"{key} with the remedy {name!r}")

    @callback
    def async_subscribe(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back when an alert, its reading, the journal or a rule has changed."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _view(self, case: Case, now: float) -> ActiveAlert:
        alert = self.engine.sensing.monitor.alert(case.alert.key) or case.alert
        if alert.key in self.engine.sensing.waiting:
            alert = replace(alert, unreadable=alert.kind is not Kind.SILENT)
        until = case.snooze_end(now)
        return ActiveAlert(
            alert=alert,
            severity=case.severity,
            text=fact(alert, self.engine.book),
            acknowledged=case.acknowledged,
            snoozed_until=dt_util.as_local(dt_util.utc_from_timestamp(until))
            if until
            else None,
            muted=case.covers(case.muted),
            held=case.held,
        )

    def _open(self, keys: Collection[str]) -> Collection[str]:
        cases = self.engine.advisor.cases
        if over := [key for key in keys if key not in cases or not cases[key].active]:
            raise UnknownAlertError(over[0])
        return keys

    async def _async_keep(self) -> None:
        self.engine.async_touch()
        await self.engine.saver.async_now()

    def _announce(self) -> None:
        if not self._announcing:
            self._announcing = True
            if len(self.engine.advisor.cases) < _STORM_CASES:
                self.hass.loop.call_soon(self._tell_listeners)
            else:
                self.steward.entry.async_create_task(
                    self.hass, self._async_tell_listeners_later(), "alerts"
                )

    async def _async_tell_listeners_later(self) -> None:
        await asyncio.sleep(_STORM_SECONDS)
        self._tell_listeners()

    def _tell_listeners(self) -> None:
        self._announcing = False
        for listener in list(self._listeners):
            listener()

    async def _async_rules_changed(self) -> None:
        if self._started:
            await self.engine.sensing.async_sweep()
            self._report_unmatched()
            self._announce()

    async def _async_look(self, _: datetime) -> None:
        # Timers do not follow the wall clock when it is set, as after a power cut.
        self.engine.async_run()
        await self.rules.async_read_file()
        await self.engine.async_call_roll()
        if self._renamed:
            self._renamed = False
            self._report_unmatched()

    async def _async_on_place(self, event: Event[Any]) -> None:
        if event.data["action"] == "update":
            await self._async_rules_changed()

    @callback
    def _on_rename(self, event: Event[Any]) -> None:
        old_id, new_id = event.data["old_entity_id"], event.data["entity_id"]
        self.rules.async_rename(old_id, new_id)
        self.engine.async_rename(old_id, new_id)
        # The rules file may still name the old id.
        self._renamed = True

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        job = HassJob(self._on_grace_over, cancel_on_shutdown=True)
        self.steward.entry.async_on_unload(async_call_later(hass, GRACE_SECONDS, job))

    @callback
    def _on_grace_over(self, _: datetime) -> None:
        self._settled = True
        self.engine.async_end_grace()
        self._report_unmatched()

    def _report_unmatched(self) -> None:
        names = self.engine.sensing.unmatched() if self._settled else []
        facts = {"names": ", ".join(names)} if names else None
        async_report(self.hass, "alert_unmatched", "", facts)

    @callback
    def _on_config(self, event: Event[Any]) -> None:
        if self._locale != (self.hass.config.language, self.hass.config.time_zone):
            self.hass.config_entries.async_schedule_reload(self.steward.entry.entry_id)


@callback
def _is_rename(data: Any) -> bool:
    return "old_entity_id" in data
