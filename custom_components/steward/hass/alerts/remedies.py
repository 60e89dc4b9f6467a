"""Running a remedy through the guard, and reporting whether it helped."""

from __future__ import annotations

from collections.abc import Iterable
import contextvars
from dataclasses import replace
import logging
from math import inf
import time
from typing import TYPE_CHECKING

from homeassistant.core import Context, callback

from ...core.advisor.advice import Advice, Offer
from ...core.advisor.facts import fact, subject
from ...core.advisor.journal import Entry
from ...core.alerts.model import Alert
from ..agent.turns import async_new_turn
from ..delivery.message import Channel, Message
from ..delivery.notices import TAG_PREFIX
from ..guard.report import caveats
from ..guard.services import async_call
from .stored import Trial

if TYPE_CHECKING:
    from ..runtime import Steward
    from .engine import Engine

_LOGGER = logging.getLogger(__name__)

RECOVERY_SECONDS = 1800


class Remedies:
    """Keeps a trial for each alert on which a remedy was tried."""

    def __init__(
        self, steward: Steward, engine: Engine, stored: Iterable[Trial]
    ) -> None:
        self._steward, self._engine = steward, engine
        self.trials = {trial.offer.key: trial for trial in stored}

    @property
    def next_deadline(self) -> float:
        """When the next remedy has had its time."""
        return (
            min((t.time for t in self.trials.values()), default=inf) + RECOVERY_SECONDS
        )

    @callback
    def async_resume(self) -> None:
        """Run the remedies that were chosen just before a crash."""
        for trial in [each for each in self.trials.values() if not each.ran]:
            self._start(trial.offer)

    @callback
    def async_follow(self, advice: Advice) -> None:
        """Run what may run by itself: the model's choice, or each alert's first."""
        offers = [advice.offer] if advice.offer and advice.offer.automatic else []
        if not advice.by_model:
            offers = [
                Offer(key=alert.key, remedy=remedy, automatic=True)
                for alert in advice.alerts
                if (remedy := next((r for r in alert.remedies if r.automatic), None))
            ]
        for offer in offers:
            under_way = self.trials.get(offer.key)
            if under_way is None or under_way.offer.remedy != offer.remedy:
                self._start(offer)

    async def async_run(self, offer: Offer, context: Context) -> bool:
        """Run a remedy that the open alert's rule still lists; True if it ran."""
        steward, remedy, say = self._steward, offer.remedy, self._engine.book.say
        alert = self._engine.latest(offer.key)
        if alert is None or remedy not in alert.remedies:
            self.trials.pop(offer.key, None)
            return False
        turn = await async_new_turn(steward, context)
        targets = list(filter(None, map(steward.home.entities.get, remedy.entity_ids)))
        done, problems = False, []
        try:
            outcome = await async_call(
                steward.hass, turn, remedy.action, targets, remedy.data
            )
        except Exception as err:  # noqa: BLE001 - a schema's error, or any integration's
            _LOGGER.warning("The remedy %r failed: %r", remedy.name, err)
        else:
            done, problems = bool(outcome.done), caveats(turn, outcome)
        self.trials.pop(offer.key, None)
        line = say(
            "alerts.remedy_ran" if done else "alerts.remedy_failed", remedy=remedy.name
        )
        self._report(
            alert,
            line,
            " ".join([fact(alert, self._engine.book), *problems]),
            good=done,
        )
        if done:
            self.trials[offer.key] = Trial(offer=offer, time=time.time(), ran=True)
            if self._engine.latest(offer.key) is None:
                self.async_cleared(offer.key, time.time())
        self._engine.async_touch()
        return done

    @callback
    def async_cleared(self, key: str, now: float) -> None:
        """Report a recovery, if a remedy was tried."""
        trial, case = self.trials.pop(key, None), self._engine.advisor.cases.get(key)
        if trial and trial.ran and case and key in self._engine.sensing.monitor.watches:
            say = self._engine.book.say
            text = say(
                "alerts.recovered_after",
                name=subject(case.alert.sensor),
                minutes=max(round((now - trial.time) / 60), 1),
            )
            title = say("alerts.recovered", remedy=trial.offer.remedy.name)
            self._report(case.alert, title, text, good=True)

    @callback
    def async_rename(self, old: str, new: str) -> None:
        """Follow an alert to its new key."""
        if trial := self.trials.pop(old, None):
            self.trials[new] = replace(trial, offer=replace(trial.offer, key=new))

    @callback
    def async_check(self, now: float) -> None:
        """Report the remedies that have had their time in vain."""
        book = self._engine.book
        for key, trial in list(self.trials.items()):
            if trial.time + RECOVERY_SECONDS > now:
                continue
            alert = self._engine.latest(key)
            if alert and alert.easing:
                self.async_cleared(key, now)
            elif self.trials.pop(key) and alert and trial.ran:
                title = book.say("alerts.not_recovered", remedy=trial.offer.remedy.name)
                self._report(alert, title, fact(alert, book), good=False)

    def _start(self, offer: Offer) -> None:
        steward = self._steward
        self.trials[offer.key] = Trial(offer=offer, time=time.time())
        contextvars.Context().run(
            steward.entry.async_create_background_task,
            steward.hass,
            self.async_run(offer, Context()),
            "remedy",
        )

    def _report(self, alert: Alert, title: str, text: str, *, good: bool) -> None:
        now = time.time()
        message = Message(
            tag=f"{TAG_PREFIX}remedy_{alert.key}",
            time=now,
            title=title,
            text=text,
            silent=good,
            entity_ids=alert.sensor.entity_ids,
        )
        self._engine.notices.async_send(message, (Channel.SPEECH,))
        entry = Entry(time=now, facts=fact(alert, self._engine.book), keys=(alert.key,))
        self._engine.advisor.journal.add(
            replace(entry, action=title, severity=alert.severity)
        )
        self._engine.async_touch()
