"""What the Python of a bundled skill is written against."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, cast

from ...core.briefing.topic import Topic
from ...core.errors import StewardError
from ...core.home.describe import state_word
from ...core.home.model import UNREADABLE, Entity, State, number_of
from ...core.home.query import parse_query
from ...core.skills.arguments import Arg, Place
from ...core.skills.binding import Values
from ...core.skills.report import Item, Report, figure, item
from ...core.skills.skill import Skill
from ...core.units import span
from ..guard import services
from ..guard.step import Outcome
from ..turn import Turn

if TYPE_CHECKING:
    from ..runtime import Steward


NO_DEVICES = "none of its devices is exposed or labelled"


class CommandError(StewardError):
    """A command was called rightly but cannot be carried out."""


@dataclass(slots=True)
class Call:
    """One use of a skill's console or command, within one speaker's sight.

    `topic` is what the request is about where the console goes into a briefing,
    and None where somebody ran it.
    """

    steward: Steward
    turn: Turn
    skill: Skill
    topic: Topic | None = None
    values: Values = field(default_factory=dict)
    outcome: Outcome | None = None

    def __getitem__[T](self, arg: Arg[T]) -> T:
        return cast(T, self.values[arg.name])

    def get[T](self, arg: Arg[T]) -> T | None:
        """Give the value of an optional argument."""
        return self.values.get(arg.name)

    @property
    def entities(self) -> list[Entity]:
        """The skill's visible devices: its query's, and those with its label."""
        return self.turn.sight.among(
            self.steward.skills.coverage.devices_now(self.skill)
        )

    @property
    def place(self) -> Place | None:
        """The rooms that the request names, or else the speaker's."""
        known = self.steward.home.areas
        named = sorted(self.topic.area_ids) if self.topic else []
        areas = [known[i] for i in named or [self.turn.area_id or ""] if i in known]
        return Place(", ".join(a.name for a in areas), tuple(areas)) if areas else None

    def pick(self, query: str) -> list[Entity]:
        """Give the visible entities that an index query picks."""
        return self.turn.sight.among(self.steward.skills.index.pick(parse_query(query)))

    def possible(self, query: str) -> frozenset[str]:
        """Give the ids that a query could pick, seen or not, to test membership."""
        return self.steward.skills.index.possible(parse_query(query))

    def hidden(self, query: str) -> int:
        """Count those that a query could pick but the speaker's model may not see."""
        return sum(self.turn.sight.get(each) is None for each in self.possible(query))

    def state(self, entity: Entity) -> State | None:
        """Give an entity's state, or None if it is unreadable or may not be seen."""
        state = self.steward.home.state(entity.entity_id)
        readable = state and state.state not in UNREADABLE
        return state if readable and self.turn.sight.sees(entity) else None

    def is_in(self, entity: Entity, *states: str) -> bool:
        """Tell whether an entity is known to be in one of some states."""
        return (state := self.state(entity)) is not None and state.state in states

    def number(self, entity: Entity) -> float | None:
        """Give an entity's state as a number, if it is one."""
        return number_of(state) if (state := self.state(entity)) else None

    def value(self, entity: Entity) -> str:
        """Word an entity's state: `21.5 °C`, `open`, `wet`, `cannot tell`."""
        if (number := self.number(entity)) is not None:
            return figure(number, entity.unit)
        return state_word(entity, self.state(entity))

    def since(self, entity: Entity) -> str:
        """Word how long an entity has been as it is, unreadable included."""
        state = self.steward.home.state(entity.entity_id)
        return span(self.turn.now - state.last_changed) if state else "an unknown time"

    def item(self, entity: Entity, detail: str = "") -> Item:
        """Make a list's entry: an entity's name, its room if need be, a detail."""
        home, name = self.steward.home, entity.name
        if len(self.turn.sight.among(home.named(name))) > 1 and (
            area := home.area_of(entity)
        ):
            name = f"{name} ({area.name})"
        return item(f"{name} {detail}".rstrip(), entity)

    async def async_act(
        self,
        action: str,
        targets: Sequence[Entity],
        data: Mapping[str, Any] | None = None,
        *,
        wide: bool = False,
        needs_yes: bool = False,
    ) -> Outcome:
        """Call `domain.service` through the guard; the caller is told what came of it.

        Targets that were picked by room, kind or label are `wide`.
        """
        if self.topic is not None or self.turn.preview:
            raise CommandError("A console may not act.")
        if not targets:
            raise CommandError("There is nothing to do that to.")
        outcome = await services.async_call(
            self.steward.hass,
            self.turn,
            action,
            targets,
            data,
            wide=wide,
            needs_yes=needs_yes,
        )
        self.record(outcome)
        return outcome

    def note_subjects(self, entity: Entity, subjects: Iterable[str]) -> None:
        """Let later requests find the skill by what was just fetched for an entity."""
        self.steward.skills.subjects.note(self.skill.name, entity.entity_id, subjects)

    def record(self, outcome: Outcome) -> None:
        """Have the caller told of a step that went through the guard."""
        total = self.outcome = self.outcome or Outcome()
        total.done += outcome.done
        total.failed += outcome.failed
        total.waiting += outcome.waiting
        total.skipped += outcome.skipped

    async def async_read(
        self, action: str, entity: Entity, data: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        """Give a visible entity's response to an action that changes nothing."""
        if not self.turn.sight.sees(entity):
            raise CommandError("That is not visible to this speaker.")
        domain, _, service = action.partition(".")
        # Home Assistant asks for the right to control even where an action only
        # reads, so the right to read is checked above and no user is passed on.
        response = await self.steward.hass.services.async_call(
            domain,
            service,
            service_data={**(data or {}), "entity_id": entity.entity_id},
            blocking=True,
            return_response=True,
        )
        return cast(dict[str, Any], (response or {}).get(entity.entity_id, {}))


@dataclass(frozen=True, slots=True)
class Command:
    """A verb of a skill, as in `LIGHTS on ambient`.

    A read-only user may not run one that `acts`. The `default` one takes a call
    that opens with no verb. The page shows the `note`, and `MAN` the `summary`.
    """

    verb: str
    summary: str
    run: Callable[[Call], Awaitable[Report | None]]
    args: Sequence[Arg[Any]] = ()
    acts: bool = False
    default: bool = False
    note: str = ""

    @property
    def usage(self) -> str:
        """The verb and its arguments."""
        return " ".join([self.verb, *(arg.usage for arg in self.args)])


class SkillCode:
    """The Python behind a bundled skill; one lives as long as Steward runs."""

    subject_domains: tuple[str, ...] = ()
    # "Start the dishwasher" is not about energy, though a question on it may be.
    subjects_need_question = False

    def __init__(self, steward: Steward) -> None:
        self.steward = steward
        self.hass = steward.hass

    async def async_start(self) -> None:
        """Start watching, whatever the switch says: a switch never silences an alert.

        Clean-up goes to `steward.entry.async_on_unload`.
        """

    def why_dormant(self, has_devices: bool) -> str | None:
        """Say why there is nothing to work on; quick, and blind to states.

        `has_devices` is true if the skill asks for none, or a model may see some.
        """
        return None if has_devices else NO_DEVICES

    async def async_uses(self, picked: Sequence[Entity]) -> Iterable[Entity]:
        """List all that it would read, seen or not, given what its query picks."""
        return picked

    def subjects(self, entity: Entity) -> Iterable[str]:
        """Name what an entity of `subject_domains` speaks of now, with no I/O.

        A request that shares a telling word with one loads the skill, if the
        speaker may see the entity.
        """
        return ()

    async def async_console(self, call: Call) -> Report | None:
        """Give the live facts that answer a plain question."""
        return None

    def commands(self) -> Sequence[Command]:
        """Declare the skill's commands."""
        return ()
