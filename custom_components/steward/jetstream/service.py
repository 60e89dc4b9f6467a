"""Keeping the stages running: through lost connections, and among other instances."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
import logging
from time import monotonic

from nats.aio.msg import Msg
import nats.errors

from .advising import Advising
from .alerting import Alerting
from .backlog import Backlogs
from .bus import Bus
from .connection import Connector, UnreachableError
from .ledger import DeposedError, Ledger
from .metrics import Metrics
from .settings import Settings
from .shares import advice_ledger, alerts_ledger
from .stage import Stage, Station
from .streams import Streams

_LOGGER = logging.getLogger(__name__)
_RETRY_SECONDS = 0.5
_SILENT_OWNER_SECONDS = 5
_STOP_SECONDS = 4


class Service:
    """Runs until `stopping` is set."""

    def __init__(self, connector: Connector, settings: Settings) -> None:
        self.metrics, self.stopping = Metrics(), asyncio.Event()
        self._connector, self._settings = connector, settings
        self._said: dict[str, str] = {}
        self._stages: list[type[Stage]] = []
        for stage, wanted in ((Alerting, settings.alerts), (Advising, settings.advice)):
            if wanted:
                self._stages.append(stage)
                self._rest(stage)

    async def run(self) -> None:
        """Work, and when told to stop give the stages a moment to store their state."""
        work = asyncio.create_task(self._stay_connected())
        await _first(work, self.stopping)
        with suppress(TimeoutError):
            await asyncio.wait_for(work, _STOP_SECONDS)
        _LOGGER.info("Stopped.")

    async def _stay_connected(self) -> None:
        connector = self._connector
        while not self.stopping.is_set():
            try:
                client = await connector.connect()
            except UnreachableError as err:
                self._say("server", logging.ERROR, f"{err} Retrying.")
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            self._said.clear()
            _LOGGER.info("Connected to %s.", connector.server)
            work = asyncio.create_task(self._work(Bus(client)))
            try:
                await _first(work, connector.lost)
            finally:
                work.cancel()
                await asyncio.wait([work])
                await connector.close(client)
            if not work.cancelled():
                with suppress(nats.errors.Error, OSError):
                    work.result()
            if not self.stopping.is_set():
                _LOGGER.warning("Lost the connection to %s.", connector.server)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _work(self, bus: Bus) -> None:
        settings, names = self._settings, self._settings.names
        station = Station(
            bus,
            settings,
            self.metrics,
            Streams(bus, names, settings.replicas),
            Backlogs(bus.client, names),
            self.stopping,
        )
        ledgers: dict[type[Stage], Callable[[], Ledger]] = {
            Alerting: lambda: alerts_ledger(bus, names, settings.share),
            Advising: lambda: advice_ledger(bus, names),
        }
        await station.backlogs.listen()
        # Until it has looked, an alert stage may have a backlog.
        station.backlogs.note(ledgers[Alerting]().stream, behind=settings.alerts)
        try:
            async with asyncio.TaskGroup() as tasks:
                for stage in self._stages:
                    tasks.create_task(self._keep(station, stage, ledgers[stage]))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    async def _keep(
        self, station: Station, stage: type[Stage], new_ledger: Callable[[], Ledger]
    ) -> None:
        while not self.stopping.is_set():
            try:
                await self._own(station, stage, new_ledger())
            except DeposedError:
                _LOGGER.warning("Another instance took over the %s stage.", stage.name)
            except (nats.errors.Error, OSError) as err:
                _LOGGER.debug("The %s stage failed.", stage.name, exc_info=True)
                # A client that fails as it closes does not report that it has.
                if station.bus.client.is_closed:
                    raise
                why = self._connector.explain(err)
                line = f"The {stage.name} stage cannot run: {why}. Retrying."
                self._say(stage.name, logging.ERROR, line)
            finally:
                self._rest(stage)
                await station.release(stage.name)
            await asyncio.sleep(0 if self.stopping.is_set() else _RETRY_SECONDS)

    async def _own(self, station: Station, stage: type[Stage], ledger: Ledger) -> None:
        """Wait until no other instance answers for a ledger, and then run its stage.

        The question only keeps instances from taking turns. What keeps two owners
        from both acting is the ledger, which refuses the older one's next write.
        """
        subject = f"{station.settings.names.group}.owner.{ledger.stream}"
        await station.streams.state(ledger.stream, ledger.subject)
        heard = monotonic()
        while monotonic() < heard + _SILENT_OWNER_SECONDS:
            try:
                await station.bus.client.request(subject, timeout=1)
            except nats.errors.NoRespondersError:
                break
            except TimeoutError:
                continue
            line = f"Standing by: another instance runs the {stage.name} stage."
            self._say(subject, logging.INFO, line)
            self.metrics.beat(stage.name)
            await asyncio.sleep(_RETRY_SECONDS)
            station.backlogs.note(ledger.stream, behind=False)
            if self.stopping.is_set():
                return
            heard = monotonic()

        async def answer(question: Msg) -> None:
            if question.reply:
                await question.respond(b"")

        await station.subscribe(stage.name, subject, answer)
        await ledger.load()
        await ledger.commit({})
        await ledger.compact()
        self._said.pop(subject, None)
        self.metrics.active.labels(stage.name).set(1)
        began = monotonic()
        try:
            await stage(station, ledger).run()
        finally:
            if monotonic() > began + 60:
                self._said.pop(stage.name, None)

    def _rest(self, stage: type[Stage]) -> None:
        self.metrics.beat(stage.name, well=False)
        self.metrics.active.labels(stage.name).set(0)

    def _say(self, topic: str, level: int, line: str) -> None:
        """Log a line once for as long as it stays true."""
        if self._said.get(topic) != line:
            self._said[topic] = line
            _LOGGER.log(level, line)


async def _first(task: asyncio.Task[None], event: asyncio.Event) -> None:
    waiting = asyncio.create_task(event.wait())
    try:
        await asyncio.wait([task, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()
