"""Telling the advice stage, wherever it runs, that old readings are being read."""

from __future__ import annotations

from time import monotonic

from nats.aio.client import Client
from nats.aio.msg import Msg

from .settings import Names

# Longer than an instance waits for a silent owner.
_VALID_SECONDS = 7


class Backlogs:
    """The alert stages that are behind, whose alerts may have cleared already."""

    def __init__(self, client: Client, names: Names) -> None:
        self._client = client
        self._subject = f"{names.group}.backlog.{names.alerts_stream}"
        self._until: dict[str, float] = {}

    def __bool__(self) -> bool:
        now = monotonic()
        return any(until > now for until in self._until.values())

    async def listen(self) -> None:
        """Hear from the stages in other instances too."""

        async def hear(message: Msg) -> None:
            stage, _, word = message.data.decode(errors="replace").partition(" ")
            self.note(stage, behind=word == "behind")

        await self._client.subscribe(self._subject, cb=hear)

    def note(self, stage: str, *, behind: bool) -> None:
        """Tell this instance alone."""
        if behind:
            self._until[stage] = monotonic() + _VALID_SECONDS
        else:
            self._until.pop(stage, None)

    async def announce(self, stage: str, *, behind: bool) -> None:
        """Tell every instance."""
        if behind or stage in self._until:
            self.note(stage, behind=behind)
            word = "behind" if behind else "current"
            await self._client.publish(self._subject, f"{stage} {word}".encode())
