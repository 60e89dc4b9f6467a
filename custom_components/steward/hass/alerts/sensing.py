"""Which entities are watched under which rule, and passing their states to the core."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from math import isfinite
import time
from typing import TYPE_CHECKING

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event

from ...core.advisor.policy import DAY
from ...core.alerts.defaults import (
    SAFETY_CLASSES,
    default_rule,
    is_critical,
    silence_rule,
)
from ...core.alerts.labels import ALERT_MANAGER, NUMERIC_DOMAINS, LabelError, label_rule
from ...core.alerts.model import Change, Rule, Sensor
from ...core.alerts.monitor import Monitor, TooManySensorsError
from ...core.alerts.rules import rule_key
from ...core.alerts.watch import Watch, WatchState
from ...core.home.model import UNREADABLE, Entity
from ...core.phrasebook import Phrasebook
from ...core.units import UnitMismatchError
from ..pacing import async_paced
from .issues import async_report
from .rules import Rules
from .settings import AlertSettings

if TYPE_CHECKING:
    from ..runtime import Steward

SILENT_SUFFIX = "#silent"
HISTORY_POINTS = 144
_HISTORY_STEP_SECONDS = 150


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
        self._settings, self._rules, self._book = settings, rules, book
        self._on_changes = on_changes
        self.monitor = Monitor()
        self.waiting: dict[str, WatchState] = {}
        self.by_class: set[str] = set()
        self.history: dict[str, deque[tuple[float, float]]] = {}
        self._listening: dict[str, CALLBACK_TYPE] = {}
        self._named: set[str] = set()
        self._problems: dict[str, str] = {}
        self._sweeps = self._sweeps_asked = self._sweeps_served = 0
        self._sweeping = asyncio.Lock()

    async def async_start(self, stored: Iterable[WatchState]) -> None:
        """Watch what has a rule, carrying on from stored states."""
        self.waiting = {each.sensor.key: each for each in stored}
        on_unload = self._steward.entry.async_on_unload
        on_unload(self._home.subscribe(self._on_entity))
        on_unload(self._stop_listening)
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
        for entity_id in {
            each.sensor.entity_id or "" for each in self.waiting.values()
        }:
            self._consider(entity_id, patient=False)
        self.waiting.clear()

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

    @callback
    def _stop_listening(self) -> None:
        while self._listening:
            self._listening.popitem()[1]()

    def _listen(self, entity_id: str) -> None:
        # By entity, so that a change of any other costs Steward nothing here.
        if entity_id not in self._listening:
            self._listening[entity_id] = async_track_state_change_event(
                self._hass, entity_id, self._on_state
            )

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        entity_id, state = event.data["entity_id"], event.data["new_state"]
        if state is None or self._hass.is_stopping:
            return
        watch = self.monitor.watches.get(entity_id)
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        # The mirror learns of a new unit later, and this reading is already in it.
        if watch is None or unit not in (None, watch.sensor.unit):
            self._consider(entity_id)
        else:
            self._on_changes(self.monitor.tick(now := time.time()))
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
        keys = (entity_id, entity_id + SILENT_SUFFIX)
        unreadable = state is None or state.state in UNREADABLE
        if patient and unreadable and any(key in self.waiting for key in keys):
            self._listen(entity_id)
            return
        if entity is None or state is None:
            self._vanished(entity_id)
            return
        if unreadable and (known := self._known(entity_id)):
            # Some integrations drop an entity's attributes while it is unavailable.
            device_class = entity.device_class or known.device_class
            entity = replace(
                entity, device_class=device_class, unit=entity.unit or known.unit
            )
        problem: tuple[str, dict[str, str]] | None = None
        for rule, by_class in self._candidates(entity, state):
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
            self._unwatch(entity_id)
        self._report(entity_id, problem)

    def _known(self, entity_id: str) -> Sensor | None:
        silent = entity_id + SILENT_SUFFIX
        found = self.monitor.watches.get(entity_id) or self.waiting.get(entity_id)
        found = found or self.waiting.get(silent)
        return found.sensor if found else None

    def _candidates(
        self, entity: Entity, state: State
    ) -> Iterable[tuple[Rule | LabelError, bool]]:
        """Yield the rules that could apply, best first, and if each is by class."""
        rules, entity_id = self._rules, entity.entity_id
        if own := rules.own.get(entity_id):
            yield own, False
        written = None
        if rules.book:
            numeric = None if entity.domain in NUMERIC_DOMAINS else False
            written = rules.book.match(self.sensor_of(entity, state), numeric=numeric)
        if written and rule_key(written.name) != rule_key(entity.device_class or ""):
            yield written, False
            written = None
        if ALERT_MANAGER in entity.labels:
            yield from self._labelled(entity, state)
        if entity_id in rules.opted_out:
            return
        if written and entity.category != "config":
            yield written, True
        if self._settings.default_alerts and (
            usual := default_rule(entity, self._home)
        ):
            yield usual, True

    def _labelled(
        self, entity: Entity, state: State
    ) -> Iterable[tuple[Rule | LabelError, bool]]:
        entry = er.async_get(self._hass).async_get(entity.entity_id)
        # A device's labels are about what it senses, not about its every setting.
        own = bool(entry and entry.labels)
        try:
            rule = label_rule(entity, state.name, self._home, self._book)
        except LabelError as err:
            if own or not entity.category:
                yield err, False
        else:
            if rule and (own or not entity.category or rule.bands):
                yield rule, False

    def _watch(self, entity: Entity, state: State, rule: Rule) -> None:
        sensor, now, entity_id = (
            self.sensor_of(entity, state),
            time.time(),
            entity.entity_id,
        )
        monitor, silent = self.monitor, entity_id + SILENT_SUFFIX
        known = entity_id in monitor.watches or entity_id in self.waiting
        changes = [*monitor.watch(sensor, rule, now, self.waiting.get(entity_id))]
        self.waiting.pop(entity_id, None)
        self._listen(entity_id)
        if is_critical(rule) or (
            rule.states and entity.device_class in SAFETY_CLASSES - {"moisture"}
        ):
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
        since = now if known else min(now, state.last_changed_timestamp)
        self._read(monitor.watches[entity_id], state.state, since)

    def _read(self, watch: Watch, state: str, now: float) -> None:
        monitor, key = self.monitor, watch.sensor.key
        changes = [*monitor.read_state(watch, state, now)]
        if silent := monitor.watches.get(key + SILENT_SUFFIX):
            if silent.quiet and state in UNREADABLE:
                # An open alert already says that its sensor cannot be read.
                hold = DAY if watch.alert() else self._settings.silent_minutes * 60
                monitor.watch(silent.sensor, silence_rule(hold), now)
                silent = monitor.watches[silent.sensor.key]
            changes += monitor.read_state(silent, state, now)
        if watch.rule and watch.rule.bands:
            self._remember(watch, now)
        self._on_changes(changes)

    def _remember(self, watch: Watch, now: float) -> None:
        if watch.read_at != now or not isfinite(watch.reading):
            return
        points = self.history.setdefault(watch.sensor.key, deque(maxlen=HISTORY_POINTS))
        if len(points) > 1 and points[-1][0] - points[-2][0] < _HISTORY_STEP_SECONDS:
            points.pop()
        points.append((now, watch.reading))

    def _vanished(self, entity_id: str) -> None:
        entry = er.async_get(self._hass).async_get(entity_id)
        if (
            entry
            and not entry.disabled
            and (watch := self.monitor.watches.get(entity_id))
        ):
            self._read(watch, "unavailable", time.time())
        else:
            self._unwatch(entity_id)
            self._report(entity_id, None)

    def _unwatch(self, entity_id: str) -> None:
        keys = (entity_id, entity_id + SILENT_SUFFIX)
        stored = [each for key in keys if (each := self.waiting.pop(key, None))]
        if stop := self._listening.pop(entity_id, None):
            stop()
        elif not stored:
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
