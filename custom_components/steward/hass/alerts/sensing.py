"""Which entities are watched under which rule, and passing their states to the core."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from math import isfinite
import time
from typing import TYPE_CHECKING

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_UNAVAILABLE,
)
from homeassistant.core import (
    Event,
    EventStateChangedData,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er

from ...core.advisor.policy import DAY
from ...core.alerts.defaults import (
    is_guarded,
    silence_rule,
)
from ...core.alerts.labels import ALERT_MANAGER, LabelError
from ...core.alerts.model import Change, Rule, Sensor
from ...core.alerts.monitor import Monitor, TooManySensorsError
from ...core.alerts.watch import Watch, WatchState
from ...core.home.model import UNREADABLE, Entity
from ...core.phrasebook import Phrasebook
from ...core.units import UnitMismatchError
from ..pacing import Backlog, async_paced
from .choosing import Chooser
from .issues import async_report
from .roll import Expected, Roll
from .rules import Rules
from .settings import AlertSettings
from .stored import Stored

if TYPE_CHECKING:
    from ..runtime import Steward

SILENT_SUFFIX = "#silent"
HISTORY_POINTS = 144
# How many alerts of a storm are dealt with before others get the event loop.
AT_A_TIME = 100
_HISTORY_STEP_SECONDS = 150


def keys_of(entity_id: str) -> tuple[str, str]:
    """Give the keys of an entity's own alert, and of the one for its silence."""
    return entity_id, entity_id + SILENT_SUFFIX


