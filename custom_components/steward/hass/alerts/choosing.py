"""Which of the rules that fit an entity comes first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.core import State
from homeassistant.helpers import entity_registry as er

from ...core.alerts.defaults import default_rule, is_critical
from ...core.alerts.labels import ALERT_MANAGER, NUMERIC_DOMAINS, LabelError, label_rule
from ...core.alerts.model import Kind, Rule, Sensor
from ...core.alerts.rules import rule_key
from ...core.home.model import Entity
from ...core.phrasebook import Phrasebook
from .rules import Rules
from .settings import AlertSettings

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..runtime import Steward


class Chooser:
    """Orders the UI's rule, the file's, the labels' and the default."""

    def __init__(
        self,
        steward: Steward,
        settings: AlertSettings,
        rules: Rules,
        book: Phrasebook,
        sensor_of: Callable[[Entity, State], Sensor],
    ) -> None:
        self._hass, self._home = steward.hass, steward.home
        self._settings, self._rules, self._book = settings, rules, book
        self._sensor_of = sensor_of

    def candidates(
        self, entity: Entity, state: State
    ) -> Iterator[tuple[Rule | LabelError, bool]]:
        """Yield the rules that could apply, best first, and if each is by class."""
        rules, entity_id = self._rules, entity.entity_id
        usual = default_rule(entity, self._home)
        safety = usual if usual and is_critical(usual) else None
        if own := rules.own.get(entity_id):
            yield _graded(own, safety), False
        written = None
        if rules.book:
            numeric = None if entity.domain in NUMERIC_DOMAINS else False
            written = rules.book.match(self._sensor_of(entity, state), numeric=numeric)
        if written and rule_key(written.name) != rule_key(entity.device_class or ""):
            yield _graded(written, safety), False
            written = None
        if ALERT_MANAGER in entity.labels and (
            labelled := self._labelled(entity, state, safety=bool(safety))
        ):
            yield labelled, False
        if entity_id in rules.opted_out:
            return
        if written and entity.category != "config":
            yield _graded(written, safety), True
        if usual and self._settings.default_alerts:
            yield usual, True

    def _labelled(
        self, entity: Entity, state: State, *, safety: bool
    ) -> Rule | LabelError | None:
        entry = er.async_get(self._hass).async_get(entity.entity_id)
        # A device's labels are about what it senses, not about its every setting.
        own = bool(entry and entry.labels)
        try:
            rule = label_rule(entity, state.name, self._home, self._book)
        except LabelError as err:
            return err if own or not entity.category else None
        if rule is None:
            return None
        # These are for a detector's battery or connection, and would mask its alarm.
        if safety and (rule.kind is Kind.CONSUMABLE or not (own or rule.inverted)):
            return None
        return rule if own or not entity.category or rule.bands else None


def _graded(rule: Rule, safety: Rule | None) -> Rule:
    """Keep a safety sensor critical under a rule that names no severity."""
    if safety is None or rule.graded or rule.states != safety.states:
        return rule
    return replace(rule, severity=safety.severity, hold_seconds=0, graded=True)
