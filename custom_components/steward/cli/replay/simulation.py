"""The monitor and the advisor, driven by the times of a history."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import inf, isnan

from ...core.advisor.advice import Advice, Consultation, Verdict
from ...core.advisor.advisor import Advisor
from ...core.advisor.policy import Policy
from ...core.advisor.prompt import Prompt, build_prompt
from ...core.alerts.model import Change, Event, Severity, Side
from ...core.alerts.monitor import Monitor
from ...core.alerts.watch import Watch
from ...core.units import UnitMismatchError
from ...languages import load_phrasebook
from .errors import ReplayError, quoted
from .read.history import History

MAX_ALERTS = 1_000_000
MAX_ADVICE = 250_000
# A model that has failed this often, and never answered, is not asked again.
MAX_FAILURES = 5

type Consult = Callable[[Prompt, float], Verdict]


@dataclass(slots=True)
class Episode:
    """An alert from start to end, with the worst that it came to."""

    sensor: str
    severity: Severity
    side: Side
    start: float
    peak: float | None
    end: float | None = None
    ended_by_gap: bool = False


@dataclass(frozen=True, slots=True)
class Told:
    """What is kept of a piece of advice."""

    time: float
    title: str
    message: str
    priority: int
    severity: Severity
    by_model: bool
    sensors: tuple[str, ...]


@dataclass(slots=True)
class Outcome:
    """What Steward would have done; `failures` counts the model's, by cause."""

    alerts: list[Episode] = field(default_factory=list)
    advice: list[Told] = field(default_factory=list)
    model_calls: int = 0
    answers: int = 0
    failures: Counter[str] = field(default_factory=Counter)

    @property
    def gave_up(self) -> bool:
        """Whether the model was no longer asked."""
        return not self.answers and self.failures.total() >= MAX_FAILURES


class Simulation:
    """One replay. A model's answer takes no simulated time."""

    def __init__(
        self,
        history: History,
        policy: Policy,
        consult: Consult | None = None,
        advance: Callable[[int], object] = lambda seconds: None,
    ) -> None:
        """`advance` is told how many seconds of the history have been played."""
        self._advance, self._shown = advance, int(history.start)
        self._history, self._consult = history, consult
        self._monitor = Monitor()
        # With no model, the calls that one would have had are still counted.
        self._advisor = Advisor(
            replace(policy, has_model=True),
            load_phrasebook("en"),
            latest=self._monitor.alert,
        )
        self._outcome = Outcome()
        self._open: dict[str, Episode] = {}
        self._now = history.start
        self._advisor_due = inf

    def run(self) -> Outcome:
        """Play the history."""
        monitor, history = self._monitor, self._history
        watches = [self._watch(number) for number in range(len(history.channels))]
        due = inf
        for batch in history.events():
            for time, number, value, state in batch:
                if due <= time:
                    due = self._pass_time(time)
                watch = watches[number]
                if value is None:
                    self._now = time
                    watches[number] = self._interrupt(watch, number)
                    changes: tuple[Change, ...] = ()
                elif state is not None and not isnan(value):
                    changes = monitor.read_state(watch, state, time)
                elif watch.low <= value <= watch.high:
                    continue
                else:
                    changes = monitor.read(watch, value, time)
                if changes:
                    self._now = time
                    self._take(changes)
                due = min(monitor.next_deadline, self._advisor_due)
            self._show(batch[-1][0])
        # What the last readings raised is still told, but nothing more is raised.
        self._pass_time(history.end)
        while self._advisor_due <= history.end + self._advisor.policy.gather_seconds:
            self._step()
        for key, episode in self._open.items():
            episode.peak = alert.peak if (alert := monitor.alert(key)) else episode.peak
        self._outcome.alerts.sort(key=lambda each: (each.start, each.sensor.casefold()))
        return self._outcome

    def _show(self, time: float) -> None:
        self._advance(int(time) - self._shown)
        self._shown = int(time)

    def _watch(self, number: int) -> Watch:
        channel = self._history.channels[number]
        try:
            self._monitor.watch(channel.sensor, channel.rule, self._now)
        except UnitMismatchError as err:
            raise ReplayError(f"{quoted(channel.sensor.key)}: {err}") from err
        return self._monitor.watches[channel.sensor.key]

    def _interrupt(self, watch: Watch, number: int) -> Watch:
        if watch.quiet:
            return watch
        if episode := self._open.get(watch.sensor.key):
            episode.ended_by_gap = True
        self._take(self._monitor.forget(watch.sensor.key, self._now))
        return self._watch(number)

    def _pass_time(self, until: float) -> float:
        """Fire, in order, every timer up to a time; give the next one's."""
        monitor = self._monitor
        while (due := min(monitor.next_deadline, self._advisor_due)) <= until:
            if monitor.next_deadline == due:
                self._now = max(self._now, due)
                self._take(monitor.tick(self._now))
            else:
                self._step()
        return due

    def _take(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self._advisor.apply(change)
            alert = change.alert
            if change.event is Event.RAISED:
                self._open[alert.key] = Episode(
                    alert.key, alert.severity, alert.side, alert.since, alert.peak
                )
                self._outcome.alerts.append(self._open[alert.key])
            episode = self._open[alert.key]
            episode.peak = alert.peak
            if alert.severity.rank > episode.severity.rank:
                episode.severity = alert.severity
            if change.event is Event.CLEARED:
                self._open.pop(alert.key).end = change.time
        self._advisor_due = self._advisor.next_deadline
        _check_limit(len(self._outcome.alerts), MAX_ALERTS, "alerts")

    def _step(self) -> None:
        self._now = max(self._now, self._advisor_due)
        step = self._advisor.step(self._now)
        advice = step.advice
        if step.consultation:
            verdict = self._ask(step.consultation)
            self._outcome.model_calls += verdict.calls
            advice += self._advisor.conclude(step.consultation, verdict, self._now)
        self._advisor_due = self._advisor.next_deadline
        if advice:
            self._outcome.advice += map(_told, advice)
            _check_limit(len(self._outcome.advice), MAX_ADVICE, "notifications")

    def _ask(self, consultation: Consultation) -> Verdict:
        if self._consult is None or self._outcome.gave_up:
            return Verdict()
        self._show(self._now)
        prompt = build_prompt(self._advisor, consultation)
        verdict = self._consult(prompt, consultation.deadline_seconds)
        if verdict.recommendation:
            self._outcome.answers += 1
        else:
            self._outcome.failures[verdict.failure] += 1
        return verdict


def _told(advice: Advice) -> Told:
    return Told(
        advice.time,
        advice.title,
        advice.message,
        advice.priority,
        advice.severity,
        advice.by_model,
        tuple(alert.key for alert in advice.alerts),
    )


def _check_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise ReplayError(
            f"The rules make more than {limit:,} {what} of this history. Widen "
            "their bounds, lengthen their `for`, or replay less at once."
        )
