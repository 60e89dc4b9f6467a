"""The advice stage: alerts in, zero or one recommendation out."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
import logging
from time import monotonic, time
from typing import Any

from ..core.advisor.advice import Advice, Consultation, Verdict
from ..core.advisor.advisor import Advisor
from ..core.advisor.case import Case
from ..core.advisor.journal import Entry
from ..core.advisor.prompt import Context, build_prompt
from ..core.advisor.reply import Ask, consult
from ..core.advisor.review import tally
from ..core.alerts.codec import from_data, to_data
from ..core.alerts.model import Alert, Change, Event, Sensor
from ..core.units import span
from . import wire
from .bus import stored_at
from .client import Delivery
from .ledger import Ledger
from .outbox import Letter, address, room
from .reader import sent_at, seq_of
from .stage import Stage, Station
from .streams import Stream
from .wire import RefusedError

_LOGGER = logging.getLogger(__name__)
_CASE, _JOURNAL, _CALLS = "case/", "journal/", "calls"
_REMEMBERED = 50
# Advice waits for a backlog to be read, but a flood must not silence it.
_BACKLOG_SECONDS = 20
_FLOOD_SECONDS = 0.5


class Advising(Stage):
    """Decides only once it has read every alert, so it sees the current state."""

    name = "advice"
    look_back_seconds = 86_400

    def __init__(self, station: Station, ledger: Ledger) -> None:
        super().__init__(station, ledger)
        entries = ledger.under(_JOURNAL)
        self._journal = {from_data(Entry, data): key for key, data in entries}
        self._advisor = Advisor(
            self.settings.policy,
            self.settings.book,
            cases=stored_cases(ledger),
            journal=sorted(self._journal, key=lambda entry: entry.time),
            calls=ledger.get(_CALLS) or (),
            latest=self._latest,
        )
        self._journal_version = 0
        self._asking: dict[asyncio.Task[Verdict], Consultation] = {}
        self._waiting_since: float | None = None

    async def start(self) -> Stream:
        """Find where advice goes."""
        streams, names = self.station.streams, self.names
        self._notifications = await streams.notifications()
        self._memory = await streams.memory()
        self._upstream = await streams.upstream()
        for stream, subject in (
            (self._notifications, names.actions_subject),
            (self._memory, names.memory_subject),
            (self._upstream, names.upstream_subject_prefix),
        ):
            if stream is None:
                _LOGGER.warning("No stream takes %s: it is sent, not kept.", subject)
        return await streams.alerts()

    def stop(self) -> None:
        """Give up on the model; those alerts are due again at the next start."""
        for task in self._asking:
            task.cancel()

    async def turn(self) -> None:
        """Take a batch of alerts; then conclude and begin consultations."""
        advisor = self._advisor
        wait = 0.05 if self._waiting_since else min(advisor.next_deadline - time(), 1)
        for message in await self.reader.read(wait):
            try:
                self._take(message)
            except RefusedError as err:
                origin = f"alert-{seq_of(message)}-{sent_at(message)}"
                self.refuse(message, err, origin)
        answered = [task for task in self._asking if task.done()]
        due = answered or advisor.next_deadline <= time()
        if not due or not await self._is_current():
            await self.save()
            return
        now = time()
        for task in answered:
            self._conclude(self._asking.pop(task), task.result(), now)
        step = advisor.step(now)
        self._write_letters(step.advice, now)
        await self.save(now=bool(answered or step.consultation))
        if step.consultation and self.settings.ask:
            await self._consult(self.settings.ask, step.consultation)

    def changes(self) -> Iterator[tuple[str, Any]]:
        """Give the cases, journal entries and model calls to store."""
        advisor = self._advisor
        dirty, advisor.dirty = advisor.dirty, set()
        for key in dirty:
            yield _CASE + key, to_data(advisor.cases.get(key))
        if (calls := list(advisor.calls) or None) != self.ledger.get(_CALLS):
            yield _CALLS, calls
        if advisor.journal.version == self._journal_version:
            return
        self._journal_version = advisor.journal.version
        stored, self._journal = self._journal, {}
        for index, entry in enumerate(dict.fromkeys(advisor.journal.entries(time()))):
            if (name := stored.pop(entry, None)) is None:
                name = f"{_JOURNAL}{entry.time}/{self._journal_version}/{index}"
                _log_silence(entry)
                yield name, to_data(entry)
            self._journal[entry] = name
        yield from ((name, None) for name in stored.values())

    def _take(self, message: Delivery) -> None:
        advisor = self._advisor
        change, own = wire.read_alert(message.data, sent_at(message), self._shared)
        case = advisor.cases.get(change.alert.key)
        if case is None and len(advisor.cases) >= self._most_cases:
            reason = f"there are alerts for {self._most_cases:,} sensors already"
            raise RefusedError(reason, "too_many_sensors")
        if own and case and _is_late(change, case):
            return
        known = case and case.active and case.alert == change.alert
        if own and change.event is Event.CLEARED and not known:
            # It bears the alert's peak, which the review needs.
            advisor.put(change.alert, change.time)
        advisor.apply(change)

    @property
    def _most_cases(self) -> int:
        return self.settings.max_sensors * self.settings.share.count

    def _shared(self, sensor: Sensor) -> Sensor:
        """Give the alert stage's own copy of a sensor, to keep one in memory."""
        watch = self.station.monitor and self.station.monitor.watches.get(sensor.key)
        return watch.sensor if watch and watch.sensor == sensor else sensor

    def _latest(self, key: str) -> Alert | None:
        alert = self.station.monitor.alert(key) if self.station.monitor else None
        known = self._advisor.cases[key].alert
        if alert is None or alert.since != known.since:
            return None
        return replace(alert, sensor=known.sensor, rule=None)

    async def _is_current(self) -> bool:
        behind = bool(self.station.backlogs)
        if behind or not await self.reader.drained():
            self._waiting_since = self._waiting_since or monotonic()
            old = time() - self.reader.position.time_ns / 1e9 > 1
            patience = _BACKLOG_SECONDS if behind or old else _FLOOD_SECONDS
            if monotonic() < self._waiting_since + patience:
                return False
            if patience == _BACKLOG_SECONDS:
                return True
        self._waiting_since = None
        return True

    async def _consult(self, ask: Ask, consultation: Consultation) -> None:
        context = Context(language=self.settings.language, earlier=await self._recall())
        prompt = build_prompt(self._advisor, consultation, context)
        _LOGGER.debug("Asking the model:\n%s", prompt.user)
        task = asyncio.create_task(
            consult(ask, prompt, deadline_seconds=consultation.deadline_seconds)
        )
        task.add_done_callback(lambda _: self.wake.set())
        self._asking[task] = consultation

    async def _recall(self) -> list[str]:
        if self._memory is None:
            return []
        bus, stream = self.station.bus, self._memory.name
        subject, earlier = self.names.memory_subject, []
        after = max(await bus.last_seq(stream, subject) - _REMEMBERED, 0)
        async for message in bus.scan(stream, subject, after):
            with suppress(RefusedError):
                text = wire.read_memory(message.data or b"")
                earlier.append(f"{span(time() - stored_at(message))} ago: {text}")
        return earlier

    def _conclude(self, asked: Consultation, verdict: Verdict, now: float) -> None:
        self.metrics.model_calls.inc(verdict.calls)
        if verdict.failure:
            self.metrics.model_failures.inc()
            _LOGGER.warning("Using plain words: %s.", verdict.failure)
        self._write_letters(self._advisor.conclude(asked, verdict, now), now)

    def _write_letters(self, given: list[Advice], now: float) -> None:
        names = self.names
        for advice in given:
            tallies = [tally(self._advisor.cases[a.key], now) for a in advice.alerts]
            ids = [f"{advice.advice_id}-{part}" for part in "nmu"]
            streams = (self._notifications, self._memory, self._upstream)
            rooms = list(map(room, streams, ids))
            subjects = (
                names.actions_subject,
                names.memory_subject,
                f"{names.upstream_subject_prefix}.priority{advice.priority}",
            )
            payloads = (
                wire.write_notification(advice, rooms[0]),
                wire.write_memory(advice, rooms[1]),
                wire.write_upstream(advice, tallies, rooms[2]),
            )
            self.letters += (
                Letter(
                    address(streams[n]), subjects[n], ids[n], payloads[n], True, n > 0
                )
                for n in range(3)
            )
            self.metrics.advice.labels("model" if advice.by_model else "plain").inc()
            _LOGGER.info("Advice: %s | %s", advice.title, _line(advice.message))


def stored_cases(ledger: Ledger) -> Iterator[Case]:
    """Go through the cases in the advice stage's ledger."""
    return (from_data(Case, data) for _, data in ledger.under(_CASE))


def _is_late(change: Change, case: Case) -> bool:
    """Tell whether this is about an alert that is over; a retry can reorder two."""
    since, over = change.alert.since, case.episodes
    if not over or change.time > over[-1].end:
        return False
    return any(each.start == since and change.time <= each.end for each in over)


def _log_silence(entry: Entry) -> None:
    if entry.silence:
        why = " ".join(filter(None, (entry.silence.replace("_", " "), entry.reason)))
        _LOGGER.info("No advice (%s): %s", why, _line(entry.facts))


def _line(text: str) -> str:
    return text.replace("\n", "; ")
