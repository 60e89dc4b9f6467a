"""Running the advisor on Home Assistant's clock, and carrying out what it decides."""

from __future__ import annotations

from collections.abc import Callable, Iterable
import contextvars
from dataclasses import replace
import logging
from math import inf
import time
from typing import TYPE_CHECKING

from homeassistant.core import CoreState, callback

from ...core.advisor.advice import Advice, Consultation, Verdict
from ...core.advisor.advisor import Advisor
from ...core.advisor.gate import flapping_until
from ...core.alerts.model import Alert, Change, Event, Kind
from ...core.alerts.watch import WatchState
from ...core.phrasebook import Phrasebook
from ..delivery.notices import Notices
from ..delivery.outbox import Outbox
from .asking import async_consult
from .closing import Closing
from .issues import NOT_A_LEAK, async_report
from .remedies import Remedies
from .reviews import Reviews
from .rules import Rules
from .sensing import AT_A_TIME, Sensing, keys_of
from .settings import AlertSettings
from .stored import Saver, Stored
from .timer import Timer

if TYPE_CHECKING:
    from ..runtime import Steward

_LOGGER = logging.getLogger(__name__)

# Alerts that clear together are reported together.
_CLEARED_SECONDS = 1
# An entity with no registry entry is away for a moment when its integration reloads.
_RELOAD_SECONDS = 120


