"""The `steward replay` command."""

from math import inf
from pathlib import Path

import click

from ..options import AdvisorOptions, advisor_options, read_rules

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PICTURES = (".png", ".svg", ".pdf")


@click.command()
@click.argument("files", nargs=-1, required=True, type=_FILE, metavar="FILE...")
@click.option("--rules", required=True, type=_FILE, help="The rules file.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Draw readings, bounds, alerts and advice in this .png, .svg or .pdf file.",
)
@click.option(
    "--match",
    "matches",
    multiple=True,
    metavar="RULE=COLUMN",
    help="Apply a rule to a column or entity of another name; * stands for any text.",
)
@click.option(
    "--time-column",
    "time_columns",
    multiple=True,
    metavar="NAME",
    help="The time column; give it twice for a date and a time column.",
)
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy", "ymd"], case_sensitive=False),
    help="How to read 01/02/2027, where the file does not show it.",
)
@click.option(
    "--decimal",
    type=click.Choice(["point", "comma"], case_sensitive=False),
    help="How to read 1,234 and 1.234, where the file does not show it.",
)
@click.option(
    "--encoding",
    default="utf-8",
    show_default=True,
    metavar="NAME",
    help="The files' encoding, such as cp1252 or utf-16.",
)
@click.option(
    "--max-gap",
    type=click.IntRange(0, 10**8),
    metavar="SECONDS",
    help="A longer silence ends a sensor's alert; 0 for never. Default: 12 steps.",
)
@advisor_options
def replay(
    *,
    files: tuple[Path, ...],
    rules: Path,
    as_json: bool,
    plot: Path | None,
    matches: tuple[str, ...],
    time_columns: tuple[str, ...],
    date_order: str | None,
    decimal: str | None,
    encoding: str,
    max_gap: int | None,
    advisor: AdvisorOptions,
) -> None:
    """Show what Steward would have said about recorded history.

    Each FILE is Home Assistant's history export, or a table with a time column and
    a column for each sensor. Nothing is sent, and no model is asked unless named.
    """
    if plot and plot.suffix.lower() not in _PICTURES:
        raise click.UsageError(f"--plot must end in {', '.join(_PICTURES)}.")
    if plot and not plot.parent.is_dir():
        raise click.UsageError(f"--plot: there is no folder {plot.parent}.")
    if len(time_columns) > 2:
        raise click.UsageError("Give --time-column once, or twice for date and time.")
    if not all("=" in each for each in matches):
        raise click.UsageError("--match must look like co2=sensor.bedroom_air.")
    try:
        "".encode(encoding)
    except (LookupError, UnicodeError) as err:
        raise click.UsageError(f"--encoding: there is no {encoding!r}.") from err
    # Imported late: DuckDB would slow the start of every other command.
    from ...core.alerts.rules import RuleBook
    from .read.hints import Hints
    from .run import run_replay

    if not (book := RuleBook(read_rules(rules))):
        raise click.ClickException(f"{rules} has no rules.")
    hints = Hints(
        zone=advisor.policy.zone,
        encoding=encoding,
        date_order=date_order,
        decimal=decimal,
        time_columns=time_columns,
        matches=tuple(each.partition("=")[::2] for each in matches),
        max_gap_seconds=inf if max_gap == 0 else max_gap,
    )
    run_replay(files, book, hints, advisor, as_json=as_json, plot=plot)
