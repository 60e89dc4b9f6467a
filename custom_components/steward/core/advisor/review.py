"""The review: what keeps coming back, and a lasting fix to propose."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil, floor, log10
from statistics import median_high

from ..alerts.model import Band, Kind, Rule, Sensor, Severity, Side
from ..phrasebook import Phrasebook
from ..text import fold
from ..units import amount, convert
from .case import RECORD_SECONDS, Case, Episode
from .facts import one_line, subject, unit_of
from .gate import is_grave
from .policy import DAY

RECURRING_EPISODES = 3
FLAPPING_EPISODES = 6
BRIEF_SECONDS = 900
LASTING_SECONDS = 3 * DAY


class Fix(StrEnum):
    """What a proposal suggests."""

    BOUNDS = "bounds"
    REMEDY = "remedy"
    CHECK = "check"


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    """One sensor's alerts on one side over 15 days; small enough to send upstream.

    `usual_peak` is how far a typical alert went, in `unit`.
    """

    sensor: Sensor
    kind: Kind = Kind.BOUNDS
    severity: Severity = Severity.WARNING
    side: Side = Side.NONE
    episodes: int = 1
    brief: int = 0
    seconds: int = 0
    usual_peak: float | None = None
    low: float | None = None
    high: float | None = None
    unit: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """Advice as it went upstream; other producers send no tallies."""

    time: float
    action: str
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """A finding and what to do about it; `bound` is new, in the tally's unit."""

    proposal_id: str
    fix: Fix
    finding: str
    suggestion: str
    count: int
    tally: Tally | None = None
    bound: float | None = None


def tally(case: Case, now: float) -> Tally:
    """Sum up a case, on the side of its latest alert."""
    alert, start = case.alert, now - RECORD_SECONDS
    over = [e for e in case.episodes if e.side is alert.side and e.end > start]
    still = [Episode(alert.since, now, alert.side, alert.peak)] if case.active else []
    sign = -1 if alert.side is Side.LOW else 1
    peaks = [e.peak * sign for e in over + still if e.peak is not None]
    return Tally(
        sensor=replace(alert.sensor, aliases=(), places=(), related=()),
        kind=alert.kind,
        severity=alert.severity,
        side=alert.side,
        episodes=len(over + still),
        brief=sum(each.end - each.start < BRIEF_SECONDS for each in over),
        seconds=round(sum(e.end - max(e.start, start) for e in over + still)),
        usual_peak=median_high(peaks) * sign if peaks else None,
        low=alert.low,
        high=alert.high,
        unit=unit_of(alert),
    )


def review(tallies: Iterable[Tally], book: Phrasebook) -> list[Proposal]:
    """Propose a fix for each sensor that needs one, the most troublesome first."""
    found = filter(None, (_proposal(each, book) for each in tallies))
    return sorted(found, key=lambda each: (-each.count, each.proposal_id))


def review_records(
    records: Iterable[Record], now: float, book: Phrasebook, cases: Iterable[Case] = ()
) -> list[Proposal]:
    """Review an upstream record, in which a sensor's newest tally stands for it.

    The advisor's own `cases` are newer still: they count what it has held back.
    """
    recent = [each for each in records if each.time > now - RECORD_SECONDS]
    recent.sort(key=lambda record: record.time)
    newest = {(t.sensor.key, t.side): t for each in recent for t in each.tallies}
    newest |= {(t.sensor.key, t.side): t for t in (tally(c, now) for c in cases)}
    actions = {fold(each.action): each.action for each in recent}
    repeats = Counter(fold(each.action) for each in recent if not each.tallies)
    return review(newest.values(), book) + [
        Proposal(
            proposal_id=f"advice:{key}",
            fix=Fix.REMEDY,
            finding=book.say(
                "alerts.found_repeated", name=one_line(actions[key]), count=count
            ),
            suggestion=book.say("alerts.propose_remedy"),
            count=count,
        )
        for key, count in repeats.most_common()
        if count >= RECURRING_EPISODES
    ]


def amended(rule: Rule | None, proposal: Proposal) -> Rule:
    """Give the sensor's rule with the proposed bound, or a rule made of its bounds.

    Raises ValueError if the proposal has no bound, or it reaches a worse band.
    """
    counted = proposal.tally
    if counted is None or proposal.bound is None:
        raise ValueError("This proposal changes no bound")
    if rule is None or not rule.bands:
        band = Band(low=counted.low, high=counted.high)
        rule = Rule(name=counted.sensor.name, bands=(band,), unit=counted.unit)
    bound = convert(proposal.bound, counted.unit, rule.unit)
    first, *worse = rule.bands
    if counted.side is Side.LOW:
        first = replace(first, low=bound)
        crossed = any(each.low is not None and each.low >= bound for each in worse)
    else:
        first = replace(first, high=bound)
        crossed = any(each.high is not None and each.high <= bound for each in worse)
    if crossed or is_grave(first.severity):
        raise ValueError("The new bound would reach a graver band")
    return replace(rule, bands=(first, *worse))


def with_rule(rules: Sequence[Rule], new: Rule) -> tuple[Rule, ...]:
    """Put a rule among those of its name, in place of the one for the same sensors."""
    scope = (new.location, new.device_id, new.kind)
    return (*(r for r in rules if (r.location, r.device_id, r.kind) != scope), new)


def _proposal(counted: Tally, book: Phrasebook) -> Proposal | None:
    if counted.kind is Kind.REMINDER or counted.severity is Severity.INFO:
        return None
    flaps = counted.brief >= max(FLAPPING_EPISODES, counted.episodes / 2)
    recurs = counted.episodes >= RECURRING_EPISODES
    if not recurs and counted.seconds < LASTING_SECONDS:
        return None
    bound = _new_bound(counted)
    if bound is not None:
        fix = Fix.BOUNDS
    elif flaps or not recurs or counted.kind in (Kind.SILENT, Kind.CONSUMABLE):
        fix = Fix.CHECK
    else:
        fix = Fix.REMEDY
    found = "flapping" if flaps else "recurring" if recurs else "lasting"
    minutes, hours = max(round(counted.seconds / 60), 1), round(counted.seconds / 3600)
    return Proposal(
        proposal_id=f"{fix}:{counted.side}:{counted.sensor.key}",
        fix=fix,
        finding=book.say(
            f"alerts.found_{found}",
            name=subject(counted.sensor),
            count=counted.episodes,
            hours=hours,
            time=amount(minutes, "min") if minutes < 120 else amount(hours, "h"),
        ),
        suggestion=book.say(
            f"alerts.propose_{counted.side if fix is Fix.BOUNDS else fix}",
            bound=amount(bound or 0, counted.unit),
        ),
        count=counted.episodes,
        tally=counted,
        bound=bound,
    )


def _new_bound(counted: Tally) -> float | None:
    """Move a warning's bound just past its usual peak, unless that is far out."""
    old = counted.low if counted.side is Side.LOW else counted.high
    peak = counted.usual_peak
    if counted.kind is not Kind.BOUNDS or is_grave(counted.severity):
        return None
    if old is None or peak is None or counted.side is Side.NONE:
        return None
    both = counted.low is not None and counted.high is not None
    scale = (counted.high or 0) - (counted.low or 0) if both else abs(old)
    if not 0 < abs(peak - old) <= scale / 2:
        return None
    digits = -floor(log10(scale / 5))
    step: float = 10.0**-digits / 2
    rounded = floor(peak / step) if counted.side is Side.LOW else ceil(peak / step)
    return round(rounded * step, digits + 1)
