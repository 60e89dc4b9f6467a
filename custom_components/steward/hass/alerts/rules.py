"""The owner's rules: those in the rules file, those made in the UI, and opt-outs."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant, callback

from ...const import DOMAIN
from ...core.alerts.codec import from_data, to_data
from ...core.alerts.labels import NUMERIC_DOMAINS
from ...core.alerts.model import Rule
from ...core.alerts.parse import FILE_HOLD_SECONDS, MAX_BYTES, RulesError, parse_rules
from ...core.alerts.rules import RuleBook
from ...core.alerts.rules_file import parse_rules_file
from ...core.units import convert
from ..storage import DurableStore
from .issues import async_report

RULES_FILE = "rules.yaml"

type _ByName = dict[str, tuple[Rule, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Kept:
    """`from_file` is the file as it last made sense, so that a typo loses no rule."""

    own: dict[str, Rule] = field(default_factory=dict)
    opted_out: tuple[str, ...] = ()
    from_file: dict[str, tuple[Rule, ...]] = field(default_factory=dict)


class Rules:
    """Every change is on disk, and in force, by the time its call returns."""

    def __init__(
        self, hass: HomeAssistant, on_change: Callable[[], Awaitable[None]]
    ) -> None:
        self._hass, self._on_change = hass, on_change
        self._store = DurableStore(hass, "alert_rules", version=1)
        self._kept = _Kept()
        self._lock = asyncio.Lock()
        self._stamp: tuple[int, int] | None = (-1, -1)
        self.path = Path(hass.config.path(DOMAIN, RULES_FILE))
        self.book = RuleBook()
        self.opted_out: frozenset[str] = frozenset()
        self.file_problem: str | None = None

    @property
    def own(self) -> Mapping[str, Rule]:
        """The rules made in the UI, by entity id."""
        return self._kept.own

    @property
    def from_file(self) -> list[Rule]:
        """The rules in the rules file."""
        return [rule for rules in self._kept.from_file.values() for rule in rules]

    async def async_load(self) -> None:
        """Read what is stored, and the rules file."""
        kept = await self._store.async_load(partial(from_data, _Kept))
        await self._async_adopt(kept or _Kept())
        await self.async_read_file()

    async def async_read_file(self) -> None:
        """Take in the rules file if it has changed; a broken one changes nothing."""
        try:
            found = await self._hass.async_add_executor_job(self._read_if_changed)
        except (RulesError, OSError) as err:
            self.file_problem = str(err)
        else:
            if found is None:
                return
            self.file_problem = None
            if found != self._kept.from_file:
                await self._async_change(lambda kept: replace(kept, from_file=found))
        problem = self.file_problem and {
            "path": str(self.path),
            "problem": self.file_problem,
        }
        async_report(self._hass, "rules_file", "", problem or None)

    async def async_set(self, entity_id: str, data: Mapping[str, object]) -> Rule:
        """Give an entity a rule, written as in a rules file.

        Raises `RulesError` or `UnitMismatchError`.
        """
        hold = 0 if data.get("state") is not None else FILE_HOLD_SECONDS
        (rule,) = parse_rules({entity_id: data}, hold_seconds=hold)[entity_id]
        if (state := self._hass.states.get(entity_id)) is None:
            raise RulesError(f"There is no entity {entity_id}.")
        if rule.bands:
            unit = state.attributes.get("unit_of_measurement")
            if state.domain not in NUMERIC_DOMAINS:
                raise RulesError(f"{entity_id} reports no number. Give it a state.")
            convert(0, rule.unit, unit)
            # The bounds keep their meaning if the entity's unit is changed later.
            rule = replace(rule, unit=rule.unit or unit)
        await self.async_put(entity_id, rule)
        return rule

    async def async_put(self, entity_id: str, rule: Rule) -> None:
        """Give an entity a rule that is already checked."""
        own = {entity_id: replace(rule, name=entity_id, location=None, device_id=None)}
        await self._async_change(
            lambda kept: replace(
                kept, own=kept.own | own, opted_out=_without(kept, entity_id)
            )
        )

    async def async_delete(self, entity_id: str) -> None:
        """Take away an entity's UI rule."""
        await self._async_change(
            lambda kept: replace(
                kept, own={k: v for k, v in kept.own.items() if k != entity_id}
            )
        )

    async def async_opt_out(self, entity_id: str, opted_out: bool = True) -> None:
        """Exempt an entity from the rules for its device class, or end that."""
        added = (entity_id,) if opted_out else ()
        await self._async_change(
            lambda kept: replace(kept, opted_out=(*_without(kept, entity_id), *added))
        )

    @callback
    def async_rename(self, old_id: str, new_id: str) -> None:
        """Follow an entity to its new id: at once, as it is about to return there."""
        if old_id in self.opted_out or old_id in self.own:
            change = partial(_renamed, old_id, new_id)
            self._kept = change(self._kept)
            self.opted_out = frozenset(self._kept.opted_out)
            self._hass.async_create_task(self._async_change(change), "steward rules")

    async def _async_change(self, change: Callable[[_Kept], _Kept]) -> None:
        async with self._lock:
            kept = change(self._kept)
            await self._store.async_save(
                await self._hass.async_add_executor_job(to_data, kept)
            )
            await self._async_adopt(kept)
        await self._on_change()

    async def _async_adopt(self, kept: _Kept) -> None:
        self.book = await self._hass.async_add_executor_job(RuleBook, kept.from_file)
        self._kept, self.opted_out = kept, frozenset(kept.opted_out)

    def _read_if_changed(self) -> _ByName | None:
        stat = self.path.stat() if self.path.exists() else None
        stamp = (stat.st_mtime_ns, stat.st_size) if stat else None
        if stamp == self._stamp:
            return None
        self._stamp = stamp
        if stat is None:
            return {}
        with self.path.open("rb") as file:
            return parse_rules_file(file.read(MAX_BYTES + 1))


def _renamed(old_id: str, new_id: str, kept: _Kept) -> _Kept:
    own = dict(kept.own)
    if rule := own.pop(old_id, None):
        own[new_id] = replace(rule, name=new_id)
    opted_out = tuple(new_id if each == old_id else each for each in kept.opted_out)
    return replace(kept, own=own, opted_out=opted_out)


def _without(kept: _Kept, entity_id: str) -> tuple[str, ...]:
    return tuple(each for each in kept.opted_out if each != entity_id)
