"""One sensor's readings, turned into the beginning and end of its alerts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import inf, isfinite, nan

from ..home.model import UNREADABLE
from ..units import convert, convert_step, quantity
from .model import Alert, Band, Change, Event, Kind, Rule, Sensor, Severity, Side

# A reading that is back inside, but close to the bound, must stay so this long.
SETTLE_SECONDS = 1800
MAX_SETTLE_SECONDS = 7200


@dataclass(frozen=True, slots=True, kw_only=True)
class Crossing:
    """How a reading stands towards one bound that it has crossed."""

    severity: Severity
    side: Side
    since: float
    active: bool = False
    due: float | None = None
    owed_seconds: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class WatchState:
    """All that must be stored about a sensor that is not quiet."""

    sensor: Sensor
    crossings: tuple[Crossing, ...]
    alert: Alert | None = None
    reading: float | None = None
    state: str | None = None
    read_at: float = 0

    def moved(self, sensor: Sensor) -> WatchState:
        """Give the same state for a sensor that has a new key."""
        alert = self.alert and replace(self.alert, sensor=sensor)
        return replace(self, sensor=sensor, alert=alert)


class _Limit:
    """One bound. Readings are multiplied by `sign`, so that more is always worse.

    `due` is when the hold ends while the reading is outside, and when the
    crossing is over while it is inside. Then `owed` is what is left of the hold.
    """

    __slots__ = (
        *("active", "bound", "clear", "due", "hold", "owed"),
        *("severity", "side", "sign", "since"),
    )

    def __init__(
        self, severity: Severity, side: Side, bound: float, deadband: float, hold: float
    ) -> None:
        self.severity, self.side, self.hold = severity, side, hold
        self.sign = -1 if side is Side.LOW else 1
        self.bound = bound * self.sign
        self.clear = self.bound - deadband
        self.reset()

    def reset(self) -> None:
        self.since: float | None = None
        self.owed: float | None = None
        self.active = False
        self.due = inf

    def read(self, value: float, now: float, gap: float) -> bool:
        """Take a reading, and tell whether anything changed."""
        value *= self.sign
        if value > self.bound:
            if self.since is None:
                self.since, self.due = now, now + self.hold
            elif self.owed is not None:
                self.due, self.owed = inf if self.active else now + self.owed, None
            elif self.due > now:
                return False
        elif self.since is None:
            return False
        elif value < self.clear or self.clear == self.bound:
            self.reset()
        elif self.owed is None:
            self.owed = 0 if self.active else max(self.due - now, 0)
            # A slow sensor gets the chance to report again first.
            self.due = now + min(max(SETTLE_SECONDS, 1.5 * gap), MAX_SETTLE_SECONDS)
        elif self.due > now:
            return False
        self.tick(now)
        return True

    def tick(self, now: float) -> None:
        if self.due > now:
            return
        if self.owed is None:
            self.active, self.due = True, inf
        else:
            self.reset()


class Watch:
    """A sensor under its rule, if it has one.

    A reading with `low <= value <= high` changes nothing, so a host in a hurry
    need not pass it on.
    """

    __slots__ = (
        *("_alert", "_bounds", "_first", "_limits", "_outside", "_peak", "_told_peak"),
        *("due", "high", "low", "read_at", "reading", "rule", "sensor", "state"),
        "unreadable",
    )

    def __init__(self, sensor: Sensor, rule: Rule | None) -> None:
        """Raise `UnitMismatchError` if the rule's unit does not fit the sensor."""
        self.sensor, self.rule = sensor, rule
        self._limits = _limits(rule, sensor.unit) if rule else ()
        # The mildest bounds are the ones that people are told about.
        mildest = {each.side: each.bound * each.sign for each in self._limits[::-1]}
        self._bounds = (mildest.get(Side.LOW), mildest.get(Side.HIGH))
        self._alert: Alert | None = None
        self.reading = self._first = self._outside = self._peak = self._told_peak = nan
        self.state: str | None = None
        self.read_at = 0.0
        self.unreadable = False
        self._settle()

    @property
    def quiet(self) -> bool:
        """Whether there is neither an alert nor the beginning of one."""
        return self.low <= self.high

    def read(self, value: float, now: float) -> tuple[Change, ...]:
        """Take a reading; one that is no finite number leaves everything as it is."""
        if not isfinite(value):
            self.unreadable = not self.quiet
            return ()
        self.unreadable = changed = False
        gap, self.read_at, self.reading = now - self.read_at, now, value
        for limit in self._limits:
            changed |= limit.read(value, now, gap)
        low, high = self._bounds
        if (high is not None and value > high) or (low is not None and value < low):
            self._outside = value
            sign = 1 if high is not None and value > high else -1
            if not (value - self._peak) * sign <= 0:
                self._peak = value
                changed = True
        return self._changes(now) if changed else ()

    def read_state(self, state: str, now: float) -> tuple[Change, ...]:
        """Take a state as text: a number, one of a rule's states, or unreadable."""
        if not (self.rule and self.rule.states):
            try:
                return self.read(float(state), now)
            except ValueError:
                return self.read(nan, now)
        listed = state.casefold() in self.rule.states
        if state in UNREADABLE and not listed:
            return self.read(nan, now)
        if listed == self.rule.inverted:
            return self.read(0, now)
        self.state = state
        return self.read(1, now)

    def tick(self, now: float) -> tuple[Change, ...]:
        """Let time pass with no new reading."""
        for limit in self._limits:
            limit.tick(now)
        return self._changes(now)

    def alert(self) -> Alert | None:
        """Give the open alert, with the latest reading."""
        active = [each for each in self._limits if each.active]
        if not active or self.rule is None:
            return None
        worst, old = active[-1], self._alert
        began = [e.since for e in self._limits if e.side is worst.side]
        since = min(each for each in began if each is not None)
        numeric = not self.rule.states and isfinite(self._outside)
        return Alert(
            sensor=self.sensor,
            since=old.since if old and old.side is worst.side else since,
            severity=worst.severity,
            kind=self.rule.kind,
            side=worst.side,
            value=self._outside if numeric else None,
            first=self._first if numeric and isfinite(self._first) else None,
            peak=self._peak if numeric and isfinite(self._peak) else None,
            low=self._bounds[0],
            high=self._bounds[1],
            state=self.state,
            meaning=self.rule.meaning,
            easing=active[0].owed is not None,
            unreadable=self.unreadable,
            rule=self.rule,
        )

    def dump(self) -> WatchState | None:
        """Give what to store; a quiet sensor needs nothing stored."""
        if self.quiet:
            return None
        crossings = tuple(
            Crossing(
                severity=each.severity,
                side=each.side,
                since=each.since,
                active=each.active,
                due=None if each.due == inf else each.due,
                owed_seconds=each.owed,
            )
            for each in self._limits
            if each.since is not None
        )
        return WatchState(
            sensor=self.sensor,
            crossings=crossings,
            alert=self.alert(),
            reading=self.reading if isfinite(self.reading) else None,
            state=self.state,
            read_at=self.read_at,
        )

    def resume(self, stored: WatchState, now: float) -> tuple[Change, ...]:
        """Carry on from a stored state, though the rule or the unit may differ.

        Holds that ran out meanwhile are left to `tick`, so that a host can pass
        the current reading first.
        """
        self._alert, self.state = stored.alert, stored.state
        self.read_at = stored.read_at
        value = self._ours(stored.reading, stored)
        self.reading = self._outside = self._first = self._peak = value
        if old := stored.alert:
            self._outside = self._ours(old.value, stored)
            self._first = self._ours(old.first, stored)
            self._told_peak = self._peak = self._ours(old.peak, stored)
        for limit in self._limits:
            same_side = [e for e in stored.crossings if e.side is limit.side]
            exact = [e for e in same_side if e.severity is limit.severity]
            # A rule whose severity was changed goes on with the same alert.
            if found := exact or (same_side if len(self._limits) == 1 else []):
                limit.since, limit.active = found[0].since, found[0].active
                limit.owed = found[0].owed_seconds
                limit.due = inf if found[0].due is None else found[0].due
            if isfinite(value) and (limit.side is Side.NONE) == (
                self.state is not None
            ):
                limit.read(value, self.read_at, 0)
        return self._changes(now)

    def _ours(self, value: float | None, stored: WatchState) -> float:
        if value is None:
            return nan
        old, new = stored.sensor.unit, self.sensor.unit
        alike = (
            stored.state is None and quantity(old) and quantity(old) == quantity(new)
        )
        return convert(value, old, new) if alike else value

    def _changes(self, now: float) -> tuple[Change, ...]:
        self._settle()
        old = self._alert
        if not isfinite(self._first):
            self._first = self._outside
        new = self.alert()
        reading = self.reading if isfinite(self.reading) and not self.state else None
        changes: tuple[Change, ...] = ()
        if old and (new is None or new.side is not old.side):
            changes = (Change(Event.CLEARED, old, now, reading),)
            self._alert = old = None
            self._first = self._peak = self._outside
            new = self.alert()
        if self.quiet:
            self._first = self._outside = self._peak = nan
        if new is None:
            return changes
        self._alert = new
        if old is None:
            event = Event.RAISED
        elif new.severity is not old.severity:
            event = Event.REGRADED
        elif abs(self._peak - self._told_peak) > _step(new):
            event = Event.WORSENED
        else:
            return changes
        self._told_peak = self._peak
        return (*changes, Change(event, new, now, reading))

    def _settle(self) -> None:
        self.due = min((each.due for each in self._limits), default=inf)
        low, high = self._bounds
        if any(each.since is not None for each in self._limits):
            self.low, self.high = inf, -inf
        elif self.rule and self.rule.states:
            self.low = self.high = 0
        else:
            self.low = -inf if low is None else low
            self.high = inf if high is None else high


