"""What the two stages share: read, decide, store, and only then publish."""

from __future__ import annotations

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import astuple, dataclass, field
from itertools import chain
import logging
from time import monotonic, time_ns
from typing import Any, ClassVar

from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
import orjson

from ..core.alerts.monitor import Monitor
from . import outbox
from .backlog import Backlogs
from .bus import Bus, Position
from .client import Delivery
from .ledger import Ledger
from .metrics import Metrics
from .outbox import Letter, Outbox
from .reader import Reader
from .settings import Settings
from .streams import Stream, Streams
from .wire import RefusedError

POSITION = "position"
_LOGGER = logging.getLogger(__name__)
# What has no effect outside is stored this often: reading it again gives the same.
_CHECKPOINT_SECONDS = 3
_SET_ASIDE_A_MINUTE = 100
_LOGGED_A_MINUTE = 10


@dataclass(slots=True)
class Station:
    """What the stages on one connection share; `monitor` is the alert stage's."""

    bus: Bus
    settings: Settings
    metrics: Metrics
    streams: Streams
    backlogs: Backlogs
    stopping: asyncio.Event
    monitor: Monitor | None = None
    subscriptions: dict[str, list[Subscription]] = field(default_factory=dict)

    async def subscribe(
        self, stage: str, subject: str, take: Callable[[Msg], Awaitable[None]]
    ) -> None:
        """Listen to a subject until the stage is released."""
        subscription = await self.bus.client.subscribe(subject, cb=take)
        self.subscriptions.setdefault(stage, []).append(subscription)

    async def release(self, stage: str) -> None:
        """End a stage's subscriptions."""
        for subscription in self.subscriptions.pop(stage, ()):
            if not self.bus.client.is_closed:
                await subscription.unsubscribe()


class Stage(ABC):
    """One spell of owning a ledger. After any failure it is thrown away."""

    name: ClassVar[str]
    look_back_seconds: ClassVar[int]
    reader: Reader

    def __init__(self, station: Station, ledger: Ledger) -> None:
        self.station, self.ledger = station, ledger
        self.settings, self.metrics = station.settings, station.metrics
        self.names = station.settings.names
        self.letters: list[Letter] = []
        self.wake = asyncio.Event()
        self._outbox = Outbox(station.bus, ledger, station.metrics)
        self._refused: Stream | None = None
        self._refusals = 0
        self._saved_at = self._minute = 0.0
        self._saved: Position | None = None

    @abstractmethod
    async def start(self) -> Stream:
        """Restore the state, and give the stream to read."""

    @abstractmethod
    async def turn(self) -> None:
        """Read once, and do whatever is due."""

    @abstractmethod
    def changes(self) -> Iterator[tuple[str, Any]]:
        """Give the records that have changed since the last call."""

    @abstractmethod
    def stop(self) -> None:
        """Drop whatever is under way."""

    async def run(self) -> None:
        """Work until the service stops."""
        station, metrics = self.station, self.metrics
        self._refused = await station.streams.refused()
        source = await self.start()
        position = Position(0, time_ns() - self.look_back_seconds * 1_000_000_000)
        if stored := self.ledger.get(POSITION):
            position = Position(*stored)
        self.reader = Reader(
            station.bus, source, position, self.ledger.stream, self.wake
        )
        alarm = asyncio.create_task(station.stopping.wait())
        alarm.add_done_callback(lambda _: self.wake.set())
        try:
            if unsent := self.ledger.get(outbox.KEY):
                await self._outbox.send(unsent, again=True)
            await self.reader.open()
            await self.save(now=True)
            _LOGGER.info("The %s stage is watching %s.", self.name, source.name)
            while not station.stopping.is_set():
                metrics.beat(self.name)
                await self.turn()
                metrics.backlog.labels(self.name).set(self.reader.pending)
            await self.save(now=True)
        finally:
            alarm.cancel()
            self.stop()
            await self.reader.close()

    async def save(self, *, now: bool = False) -> None:
        """Store the state if it is time to, and then publish the letters."""
        urgent = now or self.letters or self.reader.must_acknowledge
        if not urgent and monotonic() < self._saved_at + _CHECKPOINT_SECONDS:
            return
        self._saved_at, position = monotonic(), self.reader.position
        changes: Iterable[tuple[str, Any]] = self.changes()
        if not urgent and position == self._saved and not (changes := list(changes)):
            await self.ledger.confirm()
            return
        letters, self.letters = self.letters, []
        record = await self._outbox.record(letters)
        own = [(POSITION, astuple(position)), (outbox.KEY, record)]
        await self.ledger.commit(chain(changes, own))
        await self.reader.acknowledge()
        self._saved = position
        if record:
            await self._outbox.send(record)
            await self.ledger.commit({outbox.KEY: None})
        await self.ledger.compact()

    def refuse(self, message: Delivery, err: RefusedError, origin: str) -> None:
        """Set a delivered message aside, unless it is meant for someone else."""
        subject = message.subject.decode(errors="replace")
        if not self.names.is_other_traffic(subject):
            self.set_aside(subject, message.data, err, origin)

    def set_aside(
        self, subject: str, data: bytes, err: RefusedError, origin: str
    ) -> None:
        """Count a message that cannot be used; log and keep the first each minute."""
        self.metrics.refused.labels(err.kind).inc()
        if monotonic() > self._minute + 60:
            if self._refusals > _LOGGED_A_MINUTE:
                _LOGGER.warning("Refused %d messages in one minute.", self._refusals)
            self._minute, self._refusals = monotonic(), 0
        self._refusals += 1
        if self._refusals <= _LOGGED_A_MINUTE:
            _LOGGER.warning(
                "Refused a message on %r (%d this minute): %s",
                *(subject, self._refusals, err),
            )
        if self._refusals <= _SET_ASIDE_A_MINUTE:
            note = {
                "subject": subject,
                "reason": str(err),
                "data": data[:1024].decode(errors="replace"),
            }
            self.letters.append(
                Letter(
                    outbox.address(self._refused),
                    self.names.refused_subject,
                    origin,
                    orjson.dumps(note).decode(),
                    optional=True,
                )
            )
