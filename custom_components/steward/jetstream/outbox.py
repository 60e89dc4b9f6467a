"""Publishing each message once, across crashes and changes of owner.

Messages are stored with the state that caused them, and then published. Whoever
finds them still stored looks for each in its stream before sending it, because
the server's own duplicate window is only two minutes long.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import batched
import logging
from time import time
from typing import Any, NamedTuple

from nats.js.errors import APIError

from .bus import FENCE_HEADER, ID_HEADER, WRONG_LAST_SEQUENCE, Bus
from .ledger import Ledger
from .metrics import Metrics
from .streams import Stream

KEY = "outbox"

_LOGGER = logging.getLogger(__name__)
_TOO_LARGE = 10054
_STREAM_FULL = 10077
_CONFIRMED_SECONDS = 2
# How far past its own messages a search goes through those of other producers.
_SEARCH_MARGIN = 5000


class Letter(NamedTuple):
    """A message to publish; with no `stream`, nothing confirms it.

    A `fenced` one is refused by the server if its subject has moved on, which
    stops an instance that wakes from a long pause. An `optional` one is given
    up when its stream is full.
    """

    stream: str | None
    subject: str
    letter_id: str
    payload: str
    fenced: bool = False
    optional: bool = False


def address(stream: Stream | None) -> str | None:
    """Name the stream that will confirm a letter, if one will."""
    return stream.name if stream and stream.acknowledges else None


def room(stream: Stream | None, letter_id: str) -> int:
    """Give the bytes left for a payload beside the headers, which count too."""
    headers = f"NATS/1.0\r\n{ID_HEADER}: {letter_id}\r\n{FENCE_HEADER}: {2**63}\r\n\r\n"
    return (stream.max_bytes if stream else 65_536) - len(headers)


class Outbox:
    """Sends the letters of one ledger."""

    def __init__(self, bus: Bus, ledger: Ledger, metrics: Metrics) -> None:
        self._bus, self._ledger, self._metrics = bus, ledger, metrics

    async def record(self, letters: Sequence[Letter]) -> Any:
        """Give what to store before sending: the letters, and where to seek them."""
        if not letters:
            return None
        streams = {each.stream for each in letters if each.stream}
        after = {name: (await self._bus.span(name)).stop - 1 for name in streams}
        return {"after": after, "letters": list(map(tuple, letters))}

    async def send(self, record: Any, *, again: bool = False) -> None:
        """Publish stored letters; `again` if some may have gone already."""
        plain: dict[str | None, list[Letter]] = defaultdict(list)
        stored, after = list(map(Letter._make, record["letters"])), record["after"]
        if again:
            stored = await self._unconfirmed(await self._readdressed(stored), after)
        for letter in stored:
            if letter.fenced and letter.stream:
                await self._send_fenced(letter, after.get(letter.stream, 0))
            else:
                plain[letter.stream].append(letter)
        for stream, letters in plain.items():
            sent = set()
            if again and stream:
                sent = await self._found(stream, ">", after.get(stream, 0), letters)
            await self._send_plain([e for e in letters if e.letter_id not in sent])

    async def _readdressed(self, letters: Sequence[Letter]) -> list[Letter]:
        """Follow subjects that another stream, or none, takes by now."""
        subjects = {each.subject for each in letters if each.stream}
        takers = {s: next(iter(await self._bus.streams_on(s)), None) for s in subjects}
        return [each._replace(stream=takers.get(each.subject)) for each in letters]

    async def _unconfirmed(
        self, letters: list[Letter], after: Mapping[str, int]
    ) -> list[Letter]:
        """Leave out the fenced letters up to the last one that is in its stream.

        Each waits for the one before, so it vouches for those that a stream has
        dropped since.
        """
        for at, last in reversed(list(enumerate(letters))):
            if last.fenced and last.stream:
                seq = after.get(last.stream, 0)
                if await self._found(last.stream, last.subject, seq, [last]):
                    rest = [e for e in letters[:at] if not (e.fenced and e.stream)]
                    return rest + letters[at + 1 :]
        return letters

    async def _send_fenced(self, letter: Letter, after: int) -> None:
        stream, subject = letter.stream or "", letter.subject
        while True:
            last = await self._bus.last_seq(stream, subject)
            if last > after and await self._found(stream, subject, after, [letter]):
                return
            await self._ledger.confirm()
            headers = {ID_HEADER: letter.letter_id, FENCE_HEADER: str(last)}
            message = (subject, letter.payload.encode(), headers)
            refusals = await self._bus.store_all([message])
            if not refusals or refusals[0].err_code not in WRONG_LAST_SEQUENCE:
                self._give_up(refusals, letter)
                return

    async def _send_plain(self, letters: Sequence[Letter]) -> None:
        confirmed = 0.0
        for some in batched(letters, 500):
            messages = [
                (each.subject, each.payload.encode(), {ID_HEADER: each.letter_id})
                for each in some
            ]
            # The wall clock, unlike the monotonic one, runs while a computer sleeps.
            while abs(time() - confirmed) > _CONFIRMED_SECONDS:
                confirmed = time()
                await self._ledger.confirm()
            if some[0].stream:
                self._give_up(await self._bus.store_all(messages), some[0])
                continue
            for subject, payload, headers in messages:
                await self._bus.client.publish(subject, payload, headers=headers)
            await self._bus.client.flush()

    async def _found(
        self, stream: str, subject: str, after: int, letters: Sequence[Letter]
    ) -> set[str]:
        sought, found = {each.letter_id for each in letters}, set()
        left = len(letters) + _SEARCH_MARGIN
        async for message in self._bus.scan(stream, subject, after):
            found |= sought & {(message.headers or {}).get(ID_HEADER)}
            if len(found) == len(sought) or not (left := left - 1):
                break
        return found

    def _give_up(self, refusals: Sequence[APIError], letter: Letter) -> None:
        for err in refusals:
            full = err.err_code == _STREAM_FULL and letter.optional
            if not full and err.err_code != _TOO_LARGE:
                raise err
            self._metrics.undelivered.inc()
            _LOGGER.error("%s refused a message: %s.", letter.stream, err.description)
