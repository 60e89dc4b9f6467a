"""Noticing a sensor that has died while its last state is still shown.

Many sensors speak only when something changes, so silence counts only from one
that has shown that it reports regularly, or whose device says when it was last seen.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

_HOUR = 3600
MIN_BEATS = 12
MIN_KNOWN_SECONDS = 72 * _HOUR
MIN_SILENCE_SECONDS = 6 * _HOUR
LONGEST_GAPS = 4
# Some battery devices wake only once a week.
UNSEEN_SECONDS = 8 * 24 * _HOUR


@dataclass(frozen=True, slots=True, kw_only=True)
class Pulse:
    """A sensor's signs of life from `first` to `last`; `beats` carried no news."""

    first: float
    last: float
    beats: int = 0
    longest_gap: float = 0
    overdue: bool = False


def heard(pulse: Pulse | None, time: float, *, beat: bool, started: float) -> Pulse:
    """Take a sign of life; `started` is when the host began to listen."""
    if pulse and time <= pulse.last:
        return pulse
    # One that returns from a silence has to show its rhythm anew.
    if pulse is None or pulse.overdue:
        return Pulse(first=time, last=time)
    gap = time - max(pulse.last, started)
    return replace(
        pulse,
        last=time,
        beats=pulse.beats + beat,
        longest_gap=max(pulse.longest_gap, gap),
    )


def judged(pulse: Pulse, now: float, *, started: float, last_seen: bool) -> Pulse:
    """Mark a pulse overdue; only a sign of life, never a restart, undoes that."""
    regular = pulse.beats >= MIN_BEATS and pulse.last - pulse.first >= MIN_KNOWN_SECONDS
    allowed = max(LONGEST_GAPS * pulse.longest_gap, MIN_SILENCE_SECONDS)
    missed = regular and now - max(pulse.last, started) > allowed
    unseen = last_seen and now - pulse.last > UNSEEN_SECONDS and now - started > _HOUR
    return replace(pulse, overdue=True) if missed or unseen else pulse
