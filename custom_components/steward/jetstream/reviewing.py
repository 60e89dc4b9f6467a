"""Reading the upstream record, and publishing the bounds that its review proposes."""

from __future__ import annotations

from dataclasses import dataclass, field
from time import time

import nats.errors
import orjson

from ..core.advisor.case import RECORD_SECONDS
from ..core.advisor.review import Proposal, Record, amended, review_records, with_rule
from ..core.alerts.model import Rule, Side
from ..core.alerts.parse import rule_data
from ..core.alerts.rules import RuleBook, RuleSet
from ..core.errors import StewardError
from ..core.phrasebook import Phrasebook
from ..core.units import UnitMismatchError
from . import bounds, wire
from .advising import stored_cases
from .bounds import Bounds
from .bus import Bus, stored_at
from .connection import Connector
from .settings import Access, Names
from .shares import advice_ledger, latest_split
from .streams import Streams


@dataclass(slots=True)
class Report:
    """A review; `config` is the message that would carry its new bounds out."""

    records: int = 0
    unreadable: int = 0
    proposals: list[Proposal] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    config: dict[str, object] = field(default_factory=dict)
    applied: bool = False


async def review(
    access: Access,
    names: Names,
    rules: RuleSet | None,
    book: Phrasebook,
    *,
    apply: bool,
) -> Report:
    """Review the last 15 days. Without `apply`, nothing on the server changes."""
    connector = Connector(access)
    bus = Bus(await connector.connect())
    try:
        streams, report = Streams(bus, names, None), Report()
        records = await _records(bus, streams, names, report)
        ledger = advice_ledger(bus, names)
        if await streams.named(ledger.stream):
            await ledger.load()
        report.proposals = review_records(records, time(), book, stored_cases(ledger))
        _amend(report, await _rules_in_force(bus, streams, names, rules))
        if apply and report.config:
            await streams.config()
            await bus.js.publish(names.config_subject, orjson.dumps(report.config))
            report.applied = True
    except (nats.errors.Error, OSError) as err:
        raise StewardError(f"The review failed: {connector.explain(err)}.") from err
    finally:
        await connector.close(bus.client)
    return report


async def _records(
    bus: Bus, streams: Streams, names: Names, report: Report
) -> list[Record]:
    subject, records = f"{names.upstream_subject_prefix}.*", []
    if (stream := await streams.taking(subject)) is None:
        raise StewardError(
            f"No stream takes {subject}. Run `steward watch` first, or give "
            "--nats-upstream-subject-prefix."
        )
    async for message in bus.scan(stream.name, subject, 0):
        if (at := stored_at(message)) > time() - RECORD_SECONDS:
            try:
                records.append(wire.read_upstream(message.data or b"", at))
            except wire.RefusedError:
                report.unreadable += 1
    report.records = len(records)
    return records


async def _rules_in_force(
    bus: Bus, streams: Streams, names: Names, file: RuleSet | None
) -> RuleBook:
    ledgers = await latest_split(bus, names)
    stored = ledgers[0].get(bounds.KEY) if ledgers else None
    rules = Bounds(bus, names.config_subject, file, stored)
    if stream := await streams.taking(names.config_subject):
        await rules.open(stream.name)
        await rules.refresh(lambda *_: None)
    return rules.book


def _amend(report: Report, book: RuleBook) -> None:
    changed: dict[str, tuple[Rule, ...]] = {}
    for proposal in report.proposals:
        if proposal.tally is None or proposal.bound is None:
            continue
        sensor = proposal.tally.sensor
        old = RuleBook({sensor.name: book.named(sensor.name)}, changed).match(sensor)
        try:
            new = amended(old, proposal)
        except (ValueError, UnitMismatchError) as err:
            report.notes[proposal.proposal_id] = f"Not applied: {err}"
            continue
        if old and not _widens(old, new, proposal.tally.side):
            report.notes[proposal.proposal_id] = "The bounds allow that already."
            continue
        changed[new.name] = with_rule(changed.get(new.name, book.named(new.name)), new)
    for name, rules in changed.items():
        data = list(map(rule_data, rules))
        report.config[name] = data if data[1:] else data[0]


def _widens(old: Rule, new: Rule, side: Side) -> bool:
    before, after = old.bands[0], new.bands[0]
    if side is Side.LOW:
        return before.low is not None and (after.low or 0) < before.low
    return before.high is not None and (after.high or 0) > before.high
