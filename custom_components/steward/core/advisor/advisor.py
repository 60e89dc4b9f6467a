"""The advisor: alerts in, advice out, with the model's call left to the host."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from ..alerts.deadlines import Deadlines
from ..alerts.model import Alert, Change, Event, Sensor, Severity
from ..phrasebook import Phrasebook
from .advice import Advice, Consultation, Recommendation, Verdict
from .case import RECORD_SECONDS, Case
from .gate import (
    Hold,
    Silence,
    considered,
    is_grave,
    outran_the_model,
    reason_to_hold,
    reopened,
)
from .gathering import Gathering
from .journal import Entry, Journal, entry_for
from .policy import Policy
from .wording import write_advice

CRITICAL_LULL_SECONDS = 0.1
CRITICAL_GATHER_SECONDS = 0.5
# An error reaches people within a minute, however long the model is allowed.
ERROR_DEADLINE_SECONDS = 45
_HOUR = 3600


@dataclass(slots=True)
class Step:
    """Advice to deliver now, and a consultation to run and pass to `conclude`."""

    advice: list[Advice] = field(default_factory=list)
    consultation: Consultation | None = None


class Advisor:
    """Keeps a case for each sensor and decides what people hear.

    `latest` gives an open alert with its newest reading, where the host has one.
    `dirty` holds the keys of the cases to store, or to delete if they are gone;
    the host empties it when it saves. A consultation under way is not stored:
    after a crash its alerts are simply due again.
    """

    def __init__(
        self,
        policy: Policy,
        book: Phrasebook,
        *,
        cases: Iterable[Case] = (),
        journal: Iterable[Entry] = (),
        calls: Iterable[float] = (),
        latest: Callable[[str], Alert | None] = lambda key: None,
    ) -> None:
        self.policy, self.book, self._latest = policy, book, latest
        self.cases = {case.alert.key: case for case in cases}
        self.journal = Journal(journal)
        self.calls = deque(calls)
        self.dirty: set[str] = set()
        self._asking: dict[str, Severity] = {}
        self._model_works = True
        self._wake = Deadlines()
        self._critical = Gathering(CRITICAL_LULL_SECONDS, CRITICAL_GATHER_SECONDS)
        self._others = Gathering(policy.lull_seconds, policy.gather_seconds)
        for key in self.cases:
            self._wake.set(key, 0)

    @property
    def next_deadline(self) -> float:
        """When `step` is next needed: perhaps in the past, or infinity."""
        return min(self._wake.earliest, self._critical.due, self._others.due)

    def open_cases(self) -> list[Case]:
        """List the cases with an open alert, gravest and then oldest first."""
        active = (case for case in self.cases.values() if case.active)
        return sorted(active, key=lambda case: (-case.severity.rank, case.alert.since))

    def may_show(self, key: str) -> bool:
        """Tell whether a model may hear of a sensor."""
        return key in self.cases and not self.cases[key].alert.sensor.private

    def apply(self, change: Change) -> bool:
        """Take a change; True if it cleared an alert that people were told of."""
        if change.event is Event.CLEARED:
            return self.clear(change.alert.key, change.time)
        self.put(change.alert, change.time)
        return False

    def put(self, alert: Alert, now: float) -> None:
        """Raise an alert, or bring the sensor's open one up to date."""
        case = self.cases.get(alert.key)
        if case is None:
            case = Case(alert=alert)
        elif case.active and case.alert.side is alert.side:
            case = case.updated(alert)
        else:
            over = case.closed(now, among=len(self.cases)) if case.active else case
            case = reopened(over, alert, now, self.policy)
        self._keep(case, now)

    def clear(self, key: str, now: float) -> bool:
        """End an alert; True if people were told of it."""
        case = self.cases.get(key)
        if case is None or not case.active:
            return False
        if case.held in (Silence.QUIET_HOURS, Silence.HOURLY_CAP) and not case.told:
            self.journal.add(entry_for([case], now, self.book, silence=Silence.CLEARED))
        if is_grave(case.severity):
            self._asking.pop(key, None)
        self._keep(case.closed(now, among=len(self.cases)), now + RECORD_SECONDS)
        return case.told

    def acknowledge(self, key: str, now: float) -> None:
        """Stop reminders of an open alert, until it clears or turns graver."""
        if self.cases[key].active:
            self._keep(replace(self.cases[key], acknowledged=True), now)

    def snooze(self, key: str, until: float, now: float) -> None:
        """Say nothing of a sensor until then, unless its alert turns graver."""
        case = self.cases[key]
        # Whoever snoozes expects to hear of it again when the time is up.
        case = case.marked(None) if case.active else case
        self._keep(
            replace(
                case, snoozed_until=until, snoozed=case.severity, acknowledged=False
            ),
            now,
        )

    def mute(self, sensor: Sensor, up_to: Severity | None, now: float) -> None:
        """Say nothing more of a sensor up to a severity; None undoes every silence."""
        blank = Case(alert=Alert(sensor=sensor, since=now), active=False)
        case = replace(self.cases.get(sensor.key, blank), muted=up_to)
        if up_to is None:
            case = replace(case, snoozed=None, snoozed_until=None, acknowledged=False)
        self._keep(case, now)

    def rename(self, key: str, sensor: Sensor, now: float) -> None:
        """Move a case, with all that people said of it, to a sensor's new key."""
        case = self.cases.pop(key)
        self.dirty.add(key)
        self._keep(replace(case, alert=replace(case.alert, sensor=sensor)), now)
        self.journal.rename(key, sensor.key)

    def postpone(self, key: str, until: float) -> None:
        """Leave a case alone until then, or until there is news of it."""
        self._wake.set(key, until)

    def step(self, now: float, limit: float = inf) -> Step:
        """Pass whatever is due through the gate; past `limit`, the rest stays due."""
        held: dict[Silence, list[Case]] = defaultdict(list)
        while (limit := limit - 1) >= 0 and (due := self._wake.pop(now)):
            if case := self._passing(due[1], now, held):
                urgent = case.severity is Severity.CRITICAL and not case.follow_up
                (self._critical if urgent else self._others).add(due[1], now)
        step = Step()
        # What is still due belongs with what has gathered.
        if limit >= 0:
            if critical := self._taken(self._critical, now, held):
                step.advice += self._tell(critical, None, now)
            if others := self._taken(self._others, now, held):
                self._route(others, now, step, held)
        for reason, cases in held.items():
            self.journal.add(entry_for(cases, now, self.book, silence=reason))
        return step

    def conclude(
        self, consultation: Consultation, verdict: Verdict, now: float
    ) -> list[Advice]:
        """Act on what the model said, or on its having said nothing of use."""
        self.calls.extend([now] * (verdict.calls - 1))
        words = verdict.recommendation
        self._model_works = words is not None
        advised = words if words and words.action else None
        tell, declined, follow_up = [], [], []
        for asked in consultation.alerts:
            self._asking.pop(asked.key, None)
            self._wake.set(asked.key, now)
            case = self._refreshed(asked.key)
            if case is None or not case.active or case.alert.side is not asked.side:
                continue
            if asked.key in consultation.follow_up_keys:
                if advised and not case.acknowledged and not case.snooze_end(now):
                    follow_up.append(case)
            elif case.severity is Severity.CRITICAL or reason_to_hold(
                case, now, self.policy
            ):
                continue
            elif not words or advised or _not_for_model_to_decline(case):
                variable = (
                    asked.severity is Severity.VARIABLE and not asked.sensor.private
                )
                raised = bool(variable and advised and advised.priority == 3)
                tell.append(replace(case, escalated=case.escalated or raised))
            elif case.alert.severity is asked.severity:
                declined.append(case)
        for case in declined:
            marks = considered(case, now, self.policy)
            self._keep(replace(case, marks=marks, held=Silence.TOLD_RECENTLY), now)
        if declined:
            self.journal.add(
                entry_for(
                    declined, now, self.book, silence=Silence.DECLINED, words=words
                )
            )
        advice = self._tell(follow_up, advised, now, follow_up=True)
        # The one recommendation belongs with the gravest alerts that the model saw.
        rest = None if consultation.follow_up_keys else advised
        return advice + self._tell(tell, rest, now, failure=verdict.failure)

    def _passing(
        self, key: str, now: float, held: dict[Silence, list[Case]]
    ) -> Case | None:
        if (case := self._refreshed(key)) is None:
            return None
        if not case.active:
            self._expire(case, now)
            return None
        hold = reason_to_hold(case, now, self.policy)
        if hold is None and case.severity is Severity.CRITICAL:
            fresh = replace(case, follow_up=False) if case.follow_up else case
            return self._keep(fresh, inf)
        if hold is None:
            return None if self._asking.get(key) is case.severity else case
        self._hold(case, hold, held)
        return case if case.follow_up and hold.reason is Silence.TOLD_RECENTLY else None

    def _taken(
        self, gathering: Gathering, now: float, held: dict[Silence, list[Case]]
    ) -> list[Case]:
        passing = filter(
            None, (self._passing(k, now, held) for k in gathering.take(now))
        )
        return sorted(passing, key=lambda case: -case.severity.rank)

    def _hold(self, case: Case, hold: Hold, held: dict[Silence, list[Case]]) -> None:
        self._wake.set(case.alert.key, hold.until)
        if case.held != hold.reason:
            self._keep(replace(case, held=hold.reason), hold.until)
            held[hold.reason].append(case)

    def _route(
        self, cases: list[Case], now: float, step: Step, held: dict[Silence, list[Case]]
    ) -> None:
        while self.calls and self.calls[0] <= now - _HOUR:
            self.calls.popleft()
        if hurried := [case for case in cases if outran_the_model(case, now)]:
            step.advice += self._tell(hurried, None, now)
            cases = [case for case in cases if not outran_the_model(case, now)]
        follow_ups = frozenset(case.alert.key for case in cases if case.follow_up)
        for key in follow_ups:
            self._keep(replace(self.cases[key], follow_up=False), now)
        fresh = [case for case in cases if not case.follow_up]
        if not self.policy.has_model or all(c.alert.sensor.private for c in cases):
            step.advice += self._tell(fresh, None, now)
        elif self.calls and len(self.calls) >= self.policy.calls_per_hour:
            # Waiting is worth it only for a model that will have something to say.
            grave = [c for c in fresh if is_grave(c.severity) or not self._model_works]
            step.advice += self._tell(
                grave, None, now, failure="the hourly cap was reached"
            )
            for case in fresh[len(grave) :]:
                self._hold(case, Hold(Silence.HOURLY_CAP, self.calls[0] + _HOUR), held)
        else:
            self.calls.append(now)
            self._asking.update((case.alert.key, case.severity) for case in fresh)
            urgent = any(is_grave(case.severity) for case in fresh)
            step.consultation = Consultation(
                alerts=tuple(case.alert for case in cases),
                time=now,
                deadline_seconds=min(
                    self.policy.deadline_seconds,
                    ERROR_DEADLINE_SECONDS if urgent else inf,
                ),
                follow_up_keys=follow_ups,
            )

    def _tell(
        self,
        cases: Sequence[Case],
        words: Recommendation | None,
        now: float,
        *,
        follow_up: bool = False,
        failure: str = "",
    ) -> list[Advice]:
        groups: dict[Severity, list[Case]] = defaultdict(list)
        for case in sorted(cases, key=lambda case: -case.severity.rank):
            groups[
                case.severity if is_grave(case.severity) else Severity.WARNING
            ].append(case)
        told = []
        for severity, group in groups.items():
            own = None if all(case.alert.sensor.private for case in group) else words
            words = None if own else words
            advice = write_advice(
                group,
                severity,
                own,
                now=now,
                book=self.book,
                quiet=self.policy.quiet_until(now) is not None,
                follow_up=follow_up,
            )
            told.append(advice)
            self.journal.add(
                entry_for(
                    group,
                    now,
                    self.book,
                    words=own,
                    priority=advice.priority,
                    failure=failure,
                )
            )
            for case in group:
                self._keep(self._told(case, now, follow_up=follow_up), now)
        return told

    def _told(self, case: Case, now: float, *, follow_up: bool) -> Case:
        mark = case.mark
        known = mark and mark.severity is Severity.CRITICAL and case.told
        asks = self.policy.has_model and not case.alert.sensor.private
        return replace(
            case,
            marks=case.marks if follow_up else considered(case, now, self.policy),
            told=True,
            advised=case.advised + 1,
            held=Silence.TOLD_RECENTLY,
            follow_up=asks and case.severity is Severity.CRITICAL and not known,
        )

    def _refreshed(self, key: str) -> Case | None:
        case = self.cases.get(key)
        alert = self._latest(key) if case and case.active else None
        if case and alert and alert != case.alert and alert.side is case.alert.side:
            case = self.cases[key] = case.updated(alert)
            self.dirty.add(key)
        return case

    def _expire(self, case: Case, now: float) -> None:
        ended = case.episodes[-1].end + RECORD_SECONDS if case.episodes else 0
        until = inf if case.muted else max(ended, case.snoozed_until or 0)
        self._wake.set(case.alert.key, until if until > now else inf)
        if until <= now:
            del self.cases[case.alert.key]
            self.dirty.add(case.alert.key)

    def _keep(self, case: Case, wake: float) -> Case:
        self.cases[case.alert.key] = case
        self.dirty.add(case.alert.key)
        self._wake.set(case.alert.key, wake)
        return case


def _not_for_model_to_decline(case: Case) -> bool:
    return is_grave(case.severity) or case.alert.sensor.private
