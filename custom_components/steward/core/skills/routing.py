"""Choosing the skills that a request needs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from ..briefing.topic import Topic
from ..finding.reading import MAX_WORDS
from ..lessons.tokens import stems
from ..ranking import TextIndex
from ..terms import is_unspaced, terms
from ..text import fold
from ..thesaurus import Thesaurus
from .skill import Skill

MAX_PAGES = 2
ENOUGH = 2.0
# Among a skill's kinds, this stands for any room or floor that a request names.
PLACE_KIND = "area"
# A second skill must have this share of the first one's points.
_RUNNER_UP = 0.6
_POINTS = {
    "named": 4.0,
    "word": 3.0,
    "label": 3.0,
    "description": 3.0,
    "device": 2.0,
    "kind": 2.0,
    "subject": 2.0,
    "hint": 1.0,
    "time": 1.0,
    "likely_device": 1.0,
    "place": 1.0,
}
_FURTHER_WORD = 0.5
_FURTHER = {"hint": 1.0, "time": 0.0}
_NEAR_TIE = 1.0
_SAID = frozenset({"named", "word", "subject", "hint"})
# Patterns are kept by so many first letters, so that few are tried.
_OPENING = 4
_MOST_HOLDERS = 50
_IN_NO_ROOM = ("weather.", "sun.", "todo.")
_SINGLED_OUT = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Reach:
    """The ids of a skill's devices, the routine ones, and those with its label."""

    devices: frozenset[str] = frozenset()
    routine: frozenset[str] = frozenset()
    labelled: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Choice:
    """A skill to load, and why; one that only an alert concerns needs no console."""

    skill: Skill
    points: float
    reasons: tuple[str, ...]

    @property
    def asked_for(self) -> bool:
        """Whether the request itself is about the skill."""
        return self.reasons != ("alert",)

    @property
    def said(self) -> bool:
        """Whether the request has the skill's name or one of its own words."""
        return "named" in self.reasons or "word" in self.reasons


type _Awake = Mapping[str, tuple[Skill, Reach]]
type _Found = dict[str, dict[str, float]]
type _Holding = Callable[[str], Iterable[tuple[str, str]]]