def _step(alert: Alert) -> float:
    return max(alert.excess / 5, _usual_deadband(alert.low, alert.high))


def _usual_deadband(low: float | None, high: float | None) -> float:
    if low is not None and high is not None:
        return (high - low) / 10
    return abs(high or low or 0) / 20


def _limits(rule: Rule, unit: str | None) -> tuple[_Limit, ...]:
    if rule.states:
        return (_Limit(rule.severity, Side.NONE, 0, 0, rule.hold_seconds),)
    bands = [
        Band(
            severity=band.severity,
            low=None if band.low is None else convert(band.low, rule.unit, unit),
            high=None if band.high is None else convert(band.high, rule.unit, unit),
        )
        for band in rule.bands
    ]
    limits = []
    for band in bands:
        deadband = _usual_deadband(bands[0].low, bands[0].high)
        if rule.deadband is not None:
            deadband = convert_step(rule.deadband, rule.unit, unit)
        elif None in (bands[0].low, bands[0].high) and quantity(unit) == "temperature":
            # A share of a temperature means nothing: its zero is arbitrary.
            deadband = convert_step(0.5, "°C", unit)
        elif rule.kind is Kind.CONSUMABLE:
            deadband *= 4
        at_once = band.severity is Severity.CRITICAL and band.severity != rule.severity
        hold = 0 if at_once else rule.hold_seconds
        limits += [
            _Limit(band.severity, side, bound, deadband, hold)
            for side, bound in ((Side.LOW, band.low), (Side.HIGH, band.high))
            if bound is not None
        ]
    return tuple(limits)
