"""A stage's state: records by key, kept as a stream of atomic changes.

Each entry is accepted only if it follows the last one that its writer saw. So of
two instances that both think they own the state, only one can change it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import batched
from typing import Any

from nats.js.errors import APIError
import orjson

from ..core.errors import StewardError
from .bus import FENCE_HEADER, WRONG_LAST_SEQUENCE, Bus, stored_at

FORMAT = "1"
_FORMAT_HEADER = "Steward-Format"
_PART_HEADER = "Steward-Part"
_PART_BYTES = 256_000
_MAX_ENTRIES = 200
_FOLDED_AN_ENTRY = 300


class DeposedError(StewardError):
    """Another instance has written to the state."""


class FormatError(StewardError):
    """The stored state is not in a form that this version reads."""

    def __init__(self, stream: str) -> None:
        super().__init__(
            f"The stream {stream} holds state that this version of Steward cannot "
            "read. Upgrade Steward, or delete that stream to start afresh."
        )


class Ledger:
    """An entry is lines of `[key, value]`, in one message or several parts."""

    def __init__(self, bus: Bus, stream: str, subject: str) -> None:
        self.stream, self.subject, self.written_at = stream, subject, 0.0
        self._bus = bus
        self._lines: dict[str, bytes] = {}
        self._seq = self._entries = self._bytes = self._folded_bytes = 0

    def get(self, key: str) -> Any:
        """Give a record, or None."""
        return orjson.loads(line)[1] if (line := self._lines.get(key)) else None

    def under(self, prefix: str) -> Iterator[tuple[str, Any]]:
        """Go through the records whose keys begin so."""
        return ((key, self.get(key)) for key in self._lines if key.startswith(prefix))

    async def load(self) -> None:
        """Read the state. An entry whose writer died before its end is ignored."""
        parts: list[bytes] = []
        async for message in self._bus.scan(self.stream, self.subject, 0):
            headers = message.headers or {}
            if headers.get(_FORMAT_HEADER) != FORMAT:
                raise FormatError(self.stream)
            number, count = map(int, headers[_PART_HEADER].split("/"))
            parts = [*parts[: number - 1], message.data or b""]
            if len(parts) == count:
                lines = b"".join(parts).splitlines(keepends=True)
                self._apply((orjson.loads(line)[0], line) for line in lines)
            self._seq, self.written_at = message.seq or 0, stored_at(message)
            self._entries += 1
            self._bytes += len(message.data or b"")

    async def commit(
        self, changes: Mapping[str, Any] | Iterable[tuple[str, Any]]
    ) -> None:
        """Store all of the changes or none; None deletes a record."""
        changed = []
        for key, value in changes.items() if isinstance(changes, Mapping) else changes:
            line = orjson.dumps((key, value)) + b"\n"
            if self._lines.get(key) != (None if value is None else line):
                changed.append((key, line))
        await self._append(b"".join(line for _, line in changed))
        self._apply(changed)

    async def compact(self) -> None:
        """Replace a long history with the records as they stand."""
        grown = self._bytes > 3 * self._folded_bytes + 1_000_000
        if grown or self._entries > _MAX_ENTRIES:
            self._bytes, first = 0, self._seq + 1
            # Writing a record again changes nothing, so this may stop anywhere.
            for lines in batched(self._lines.values(), _FOLDED_AN_ENTRY):
                await self._append(b"".join(lines))
            # The last entry stays in any case: the next one must follow it.
            await self._bus.api(
                f"STREAM.PURGE.{self.stream}", seq=min(first, self._seq)
            )
            self._entries, self._folded_bytes = 0, self._bytes

    async def confirm(self) -> None:
        """Raise `DeposedError` if another instance has taken over."""
        if (await self._bus.span(self.stream)).stop != self._seq + 1:
            raise DeposedError

    def _apply(self, lines: Iterable[tuple[str, bytes]]) -> None:
        for key, line in lines:
            if line.endswith(b'",null]\n'):
                self._lines.pop(key, None)
            else:
                self._lines[key] = line

    async def _append(self, entry: bytes) -> None:
        size = min(_PART_BYTES, self._bus.client.max_payload // 2)
        starts = range(0, len(entry) or 1, size)
        for number, start in enumerate(starts, 1):
            headers = {
                FENCE_HEADER: str(self._seq),
                _FORMAT_HEADER: FORMAT,
                _PART_HEADER: f"{number}/{len(starts)}",
            }
            try:
                stored = await self._bus.js.publish(
                    self.subject, entry[start : start + size], headers=headers
                )
            except APIError as err:
                if err.err_code in WRONG_LAST_SEQUENCE:
                    raise DeposedError from err
                raise
            self._seq = stored.seq
        self._entries += 1
        self._bytes += len(entry)
