"""Which lessons go into the fixed part, and which into a briefing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING

from ...core.briefing import compose
from ...core.briefing.block import Block, Kind
from ...core.briefing.topic import Topic
from ...core.lessons import choosing
from ...core.lessons.lesson import Lesson
from ...core.lessons.telling import Told, tell
from ...core.lessons.tokens import stems
from ...core.lessons.wording import wording_of
from ..turn import Turn
from .meaning import members_of

if TYPE_CHECKING:
    from ..runtime import Steward

_HEADING = "Lessons to follow; where two conflict, the newer (higher #) wins:"
_OBJECTS, _BEARS, _LIKELY, _SPARE = 85, 80, 45, 5
_NAMED_DEVICE = 70
_BEARING_AT_MOST = 12
_RANKED_AT_MOST = 18
_SURE_OF_FIRST = 2
# Shares of the briefing's budget: for lessons that are only likely, and for all the
# lessons there are, which are shown without choosing while they are that few.
_LIKELY_SHARE = 0.45
_ALL_SHARE = 0.6
_SHORTEST_LINE_CHARS = 18
# Lessons are chosen by their words, and a model is better at thinking of others.
_NOT_ALL = Block(
    kind=Kind.SKILL_LINE,
    key="~lessons",
    text="Not all lessons are shown. If you lack a household fact, "
    "give steward__find several words for it.",
    reason="awake",
    weight=61,
    title="Memory Manager",
)


def fixed_blocks(steward: Steward, turn: Turn) -> list[Block]:
    """Give all the household's lessons if they fit in the fixed part, or say not."""
    index, budget = steward.memory.lessons.index, steward.settings.fixed_budget_chars
    if index.shared_chars > budget - len(compose.RULES_WITH_BRIEFING):
        return [_NOT_ALL]
    lessons = sorted(index.tagged("owner:"), key=lambda x: (x.position, x.serial))
    blocks = [_block(t, "fits", 0) for t in _told(steward, turn, lessons)]
    if not blocks:
        return []
    others = [
        b for p in steward.parts if p is not steward.memory for b in p.fixed(turn)
    ]
    trial = compose.fixed_part(
        compose.RULES_WITH_BRIEFING,
        turn.profile.persona,
        [*others, *blocks],
        budget_chars=budget,
    )
    return [_NOT_ALL] if trial.dropped else blocks


def briefing_blocks(
    steward: Steward,
    turn: Turn,
    topic: Topic,
    fixed: Sequence[Block],
    objections: Sequence[Lesson],
) -> list[Block]:
    """Give the lessons that a request needs and the fixed part does not show."""
    index, user_id = steward.memory.lessons.index, turn.speaker.user_id
    if not index.lessons:
        return []
    budget = steward.settings.briefing_budget_chars
    wording = wording_of(turn.book)
    done = {block.key for block in fixed if block.kind is Kind.LESSON}
    blocks: list[Block] = []
    used: list[Lesson] = []

    def offer(lessons: Iterable[Lesson], reason: str, weight: int, room: float) -> None:
        for lesson in lessons:
            if lesson.lesson_id in done:
                used.append(lesson)
            elif len(lesson.full_text) <= room - sum(len(b.text) for b in blocks):
                done.add(lesson.lesson_id)
                used.append(lesson)
                blocks.extend(
                    _block(t, reason, weight) for t in _told(steward, turn, [lesson])
                )

    said = stems(turn.text)
    uses = index.phrases.used_in(said, wording, user_id)[:_BEARING_AT_MOST]
    phrases = [use.lesson for use in uses]
    certain = filter(None, map(turn.sight.get, sorted(topic.certain_ids)))
    skills = topic.skills | steward.skills.covering(topic.certain_ids)
    notes = (x for name in sorted(topic.skills) for x in index.tagged(f"skill:{name}"))
    bearing = chain(phrases, choosing.bearing_on(index, certain, user_id))
    tags = choosing.tags_of(topic, index, wording, turn.area_id)
    tags |= {f"skill:{name}": 0.3 for name in skills}
    best = choosing.ranked(
        index, _words_of(turn), tags, wording, user_id, _RANKED_AT_MOST, widely=True
    )
    rivals = [
        rival
        for lesson in best[:_SURE_OF_FIRST]
        for rival in choosing.newer_rivals(index, lesson, user_id)
    ]
    anything = float("inf")
    offer(objections[:_BEARING_AT_MOST], "objects", _OBJECTS, anything)
    offer([*rivals, *best[:1]], "relevant", _BEARS, budget)
    offer(islice(bearing, _BEARING_AT_MOST), "applies", _BEARS, budget * _ALL_SHARE)
    mine = (note for note in notes if note.reaches(user_id))
    offer(islice(mine, _BEARING_AT_MOST), "house_note", _BEARS, anything)
    offer(best[1:_SURE_OF_FIRST], "relevant", _BEARS, budget * _ALL_SHARE)
    offer(best[_SURE_OF_FIRST:], "likely", _LIKELY, budget * _LIKELY_SHARE)
    if not turn.preview:
        steward.memory.lessons.usage.note(used, turn.now)
    for owner in dict.fromkeys((user_id or "", "")):
        if few := _all_if_few(index.tagged(f"owner:{owner}"), budget * _ALL_SHARE):
            offer(few, "fits", _SPARE, anything)
    turn.private |= any(block.private_to for block in blocks)
    return blocks + _devices_of(steward, turn, topic, phrases)


def _devices_of(
    steward: Steward, turn: Turn, topic: Topic, phrases: Sequence[Lesson]
) -> list[Block]:
    """Give the states of the devices that a request reaches only through a phrase."""
    members = (entity for lesson in phrases for entity in members_of(steward, lesson))
    found = set(topic.entity_ids)
    return [
        Block(
            kind=Kind.DEVICE,
            key=entity.entity_id,
            text=steward.devices.line(turn, entity),
            reason="learned_phrase",
            weight=_NAMED_DEVICE,
            heading="Devices of the learned phrases:",
            entity_ids=(entity.entity_id,),
        )
        for entity in turn.sight.among(dict.fromkeys(members))
        if entity.entity_id not in found
    ]


def _words_of(turn: Turn) -> str:
    """Give the words to search by; "and tomorrow?" needs those before it."""
    last, wording = turn.conversation.last, wording_of(turn.book)
    if last and len(wording.content(stems(turn.text))) < 2:
        return f"{turn.text} {last.text}"
    return turn.text


def _all_if_few(lessons: Iterator[Lesson], room: float) -> list[Lesson]:
    found = []
    for lesson in lessons:
        if (room := room - len(lesson.full_text) - _SHORTEST_LINE_CHARS) < 0:
            return []
        found.append(lesson)
    return found


def _told(steward: Steward, turn: Turn, lessons: Iterable[Lesson]) -> list[Told]:
    index = steward.memory.lessons.index
    current = (x for x in lessons if x.lesson_id in index.lessons)
    return [told for lesson in current if (told := tell(index, lesson, turn.sight))]


def _block(told: Told, reason: str, weight: int) -> Block:
    return Block(
        kind=Kind.LESSON,
        key=told.lesson.lesson_id,
        text=told.line,
        reason=reason,
        weight=weight,
        # One that bears on the request is repeated beside it.
        once=weight in (_SPARE, _LIKELY),
        heading=_HEADING,
        title=told.text,
        entity_ids=tuple(e.entity_id for e in told.entities if told.lesson.phrase),
        private_to=told.lesson.owner,
    )
