"""A replay's outcome, for people and for programs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
import json

from ...core.advisor.facts import one_line
from ...core.units import amount
from .read.history import History
from .simulation import Episode, Outcome

MAX_SHOWN = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """A history and what came of it; `model` is the one that was asked, if any."""

    history: History
    outcome: Outcome
    zone: tzinfo
    model: str | None

    def warnings(self) -> list[str]:
        """List what may make the outcome differ from what the user expects."""
        found = list(self.history.warnings)
        for cause, count in self.outcome.failures.most_common():
            found.append(f"Plain words were used {_some(count, 'time')}: {cause}.")
        if self.outcome.gave_up:
            found.append("The model never answered, so it was not asked again.")
        return found

    def local(self, time: float) -> datetime:
        """Give a time, to the second, in the home's zone."""
        return datetime.fromtimestamp(int(time), self.zone)

    def json_pieces(self) -> Iterator[str]:
        """Write one JSON object, with a line for each alert and piece of advice."""
        history, outcome = self.history, self.outcome
        head = {
            "version": 1,
            "readings": sum(history.counts),
            "model_calls": outcome.model_calls,
            "model": self.model,
            "start": self.local(history.start).isoformat(),
            "end": self.local(history.end).isoformat(),
            "gaps": history.gaps,
            "unreadable_rows": history.unreadable_rows,
            "unreadable_values": history.unreadable_values,
            "unmatched_rules": history.unmatched_rules,
            "warnings": self.warnings(),
        }
        alerts = (
            {
                "sensor": each.sensor,
                "severity": each.severity,
                "start": self.local(each.start).isoformat(),
                "end": None if each.end is None else self.local(each.end).isoformat(),
                "side": each.side,
                "peak": each.peak,
                "ended_by_gap": each.ended_by_gap,
            }
            for each in outcome.alerts
        )
        advice = (
            {
                "time": self.local(each.time).isoformat(),
                "title": each.title,
                "message": each.message,
                "priority": each.priority,
                "severity": each.severity,
                "sensors": each.sensors,
                "by_model": each.by_model,
            }
            for each in outcome.advice
        )
        yield json.dumps(head, indent=2).removesuffix("\n}")
        for name, records in (("alerts", alerts), ("advice", advice)):
            yield f',\n  "{name}": ['
            for index, record in enumerate(records):
                yield f"{',' if index else ''}\n    {json.dumps(record)}"
            yield "\n  ]"
        yield "\n}\n"

    def text(self) -> str:
        """Write the summary."""
        history, outcome = self.history, self.outcome
        calls = _some(outcome.model_calls, "call")
        lines = [
            f"{_some(sum(history.counts), 'reading')} from "
            f"{_some(len(history.channels), 'sensor')}, {self._when(history.start)} "
            f"to {self._when(history.end)} ({self.zone})",
            f"{_some(len(outcome.alerts), 'alert')}, "
            f"{_some(len(outcome.advice), 'notification')}, "
            + (
                f"{calls} to {self.model}"
                if self.model
                else f"{calls} to a model if one had been named"
            ),
            "",
            *self._sensors(),
        ]
        if outcome.alerts:
            lines += ["", "Alerts", *self._alerts(), *_more(outcome.alerts)]
        if outcome.advice:
            lines += ["", "Notifications", *self._advice(), *_more(outcome.advice)]
        # Names come from files, and must not steer the terminal.
        return "\n".join(
            "".join(char if char.isprintable() else " " for char in line)
            for line in lines
        )

    def _when(self, time: float) -> str:
        return f"{self.local(time):%Y-%m-%d %H:%M}"

    def _lasted(self, alert: Episode) -> float:
        return (self.history.end if alert.end is None else alert.end) - alert.start

    def _sensors(self) -> Iterator[str]:
        alerts = defaultdict(list)
        for alert in self.outcome.alerts:
            alerts[alert.sensor].append(self._lasted(alert))
        told = Counter(key for each in self.outcome.advice for key in each.sensors)
        keys = [channel.sensor.key for channel in self.history.channels]
        counts = dict(zip(keys, self.history.counts, strict=True))
        keys.sort(key=lambda key: (-len(alerts[key]), key.casefold()))
        rows = [
            (
                one_line(key, 50),
                f"{counts[key]:,}",
                f"{len(alerts[key]):,}",
                _duration(sum(alerts[key])) if alerts[key] else "-",
                f"{told[key]:,}",
            )
            for key in keys[:MAX_SHOWN]
        ]
        yield from _table([("Sensor", "Readings", "Alerts", "In alert", "Told"), *rows])
        yield from _more(keys, "")

    def _alerts(self) -> Iterator[str]:
        units = {
            each.sensor.key: each.sensor.unit or each.rule.unit
            for each in self.history.channels
        }
        rows = []
        for each in self.outcome.alerts[:MAX_SHOWN]:
            reach = "down to" if each.side == "low" else "up to"
            ending = ", then no data" if each.ended_by_gap else ""
            rows.append(
                (
                    f"  {self._when(each.start)}",
                    each.severity,
                    one_line(each.sensor, 50),
                    ""
                    if each.peak is None
                    else f"{reach} {amount(round(each.peak, 3), units[each.sensor])}",
                    _duration(self._lasted(each))
                    + (", still open" if each.end is None else ending),
                )
            )
        return _table(rows, align="<")

    def _advice(self) -> Iterator[str]:
        for each in self.outcome.advice[:MAX_SHOWN]:
            yield f"  {self._when(each.time)}  {each.title} (priority {each.priority})"
            yield from (f"{'':20}{line}" for line in each.message.splitlines() if line)


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _more(every: Sequence[object], hint: str = "; --json lists them all") -> list[str]:
    left = len(every) - MAX_SHOWN
    return [f"  and {left:,} more{hint}"] if left > 0 else []


def _duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours >= 48:
        return f"{hours // 24} d {hours % 24} h"
    if hours:
        return f"{hours} h {minutes} min" if minutes else f"{hours} h"
    return f"{minutes} min" if seconds >= 60 else f"{seconds:.0f} s"


def _table(rows: Sequence[Sequence[str]], align: str = ">") -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        others = (f"{c:{align}{w}}" for c, w in zip(cells, widths, strict=True))
        yield "  ".join((name.ljust(first), *others)).rstrip()
