"""A replay from files to output."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
import sys

import click

from ...core.advisor.advice import Verdict
from ...core.advisor.prompt import Prompt
from ...core.advisor.reply import consult
from ...core.alerts.rules import RuleBook
from ..options import AdvisorOptions
from .read.database import scratch_database
from .read.hints import Hints
from .read.history import read_history
from .report import Report
from .simulation import Simulation

_LONG_BYTES = 2_000_000


def run_replay(
    paths: Sequence[Path],
    rules: RuleBook,
    hints: Hints,
    advisor: AdvisorOptions,
    *,
    as_json: bool,
    plot: Path | None,
) -> None:
    """Print what Steward would have said."""
    size = sum(path.stat().st_size for path in paths)
    long = size > _LONG_BYTES
    with scratch_database() as db, asyncio.Runner() as runner:
        with _progress("Reading  ", size, shown=long) as advance:
            history = read_history(db, paths, rules, hints, advance)

        def ask(prompt: Prompt, deadline_seconds: float) -> Verdict:
            assert advisor.ask
            return runner.run(
                consult(advisor.ask, prompt, deadline_seconds=deadline_seconds)
            )

        span = int(history.end - history.start)
        with _progress("Replaying", span, shown=long or bool(advisor.ask)) as advance:
            outcome = Simulation(
                history, advisor.policy, ask if advisor.ask else None, advance
            ).run()
        report = Report(
            history=history, outcome=outcome, zone=hints.zone, model=advisor.model_name
        )
        if as_json:
            sys.stdout.writelines(report.json_pieces())
        else:
            click.echo(report.text())
        for warning in report.warnings():
            click.echo(f"Warning: {warning}", err=True)
        if plot:
            from .plot import draw

            draw(report, plot)


@contextmanager
def _progress(
    label: str, length: int, *, shown: bool
) -> Iterator[Callable[[int], object]]:
    hidden = not (shown and sys.stderr.isatty())
    with click.progressbar(
        length=length, label=label, file=sys.stderr, hidden=hidden
    ) as bar:
        yield bar.update
        bar.update(length)
