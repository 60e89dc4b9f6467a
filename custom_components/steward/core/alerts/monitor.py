"""Every watched sensor, and the next moment at which one needs a look."""

from __future__ import annotations

from math import inf

from ..errors import StewardError
from .deadlines import Deadlines
from .model import Alert, Change, Rule, Sensor
from .watch import Watch, WatchState

MAX_SENSORS = 50_000


class TooManySensorsError(StewardError):
    """No more sensors can be watched."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"More than {limit:,} sensors have a rule. Narrow the rules.")


class Monitor:
    """The watches by sensor key.

    `next_deadline` is when `tick` is next needed. `dirty` holds the keys whose
    stored state is out of date; the host empties it when it saves.
    """

    def __init__(self, *, max_sensors: int = MAX_SENSORS) -> None:
        self.watches: dict[str, Watch] = {}
        self.dirty: set[str] = set()
        self.next_deadline = inf
        self._max_sensors = max_sensors
        self._unruled: set[str] = set()
        self._deadlines = Deadlines()

    def watch(
        self,
        sensor: Sensor,
        rule: Rule | None,
        now: float,
        stored: WatchState | None = None,
    ) -> tuple[Change, ...]:
        """Start watching a sensor, or carry on under a new rule, name or unit.

        Raises `UnitMismatchError` or `TooManySensorsError`, and then changes nothing.
        """
        old = self.watches.get(sensor.key)
        if old and old.rule == rule and old.sensor == sensor:
            return ()
        watch = Watch(sensor, rule)
        if old is None and len(self.watches) >= self._max_sensors:
            if not self._unruled:
                raise TooManySensorsError(self._max_sensors)
            del self.watches[self._unruled.pop()]
        self.watches[sensor.key] = watch
        (self._unruled.discard if rule else self._unruled.add)(sensor.key)
        if (stored := old.dump() if old else stored) is None:
            return ()
        changes = watch.resume(stored, now)
        self._note(watch)
        return changes

    def forget(self, key: str, now: float) -> tuple[Change, ...]:
        """Stop watching a sensor; its alert clears."""
        if (old := self.watches.get(key)) is None:
            return ()
        changes = self.watch(old.sensor, None, now)
        del self.watches[key]
        self._unruled.discard(key)
        return changes

    def rename(self, key: str, sensor: Sensor, now: float) -> None:
        """Carry on with a watch, and its alert, under a sensor's new key."""
        old = self.watches[key]
        stored = old.dump()
        self.forget(key, now)
        self.forget(sensor.key, now)
        self.watch(sensor, old.rule, now, stored and stored.moved(sensor))

    def read(self, watch: Watch, value: float, now: float) -> tuple[Change, ...]:
        """Take a reading; NaN stands for one that cannot be read."""
        if watch.low <= value <= watch.high:
            return ()
        due = watch.due
        changes = watch.read(value, now)
        if watch.due == due:
            self.dirty.add(watch.sensor.key)
        else:
            self._note(watch)
        return changes

    def read_state(self, watch: Watch, state: str, now: float) -> tuple[Change, ...]:
        """Take a state as text."""
        was_quiet = watch.quiet
        changes = watch.read_state(state, now)
        if not (was_quiet and watch.quiet):
            self._note(watch)
        return changes

    def tick(self, now: float, limit: float = inf) -> list[Change]:
        """End the holds that have run out; each change bears its own time.

        After `limit` changes the rest stay due.
        """
        changes: list[Change] = []
        while len(changes) < limit and (due := self._deadlines.pop(now)):
            watch = self.watches[due[1]]
            changes += watch.tick(due[0])
            self._note(watch)
        return changes

    def alert(self, key: str) -> Alert | None:
        """Give a sensor's open alert, with its latest reading."""
        return watch.alert() if (watch := self.watches.get(key)) else None

    def dump(self, key: str) -> WatchState | None:
        """Give what to store for a sensor, or None if nothing should be."""
        return watch.dump() if (watch := self.watches.get(key)) else None

    def _note(self, watch: Watch) -> None:
        self.dirty.add(watch.sensor.key)
        self._deadlines.set(watch.sensor.key, watch.due)
        self.next_deadline = self._deadlines.earliest
