"""Finding the streams, and creating those that are missing. None is ever altered."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
import logging
from typing import Any

from nats.js.errors import APIError, NotFoundError

from ..core.advisor.policy import DAY
from .bus import Bus
from .settings import SENSOR_SUBJECT, Names

_LOGGER = logging.getLogger(__name__)
_SECOND_NS = 1_000_000_000
# A server hangs up on a silent client within eight minutes, unless it is set up
# otherwise. So an alert from an instance that was replaced cannot come later.
_LONGEST_STALL_SECONDS = 600
_NOT_CLUSTERED = 10074
_TOO_FEW_SERVERS = (10005, 10023)


@dataclass(frozen=True, slots=True, kw_only=True)
class Stream:
    """A stream as it is on the server.

    `subject` is the part of it that is ours, where it is shared. A `queue` drops
    what its consumers have acknowledged.
    """

    name: str
    subject: str | None
    max_bytes: int
    queue: bool
    acknowledges: bool


class Streams:
    """The streams of the contract, and Steward's own."""

    def __init__(self, bus: Bus, names: Names, replicas: int | None) -> None:
        self._bus, self._names, self._replicas = bus, names, replicas
        # Both stages ask for some streams at the same moment.
        self._shared = asyncio.Lock()

    async def sensors(self) -> Stream:
        """Give the stream of readings."""
        subject = self._names.sensor_subject
        return await self._input(
            self._names.sensor_stream, SENSOR_SUBJECT, subject, 7, max_msgs=5_000_000
        )

    async def alerts(self) -> Stream:
        """Give the stream from which alerts are read."""
        subject = f"{self._names.alerts_subject_prefix}.>"
        async with self._shared:
            return await self._input(
                self._names.alerts_stream,
                subject,
                None,
                15,
                max_msgs=1_000_000,
                duplicate_window=_LONGEST_STALL_SECONDS * _SECOND_NS,
            )

    async def config(self) -> Stream:
        """Give whichever stream holds the config subject."""
        subject = self._names.config_subject
        return await self.taking(subject) or await self._create(
            subject.replace(".", "_"), subject, max_msgs=10_000
        )

    async def notifications(self) -> Stream | None:
        """Give the stream that takes notifications, if one can."""
        return await self._output(
            "notifications", self._names.actions_subject, 15, max_msgs=10_000
        )

    async def memory(self) -> Stream | None:
        """Give the stream that takes the model's memory, if one can."""
        return await self._output(
            self._names.memory_stream,
            self._names.memory_subject,
            2,
            max_msgs=50,
            max_msgs_per_subject=50,
            max_msg_size=2048,
        )

    async def upstream(self) -> Stream | None:
        """Give the stream that takes the upstream record, if one can."""
        return await self._output(
            self._names.upstream_stream,
            f"{self._names.upstream_subject_prefix}.*",
            15,
            max_msgs=1000,
            max_msgs_per_subject=800,
            max_msg_size=2048,
        )

    async def refused(self) -> Stream | None:
        """Give the stream of messages that were set aside."""
        name = f"{self._names.group}_refused"
        async with self._shared:
            subject = self._names.refused_subject
            return await self._output(name, subject, 7, max_msgs=1000)

    async def state(self, name: str, subject: str) -> Stream:
        """Give a stream of Steward's state, which has no limits."""
        return await self.named(name) or await self._create(name, subject)

    async def named(self, name: str, subject: str | None = None) -> Stream | None:
        """Look a stream up by its name."""
        try:
            info = await self._bus.api(f"STREAM.INFO.{name}")
        except NotFoundError:
            return None
        return self._stream(info["config"], subject)

    async def taking(self, subject: str) -> Stream | None:
        """Look a stream up by a subject."""
        found = await self._bus.streams_on(subject)
        return await self.named(found[0], subject) if found else None

    async def _input(
        self, name: str, subject: str, only: str | None, days: int, **limits: int
    ) -> Stream:
        if stream := await self.named(name, only):
            return stream
        if stream := await self.taking(only or subject):
            _LOGGER.info("No stream %s; using %s instead.", name, stream.name)
            return stream
        ours = only if only and not only.startswith(subject[:-1]) else subject
        await self._create(name, ours, max_age=days * DAY * _SECOND_NS, **limits)
        return await self._input(name, subject, only, days)

    async def _output(
        self, name: str, subject: str, days: int, **limits: int
    ) -> Stream | None:
        if stream := await self.taking(subject):
            return stream
        if await self.named(name):
            # Another instance may have made it between the two questions.
            return await self.taking(subject)
        age = days * DAY * _SECOND_NS
        return await self._create(name, subject, max_age=age, **limits)

    async def _create(self, name: str, subject: str, **limits: int) -> Stream:
        replicas = self._replicas or 3
        while True:
            try:
                info = await self._bus.api(
                    f"STREAM.CREATE.{name}",
                    name=name,
                    subjects=[subject],
                    storage="file",
                    retention="limits",
                    discard="old",
                    num_replicas=replicas,
                    **{"duplicate_window": 120 * _SECOND_NS} | limits,
                )
            except APIError as err:
                alone = err.err_code == _NOT_CLUSTERED
                pair = err.err_code in _TOO_FEW_SERVERS
                if self._replicas or replicas != 3 or not (alone or pair):
                    raise
                replicas = 1 if alone else 2
            else:
                _LOGGER.info("Created stream %s (replicas: %d).", name, replicas)
                return self._stream(info["config"], None)

    def _stream(self, config: dict[str, Any], subject: str | None) -> Stream:
        most, own = self._bus.client.max_payload, config.get("max_msg_size", -1)
        return Stream(
            name=config["name"],
            subject=subject,
            max_bytes=min(most, own) if own > 0 else most,
            queue=config["retention"] != "limits",
            acknowledges=not config.get("no_ack"),
        )
