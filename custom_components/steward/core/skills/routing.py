"""Choosing the skills that a request needs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..briefing.topic import Topic
from ..ranking import TextIndex
from ..terms import is_unspaced, terms
from ..text import fold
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
    "hint": 1.0,
    "likely_device": 1.0,
    "place": 1.0,
}
_FURTHER_WORD = 0.5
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


class Router:
    """Scores skills against requests in one language.

    `words` are a phrasebook's: `NAME.triggers` each load a skill, `NAME.hints`
    do so with any other sign or for want of a better skill, and
    `*` at either end of one matches the
    rest of a word. A skill that has no triggers is found by its description.
    A request that opens with one of `skills.asking` is a question.
    """

    def __init__(
        self, skills: Iterable[Skill], words: Mapping[str, Sequence[str]]
    ) -> None:
        self._patterns: list[tuple[str, str, str]] = []
        self._by_kind: dict[str, list[str]] = defaultdict(list)
        self._descriptions: TextIndex[str] = TextIndex()
        self._common = frozenset(terms(" ".join(words.get("skills.common", ()))))
        self._asking = tuple(map(_pattern, words.get("skills.asking", ())))
        for skill in skills:
            triggers = words.get(f"{skill.name}.triggers", ())
            for reason, phrases in (
                ("named", (skill.title, skill.name)),
                ("word", (*triggers, *skill.words)),
                ("hint", words.get(f"{skill.name}.hints", ())),
            ):
                patterns = filter(str.strip, dict.fromkeys(map(_pattern, phrases)))
                self._patterns += ((each, skill.name, reason) for each in patterns)
            for kind in skill.kinds:
                self._by_kind[kind].append(skill.name)
            if not triggers:
                about = terms(" ".join((skill.title, skill.description, *skill.words)))
                telling = (term for term in about if term not in self._common)
                self._descriptions.put(skill.name, " ".join(telling))

    def choose(
        self,
        text: str,
        topic: Topic,
        awake: Mapping[str, tuple[Skill, Reach]],
        place_terms: Collection[str] = (),
        alert_ids: Sequence[str] = (),
    ) -> list[Choice]:
        """Pick among the awake skills, best first; a room's name describes no skill.

        `alert_ids` are the entities with an alert, gravest first.
        """
        found = self._by_words(text, awake, place_terms)
        named_kinds = {n for kind in topic.kinds for n in self._by_kind.get(kind, ())}
        for name in self._by_kind.get(PLACE_KIND, ()) if topic.area_ids else ():
            if name in awake:
                found[name]["place"] = _POINTS["place"]
        likely = topic.entity_ids[:1]
        for name, (_, reach) in awake.items():
            if reach.devices.isdisjoint(topic.certain_ids):
                if name in named_kinds:
                    found[name]["kind"] = _POINTS["kind"]
                if (
                    not reach.devices.isdisjoint(likely)
                    and likely[0] not in reach.routine
                ):
                    found[name]["likely_device"] = _POINTS["likely_device"]
            elif reason := _by_devices(topic, reach, kind_named=name in named_kinds):
                found[name][reason] = _POINTS[reason]
        scored = [
            Choice(awake[name][0], sum(points.values()), tuple(points))
            for name, points in found.items()
        ]
        scored.sort(key=lambda choice: (-choice.points, choice.skill.order))
        least = max(ENOUGH, _RUNNER_UP * scored[0].points) if scored else ENOUGH
        chosen = [choice for choice in scored if choice.points >= least][:MAX_PAGES]
        if all(choice.skill.system for choice in chosen):
            is_question = f" {fold(text)} ".startswith(self._asking)
            chosen += _best_guess(scored, topic, awake, is_question=is_question)
        alerted = _alerted(awake.values(), alert_ids)
        if alerted and all(choice.skill is not alerted for choice in chosen):
            chosen.append(Choice(alerted, 0, ("alert",)))
        return chosen

    def _by_words(
        self, text: str, awake: Collection[str], place_terms: Collection[str]
    ) -> dict[str, dict[str, float]]:
        found: dict[str, dict[str, float]] = defaultdict(dict)
        said = f" {fold(text)} "
        for pattern, name, reason in self._patterns:
            if pattern in said and name in awake:
                points = found[name]
                more = _POINTS["hint"] if reason == "hint" else _FURTHER_WORD
                points[reason] = (
                    points[reason] + more if reason in points else _POINTS[reason]
                )
        if len(self._descriptions):
            for hit in self._descriptions.search(
                text,
                MAX_PAGES,
                ignore=self._common.union(place_terms),
                accept=awake.__contains__,
            ):
                found[hit.key]["description"] = _POINTS["description"] * min(
                    hit.score, 1.5
                )
        return found


def _best_guess(
    scored: Sequence[Choice],
    topic: Topic,
    awake: Mapping[str, tuple[Skill, Reach]],
    *,
    is_question: bool,
) -> list[Choice]:
    """Let one hint do if no device is named, or a question names the skill's own.

    A console that was not needed costs less than a second model call.
    """
    named = topic.certain_ids
    return [
        Choice(each.skill, each.points, (*each.reasons, "best guess"))
        for each in scored
        if "hint" in each.reasons
        and not each.skill.system
        and (not named or (is_question and awake[each.skill.name][1].devices & named))
    ][:1]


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


def _pattern(phrase: str) -> str:
    """Give what to look for in a folded request that has a space at each end."""
    if not (folded := fold(phrase)):
        return ""
    open_start = phrase.startswith("*") or is_unspaced(folded[0])
    # Korean joins its particles to the end of a word.
    joined = is_unspaced(folded[-1]) or "\uac00" <= folded[-1] <= "\ud7af"
    open_end = joined or phrase.endswith("*")
    return f"{'' if open_start else ' '}{folded}{'' if open_end else ' '}"
