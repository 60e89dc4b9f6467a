"""Choosing the entities to show: few where the words are clear, more where not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest

from ..home.model import Entity
from ..home.sight import Sight
from ..routing.dialogue import Exchange
from ..terms import INFLECTED
from . import evidence
from .evidence import Clue, Scorer
from .hunches import Hunches
from .index import SECONDARY, Index
from .lexicon import Lexicon
from .reading import Reading, Word, read
from .rows import Evidence, Rows, rank, union

_MARGIN = 2.25
_MOST_TIED = 16
_MOST_WITH_RUNNERS_UP = 10
_MOST_OF_ANOTHER_KIND = 3
_LIKELY_KIND = 1.1
_SAMPLE_OF_A_CROWD = 6
_MOST_ON_A_GUESS = 4
_MOST_OF_A_PLACE = 12
_MOST_SUBJECTS = 6
_MOST_ON_A_HUNCH = 4
_LEAST_HUNCH = 1.5
_HUNCH_MARGIN = 3
_CROWD_SEARCHED = 300
_LEAST_POINTS = 0.75
_EXPLAINED_SHARE = 0.3
_EXCHANGES_RECALLED = 3
_EVERYDAY = (
    *("light", "media_player", "climate", "cover", "fan", "sensor.temperature"),
    *("sensor.humidity", "sensor.carbon_dioxide", "lock", "valve", "vacuum", "switch"),
)
_ACTIVE = frozenset({"playing", "paused", "cleaning", "mowing", "on", "open"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    """An entity to show; one that is not among the `best` is only a runner-up."""

    entity: Entity
    reason: str
    best: bool = True
    certain: bool = False


@dataclass(slots=True, kw_only=True)
class Found:
    """What a request is about.

    `telling` are the words that set its first subject apart from others of its
    kind, and `crowded` says that too many fit equally well to show them all.
    """

    reading: Reading
    matches: dict[str, Match] = field(default_factory=dict)
    telling: list[Clue] = field(default_factory=list)
    crowded: bool = False


class Search:
    """One request, looked up in one speaker's view of the home."""

    def __init__(
        self,
        text: str,
        index: Index,
        lexicon: Lexicon,
        sight: Sight,
        *,
        area_id: str | None = None,
        earlier: Sequence[Exchange] = (),
    ) -> None:
        self.index = index
        self.sight = sight
        self.reading = read(text, index, lexicon)
        recent = list(earlier)[: -_EXCHANGES_RECALLED - 1 : -1]
        self._discussed = index.rows_of(
            next((each.entity_ids for each in recent if each.entity_ids), ())
        )
        self._carried: list[Word] = []
        self._earlier_places = 0
        for exchange in recent:
            self._carry_over(read(exchange.text, index, lexicon))
        self.scorer = Scorer(index, lexicon, self.reading)
        room = index.home.areas.get(area_id or "")
        self._room = index.members(room) if room else 0

    def find(self, hunches: Hunches | None = None) -> Found:
        """Take the best matches, then look again for words that they leave over."""
        found = Found(reading=self.reading)
        left = [clue for clue in self.scorer.clues if _can_lead(clue)]
        for subject in range(_MOST_SUBJECTS):
            if subject:
                candidates = union(clue.named for clue in left)
                tiers = self._rank(candidates, left)
            else:
                tiers = self.ranking()
            if not (best := self._choose(found, tiers, first=not subject)):
                break
            if not subject:
                self._add_other_kinds(found, tiers)
            left = [c for c in left if not self._explains(best, c) and _is_clear(c)]
            if not left:
                break
        self._add_surroundings(found)
        if hunches:
            self._add_hunches(found, hunches)
        return found

    def ranking(self, within: Rows = -1) -> Evidence:
        """Group by score everything that the request may be about."""
        scorer = self.scorer
        candidates = scorer.exact_names | scorer.in_places | self._discussed
        for clue in scorer.clues:
            if _can_lead(clue):
                candidates |= clue.fitting
            else:
                candidates |= union(rows for _, rows in clue.kinds)
        if not candidates:
            candidates = union(rows for _, rows in scorer.kinds(self._carried))
        return self._rank(candidates & within, scorer.clues)

    def _carry_over(self, before: Reading) -> None:
        """Let "and upstairs?" ask what the request before it asked."""
        now = self.reading
        if not self._earlier_places:
            self._earlier_places = union(map(self.index.members, before.places))
        if self._carried or now.nouns:
            return
        self._carried = before.naming or [word for word in before.words if word.hints]
        if now.places and not any(word.hints for word in now.words):
            now.words += [replace(w, like={}) for w in before.naming]
            now.states = now.states or before.states
            now.asks |= before.asks
            now.counts |= before.counts

    def _rank(self, candidates: Rows, leading: Sequence[Clue]) -> Evidence:
        if not candidates:
            return []
        scorer = self.scorer
        facts = scorer.background()
        for clue in scorer.clues:
            facts.append(
                _scaled(clue.names, 1 if clue in leading else _EXPLAINED_SHARE)
            )
        kinds = scorer.kinds(clue.word for clue in leading)
        context = scorer.kinds([*self.reading.words, *self._carried])
        facts.append(kinds + _scaled(context, 0.7))
        near = [
            (evidence.ROOM, self._room),
            (evidence.PLACE, self._earlier_places),
        ]
        # What was said outweighs where it was said, and what came before.
        share = _EXPLAINED_SHARE if self.reading.places else 1
        facts.append(_scaled(near, share))
        facts.append([(evidence.JUST_DISCUSSED * share, self._discussed)])
        return rank(candidates, facts)

    def _choose(self, found: Found, tiers: Evidence, *, first: bool) -> Rows:
        """Add the top tier and its runners-up, and return the top tier's rows."""
        visible = self._visible(tiers)
        if not (top := next(visible, None)):
            return 0
        points, rows, entities = top
        scorer = self.scorer
        best = self.index.rows_of(each.entity_id for each in entities[:_MOST_TIED])
        telling = [c for c in scorer.clues if c.word.is_telling and c.named & best]
        of_kind = best & union(r for c in scorer.clues for _, r in c.kinds)
        named = best & (scorer.whole_names | scorer.in_places | self._discussed)
        if first:
            found.telling = telling
        if len(entities) > _MOST_TIED:
            crowd = self._active_first(rows)
            entities = crowd[: _MOST_TIED if named else _SAMPLE_OF_A_CROWD]
            found.crowded = True
        alone = len(entities) == 1 and self._is_certain(best, telling)
        _add(found, entities, "named" if named else "fits the words", certain=alone)
        room = (_MOST_WITH_RUNNERS_UP if named or of_kind else _MOST_ON_A_GUESS) - len(
            entities
        )
        if all(clue.word.hints for clue in telling):
            self._add_kind_in_place(found, best)
        for lesser, _, others in visible:
            others = [e for e in others if e.entity_id not in found.matches]
            if lesser < points - _MARGIN or (room := room - len(others)) < 0:
                break
            _add(found, others, "may fit the words", best=False)
        return best

    def _add_other_kinds(self, found: Found, tiers: Evidence) -> None:
        """Add the thermostat where "temperature" has found only sensors."""
        scorer = self.scorer
        best = self.index.rows_of(found.matches)
        scope = scorer.near_places or -1
        narrowing = [clue.named for clue in found.telling if not clue.kinds]
        for rows in narrowing:
            scope &= rows
        for points, rows in sorted(scorer.kinds(self.reading.words), reverse=True):
            if points < _LIKELY_KIND or rows & best:
                continue
            best |= rows
            few = rows.bit_count() <= _MOST_OF_ANOTHER_KIND and not narrowing
            rows = rows & scope or (rows if few else 0)
            for _, _, others in islice(self._visible(tiers, rows), 1):
                others = others[:_MOST_OF_ANOTHER_KIND]
                _add(found, others, "of a kind that the words suggest", best=False)

    def _add_surroundings(self, found: Found) -> None:
        """Offer what is in the place, where no device or kind of device is named."""
        reading, scorer = self.reading, self.scorer
        chosen = self.index.rows_of(found.matches)
        if scorer.of_nouns or (found.telling and chosen & scorer.whole_names):
            return
        if reading.places:
            rows, most = scorer.in_places, _MOST_OF_A_PLACE
        elif self._discussed or reading.counts or not reading.words:
            return
        elif all(word.is_known for word in reading.words):
            rows, most = self._room, _SAMPLE_OF_A_CROWD
        else:
            rows, most = self._room, _MOST_ON_A_GUESS
        rows &= ~self.index.of_kind[SECONDARY]
        by_kind = [self._active_first(rows & self.index.of_kind[k]) for k in _EVERYDAY]
        # A command that names only a place is for its lights; then one of each kind.
        lights = by_kind[0][: most // 2]
        mixed = (entity for each in zip_longest(*by_kind) for entity in each if entity)
        nearby = list(dict.fromkeys((*lights, *mixed)))
        nearby = nearby or self._active_first(rows if reading.places else 0)
        _add(found, nearby[:most], "in the same place", best=False)

    def _add_hunches(self, found: Found, hunches: Hunches) -> None:
        """Offer the kettle for "I fancy a cuppa", where no device is plainly meant."""
        if any(match.certain for match in found.matches.values()):
            return
        tiers = hunches.ranking(self.reading, self.scorer.in_places or self._room)
        likely = list(islice(self._visible(tiers), _MOST_ON_A_HUNCH))
        best = self.index.rows_of(k for k, match in found.matches.items() if match.best)
        if not likely or best & (likely[0][1] | self._room):
            return
        least = max(_LEAST_HUNCH, likely[0][0] - _HUNCH_MARGIN)
        entities = [e for points, _, each in likely if points >= least for e in each]
        _add(found, entities[:_MOST_ON_A_HUNCH], "goes with the words", best=False)

    def _add_kind_in_place(self, found: Found, best: Rows) -> None:
        """Add all of the kitchen's lights, though one is called Kitchen Light."""
        scorer = self.scorer
        place = scorer.in_places or self._room
        kinds = scorer.of_nouns or union(
            rows
            for _, rows in sorted(scorer.kinds(self.reading.words), reverse=True)[:1]
        )
        members = list(islice(self.index.seen(place & kinds, self.sight), _MOST_TIED))
        certain = bool(scorer.in_places and scorer.of_nouns)
        _add(found, members, "its kind and place", certain=certain)

    def _visible(
        self, tiers: Evidence, within: Rows = -1
    ) -> Iterator[tuple[float, Rows, list[Entity]]]:
        for points, rows in tiers:
            if points < _LEAST_POINTS:
                return
            if not rows & within:
                continue
            seen = self.index.seen(rows & within, self.sight)
            if entities := list(islice(seen, _MOST_TIED + 1)):
                yield points, rows, entities

    def _active_first(self, rows: Rows) -> list[Entity]:
        def is_resting(entity: Entity) -> bool:
            state = self.sight.home.state(entity.entity_id)
            return state is None or state.state not in _ACTIVE

        crowd = islice(self.index.seen(rows, self.sight), _CROWD_SEARCHED)
        return sorted(crowd, key=is_resting)

    def _is_certain(self, best: Rows, telling: Sequence[Clue]) -> bool:
        scorer = self.scorer
        if best & scorer.exact_names:
            return any(_can_lead(c) and c.named & best for c in scorer.clues)
        return bool(best & scorer.of_nouns) and (
            any(map(_is_clear, telling))
            or bool(best & self._room)
            or len(list(islice(self.index.seen(scorer.of_nouns, self.sight), 2))) == 1
        )

    def _explains(self, best: Rows, clue: Clue) -> bool:
        word = clue.word
        return bool(best & (clue.named if word.is_place else clue.fitting))


def _can_lead(clue: Clue) -> bool:
    return not (clue.word.common or clue.word.is_state) or bool(clue.word.nouns)


def _is_clear(clue: Clue) -> bool:
    word = clue.word
    likeness = max((*word.like.values(), *word.nouns.values()), default=0)
    return word.is_place or likeness >= INFLECTED


def _scaled(fact: Evidence, share: float) -> Evidence:
    return fact if share == 1 else [(points * share, rows) for points, rows in fact]


def _add(
    found: Found,
    entities: Sequence[Entity],
    reason: str,
    *,
    best: bool = True,
    certain: bool = False,
) -> None:
    for entity in entities:
        old = found.matches.get(entity.entity_id)
        if not old or (certain, best) > (old.certain, old.best):
            found.matches[entity.entity_id] = Match(
                entity=entity, reason=reason, best=best, certain=certain
            )
