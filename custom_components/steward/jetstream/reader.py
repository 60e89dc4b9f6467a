"""Reading a stream in order, in batches, from a position that the caller stores."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from secrets import token_hex
from time import monotonic

from nats.aio.subscription import Subscription
import nats.errors
import orjson

from .bus import Bus, Position
from .client import Delivery
from .streams import Stream

BATCH = 2000
_BATCH_BYTES = 4_000_000
_PULL_SECONDS = 2
# Readings that trickle in are far cheaper to take several at a time.
_BREATH_SECONDS = 0.02
_SECOND_NS = 1_000_000_000


def sent_at(message: Delivery) -> float:
    """Give a delivered message's own time."""
    return int(_numbers(message)[2]) / 1e9


def seq_of(message: Delivery) -> int:
    """Give a delivered message's number in its stream."""
    return int(_numbers(message)[0])


def _numbers(message: Delivery) -> list[bytes]:
    # Stream number, delivery number, time and backlog; cheaper than `.metadata`.
    tokens = message.reply.split(b".")
    return tokens[5:] if len(tokens) == 9 else tokens[7:11]


class Reader:
    """A disposable consumer, which is replaced whenever a delivery goes missing.

    A stream that drops what is acknowledged needs a lasting consumer instead,
    and that delivers one message at a time, so that a redelivery keeps its place.
    Setting `wake` ends a `read` early.
    """

    def __init__(
        self,
        bus: Bus,
        stream: Stream,
        position: Position,
        name: str,
        wake: asyncio.Event,
    ) -> None:
        self.position, self.pending = position, 0
        self._bus, self._stream, self._name, self._wake = bus, stream, name, wake
        self._consumer = ""
        self._inbox: Subscription | None = None
        self._messages: list[Delivery] = []
        self._unacknowledged: list[Delivery] = []
        self._delivered = self._wanted = 0
        self._overdue = self._rested = 0.0

    @property
    def must_acknowledge(self) -> bool:
        """Whether nothing more comes until `acknowledge` is called."""
        return bool(self._unacknowledged)

    async def open(self) -> None:
        """Start, or start again, after the position."""
        await self.close()
        stream, config = self._stream, await self._config()
        self._consumer = str(config["name"])
        if stream.subject:
            config["filter_subject"] = stream.subject
        info = await self._bus.api(
            f"CONSUMER.CREATE.{self._path}", stream_name=stream.name, config=config
        )
        self.pending = info["num_pending"]
        self._messages = []
        self._delivered = self._wanted = 0
        self._inbox = await self._bus.client.open_inbox(self._take, self._notice)

    async def close(self) -> None:
        """Give the consumer up; the server would drop it soon in any case."""
        inbox, self._inbox, client = self._inbox, None, self._bus.client
        if inbox:
            await client.close_inbox(inbox)
            if not self._stream.queue and not client.is_closed:
                await client.publish(
                    f"$JS.API.CONSUMER.DELETE.{self._path}", reply=client.new_inbox()
                )

    async def read(self, wait_seconds: float) -> list[Delivery]:
        """Give the next messages, or none if the wait ends first."""
        if not self._wanted and not self._messages:
            await self._pull()
        with suppress(TimeoutError):
            async with asyncio.timeout(max(wait_seconds, 0.005)):
                await self._wake.wait()
        self._wake.clear()
        if not self._messages:
            # The notice that a pull has expired can fail to arrive.
            if self._wanted and monotonic() > self._overdue:
                await self._check()
            return []
        messages, self._messages = self._messages, []
        self._wanted = max(self._wanted - len(messages), 0)
        self._overdue = monotonic() + _PULL_SECONDS + 1
        seq, delivered, time_ns, pending = map(int, _numbers(messages[-1]))
        if self._stream.queue:
            self._unacknowledged += messages
            if time_ns <= self.position.time_ns and seq <= self.position.seq:
                return []
        elif delivered != self._delivered + len(messages):
            await self.open()
            return []
        self._delivered, self.pending = delivered, pending
        self.position = Position(seq, time_ns)
        if len(messages) > 1 or not pending:
            self._rested = monotonic() + _BREATH_SECONDS * (pending < BATCH // 4)
        return messages

    async def acknowledge(self) -> None:
        """Let a queue drop what has been read; call it once that is stored."""
        while self._unacknowledged:
            await self._bus.client.publish(self._unacknowledged.pop().reply.decode())

    async def drained(self) -> bool:
        """Ask the server whether everything up to now has been read."""
        if self._messages:
            return False
        info = await self._bus.api(f"CONSUMER.INFO.{self._path}")
        if self._stream.queue:
            return not info["num_pending"] and not info["num_ack_pending"]
        self.pending = info["num_pending"]
        return not self.pending and info["delivered"]["consumer_seq"] == self._delivered

    @property
    def _path(self) -> str:
        return f"{self._stream.name}.{self._consumer}"

    async def _config(self) -> dict[str, object]:
        if self._stream.queue:
            return {
                "name": self._name,
                "durable_name": self._name,
                "deliver_policy": "all",
                "ack_policy": "explicit",
                "ack_wait": 5 * _SECOND_NS,
                "max_ack_pending": 1,
            }
        start: dict[str, object]
        if await self._bus.continues(self._stream.name, self.position):
            start = {
                "deliver_policy": "by_start_sequence",
                "opt_start_seq": self.position.seq + 1,
            }
        else:
            seconds, rest = divmod(self.position.time_ns + 1, _SECOND_NS)
            moment = f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%S}"
            start = {
                "deliver_policy": "by_start_time",
                "opt_start_time": f"{moment}.{rest:09d}Z",
            }
        return start | {
            "name": f"{self._name}_{token_hex(4)}",
            "ack_policy": "none",
            "inactive_threshold": 30 * _SECOND_NS,
            "mem_storage": True,
            "num_replicas": 1,
        }

    async def _pull(self) -> None:
        if not self._stream.queue and (rest := self._rested - monotonic()) > 0:
            await asyncio.sleep(rest)
        client = self._bus.client
        # Asking for just what is waiting lets the batch end without a timeout.
        self._wanted = 1 if self._stream.queue else min(max(self.pending, 1), BATCH)
        self._overdue = monotonic() + _PULL_SECONDS + 1
        request = {
            "batch": self._wanted,
            "max_bytes": max(_BATCH_BYTES, 2 * client.max_payload),
            "expires": _PULL_SECONDS * _SECOND_NS,
        }
        await client.publish(
            f"$JS.API.CONSUMER.MSG.NEXT.{self._path}",
            orjson.dumps(request),
            self._inbox.subject if self._inbox else "",
        )

    def _take(self, message: Delivery) -> None:
        if message.reply:
            self._messages.append(message)
            if len(self._messages) >= self._wanted:
                self._wake.set()

    def _notice(self, notice: dict[str, str]) -> None:
        # Since 2.10 this follows a full batch, which has been counted already.
        if notice.get("Description") == "Batch Completed":
            return
        if notice.get("Status") == "408" or self._messages:
            self._wanted = self.pending = 0
            self._wake.set()
        else:
            self._overdue = min(self._overdue, monotonic() + 0.2)

    async def _check(self) -> None:
        try:
            info = await self._bus.api(f"CONSUMER.INFO.{self._path}")
            whole = info["delivered"]["consumer_seq"] == self._delivered
        except nats.errors.Error:
            whole = False
        if whole or self._messages:
            self._wanted = 0
        else:
            await self.open()