class Router:
    """Scores skills against requests in one language.

    `words` are a phrasebook's: `NAME.triggers` each load a skill, `NAME.hints`
    do so with any other sign or for want of a better skill, and `*` at either
    end of one matches the rest of a word. A hint among `skills.times` counts only
    beside another sign. A skill that has no triggers is found by its description.
    A request that opens with one of `skills.asking`, and with none of
    `skills.bidding`, is a question; in East Asian scripts, one that holds one is.
    A request that no skill claims goes by `NAME.topics`, those of the `thesaurus`.
    Where the words are few or another language's, it is not `fluent`, and goes by
    the kind of device that the request suggests.
    """

    def __init__(
        self,
        skills: Iterable[Skill],
        words: Mapping[str, Sequence[str]],
        *,
        fluent: bool = True,
        thesaurus: Thesaurus | None = None,
    ) -> None:
        self._thesaurus = thesaurus or Thesaurus({})
        self._by_topic: dict[str, list[str]] = defaultdict(list)
        self._fluent = fluent
        self._patterns: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        self._by_kind: dict[str, list[str]] = defaultdict(list)
        self._descriptions: TextIndex[str] = TextIndex()
        self._common = frozenset(terms(" ".join(words.get("skills.common", ()))))
        self._asking = tuple(map(_pattern, words.get("skills.asking", ())))
        self._asking_anywhere = [
            each for each in self._asking if _joins_endings(each.strip()[-1])
        ]
        self._bidding = tuple(map(_pattern, words.get("skills.bidding", ())))
        times = words.get("skills.times", ())
        self._times = frozenset(terms(" ".join(times)))
        for skill in skills:
            hints = words.get(f"{skill.name}.hints", ())
            triggers = words.get(f"{skill.name}.triggers", ())
            for reason, phrases in (
                ("named", (skill.title, skill.name)),
                ("word", (*triggers, *skill.words)),
                ("hint", [hint for hint in hints if hint not in times]),
                ("time", [hint for hint in hints if hint in times]),
            ):
                patterns = filter(str.strip, dict.fromkeys(map(_pattern, phrases)))
                for each in patterns:
                    opening = each[:_OPENING] if len(each) >= _OPENING else ""
                    self._patterns[opening].append((each, skill.name, reason))
            for each in words.get(f"{skill.name}.topics", ()):
                self._by_topic[each].append(skill.name)
            for kind in skill.kinds:
                self._by_kind[kind].append(skill.name)
            if not triggers:
                about = terms(" ".join((skill.title, skill.description, *skill.words)))
                telling = (term for term in about if term not in self._common)
                self._descriptions.put(skill.name, " ".join(telling))

    def asks(self, text: str) -> bool:
        """Tell a question from a command."""
        said = f" {fold(text)} "
        if any(each in said for each in self._asking_anywhere):
            return True
        return said.startswith(self._asking) and not said.startswith(self._bidding)

    def choose(
        self,
        text: str,
        topic: Topic,
        awake: _Awake,
        place_terms: Collection[str] = (),
        alert_ids: Sequence[str] = (),
        *,
        holding: _Holding = lambda term: (),
        only_asked: Collection[str] = (),
    ) -> list[Choice]:
        """Pick among the awake skills, best first; a room's name describes no skill.

        `alert_ids` are the entities with an alert, gravest first. `holding` gives
        the skill and the visible entity of each live subject that has a word; the
        subjects of the skills in `only_asked` count in a question alone.
        """
        said = f" {fold(text)} "
        asks = self.asks(text)
        found = self._by_words(said, awake, place_terms)
        telling = set(terms(said)).difference(
            self._common, self._times, place_terms, topic.plain_words
        )
        for name, points in _by_subjects(telling, holding, topic, asks=asks).items():
            if name in awake and (asks or name not in only_asked):
                found[name]["subject"] = points
        self._add_devices(found, topic, awake)
        scored = [
            Choice(awake[name][0], sum(points.values()), tuple(points))
            for name, points in found.items()
            if points
        ]
        scored.sort(key=lambda choice: (-choice.points, choice.skill.order))
        # A system skill has no page to load, so it takes no other's place.
        others = [choice for choice in scored if not choice.skill.system]
        chosen = _leading(others)
        chosen += _best_guesses(others, chosen, topic, awake, asks=asks)
        if not chosen and not topic.certain_ids:
            chosen = self._by_topics(text, awake)
        chosen = chosen or self._last_resort(topic, awake, asks=asks)
        chosen += (choice for choice in _leading(scored) if choice.skill.system)
        alerted = _alerted(awake.values(), alert_ids)
        if alerted and all(choice.skill is not alerted for choice in chosen):
            chosen.append(Choice(alerted, 0, ("alert",)))
        return chosen

    def _add_devices(self, found: _Found, topic: Topic, awake: _Awake) -> None:
        """Score the places, kinds and devices that a request names."""
        named_kinds = self._of_kinds(topic.kinds)
        # "Food" is one slip from "flood", which must not beat a word that was said.
        if any(not _SAID.isdisjoint(points) for points in found.values()):
            doubted = named_kinds - self._of_kinds(topic.kinds - topic.guessed_kinds)
        else:
            doubted = set()
        placed = self._of_kinds([PLACE_KIND] if topic.area_ids else [])
        likely = topic.entity_ids[:1]
        for name, (_, reach) in awake.items():
            reasons = ["place"] if name in placed else []
            if name in doubted:
                pass
            elif reach.devices.isdisjoint(topic.certain_ids):
                if name in named_kinds:
                    reasons.append("kind")
                if likely and likely[0] in reach.devices:
                    reasons += [] if likely[0] in reach.routine else ["likely_device"]
            elif reason := _by_devices(topic, reach, kind_named=name in named_kinds):
                reasons.append(reason)
            for reason in reasons:
                found[name][reason] = _POINTS[reason]
            # A day makes a calendar the likely device, so that is no second sign.
            if name in found and found[name].keys() <= {"time", "likely_device"}:
                found[name].pop("time", None)

    def _of_kinds(self, kinds: Iterable[str]) -> set[str]:
        return {name for kind in kinds for name in self._by_kind.get(kind, ())}

    def _by_topics(self, text: str, awake: _Awake) -> list[Choice]:
        """Give an unclaimed request to the skill that has most of its topics."""
        votes = Counter(
            name
            for _, topics in self._thesaurus.find(stems(text)[-MAX_WORDS:])
            for each in topics
            for name in self._by_topic.get(each, ())
            if name in awake
        )
        return [
            Choice(awake[n][0], 0, ("best guess",)) for n, _ in votes.most_common(1)
        ]

    def _last_resort(self, topic: Topic, awake: _Awake, *, asks: bool) -> list[Choice]:
        """Give an unclaimed request to its device's skill, or a question to rooms."""
        named = {i for i in topic.certain_ids if not i.startswith(_IN_NO_ROOM)}
        # A crowd comes of a word for its kind; a lone match may be a chance likeness.
        crowd = topic.guessed_ids.intersection(topic.entity_ids[:1])
        meant = named if topic.certain_ids or self._fluent else crowd
        names = [
            name
            for name, (_, reach) in awake.items()
            if meant & reach.devices and (asks or not meant & reach.routine)
        ]
        if asks and (named or topic.area_ids):
            rooms = self._by_kind.get(PLACE_KIND, [])
            names = names + rooms if named else rooms + names
        skills = (awake[name][0] for name in names if name in awake)
        return [Choice(s, 0, ("best guess",)) for s in skills if not s.system][:1]

    def _by_words(
        self, said: str, awake: Collection[str], place_terms: Collection[str]
    ) -> _Found:
        found: _Found = defaultdict(dict)
        openings = {said[at : at + _OPENING] for at in range(len(said))} | {""}
        near = (self._patterns[key] for key in sorted(self._patterns.keys() & openings))
        for pattern, name, reason in chain.from_iterable(near):
            if pattern in said and name in awake:
                points = found[name]
                more = _FURTHER.get(reason, _FURTHER_WORD)
                points[reason] = (
                    points[reason] + more if reason in points else _POINTS[reason]
                )
        if len(self._descriptions):
            for hit in self._descriptions.search(
                said,
                MAX_PAGES,
                ignore=self._common.union(place_terms),
                accept=awake.__contains__,
            ):
                found[hit.key]["description"] = _POINTS["description"] * min(
                    hit.score, 1.5
                )
        return found


