"""What the advisor remembers about one sensor, across its alerts."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..alerts.model import Alert, Severity, Side
from ..alerts.record import record
from .policy import DAY

RECORD_SECONDS = 15 * DAY
MAX_EPISODES = 40
MIN_EPISODES = 3
SHARED_EPISODES = 20_000


@record
class Mark:
    """The last time that one side of a sensor was told or declined.

    `excess` is how far out the reading was then, and `rounds` counts the
    reminders of a warning, or the quick returns of anything worse.
    """

    side: Side = Side.NONE
    time: float
    severity: Severity
    excess: float = 0
    rounds: int = 1
    cleared_at: float | None = None


@dataclass(frozen=True, slots=True)
class Episode:
    """An alert that is over."""

    start: float
    end: float
    side: Side = Side.NONE
    peak: float | None = None


@record
class Case:
    """A sensor's open or last alert, and what people have heard and said about it.

    `snoozed` and `muted` are the worst severity that each covers. `escalated`
    is a variable alert that the model raised to an error. `follow_up` is a
    critical alert that people know of and the model has yet to see.
    """

    alert: Alert
    active: bool = True
    told: bool = False
    acknowledged: bool = False
    escalated: bool = False
    follow_up: bool = False
    snoozed_until: float | None = None
    snoozed: Severity | None = None
    muted: Severity | None = None
    held: str | None = None
    marks: tuple[Mark, ...] = ()
    episodes: tuple[Episode, ...] = ()
    advised: int = 0

    @property
    def severity(self) -> Severity:
        """The alert's severity, or the one to which the model raised it."""
        raised = self.escalated and self.alert.severity is Severity.VARIABLE
        return Severity.ERROR if raised else self.alert.severity

    @property
    def mark(self) -> Mark | None:
        """The mark for the side that the alert is on."""
        for mark in self.marks:
            if mark.side is self.alert.side:
                return mark
        return None

    def covers(self, silence: Severity | None) -> bool:
        """Tell whether a snooze or a mute reaches as far as this alert."""
        return silence is not None and self.severity.rank <= silence.rank

    def snooze_end(self, now: float) -> float | None:
        """Give the end of the snooze that is in force."""
        until = self.snoozed_until
        return until if until and until > now and self.covers(self.snoozed) else None

    def marked(self, mark: Mark | None) -> Case:
        """Replace the mark for the side that the alert is on."""
        return replace(self, marks=self.marks_with(mark))

    def updated(self, alert: Alert) -> Case:
        """Take news of the open alert; an acknowledgement lapses if it is graver."""
        old = self.alert
        peaks = [each for each in (old.peak, alert.peak) if each is not None]
        if alert.rule is None and peaks:
            worst = min(peaks) if alert.side is Side.LOW else max(peaks)
            alert = replace(alert, first=old.first, peak=worst)
        if alert.since != old.since:
            alert = replace(alert, since=old.since)
        graver = alert.severity.rank > self.severity.rank
        return replace(self, alert=alert, acknowledged=self.acknowledged and not graver)

    def closed(self, now: float, *, among: int = 1) -> Case:
        """End the open alert; the more cases it is `among`, the less past it keeps."""
        kept = min(max(SHARED_EPISODES // among, MIN_EPISODES), MAX_EPISODES)
        alert, mark = self.alert, self.mark
        recent = self.episodes
        while recent and recent[0].end <= now - RECORD_SECONDS:
            recent = recent[1:]
        episode = Episode(alert.since, now, alert.side, alert.peak)
        # Whoever snoozed one leak has not snoozed the next.
        grave = self.snoozed is Severity.CRITICAL
        if mark and self.acknowledged and mark.severity.rank >= Severity.ERROR.rank:
            # Nor does the alarm that they put away stand in for the next.
            mark = replace(mark, rounds=1)
        return replace(
            self,
            marks=self.marks_with(mark and replace(mark, cleared_at=now)),
            active=False,
            told=False,
            acknowledged=False,
            escalated=False,
            follow_up=False,
            held=None,
            snoozed=None if grave else self.snoozed,
            snoozed_until=None if grave else self.snoozed_until,
            episodes=(*recent, episode)[-kept:],
        )

    def marks_with(self, mark: Mark | None) -> tuple[Mark, ...]:
        """Give the marks, with another for the side that the alert is on."""
        others = [m for m in self.marks if m.side is not self.alert.side]
        return (*others, mark) if mark else tuple(others)
