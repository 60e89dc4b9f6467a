"""The JetStream requests that the service makes."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any

from nats.js.api import RawStreamMsg
from nats.js.errors import APIError, NoStreamResponseError, NotFoundError
import orjson

from .client import BulkClient, Delivery

REQUEST_SECONDS = 4
WRONG_LAST_SEQUENCE = (10071, 10164)
ID_HEADER = "Nats-Msg-Id"
FENCE_HEADER = "Nats-Expected-Last-Subject-Sequence"

_NO_MESSAGE = 10037


@dataclass(frozen=True, slots=True)
class Position:
    """The last message read: its number, and its time in nanoseconds."""

    seq: int = 0
    time_ns: int = 0


class Bus:
    """One connection."""

    def __init__(self, client: BulkClient) -> None:
        self.client = client
        self.js = client.jetstream(timeout=REQUEST_SECONDS)

    async def api(self, path: str, **request: object) -> Any:
        """Make a request that `nats-py` has no call for, or only a lossy one."""
        reply = await self.client.request(
            f"$JS.API.{path}", orjson.dumps(request), REQUEST_SECONDS
        )
        if "error" in (answer := orjson.loads(reply.data)):
            APIError.from_error(answer["error"])
        return answer

    async def streams_on(self, subject: str) -> list[str]:
        """Name the streams that take a subject, or part of it."""
        return (await self.api("STREAM.NAMES", subject=subject))["streams"] or []

    async def span(self, stream: str) -> range:
        """Give the numbers of a stream's messages; `stop` is the next to be used."""
        state = (await self.api(f"STREAM.INFO.{stream}"))["state"]
        return range(max(state["first_seq"], 1), state["last_seq"] + 1)

    async def get(self, stream: str, **which: Any) -> RawStreamMsg | None:
        """Fetch one stored message, if it is there."""
        try:
            return await self.js.get_msg(stream, **which)
        except NotFoundError as err:
            if err.err_code != _NO_MESSAGE:
                raise
            return None

    async def last_seq(self, stream: str, subject: str) -> int:
        """Give the number of the last message on a subject, or 0."""
        last = await self.get(stream, subject=subject)
        return (last.seq or 0) if last else 0

    async def scan(
        self, stream: str, subject: str, after: int
    ) -> AsyncIterator[RawStreamMsg]:
        """Go through the messages on a subject, with no consumer."""
        while found := await self.get(
            stream, seq=after + 1, subject=subject, next=True
        ):
            after = found.seq or after + 1
            yield found

    async def continues(self, stream: str, position: Position) -> bool:
        """Tell whether the numbering still holds: a stream made anew starts at 1."""
        if not position.seq:
            return False
        last = await self.get(stream, seq=position.seq)
        return last is not None and abs(stored_at(last) - position.time_ns / 1e9) < 1e-3

    async def store_all(
        self, messages: Sequence[tuple[str, bytes, dict[str, str]]]
    ) -> list[APIError]:
        """Publish in order without waiting between, and list what was refused."""
        replies: list[bytes] = []
        answered = asyncio.Event()

        def take(reply: Delivery) -> None:
            replies.append(reply.data)
            if len(replies) == len(messages):
                answered.set()

        # The only notice here is that no stream listens.
        inbox = await self.client.open_inbox(take, lambda _: answered.set())
        try:
            for subject, payload, headers in messages:
                await self.client.publish(subject, payload, inbox.subject, headers)
            await asyncio.wait_for(answered.wait(), REQUEST_SECONDS)
        finally:
            await self.client.close_inbox(inbox)
        if len(replies) < len(messages):
            raise NoStreamResponseError
        refusals = (orjson.loads(each) for each in replies if b'"error"' in each)
        return [APIError(**each["error"]) for each in refusals if "error" in each]


def stored_at(message: RawStreamMsg) -> float:
    """Give the time at which the server stored a message."""
    return message.time.timestamp() if message.time else 0
