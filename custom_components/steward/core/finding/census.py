"""Answering a question about a whole kind, by counting."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..home.describe import CANNOT_TELL, state_text, state_word, tool_name
from ..home.model import Entity
from ..home.sight import Sight
from ..terms import is_unspaced
from ..text import inert
from .finder import Found, Search
from .index import CLASSIFIED, EVERYTHING, SECONDARY
from .reading import Reading
from .rows import Rows, union

NAMES_CHARS = 1200

_FEW = 6
_EXTREMES = 4
_MOST_STATES = 8
_OPENINGS = (
    *("cover", "binary_sensor.door", "binary_sensor.window"),
    *("binary_sensor.garage_door", "binary_sensor.opening"),
)
_SWITCHED = ("light", "switch", "fan", "media_player", "climate")
_LOCKS = ("lock", "binary_sensor.lock")
_KINDS_BY_STATE = {
    "open": _OPENINGS,
    "closed": _OPENINGS,
    "locked": _LOCKS,
    "unlocked": _LOCKS,
    "playing": ("media_player",),
    "home": ("person",),
    "not_home": ("person",),
    "wet": ("binary_sensor.moisture",),
    "unavailable": (EVERYTHING,),
    "on": _SWITCHED,
    "off": _SWITCHED,
}
# "Are all the doors closed?" is about the garage's too.
_ALSO = {
    "cover.door": ("cover.garage", "binary_sensor.garage_door", "binary_sensor.door"),
    "binary_sensor.door": ("cover.garage", "binary_sensor.garage_door", "cover.door"),
    "cover.window": ("binary_sensor.window",),
    "cover.garage": ("binary_sensor.garage_door",),
    "lock": ("binary_sensor.lock",),
}
_DOORS = frozenset({"cover.door", "cover.garage", "cover.gate", "binary_sensor.door"})
_COUNTED_ON_A_HINT = frozenset({"person", "sensor.humidity", "sensor.temperature"})
_COVERINGS = frozenset({"cover.blind", "cover.curtain", "cover.shade", "cover.shutter"})
_RESTING = frozenset(
    {"off", "closed", "locked", "idle", "docked", "clear", "dry", "normal", "ok"}
)
_NOT_COUNTED = frozenset(
    {"button", "calendar", "scene", "script", "sun", "todo", "weather"}
)
_READABLE = "readable"


@dataclass(frozen=True, slots=True, kw_only=True)
class Census:
    """One line on all the entities of a kind; it names those in `entity_ids`."""

    kind: str
    text: str
    entity_ids: tuple[str, ...]


def is_about_a_kind(found: Found) -> bool:
    """Tell whether a request wants every entity of a kind rather than one."""
    reading = found.reading
    return reading.counts or (reading.asks and not found.telling)


def take_censuses(search: Search, found: Found, shown: Collection[str]) -> list[Census]:
    """Count each kind asked about; entities in `shown` need no naming."""
    reading, index = search.reading, search.index
    scope = search.scorer.in_places if reading.places else -1
    where = (
        " in " + " or ".join(p.name for p in reading.places) if reading.places else ""
    )
    kinds = dict(_kinds(search))
    narrowed = -1
    for clue in found.telling:
        if not clue.word.hints and clue.named & scope & union(kinds.values()):
            narrowed &= clue.named
            where += f' matching "{clue.word.text}"'
    tallies = []
    for kind, rows in kinds.items():
        tally = _Tally(
            search.sight, kind, index.entities(rows & scope & narrowed), shown
        )
        # Words narrow only what is seen, or the count would tell of hidden names.
        tally.hidden += count_hidden(search, rows & scope & ~narrowed)
        if tally.groups or tally.hidden:
            tallies.append(tally)
    asked = reading.states if reading.asks else ()
    where = inert(where, 200) or "in the home"
    return [t.write(where, asked, NAMES_CHARS // min(len(tallies), 3)) for t in tallies]


def count_hidden(search: Search, rows: Rows) -> int:
    """Count what a model may not see, apart from settings and diagnostics."""
    entities = search.index.entities(rows & ~search.index.of_kind[SECONDARY])
    return sum(not search.sight.sees(entity) for entity in entities)


def _kinds(search: Search) -> Iterator[tuple[str, Rows]]:
    reading, of_kind = search.reading, search.index.of_kind
    kinds = [kind for kind in reading.nouns if kind[0] != "~"]
    kinds += [also for kind in kinds for also in _ALSO.get(kind, ())]
    if _COVERINGS.intersection(kinds) and not any(
        of_kind[kind] or _by_name(search, kind) for kind in kinds
    ):
        kinds.append("cover")
    if not kinds and reading.counts:
        kinds = _kinds_in_state(reading)
    elif reading.states & {"locked", "unlocked"} and _DOORS.intersection(kinds):
        kinds = [*_LOCKS, *kinds]
    counted = 0
    for kind in kinds:
        # A bare "what is the temperature?" wants one reading and not a survey.
        measures = kind.partition(".")[0] == "sensor" and not reading.counts
        rows = (of_kind[kind] | _by_name(search, kind)) & ~counted
        if rows and kind not in _NOT_COUNTED and not measures:
            yield kind, rows
            counted |= rows


def _by_name(search: Search, kind: str) -> Rows:
    """Find the window whose contact has no class, or calls itself a door."""
    domain, _, device_class = kind.partition(".")
    if not (kind in _OPENINGS or domain == "cover") or not device_class:
        return 0
    of_kind = search.index.of_kind
    contacts = union(of_kind[each] for each in _OPENINGS if "." in each)
    return (
        search.scorer.called(kind) & of_kind[domain] & (contacts | ~of_kind[CLASSIFIED])
    )


def _kinds_in_state(reading: Reading) -> list[str]:
    """List the kinds that "is anything open?" could be about."""
    states = [state for state in _KINDS_BY_STATE if state in reading.states]
    # Chinese has one word for "open" and "on", but English "on" is also a preposition.
    if not any(is_unspaced(word.text) for word in reading.words):
        states = [state for state in states if state not in ("on", "off")] or states
    suggested = [k for word in reading.words for k, v in word.hints.items() if v > 0.55]
    kinds = [kind for state in states for kind in _KINDS_BY_STATE[state]]
    if "light" in suggested and "light" in kinds:
        return ["light"]
    return kinds or [kind for kind in suggested if kind in _COUNTED_ON_A_HINT]


class _Tally:
    """The entities of one kind, by state."""

    def __init__(
        self,
        sight: Sight,
        kind: str,
        entities: Iterable[Entity],
        shown: Collection[str],
    ) -> None:
        self._sight = sight
        self._kind = kind
        self._shown = shown
        self._named: list[str] = []
        self._partial = False
        self._measures = kind == EVERYTHING or kind.partition(".")[0] == "sensor"
        self.hidden = 0
        self.groups: dict[str, list[Entity]] = {}
        for entity in entities:
            if not sight.sees(entity):
                self.hidden += not entity.category
                continue
            word = state_word(entity, sight.home.state(entity.entity_id))
            if self._measures and word != CANNOT_TELL:
                word = _READABLE
            self.groups.setdefault(word, []).append(entity)

    def write(self, where: str, asked: Collection[str], names_chars: int) -> Census:
        """Give the totals, and as many names as fit for the states that matter."""
        total = sum(map(len, self.groups.values()))
        order = sorted(self.groups.items(), key=lambda pair: (len(pair[1]), pair[0]))
        parts = []
        for word, members in order[-_MOST_STATES:]:
            names = ""
            if word == _READABLE:
                names = "" if self._kind == EVERYTHING else self._extremes(members)
            elif total <= _FEW or word in asked or word not in _RESTING:
                names = self._names(members, names_chars)
                names_chars -= len(names)
            parts.append(f"{len(members)} {inert(word, 40)}{names}")
        if rare := sum(len(members) for _, members in order[:-_MOST_STATES]):
            parts.append(f"{rare} in other states")
        if self.hidden:
            parts.append(f"{self.hidden} more hidden from you, so this is partial")
        ending = " The names are partial; steward__find has the rest." * self._partial
        what = "entity" if self._kind == EVERYTHING else inert(self._kind, 80)
        opening = "Each visible" if self.hidden else "Every"
        return Census(
            kind=self._kind,
            text=f"{opening} {what} {where} ({total}): {'; '.join(parts)}.{ending}",
            entity_ids=tuple(self._named),
        )

    def _names(self, members: Sequence[Entity], limit_chars: int) -> str:
        names: list[str] = []
        listed = sum(entity.entity_id in self._shown for entity in members)
        if listed == len(members):
            return ""
        for entity in members:
            name = self._name(entity)
            if (limit_chars := limit_chars - len(name) - 2) < 0:
                self._partial = True
                names.append(f"{len(members) - len(names)} not named")
                break
            names.append(name)
            self._named.append(entity.entity_id)
        return f" [{', '.join(names)}]"

    def _name(self, entity: Entity) -> str:
        name = inert(entity.name, 80)
        area = self._sight.home.area_of(entity)
        if area and area.name.casefold() not in name.casefold():
            return f"{name} ({inert(area.name, 80)})"
        return name if area else tool_name(self._sight, entity)

    def _extremes(self, members: Sequence[Entity]) -> str:
        if all(entity.entity_id in self._shown for entity in members):
            return ""
        state = self._sight.home.state
        by_unit: dict[str | None, list[tuple[float, str, Entity]]] = {}
        for entity in members:
            try:
                value = float(state_word(entity, state(entity.entity_id)))
            except ValueError:
                continue
            by_unit.setdefault(entity.unit, []).append(
                (value, entity.entity_id, entity)
            )
        lists = []
        before = len(self._named)
        for readings in sorted(by_unit.values(), key=len, reverse=True)[:2]:
            ranked = [entity for _, _, entity in sorted(readings)]
            cut = len(ranked) > 2 * _EXTREMES
            chosen = ranked[:_EXTREMES] + ranked[-_EXTREMES:] if cut else ranked
            self._named += [entity.entity_id for entity in chosen]
            texts = [
                f"{self._name(e)} {state_text(e, state(e.entity_id))}" for e in chosen
            ]
            if cut:
                texts.insert(_EXTREMES, "…")
            lists.append(f" [lowest to highest: {', '.join(texts)}]")
        self._partial |= len(self._named) - before < len(members)
        return "".join(lists)
