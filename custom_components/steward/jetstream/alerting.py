"""The alert stage: readings in, alerts out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
import logging
from math import isnan
from time import time
from typing import Any

import orjson

from ..core.advisor.facts import fact, subject
from ..core.advisor.gate import is_much_worse
from ..core.alerts.codec import from_data, to_data
from ..core.alerts.model import Change, Event, Sensor
from ..core.alerts.monitor import Monitor, TooManySensorsError
from ..core.alerts.watch import Watch, WatchState
from ..core.units import UnitMismatchError
from . import bounds, wire
from .bounds import Bounds
from .client import Delivery
from .ledger import Ledger
from .outbox import Letter, address, room
from .reader import BATCH, sent_at, seq_of
from .settings import MAX_MESSAGE_BYTES
from .shares import latest_split
from .stage import POSITION, Stage, Station
from .streams import Stream
from .wire import RefusedError

_LOGGER = logging.getLogger(__name__)
_SENSOR = "sensor/"
_LOGGED_A_BATCH = 20
_MOST_MENTIONS = 50
_ID_CHARS = 24
# Stands for every sensor with no rule, or in another share.
_IGNORED = Watch(Sensor(key="", name=""), None)


class Alerting(Stage):
    """Readings bear their message's time, so a backlog gives the same alerts."""

    name = "alerts"
    look_back_seconds = 900

    def __init__(self, station: Station, ledger: Ledger) -> None:
        super().__init__(station, ledger)
        self._monitor = Monitor(max_sensors=self.settings.max_sensors)
        self._known: dict[tuple[object, ...], Watch] = {}
        self._published_excess: dict[str, float] = {}
        self._changes: list[Change] = []
        self._mentioned: set[tuple[str, str]] = set()
        self._target: Stream | None = None

    async def start(self) -> Stream:
        """Restore the rules and the sensors that are not quiet."""
        station, names = self.station, self.names
        source = await station.streams.sensors()
        await station.streams.alerts()
        alerts = f"{names.alerts_subject_prefix}.*"
        self._target = await station.streams.taking(alerts)
        if self._target is None:
            _LOGGER.warning("No stream takes %s: alerts are not kept.", alerts)
        if self.ledger.get(POSITION) is None:
            await self._inherit()
        stored = self.ledger.get(bounds.KEY)
        self._bounds = Bounds(
            station.bus, names.config_subject, self.settings.rules, stored
        )
        await station.subscribe(self.name, names.config_subject, self._bounds.hear)
        await self._bounds.open((await station.streams.config()).name)
        await self._bounds.refresh(self.set_aside)
        if not self._bounds.book:
            _LOGGER.info("No rules yet: waiting for some on %s.", names.config_subject)
        self._restore(record for _, record in self.ledger.under(_SENSOR))
        self._write_letters()
        station.monitor = self._monitor
        return source

    def stop(self) -> None:
        """Withdraw the readings that the advice stage was lent."""
        self.station.monitor = None

    async def turn(self) -> None:
        """Take a batch of readings, and end the holds that have run out."""
        monitor, reader = self._monitor, self.reader
        messages = await reader.read(min(monitor.next_deadline - time(), 1))
        # Bounds that were sent before a reading must apply to it.
        if changed := await self._bounds.refresh(self.set_aside):
            self._apply_rules(sent_at(messages[0]) if messages else time())
        if messages:
            self._read(messages)
            self._changes += monitor.tick(sent_at(messages[-1]))
            self.metrics.readings.inc(len(messages))
        elif monitor.next_deadline <= (now := time()) and await reader.drained():
            self._changes += monitor.tick(now)
        self.metrics.sensors.set(len(monitor.watches))
        self._write_letters()
        old = time() - reader.position.time_ns / 1e9 > 1
        announce = self.station.backlogs.announce
        if behind := reader.pending >= (1 if old else BATCH):
            await announce(self.ledger.stream, behind=True)
        await self.save(now=changed)
        if not behind:
            await announce(self.ledger.stream, behind=False)

    def changes(self) -> Iterator[tuple[str, Any]]:
        """Give the sensors and rules to store."""
        dirty, self._monitor.dirty = self._monitor.dirty, set()
        for key in dirty:
            state, excess = self._monitor.dump(key), self._published_excess.get(key, 0)
            yield _SENSOR + key, state and {"state": to_data(state), "excess": excess}
        if self._bounds.dirty:
            yield bounds.KEY, self._bounds.record()

    def _read(self, messages: Sequence[Delivery]) -> None:
        # Nearly every reading is a known sensor's number, inside its bounds.
        known, loads = self._known, orjson.loads
        for message in messages:
            try:
                fields = loads(message.data)
                watch = known[
                    fields["name"],
                    fields["device_id"],
                    fields["location"],
                    fields.get("unit"),
                ]
                value = fields["value"]
                if len(message.data) <= MAX_MESSAGE_BYTES:
                    if not watch.low <= value <= watch.high:
                        self._judge(watch, value, sent_at(message))
                    continue
            except (ValueError, LookupError, TypeError):
                pass
            try:
                self._read_carefully(message)
            except RefusedError as err:
                self._refuse(message, err)

    def _judge(self, watch: Watch, value: object, now: float) -> None:
        if self._monitor.next_deadline <= now:
            self._changes += self._monitor.tick(now)
        if isnan(number := wire.number(value)):
            self.metrics.unreadable.inc()
            self._mention("%.80r sent a value that is no number.", watch.sensor.name)
        self._changes += self._monitor.read(watch, number, now)

    def _mention(self, line: str, name: str) -> None:
        """Log, once for a name, why its readings can raise no alert."""
        if (
            len(self._mentioned) < _MOST_MENTIONS
            and (line, name) not in self._mentioned
        ):
            self._mentioned.add((line, name))
            _LOGGER.info(line, name)

    def _read_carefully(self, message: Delivery) -> None:
        fields, now = wire.decode(message.data), sent_at(message)
        sensor = wire.sensor_in(fields)
        self._changes += self._monitor.tick(now)
        watch = self._watch(sensor, now)
        if watch.rule and watch.rule.states:
            state = wire.state(fields["value"])
            self._changes += self._monitor.read_state(watch, state, now)
            return
        if len(self._known) > 2 * self.settings.max_sensors:
            self._known.clear()
        sent = tuple(map(fields.get, ("name", "device_id", "location", "unit")))
        if not isinstance(sent[3], list | dict):
            held = watch.sensor
            same = (held.name, held.device_id, held.location, held.unit)
            # Equal either way, but these texts are in memory already.
            self._known[same if same == sent else sent] = watch
        if watch is not _IGNORED:
            self._judge(watch, fields["value"], now)

    def _watch(self, sensor: Sensor, now: float) -> Watch:
        old = self._monitor.watches.get(sensor.key)
        if old and old.sensor == sensor:
            return old
        rule = self._bounds.book.match(sensor, numeric=None)
        if rule is None:
            self._mention("No rule matches a sensor named %.80r.", sensor.name)
        if rule is None or not self.settings.share.holds(sensor.key):
            return _IGNORED
        try:
            self._changes += self._monitor.watch(sensor, rule, now)
        except TooManySensorsError as err:
            raise RefusedError(str(err), "too_many_sensors") from err
        except UnitMismatchError as err:
            raise RefusedError(f"{subject(sensor)}: {err}", "unit") from err
        if old:
            self._known.clear()
        return self._monitor.watches[sensor.key]

    def _refuse(self, message: Delivery, err: RefusedError) -> None:
        # Every share sees a broken message, and one of them reports it.
        ours = self.settings.share.number == 1 or err.kind in (
            "too_many_sensors",
            "unit",
        )
        alerts = f"{self.names.alerts_subject_prefix}.".encode()
        if ours and not message.subject.startswith(alerts):
            self.refuse(message, err, f"reading-{seq_of(message)}-{sent_at(message)}")

    def _apply_rules(self, now: float) -> None:
        self._known.clear()
        for watch in list(self._monitor.watches.values()):
            self._carry_on(watch.sensor, now)

    def _restore(self, records: Iterable[Any]) -> None:
        now = time()
        for record in records:
            state = from_data(WatchState, record["state"])
            if state.alert:
                self._published_excess[state.sensor.key] = record["excess"]
            try:
                self._carry_on(state.sensor, now, state)
            except TooManySensorsError:
                self.metrics.refused.labels("too_many_sensors").inc()

    def _carry_on(
        self, sensor: Sensor, now: float, stored: WatchState | None = None
    ) -> None:
        rule = self._bounds.book.match(sensor, numeric=None)
        try:
            self._changes += self._monitor.watch(sensor, rule, now, stored)
        except UnitMismatchError as err:
            _LOGGER.warning("%s: %s", subject(sensor), err)
            rule = None
            self._changes += self._monitor.watch(sensor, None, now, stored)
        if rule is None:
            self._monitor.forget(sensor.key, now)

    async def _inherit(self) -> None:
        """Carry on from the shares into which the sensors were split before."""
        share, bus = self.settings.share, self.station.bus
        split = await latest_split(bus, self.names, besides=share.count)
        if earlier := [each for each in split if each.get(POSITION)]:
            records = {
                key: record
                for ledger in earlier
                for key, record in ledger.under(_SENSOR)
                if share.holds(key.removeprefix(_SENSOR))
            }
            records[POSITION] = min(ledger.get(POSITION) for ledger in earlier)
            records[bounds.KEY] = earlier[0].get(bounds.KEY)
            await self.ledger.commit(records)

    def _write_letters(self) -> None:
        changes, self._changes = self._changes, []
        stream, room_bytes = address(self._target), room(self._target, "0" * _ID_CHARS)
        counts = dict.fromkeys(Event, 0)
        for change in filter(self._is_news, changes):
            payload = wire.write_alert(change, room_bytes)
            name = wire.token(change.alert.sensor.name)
            self.letters.append(
                Letter(
                    stream,
                    f"{self.names.alerts_subject_prefix}.{name}",
                    sha256(payload.encode()).hexdigest()[:_ID_CHARS],
                    payload,
                )
            )
            counts[change.event] += 1
            level = (
                logging.INFO if len(self.letters) <= _LOGGED_A_BATCH else logging.DEBUG
            )
            if _LOGGER.isEnabledFor(level):
                _LOGGER.log(level, "Alert %s: %s", change.event, self._describe(change))
        for event, count in counts.items():
            if count:
                self.metrics.alerts.labels(event).inc(count)

    def _describe(self, change: Change) -> str:
        if change.event is Event.CLEARED:
            return subject(change.alert.sensor)
        return fact(change.alert, self.settings.book)

    def _is_news(self, change: Change) -> bool:
        alert, published = change.alert, self._published_excess
        if change.event is Event.CLEARED:
            published.pop(alert.key, None)
            return True
        before = published.get(alert.key, 0)
        if change.event is Event.WORSENED and not is_much_worse(alert, before):
            return False
        published[alert.key] = alert.excess
        return True
