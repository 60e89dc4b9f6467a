"""The `steward review` command."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..jetstream.settings import Access, Names
from .nats_options import nats_options
from .options import read_rules

if TYPE_CHECKING:
    from ..jetstream.reviewing import Report


@click.command()
@click.option("--apply", is_flag=True, help="Publish the proposed bounds.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--rules",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A rules file. Default: the one that `steward watch` last ran with.",
)
@nats_options
def review(
    *, apply: bool, as_json: bool, rules: Path | None, access: Access, names: Names
) -> None:
    """Report what keeps coming back on NATS, and propose new bounds.

    Reads the last 15 days of the upstream stream. Changes nothing without --apply.
    """
    import asyncio

    from ..jetstream import reviewing
    from ..languages import load_phrasebook

    file, book = read_rules(rules) if rules else None, load_phrasebook("en")
    report = asyncio.run(reviewing.review(access, names, file, book, apply=apply))
    click.echo(_json(report) if as_json else "\n".join(_lines(report, names, apply)))


def _json(report: Report) -> str:
    proposals = [
        {
            "finding": each.finding,
            "suggestion": each.suggestion,
            "fix": each.fix,
            "count": each.count,
            "sensor": each.tally and each.tally.sensor.name,
            "location": each.tally and each.tally.sensor.location,
            "bound": each.bound,
            "note": report.notes.get(each.proposal_id),
        }
        for each in report.proposals
    ]
    whole = {
        "records": report.records,
        "unreadable": report.unreadable,
        "proposals": proposals,
        "config": report.config,
        "applied": report.applied,
    }
    return json.dumps(whole, ensure_ascii=False, indent=2)


def _lines(report: Report, names: Names, apply: bool) -> list[str]:
    lines = [f"Advice in the last 15 days: {report.records}."]
    if report.unreadable:
        lines.append(f"Messages that could not be read: {report.unreadable}.")
    if not report.proposals:
        lines.append("Nothing keeps coming back.")
    for each in report.proposals:
        lines += ["", each.finding, f"  {each.suggestion}"]
        if note := report.notes.get(each.proposal_id):
            lines.append(f"  {note}")
    if report.config:
        done = "Published" if report.applied else "--apply would publish this"
        config = json.dumps(report.config, ensure_ascii=False)
        lines += ["", f"{done} on {names.config_subject}:", f"  {config}"]
    elif apply:
        lines += ["", "There are no bounds to publish."]
    return lines