class Sensing:
    """Keeps the monitor's watches in step with the home.

    `waiting` holds stored states whose entities have not reported since the start.
    `by_class` are the entities watched only because of their device class.
    """

    def __init__(
        self,
        steward: Steward,
        settings: AlertSettings,
        rules: Rules,
        book: Phrasebook,
        on_changes: Callable[[Iterable[Change]], None],
    ) -> None:
        self._steward, self._hass, self._home = steward, steward.hass, steward.home
        self._settings, self._rules = settings, rules
        self._chooser = Chooser(steward, settings, rules, book, self.sensor_of)
        self.roll = Roll(steward.hass, steward.home)
        self._on_changes = on_changes
        self.monitor = Monitor()
        self.waiting: dict[str, WatchState] = {}
        self.by_class: set[str] = set()
        self.history: dict[str, deque[tuple[float, float]]] = {}
        self._following = steward.mirror.following
        self._backlog = Backlog(
            steward.hass, steward.entry, self._on_state, at_once=AT_A_TIME
        )
        self._named: set[str] = set()
        self._problems: dict[str, str] = {}
        self._sweeps = self._sweeps_asked = self._sweeps_served = 0
        self._sweeping = asyncio.Lock()

    async def async_start(self, stored: Stored) -> None:
        """Watch what has a rule, carrying on from stored states."""
        self.waiting = {each.sensor.key: each for each in stored.watches}
        self.roll.pulses, self.roll.expected = stored.pulses, stored.expected
        self.roll.unregistered.update(stored.expected)
        on_unload = self._steward.entry.async_on_unload
        on_unload(self._home.subscribe(self._on_entity))
        self._following.on_change = self._backlog.async_add
        on_unload(self._following.clear)
        await self.async_sweep()

    async def async_sweep(self) -> None:
        """Work out every entity's rule again; calls that overlap share one sweep."""
        self._sweeps_asked = ticket = self._sweeps_asked + 1
        async with self._sweeping:
            if self._sweeps_served < ticket:
                asked = self._sweeps_asked
                await self._async_sweep()
                self._sweeps_served = asked

    async def _async_sweep(self) -> None:
        await self._steward.mirror.async_settle()
        self._sweeps += 1
        try:
            async for entity_id in async_paced([*self._home.entities]):
                self._consider(entity_id)
        finally:
            self._sweeps -= 1
            self._opt_in()

    @callback
    def async_stop_waiting(self) -> None:
        """End the start-up grace: what is still unreadable now counts as such."""
        awaited = {each.sensor.entity_id or "" for each in self.waiting.values()}
        for entity_id in awaited | (self.roll.expected.keys() - self.monitor.watches):
            self._consider(entity_id, patient=False)
        self.waiting.clear()

    async def async_call_roll(self) -> None:
        """Notice the safety sensors that have fallen silent, or come back."""
        watches = self.monitor.watches
        async for silent in async_paced([k for k in watches if SILENT_SUFFIX in k]):
            key, now = silent.removesuffix(SILENT_SUFFIX), time.time()
            state = self._hass.states.get(key)
            if state and key in watches and self.roll.call(key, now):
                self._on_changes(self._read_silence(watches[key], state.state, now))

    @callback
    def async_rename(self, old_id: str, new_id: str) -> None:
        """Move an entity's watches to its new id, so that no alert ends or begins."""
        if not self._following.discard(old_id):
            return
        self._following.add(new_id)
        for old, new in zip(keys_of(old_id), keys_of(new_id), strict=True):
            if stored := self.waiting.pop(old, None):
                self.waiting[new] = stored.moved(stored.sensor.moved(new, new_id))
            if watch := self.monitor.watches.get(old):
                self.monitor.rename(old, watch.sensor.moved(new, new_id), time.time())
        if points := self.history.pop(old_id, None):
            self.history[new_id] = points
        if pulse := self.roll.pulses.pop(old_id, None):
            self.roll.pulses[new_id] = pulse
        self.by_class.discard(old_id)
        self._name(old_id, False)
        self._on_changes(())

    def unmatched(self) -> list[str]:
        """Name the rules that fit nothing in the home, as after a typing mistake."""
        home, watches = self._home, self.monitor.watches.values()
        used = {watch.rule.name for watch in watches if watch.rule}
        names = dict.fromkeys(rule.name for rule in self._rules.book)
        return [
            n for n in names if not (n in used or home.of_class(n) or home.named(n))
        ]

    def sensor_of(self, entity: Entity, state: State) -> Sensor:
        """Describe an entity for the core."""
        area = self._home.area_of(entity)
        floor = self._home.floors.get(area.floor_id or "") if area else None
        old = self.monitor.watches.get(entity.entity_id)
        name = old.sensor.name if old and state.state in UNREADABLE else state.name
        return Sensor(
            key=entity.entity_id,
            name=name,
            location=area.name if area else None,
            device_id=entity.device_id,
            entity_id=entity.entity_id,
            device_class=entity.device_class,
            unit=state.attributes.get(ATTR_UNIT_OF_MEASUREMENT, entity.unit),
            aliases=tuple(each for each in entity.names if each != name),
            places=(area.area_id, *area.aliases, *([floor.name] if floor else ()))
            if area
            else (),
        )

    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        entity_id, state = event.data["entity_id"], event.data["new_state"]
        if state is None or self._hass.is_stopping or entity_id not in self._following:
            return
        watch = self.monitor.watches.get(entity_id)
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        # The mirror learns of a new unit later, and this reading is already in it.
        if watch is None or unit not in (None, watch.sensor.unit):
            self._consider(entity_id)
        else:
            self._on_changes(self.monitor.tick(now := time.time(), AT_A_TIME))
            self._read(watch, state.state, now)

    def _on_entity(self, old: Entity | None, new: Entity | None) -> None:
        entity = new or old
        if entity is None or self._hass.is_stopping:
            return
        self._consider(entity.entity_id)
        # A device's other entities tell a rain sensor, or a battery that recharges.
        for sibling in list(self._home.on_device(entity.device_id or "")):
            if sibling.entity_id in self.by_class and sibling is not entity:
                self._consider(sibling.entity_id)

    def _consider(self, entity_id: str, *, patient: bool = True) -> None:
        entity, state = (
            self._home.entities.get(entity_id),
            self._hass.states.get(entity_id),
        )
        unreadable = state is None or state.state in UNREADABLE
        awaited = any(key in self.waiting for key in keys_of(entity_id))
        if patient and unreadable and awaited:
            self._following.add(entity_id)
            return
        if state is None:
            self._vanished(entity_id)
            return
        if entity is None:
            # It has only just come, and the mirror is about to say so.
            return
        entity = self._as_of(entity, state)
        problem: tuple[str, dict[str, str]] | None = None
        for rule, by_class in self._chooser.candidates(entity, state):
            if isinstance(rule, LabelError):
                problem = (rule.problem, {})
                continue
            try:
                self._watch(entity, state, rule)
            except UnitMismatchError as err:
                problem = ("alert_unit", {"rule": err.source, "sensor": err.target})
            except TooManySensorsError as err:
                problem = ("alert_limit", {"problem": str(err)})
            else:
                (self.by_class.add if by_class else self.by_class.discard)(entity_id)
                self._name(entity_id, not by_class)
                break
        else:
            self.async_unwatch(entity_id)
        self._report(entity_id, problem)

    def _as_of(self, entity: Entity, state: State) -> Entity:
        """Mend an entity whose attributes the mirror has lost, or has yet to read."""
        if state.state not in UNREADABLE:
            kind = state.attributes.get(ATTR_DEVICE_CLASS)
            late = kind and not entity.device_class
            return (
                replace(entity, device_class=str(kind), name=state.name)
                if late
                else entity
            )
        # Some integrations drop an entity's attributes while it is unavailable.
        if known := self._known(entity.entity_id):
            return replace(
                entity,
                name=entity.name if entity.device_class else known.name,
                device_class=entity.device_class or known.device_class,
                unit=entity.unit or known.unit,
            )
        return entity

    def _known(self, entity_id: str) -> Sensor | None:
        silent = entity_id + SILENT_SUFFIX
        found = self.monitor.watches.get(entity_id) or self.waiting.get(entity_id)
        kept = found or self.waiting.get(silent) or self.roll.expected.get(entity_id)
        return kept.sensor if kept else None

    def _watch(self, entity: Entity, state: State, rule: Rule) -> None:
        entity_id, sensor = entity.entity_id, self.sensor_of(entity, state)
        guarded, now = is_guarded(entity, rule, self._home), time.time()
        known = entity_id in self.monitor.watches or entity_id in self.waiting
        watch = self._follow(sensor, rule, guarded=guarded)
        self.roll.enter(entity, Expected(sensor, rule) if guarded else None)
        since = now if known else min(now, state.last_changed_timestamp)
        self._read(watch, state.state, since)

    def _follow(self, sensor: Sensor, rule: Rule, *, guarded: bool) -> Watch:
        monitor, now = self.monitor, time.time()
        key, silent = keys_of(sensor.key)
        changes = [*monitor.watch(sensor, rule, now, self.waiting.get(key))]
        self.waiting.pop(key, None)
        self._following.add(key)
        if guarded:
            old = monitor.watches.get(silent)
            quiet_rule = (
                old.rule if old else silence_rule(self._settings.silent_minutes * 60)
            )
            stored = self.waiting.pop(silent, None)
            changes += monitor.watch(
                replace(sensor, key=silent), quiet_rule, now, stored
            )
        else:
            changes += monitor.forget(silent, now)
        self._on_changes(changes)
        return monitor.watches[key]

    def _read(self, watch: Watch, state: str, now: float) -> None:
        changes = [*self.monitor.read_state(watch, state, now)]
        changes += self._read_silence(watch, state, now)
        if watch.rule and watch.rule.bands:
            self._remember(watch, now)
        self._on_changes(changes)

    def _read_silence(self, watch: Watch, state: str, now: float) -> Iterable[Change]:
        monitor, key = self.monitor, watch.sensor.key
        if (silent := monitor.watches.get(key + SILENT_SUFFIX)) is None:
            return ()
        if self.roll.is_overdue(key):
            state = STATE_UNAVAILABLE
        if silent.quiet and state in UNREADABLE:
            # An open alert already says that its sensor cannot be read.
            said = watch.unreadable and watch.alert()
            hold = DAY if said else self._settings.silent_minutes * 60
            monitor.watch(silent.sensor, silence_rule(hold), now)
            silent = monitor.watches[silent.sensor.key]
        return monitor.read_state(silent, state, now)

    def _remember(self, watch: Watch, now: float) -> None:
        if watch.read_at != now or not isfinite(watch.reading):
            return
        points = self.history.setdefault(watch.sensor.key, deque(maxlen=HISTORY_POINTS))
        if len(points) > 1 and points[-1][0] - points[-2][0] < _HISTORY_STEP_SECONDS:
            points.pop()
        points.append((now, watch.reading))

    def _vanished(self, entity_id: str) -> None:
        """Take an entity with no state for unreadable, unless the owner removed it."""
        roll, watch = self.roll, self.monitor.watches.get(entity_id)
        if entry := er.async_get(self._hass).async_get(entity_id):
            watch = None if entry.disabled else watch
        elif entity_id in roll.unregistered:
            roll.gone.setdefault(entity_id, time.time())
            if watch is None and (expected := roll.expected.get(entity_id)):
                watch = self._follow(expected.sensor, expected.rule, guarded=True)
        else:
            watch = None
        if watch:
            self._read(watch, STATE_UNAVAILABLE, time.time())
        else:
            self.async_unwatch(entity_id)
        self._report(entity_id, None)

    @callback
    def async_unwatch(self, entity_id: str) -> None:
        """Stop watching an entity; its alerts clear."""
        keys = keys_of(entity_id)
        self.roll.strike(entity_id)
        stored = [each for key in keys if (each := self.waiting.pop(key, None))]
        if not self._following.discard(entity_id) and not stored:
            return
        now = time.time()
        for each in stored:
            self._on_changes(self.monitor.watch(each.sensor, None, now, each))
        self.by_class.discard(entity_id)
        self.history.pop(entity_id, None)
        self._name(entity_id, False)
        self._on_changes(
            [change for key in keys for change in self.monitor.forget(key, now)]
        )

    def _name(self, entity_id: str, named: bool) -> None:
        if named != (entity_id in self._named):
            self._named ^= {entity_id}
            if not self._sweeps:
                self._opt_in()

    def _opt_in(self) -> None:
        self._home.opt_in("alerts", entity_ids=self._named, labels=(ALERT_MANAGER,))

    def _report(
        self, entity_id: str, problem: tuple[str, dict[str, str]] | None
    ) -> None:
        old = self._problems.pop(entity_id, None)
        if old and (problem is None or problem[0] != old):
            async_report(self._hass, old, entity_id, None)
        if problem:
            self._problems[entity_id] = problem[0]
            async_report(self._hass, problem[0], entity_id, problem[1])
