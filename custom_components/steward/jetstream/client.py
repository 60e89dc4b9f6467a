"""The NATS client, with a short cut for messages that come by the thousand.

`nats-py` spends longer on handing a reading over than Steward does on judging it.
The short cut leans on two private names, `Client._ps` and `Subscription._id`. A
client that went round its parser would still deliver everything, only slower.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.errors import ProtocolError
from nats.protocol.parser import Parser


@dataclass(slots=True)
class Delivery:
    """A message as it came, without its headers."""

    subject: bytes
    reply: bytes
    data: bytes


class BulkClient(Client):
    """A client that can hand messages over as it reads them, with no queue."""

    def __init__(self) -> None:
        super().__init__()
        self._ps = self._splitter = _Splitter(self)

    async def open_inbox(
        self,
        take: Callable[[Delivery], None],
        notice: Callable[[dict[str, str]], None],
    ) -> Subscription:
        """Listen on a new inbox; `notice` gets the headers of the server's own."""

        async def take_slowly(message: Msg) -> None:
            if message.reply or message.data:
                subject, reply = message.subject.encode(), message.reply.encode()
                take(Delivery(subject, reply, message.data))
            else:
                notice(message.headers or {})

        inbox = await self.subscribe(self.new_inbox(), cb=take_slowly)
        self._splitter.takers[_number(inbox)] = take
        return inbox

    async def close_inbox(self, inbox: Subscription) -> None:
        """Stop listening."""
        del self._splitter.takers[_number(inbox)]
        if not self.is_closed:
            await inbox.unsubscribe()


def _number(inbox: Subscription) -> bytes:
    return b"%d" % inbox._id


class _Splitter(Parser):
    """Cuts what arrives into frames, and leaves all but the inboxes' to `nats-py`."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.takers: dict[bytes, Callable[[Delivery], None]] = {}
        self._rest, self._awaited_bytes = bytearray(), 0

    async def parse(self, data: bytes = b"") -> None:
        self._rest += data
        if len(self._rest) < self._awaited_bytes:
            return
        data, start, self._awaited_bytes = bytes(self._rest), 0, 0
        while (body := data.find(b"\r\n", start) + 2) > 1:
            # MSG subject number [reply] size; HMSG has the headers' size before that.
            words, end = data[start:body].split(), body
            try:
                if (headed := words[0] == b"HMSG") or words[0] == b"MSG":
                    end += int(words[-1]) + 2
                    body += int(words[-2]) if headed else 0
                    take = self.takers.get(words[2])
                else:
                    take = None
            except (ValueError, IndexError) as err:
                raise ProtocolError from err
            if end > len(data):
                self._awaited_bytes = end - start
                break
            reply = words[3] if len(words) > 4 + headed else b""
            if take and (reply or body < end - 2):
                take(Delivery(words[1], reply, data[body : end - 2]))
            else:
                await super().parse(data[start:end])
            start = end
        del self._rest[:start]