class Engine:
    """Joins sensing, the advisor, the outbox and the stored state."""

    def __init__(
        self,
        steward: Steward,
        settings: AlertSettings,
        rules: Rules,
        book: Phrasebook,
        on_change: Callable[[], None],
    ) -> None:
        self._steward, self._hass, self._settings = steward, steward.hass, settings
        self._rules, self._on_change = rules, on_change
        self.book = book
        self.saver = Saver(steward.hass, self._snapshot)
        self.sensing = Sensing(steward, settings, rules, book, self._on_changes)
        self._watches: dict[str, WatchState | None] = {}
        self._timer = Timer(steward.hass, self.async_run)
        self._prune_at = inf
        self._postponed: set[str] = set()
        self._with_news: set[str] = set()
        self._home_version = -1
        self._running = False

    async def async_start(self) -> None:
        """Carry on from what is stored, against the home as it is now."""
        hass, entry = self._hass, self._steward.entry
        stored = await self.saver.async_load()
        policy = self._settings.policy(self._steward.settings.agent)
        self.advisor = Advisor(
            policy,
            self.book,
            cases=stored.cases,
            journal=stored.journal,
            calls=stored.calls,
            latest=self._news_of,
        )
        self._closing = Closing(self.advisor, self.sensing.monitor.watches, self._end)
        self.outbox = Outbox(hass, entry, policy, self.saver.async_soon)
        self.notices = Notices(
            hass, self._settings, self.book, self.outbox, stored.notices
        )
        self.remedies = Remedies(self._steward, self, stored.trials)
        self.reviews = Reviews(
            self, self._rules, stored, weekly=self._settings.weekly_review
        )
        self._watches = {each.sensor.key: each for each in stored.watches}
        self.outbox.async_start(stored.parcels)
        entry.async_on_unload(self.async_stop)
        await self.sensing.async_start(stored)
        # No reminders until a sensor says whether they are still true; but advice
        # that a crash interrupted goes out now.
        self._postponed = {
            key
            for key, case in self.advisor.cases.items()
            if key in self.sensing.waiting and (case.told or case.held)
        }
        for key in self._postponed:
            self.advisor.postpone(key, inf)
        if hass.state is not CoreState.running:
            self._show_again(stored)
        self._running = True
        self._prune_at = 0
        self.remedies.async_resume()
        self.async_run()

    async def async_stop(self, *_: object) -> None:
        """Stop deciding, and save."""
        self._running = False
        self._timer.async_set(inf)
        await self.saver.async_close()

    @callback
    def async_end_grace(self, *_: object) -> None:
        """Stop waiting for entities that have not reported since the start."""
        self.sensing.async_stop_waiting()
        monitor = self.sensing.monitor
        self._resume(list(self._postponed))
        for case in self.advisor.open_cases():
            if case.alert.kind is not Kind.REMINDER and not monitor.alert(
                case.alert.key
            ):
                self.async_clear(case.alert.key)
        self.async_run()

    def latest(self, key: str) -> Alert | None:
        """Give an open alert with its newest reading."""
        alert = self.sensing.monitor.alert(key)
        return alert and self._screened(alert)

    @callback
    def async_put(self, alert: Alert) -> None:
        """Raise an alert, or bring it up to date."""
        self._closing.returned(alert.key)
        if (case := self.advisor.cases.get(alert.key)) and not case.active:
            self.notices.async_returned(alert.key)
        self.advisor.put(self._screened(alert), time.time())
        self.async_touch()

    @callback
    def async_clear(self, key: str) -> None:
        """End an alert; one whose return would go untold must first stay away."""
        self._closing.cleared(key, telling=self._running)
        self.async_touch()

    def _end(self, key: str, now: float) -> None:
        if self.advisor.clear(key, now) or (
            key in self.advisor.cases and flapping_until(self.advisor.cases[key])
        ):
            self._prune_at = min(self._prune_at, now + _CLEARED_SECONDS)
        async_report(self._hass, NOT_A_LEAK, key, None)
        self.remedies.async_cleared(key, now)
        self.async_touch()

    @callback
    def async_rename(self, old_id: str, new_id: str) -> None:
        """Follow an entity to its new id, with its alerts and their silences."""
        self.sensing.async_rename(old_id, new_id)
        for old, new in zip(keys_of(old_id), keys_of(new_id), strict=True):
            if case := self.advisor.cases.get(old):
                sensor = case.alert.sensor.moved(new, new_id)
                self.advisor.rename(old, sensor, time.time())
                self.notices.async_rename(old, new)
                self.remedies.async_rename(old, new)
                async_report(self._hass, NOT_A_LEAK, old, None)
                self._postponed.discard(old)
                self._closing.rename(old, new)
                self.async_touch()

    async def async_call_roll(self) -> None:
        """Look for sensors that have fallen silent, and let go of those that left."""
        sensing, cases = self.sensing, self.advisor.cases
        await sensing.async_call_roll()
        for entity_id, since in list(sensing.roll.gone.items()):
            silent = keys_of(entity_id)[1]
            case = cases.get(silent)
            known = case and case.active and (case.acknowledged or case.muted)
            missed = silent in sensing.monitor.watches and not known
            if time.time() - since > _RELOAD_SECONDS and (
                not missed or entity_id in self._rules.opted_out
            ):
                sensing.async_unwatch(entity_id)
        if sensing.roll.unsaved:
            self.saver.async_soon()

    @callback
    def async_touch(self) -> None:
        """Save, tell listeners and look again: something has changed."""
        self.saver.async_soon()
        self._on_change()
        if self._running:
            self._timer.async_no_later_than(self._next_deadline())

    @callback
    def async_run(self, now: float = 0) -> None:
        """Do whatever is due, and set the timer for what comes next."""
        if not self._running:
            return
        now, advisor = max(now, time.time()), self.advisor
        try:
            self._on_changes(self.sensing.monitor.tick(now, AT_A_TIME))
            self._closing.end_settled(now)
            self._screen_cases()
            if self._prune_at <= now:
                self._prune_at = inf
                if self.notices.async_prune(self._alert_of, now):
                    self.saver.async_soon()
            version = advisor.journal.version
            step = advisor.step(now, AT_A_TIME)
            self._deliver(step.advice)
            self._closing.end_told()
            if step.consultation:
                # A state can change inside somebody's turn; this is no part of it.
                contextvars.Context().run(
                    self._steward.entry.async_create_background_task,
                    self._hass,
                    self._async_consult(step.consultation),
                    "advisor",
                )
            self.remedies.async_check(now)
            self.reviews.async_check(now)
            if advisor.dirty or advisor.journal.version != version:
                self.async_touch()
        finally:
            self._timer.async_set(self._next_deadline())

    def _on_changes(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.event is Event.CLEARED:
                self.async_clear(change.alert.key)
            else:
                self.async_put(change.alert)
        monitor, cases = self.sensing.monitor, self.advisor.cases
        for key in monitor.dirty:
            state = self._watches.get(key)
            self._watches[key] = new = monitor.dump(key)
            if (state and state.crossings) != (new and new.crossings):
                self.saver.async_unhurried()
            (self._with_news.add if new and new.alert else self._with_news.discard)(key)
            if new and new.alert and key in cases:
                self._on_change()
                if (
                    state
                    and state.alert
                    and state.alert.unreadable != new.alert.unreadable
                ):
                    self.async_put(new.alert)
        self._resume(monitor.dirty)
        monitor.dirty.clear()
        if self._running and monitor.next_deadline < inf:
            self._timer.async_no_later_than(monitor.next_deadline)

    def _news_of(self, key: str) -> Alert | None:
        """Give an open alert unless the advisor has seen its newest reading."""
        if key not in self._with_news:
            return None
        self._with_news.remove(key)
        return self.latest(key)

    def _resume(self, keys: Iterable[str]) -> None:
        for key in self._postponed.intersection(keys):
            self._postponed.remove(key)
            self.advisor.postpone(key, time.time())
            self.async_touch()

    async def _async_consult(self, consultation: Consultation) -> None:
        try:
            verdict = await async_consult(
                self._steward,
                self.advisor,
                consultation,
                self._settings.advisor_ai_task,
            )
        except Exception:
            _LOGGER.exception("Could not put a question to the model")
            verdict = Verdict(failure="the question could not be written")
        if verdict.failure:
            _LOGGER.warning("Advising in plain words: %s", verdict.failure)
        if self._running:
            self._deliver(self.advisor.conclude(consultation, verdict, time.time()))
            self.async_touch()

    def _deliver(self, given: Iterable[Advice]) -> None:
        for advice in given:
            by_class = [
                a for a in advice.alerts if a.sensor.entity_id in self.sensing.by_class
            ]
            self.notices.async_tell(
                advice, may_opt_out=len(advice.alerts) == len(by_class) == 1
            )
            for alert in by_class[:3]:
                if alert.sensor.device_class == "moisture" and alert.kind is Kind.STATE:
                    async_report(self._hass, NOT_A_LEAK, alert.key, {})
            self.remedies.async_follow(advice)

    def _alert_of(self, key: str) -> tuple[Alert | None, bool]:
        case = self.advisor.cases.get(key)
        if case is None:
            return None, False
        # While its return would go untold, people must not read that it has cleared.
        if (until := flapping_until(case)) > time.time():
            self._prune_at = min(self._prune_at, until)
            return case.alert, True
        return case.alert, case.active

    def _screened(self, alert: Alert) -> Alert:
        home, sensor = self._steward.home, alert.sensor
        entities = map(home.entities.get, sensor.entity_ids)
        private = not all(each and home.is_offered(each) for each in entities)
        if private == sensor.private:
            return alert
        return replace(alert, sensor=replace(sensor, private=private))

    def _screen_cases(self) -> None:
        if self._home_version != (version := self._steward.home.version):
            self._home_version, cases = version, self.advisor.cases
            for key, case in cases.items():
                if (alert := self._screened(case.alert)) is not case.alert:
                    cases[key] = replace(case, alert=alert)

    def _show_again(self, stored: Stored) -> None:
        """Home Assistant forgets its persistent notifications when it restarts."""
        now = time.time()
        for notice in stored.notices:
            cases = filter(None, map(self.advisor.cases.get, notice.keys))
            if any(
                c.active
                and not (c.acknowledged or c.snooze_end(now) or c.covers(c.muted))
                for c in cases
            ):
                self.notices.async_show(replace(notice.message, time=now))

    def _snapshot(self) -> Stored:
        self.advisor.dirty.clear()
        roll = self.sensing.roll
        roll.unsaved = False
        self._watches = {key: state for key, state in self._watches.items() if state}
        return Stored(
            watches=tuple(filter(None, self._watches.values())),
            cases=tuple(self.advisor.cases.values()),
            journal=tuple(self.advisor.journal.entries(time.time())),
            calls=tuple(self.advisor.calls),
            parcels=self.outbox.parcels,
            notices=tuple(self.notices.open.values()),
            trials=tuple(self.remedies.trials.values()),
            reviewed=self.reviews.reviewed,
            settled=dict(self.reviews.settled),
            expected=dict(roll.expected),
            pulses=dict(roll.pulses),
        )

    def _next_deadline(self) -> float:
        return min(
            self.advisor.next_deadline,
            self.sensing.monitor.next_deadline,
            self.remedies.next_deadline,
            self.reviews.next_deadline,
            self._prune_at,
            self._closing.next_deadline,
        )
