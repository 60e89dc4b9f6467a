"""The results as tables and as a chart."""

from statistics import mean, median

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from benchmarks.rig import print_table

from .mix import STATE
from .setups import STEWARD, STOCK


def summary(results):
    """Give each set-up's figures, over the requests that every set-up finished."""
    by_ask = list(zip(*results.values(), strict=True))
    common = [each for each in by_ask if all(r.finished for r in each)]
    to_model = [each for each in common if all(r.calls for r in each)]
    local = [each for each in common if not any(r.calls for r in each)]
    figures = {}
    for column, (name, own) in enumerate(results.items()):
        done = [each[column] for each in common]
        figures[name] = {
            "Finished": f"{sum(r.finished for r in own)}/{len(own)}",
            "Calls": mean(r.calls for r in done),
            "Calls, state question": mean(r.calls for r in done if r.ask.kind == STATE),
            "Largest first request": max(
                r.requests[0].chars for r in own if r.opens and r.calls
            ),
            "Characters": round(mean(r.chars for r in done)),
            "Tokens": round(mean(r.tokens for r in done)),
            "Uncached": round(mean(r.uncached for r in done)),
            "Uncached, one slot": round(mean(r.uncached_one_slot for r in done)),
            "ms, model": mean(each[column].seconds for each in to_model) * 1000,
            "ms, local": mean(each[column].seconds for each in local) * 1000,
        }
    return figures


def print_summary(size, results):
    """Print the figures, and Steward's as a share of stock Assist's."""
    figures = summary(results)
    ours, stock = figures[STEWARD], figures[STOCK]
    rows = [[name, *map(_text, own.values())] for name, own in figures.items()]
    shares = (f"{ours[each] / stock[each]:.3f}" for each in list(stock)[1:])
    print_table([f"At {size:,}", *stock], [*rows, ["Steward / stock", "", *shares]])
    briefings = [
        r.requests[0].user.index("</briefing>") + len("</briefing>")
        for r in results[STEWARD]
        if r.calls
    ]
    print(f"Median briefing: {median(briefings):.0f} characters")
    for name, own in results.items():
        if missed := [r.ask.text for r in own if not r.finished]:
            print(f"{name} did not finish: {'; '.join(missed)}")
    print(flush=True)


def print_requests(size, results):
    """Print each request's calls, uncached tokens and time, for each set-up."""
    print_table(
        [f"At {size:,}: calls, uncached tokens, ms", *results],
        (
            [each[0].ask.text]
            + [
                f"{r.calls}, {r.uncached}, {r.seconds * 1000:.1f}"
                + ("" if r.finished else " NOT FINISHED")
                for r in each
            ]
            for each in zip(*results.values(), strict=True)
        ),
    )


def draw(by_size, path):
    """Save a chart of what is sent, what a cache cannot spare, and the time taken."""
    figures = {size: summary(results) for size, results in by_size.items()}
    panels = {
        "Characters": "Characters sent for a request",
        "Uncached": "Tokens that a warm cache cannot reuse",
        "ms, model": "CPU ms in Home Assistant, with a model",
    }
    figure = Figure(figsize=(11, 3.4), layout="constrained")
    for axes, (column, title) in zip(
        figure.subplots(1, 3), panels.items(), strict=True
    ):
        for name in next(iter(figures.values())):
            values = [each[name][column] for each in figures.values()]
            axes.loglog(list(figures), values, marker="o", label=name)
        axes.set_title(title, fontsize=10)
        axes.set_xlabel("Exposed entities")
        axes.set_xticks(list(figures), [f"{size:,}" for size in figures])
        axes.xaxis.set_minor_locator(NullLocator())
        axes.grid(alpha=0.3)
    figure.axes[0].legend()
    figure.savefig(path, dpi=100)


def _text(value):
    if isinstance(value, float):
        return f"{value:.2f}" if value < 3 else f"{value:.1f}"
    return f"{value:,}" if isinstance(value, int) else value
