"""Security Manager: the ways in, the people and the alarm."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...core.guard.doors import is_door
from ...core.home.model import Entity
from ...core.skills.report import Item, Report
from ...hass.guard.step import Outcome
from ...hass.skills.kit import Call, Command, SkillCode
from ..people import PEOPLE, is_away
from . import alarm
from .alarm import CODE, MODE, PANEL, PANELS
from .alarm_code import forget_spoken_digits, forgetting_code

_LOCKS = "domain:lock or domain:binary_sensor and class:lock"
_OPENINGS = (
    "(domain:binary_sensor or domain:cover) and (class:door or class:window "
    "or class:opening or class:garage_door or class:garage or class:gate)"
)
# Their doors are an oven's or a washer's.
_APPLIANCES = frozenset({"home_connect", "lg_thinq", "miele", "whirlpool"})
_SECURE = ("locked", "closed", "off")


@dataclass(frozen=True, slots=True)
class _Survey:
    """One kind of way in: those seen, those not secure or unreadable, the rest."""

    seen: list[Entity]
    insecure: list[Entity]
    unreachable: list[Entity]
    hidden: int

    @property
    def in_doubt(self) -> bool:
        return bool(self.unreachable or self.hidden)


class SecurityManager(SkillCode):
    """The console and commands of `~SECURITY~`."""

    subject_domains = ("person",)
    subjects_need_question = True
    _watching_since: datetime | None = None

    async def async_start(self) -> None:
        """Note from when times can be trusted, and keep codes out of the records."""
        on_unload, records = self.steward.entry.async_on_unload, self.steward.records
        on_unload(async_at_started(self.hass, self._on_started))
        on_unload(records.subscribe(lambda last: forget_spoken_digits(records, last)))

    def subjects(self, entity: Entity) -> Iterable[str]:
        """Name a person."""
        return entity.names

    async def async_console(self, call: Call) -> Report:
        """Give the verdicts, then what they rest on."""
        locks, openings = _survey(call, _locks(call)), _survey(call, _openings(call))
        panels = call.pick(PANELS)
        report = Report().line(f"Locked up: {_verdict(locks, openings)}")
        if panels or call.hidden(PANELS):
            report.line(f"Ready to arm: {_readiness(call, panels, locks, openings)}")
            report.listing(
                "Alarm",
                (call.item(panel, alarm.state_text(call, panel)) for panel in panels),
                empty="",
                hidden=call.hidden(PANELS),
            )
        self._list_ways_in(call, report, locks, openings)
        _list_people(call, report)
        if call.topic and call.topic.area_ids and (place := call.place):
            asked = filter(place.holds, (*locks.insecure, *openings.insecure))
            report.listing("Of these, in the rooms named", map(call.item, asked))
        return report

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (
            Command("status", "what is open, and who is home", self.async_console),
            Command(
                "lock_up",
                "lock every lock, and close garage doors and gates",
                self._async_lock_up,
                acts=True,
            ),
            Command(
                "arm",
                "arm the alarm; away unless a mode is given",
                self._async_arm,
                (MODE, PANEL, CODE),
                acts=True,
            ),
            Command(
                "disarm",
                "disarm the alarm, after a yes",
                _async_disarm,
                (PANEL, CODE),
                acts=True,
            ),
        )

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        self._watching_since = dt_util.utcnow()

    async def _async_lock_up(self, call: Call) -> Report:
        door_words = call.turn.door_words
        locks = _survey(call, _locks(call)).insecure
        openings = _survey(call, _openings(call)).insecure
        for action, targets in (
            ("lock.lock", [each for each in locks if each.domain == "lock"]),
            ("cover.close_cover", [e for e in openings if is_door(e, door_words)]),
        ):
            if not targets:
                continue
            try:
                # The guard takes a wide command for covers not to mean the doors.
                await call.async_act(action, targets, wide=action == "lock.lock")
            except HomeAssistantError:
                call.record(Outcome(failed=targets))
        after = _survey(call, _locks(call)), _survey(call, _openings(call))
        report = Report().line(f"Locked up now: {_verdict(*after)}")
        if call.outcome and any(
            e in call.outcome.done for s in after for e in s.insecure
        ):
            report.line("Some have taken the command but not yet finished moving.")
        return self._list_ways_in(call, report, *after)

    async def _async_arm(self, call: Call) -> Report:
        with forgetting_code(call, call.get(CODE)):
            report = await alarm.async_arm(call)
        surveys = _survey(call, _locks(call)), _survey(call, _openings(call))
        if any(each.insecure or each.in_doubt for each in surveys):
            self._list_ways_in(call, report.line("Tell the person:"), *surveys)
        return report

    def _list_ways_in(
        self, call: Call, report: Report, locks: _Survey, openings: _Survey
    ) -> Report:
        for title, survey, kind in (
            ("Unlocked", locks, "locks"),
            ("Open", openings, "door or window sensors"),
        ):
            report.listing(
                title,
                (self._lasting(call, entity) for entity in survey.insecure),
                empty="none" if survey.seen else f"cannot tell, no {kind} in sight",
                hidden=survey.hidden,
                total=len(survey.insecure),
            )
        unreachable = locks.unreachable + openings.unreachable
        return report.listing(
            "Unreachable, so cannot tell" if unreachable else "Unreachable",
            (self._lasting(call, entity) for entity in unreachable),
            total=len(unreachable),
        )

    def _lasting(self, call: Call, entity: Entity) -> Item:
        """Say how long it has been so, which a restart makes a lower bound."""
        state = self.steward.home.state(entity.entity_id)
        detail = f"for {call.since(entity)}"
        if state and state.last_changed <= (self._watching_since or call.turn.now):
            brief = (call.turn.now - state.last_changed).total_seconds() < 60
            detail = "" if brief else f"{detail} or more"
        if call.state(entity) and not call.is_in(entity, "on", "open", "unlocked"):
            detail = f"{call.value(entity)} {detail}"
        return call.item(entity, detail)


async def _async_disarm(call: Call) -> Report:
    with forgetting_code(call, call.get(CODE)):
        return await alarm.async_disarm(call)


def _all(call: Call, query: str) -> list[Entity]:
    known = call.steward.home.entities
    return [known[entity_id] for entity_id in sorted(call.possible(query))]


def _locks(call: Call) -> list[Entity]:
    return _all(call, _LOCKS)


def _openings(call: Call) -> list[Entity]:
    home, door_words = call.steward.home, call.turn.door_words
    unclassed = [
        *(e for e in home.in_domain("cover") if is_door(e, door_words)),
        *(
            e
            for e in home.labelled(call.skill.label)
            if e.domain in ("binary_sensor", "cover") and not e.category
        ),
    ]
    return [
        *(e for e in _all(call, _OPENINGS) if e.integration not in _APPLIANCES),
        *(e for e in unclassed if not e.device_class),
    ]


def _survey(call: Call, entities: Sequence[Entity]) -> _Survey:
    distinct = {entity.entity_id: entity for entity in entities}.values()
    seen = call.turn.sight.among(distinct)
    states = [(entity, call.state(entity)) for entity in seen]
    return _Survey(
        seen,
        [entity for entity, state in states if state and state.state not in _SECURE],
        [entity for entity, state in states if state is None],
        len(distinct) - len(seen),
    )


def _verdict(*surveys: _Survey) -> str:
    if any(each.insecure for each in surveys):
        return "no"
    if any(each.in_doubt for each in surveys) or not any(s.seen for s in surveys):
        return "cannot tell"
    return "yes" if all(each.seen for each in surveys) else "yes, as far as is sensed"


def _readiness(call: Call, panels: Sequence[Entity], *surveys: _Survey) -> str:
    states = [call.state(panel) for panel in panels]
    if states and all(state and state.state.startswith("armed") for state in states):
        return "already armed"
    verdict = _verdict(*surveys)
    if verdict == "no" or any(call.is_in(panel, "triggered") for panel in panels):
        return "no"
    return verdict if states and all(states) else "cannot tell"


def _list_people(call: Call, report: Report) -> None:
    people, hidden = call.pick(PEOPLE), call.hidden(PEOPLE)
    away = [person for person in people if is_away(call.steward.home, person)]
    unknown = [person for person in people if call.state(person) is None]
    report.listing(
        "At home",
        (call.item(person) for person in people if call.is_in(person, "home")),
        empty="nobody" if away and not unknown and not hidden else "cannot tell",
        hidden=hidden,
    )
    if away:
        zones = (
            "" if call.is_in(p, "not_home") else f"({call.value(p)})" for p in away
        )
        report.listing("Away", map(call.item, away, zones))
    if unknown:
        report.listing("Whereabouts unknown", map(call.item, unknown))
