"""The weekly review, and accepting or dismissing what it proposes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import inf
import time
from typing import TYPE_CHECKING

from homeassistant.core import callback

from ...core.advisor.case import RECORD_SECONDS
from ...core.advisor.facts import MAX_LISTED
from ...core.advisor.policy import DAY
from ...core.advisor.review import Fix, Proposal, amended, review, tally
from ...core.alerts.model import Rule
from ...core.alerts.parse import RulesError, parse_rules
from ...core.errors import StewardError
from ..delivery.message import Channel, Message
from ..delivery.notices import TAG_PREFIX
from .rules import Rules
from .stored import Stored

if TYPE_CHECKING:
    from .engine import Engine

_WEEK = 7 * DAY


class UnknownProposalError(StewardError):
    """The review does not propose that, or no longer does."""

    def __init__(self, proposal_id: str) -> None:
        super().__init__(f"No proposal {proposal_id!r}. Run the review again.")


class Reviews:
    """Proposals are worked out afresh from the record, and change nothing unasked."""

    def __init__(
        self, engine: Engine, rules: Rules, stored: Stored, *, weekly: bool
    ) -> None:
        self._engine, self._rules, self._weekly = engine, rules, weekly
        self.reviewed = stored.reviewed or time.time()
        self.settled = dict(stored.settled)
        self.next_deadline = self.reviewed + _WEEK if weekly else inf

    def proposals(self) -> list[Proposal]:
        """Review the last 15 days, leaving out what the owner has dealt with."""
        now, engine = time.time(), self._engine
        self.settled = {
            k: at for k, at in self.settled.items() if at > now - RECORD_SECONDS
        }
        tallies = [
            tally(replace(case, alert=engine.latest(key) or case.alert), now)
            for key, case in engine.advisor.cases.items()
            if key not in self.settled and not case.muted
            if key in engine.sensing.monitor.watches
        ]
        return [
            each
            if each.fix is not Fix.BOUNDS or self._amended(each)
            else replace(
                each,
                fix=Fix.REMEDY,
                bound=None,
                suggestion=engine.book.say("alerts.propose_remedy"),
            )
            for each in review(tallies, engine.book)
        ]

    async def async_accept(
        self, proposal_id: str, remedy: Mapping[str, object] | None = None
    ) -> None:
        """Put a proposal's bound, or the remedy given, into the sensor's own rule.

        With neither, the proposal only counts as dealt with.
        """
        proposal, key = self._find(proposal_id)
        rule = self._amended(proposal) if proposal.fix is Fix.BOUNDS else None
        if remedy:
            rule = rule or self._engine.sensing.monitor.watches[key].rule
            if rule is None or rule.name == "silent":
                raise RulesError("This alert cannot have a remedy.")
            checked = parse_rules({key: {"state": "on", "remedies": remedy}})[key][0]
            rule = replace(rule, remedies=rule.remedies + checked.remedies)
        if rule:
            await self._rules.async_put(key, rule)
        await self._async_settle(key)

    async def async_dismiss(self, proposal_id: str) -> None:
        """Propose nothing for this sensor for 15 days."""
        await self._async_settle(self._find(proposal_id)[1])

    @callback
    def async_check(self, now: float) -> None:
        """Send the weekly review when it is due and has something to say."""
        if now < self.next_deadline:
            return
        engine, book = self._engine, self._engine.book
        if until := engine.advisor.policy.quiet_until(now):
            self.next_deadline = until
            return
        self.reviewed, self.next_deadline = now, now + _WEEK
        engine.saver.async_soon()
        if not (found := self.proposals()):
            return
        lines = [f"{each.finding} {each.suggestion}" for each in found[:MAX_LISTED]]
        if len(found) > MAX_LISTED:
            lines.append(book.say("alerts.more", count=len(found) - MAX_LISTED))
        message = Message(
            tag=f"{TAG_PREFIX}review",
            time=now,
            title=book.say("alerts.title_review"),
            text="\n".join([*lines, book.say("alerts.review_how")]),
            silent=True,
        )
        engine.notices.async_send(message, (Channel.SPEECH,))

    def _amended(self, proposal: Proposal) -> Rule | None:
        watches = self._engine.sensing.monitor.watches
        watch = watches.get(proposal.tally.sensor.key) if proposal.tally else None
        try:
            rule = amended(watch.rule if watch else None, proposal)
        except ValueError:
            return None
        return replace(rule, unit=rule.unit or (watch.sensor.unit if watch else None))

    def _find(self, proposal_id: str) -> tuple[Proposal, str]:
        for each in self.proposals():
            if each.proposal_id == proposal_id and each.tally:
                return each, each.tally.sensor.key
        raise UnknownProposalError(proposal_id)

    async def _async_settle(self, key: str) -> None:
        self.settled[key] = time.time()
        self._engine.async_touch()
        await self._engine.saver.async_now()
