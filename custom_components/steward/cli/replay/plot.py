"""A picture of readings, bounds, alerts and advice, with a panel for each sensor."""

from collections import Counter
from math import nan
from pathlib import Path
import warnings

from matplotlib import dates, rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...core.advisor.facts import one_line
from ...core.advisor.policy import DAY
from ...core.alerts.model import Severity
from ...core.units import convert
from .errors import ReplayError
from .report import Report

MAX_PANELS = 12
# Of each slice of time only the lowest and highest readings are drawn.
_SLICES = 1500
_COLOURS = {Severity.CRITICAL: "#b2182b", Severity.ERROR: "#e6550d"}
_MILD = "#e0a100"


def draw(report: Report, path: Path) -> None:
    """Save the plot, in the format that the file's name says."""
    channels, outcome = report.history.channels, report.outcome
    alerts = Counter(alert.sensor for alert in outcome.alerts)
    shown = sorted(
        range(len(channels)), key=lambda each: -alerts[channels[each].sensor.key]
    )[:MAX_PANELS]
    # A sensor's name is text, even with dollar signs in it.
    style = rc_context({"text.parse_math": False, "text.usetex": False, "font.size": 9})
    with style, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(12, 1 + 2.2 * len(shown)), layout="constrained")
        panels = figure.subplots(len(shown), sharex=True, squeeze=False)[:, 0]
        for panel, number in zip(panels, shown, strict=True):
            _draw_readings(panel, report, number)
            _draw_rule(panel, report, number)
            _draw_outcome(panel, report, channels[number].sensor.key)
        locator = dates.AutoDateLocator(tz=report.zone)  # type: ignore[no-untyped-call]
        panels[-1].xaxis.set_major_locator(locator)
        panels[-1].xaxis.set_major_formatter(
            dates.ConciseDateFormatter(locator, tz=report.zone)  # type: ignore[no-untyped-call]
        )
        panels[-1].set_xlabel(f"Time ({report.zone})")
        title = (
            f"Alerts: {len(outcome.alerts):,}    "
            f"Notifications: {len(outcome.advice):,}    "
            f"Model calls: {outcome.model_calls:,}"
        )
        if len(channels) > len(shown):
            title += f"    ({len(shown)} of {len(channels):,} sensors, by their alerts)"
        figure.suptitle(title, fontsize=12)
        legend = {
            label: handle
            for panel in panels
            for handle, label in zip(*panel.get_legend_handles_labels(), strict=True)
        }
        figure.legend(
            legend.values(), legend, loc="outside lower center", ncols=8, frameon=False
        )
        try:
            figure.savefig(path, dpi=120)
        except OSError as err:
            raise ReplayError(f"Cannot write {path}: {err.strerror}.") from err


def _slice_seconds(report: Report) -> float:
    return max(report.history.end - report.history.start, 60) / _SLICES


def _draw_readings(panel: Axes, report: Report, number: int) -> None:
    history = report.history
    rule = history.channels[number].rule
    points = history.db.run(
        """WITH own AS (
            SELECT t, CASE WHEN value IS NOT NULL AND text IS NOT NULL
                THEN list_contains($3::VARCHAR[], lower(text))::DOUBLE ELSE value END
                AS value, floor(t / $2) AS slice
            FROM readings WHERE sensor = $1
            UNION ALL SELECT t, NULL, floor(t / $2) FROM gaps WHERE sensor = $1
        )
        SELECT arg_min(t, value), min(value) FROM own WHERE value IS NOT NULL
            GROUP BY slice
        UNION SELECT arg_max(t, value), max(value) FROM own WHERE value IS NOT NULL
            GROUP BY slice
        UNION SELECT max(t), arg_max_null(value, t) FROM own GROUP BY slice
        ORDER BY ALL""",
        number,
        _slice_seconds(report),
        list(rule.states),
    )
    panel.plot(
        [time / DAY for time, _ in points],
        [nan if value is None else value for _, value in points],
        drawstyle="steps-post",
        marker="." if len(points) < 200 else "",
        color="#1f5f99",
        linewidth=0.9,
        label="Readings",
    )
    margin = 10 * _slice_seconds(report)
    panel.set_xlim((history.start - margin) / DAY, (history.end + margin) / DAY)
    panel.margins(y=0.15)
    panel.spines[["top", "right"]].set_visible(False)


def _draw_rule(panel: Axes, report: Report, number: int) -> None:
    channel = report.history.channels[number]
    sensor, rule = channel.sensor, channel.rule
    panel.set_title(one_line(sensor.key, 100), loc="left", fontweight="bold")
    panel.set_ylabel(sensor.unit or rule.unit or "")
    if rule.states:
        panel.set_yticks([0, 1], ["other", one_line(", ".join(rule.states), 20)])
    for band in rule.bands:
        for bound in (band.low, band.high):
            if bound is not None:
                panel.axhline(
                    convert(bound, rule.unit, sensor.unit),
                    color=_COLOURS.get(band.severity, _MILD),
                    linestyle="--",
                    linewidth=1,
                    label=f"Bound ({band.severity})",
                )


def _draw_outcome(panel: Axes, report: Report, key: str) -> None:
    width = _slice_seconds(report)
    spans: dict[Severity, list[list[float]]] = {}
    for alert in report.outcome.alerts:
        if alert.sensor == key:
            end = max(alert.end or report.history.end, alert.start + width)
            alike = spans.setdefault(alert.severity, [])
            if alike and alert.start <= alike[-1][1]:
                alike[-1][1] = end
            else:
                alike.append([alert.start, end])
    for severity, alike in spans.items():
        panel.broken_barh(
            [(start / DAY, (end - start) / DAY) for start, end in alike],
            (0, 1),
            transform=panel.get_xaxis_transform(),
            facecolor=_COLOURS.get(severity, _MILD),
            alpha=0.22,
            label=f"Alert ({severity})",
        )
    told = {
        each.time // width: each.time / DAY
        for each in report.outcome.advice
        if key in each.sensors
    }
    if told:
        panel.plot(
            list(told.values()),
            [0.96] * len(told),
            "v",
            transform=panel.get_xaxis_transform(),
            color="#222222",
            label="Notification",
        )