def _by_subjects(
    telling: Iterable[str], holding: _Holding, topic: Topic, *, asks: bool
) -> dict[str, float]:
    """Score the skills whose live subjects share words with a request."""
    shared: dict[str, set[str]] = defaultdict(set)
    named: set[str] = set()
    for term in telling:
        for name, entity_id in islice(holding(term), _MOST_HOLDERS):
            shared[name].add(term)
            if entity_id in topic.certain_ids:
                named.add(name)
    # "Turn on the desk lamp" is not about the task "Tidy the desk".
    commands = bool(topic.certain_ids or topic.kinds) and not asks
    scores = {}
    for name, words in shared.items():
        if len(words) > 1 and not (
            commands and topic.certain_ids and name not in named
        ):
            scores[name] = _POINTS["word"]
        elif not commands or name in named:
            scores[name] = _POINTS["subject"]
        elif not topic.certain_ids:
            scores[name] = _POINTS["hint"]
    return scores


def _leading(scored: Sequence[Choice]) -> list[Choice]:
    least = max(ENOUGH, _RUNNER_UP * scored[0].points) if scored else ENOUGH
    return [choice for choice in scored if choice.points >= least][:MAX_PAGES]


def _best_guesses(
    scored: Sequence[Choice],
    pages: Sequence[Choice],
    topic: Topic,
    awake: _Awake,
    *,
    asks: bool,
) -> list[Choice]:
    """Let one hint do where no skill is far ahead, and no device is commanded.

    A console that was not needed costs less than a second model call.
    """
    named = topic.certain_ids
    if named and not asks:
        return []
    owners = {n for n, (_, r) in awake.items() if not r.devices.isdisjoint(named)}
    hinted = [
        Choice(each.skill, each.points, (*each.reasons, "best guess"))
        for each in scored
        if "hint" in each.reasons
        and each not in pages
        and (pages or not owners or each.skill.name in owners)
    ]
    best = max((each.points for each in (*pages, *hinted)), default=0)
    near = [each for each in hinted if each.points >= best - _NEAR_TIE]
    return near[: MAX_PAGES - len(pages)]


def _alerted(
    awake: Collection[tuple[Skill, Reach]], alert_ids: Sequence[str]
) -> Skill | None:
    """Give the skill that the gravest alert concerns, the narrowest if several."""
    for entity_id in alert_ids:
        if concerned := [
            p for p in awake if entity_id in p[1].devices and not p[0].system
        ]:
            return min(
                concerned,
                key=lambda p: (entity_id not in p[1].labelled, len(p[1].devices)),
            )[0]
    return None


def _by_devices(topic: Topic, reach: Reach, *, kind_named: bool) -> str | None:
    mine = reach.devices & topic.certain_ids
    if not mine.isdisjoint(reach.labelled):
        return "label"
    if not mine <= reach.routine:
        return "device"
    # "Dim the desk lamp" and "dim the kitchen lights" need no manual.
    plain = len(mine) <= _SINGLED_OUT or topic.area_ids
    return "kind" if kind_named and not plain else None


def _joins_endings(letter: str) -> bool:
    # Korean has spaces, but joins its particles to the end of a word.
    return is_unspaced(letter) or "\uac00" <= letter <= "\ud7af"


def _pattern(phrase: str) -> str:
    """Give what to look for in a folded request that has a space at each end."""
    if not (folded := fold(phrase)):
        return ""
    open_start = phrase.startswith("*") or is_unspaced(folded[0])
    open_end = _joins_endings(folded[-1]) or phrase.endswith("*")
    return f"{'' if open_start else ' '}{folded}{'' if open_end else ' '}"
