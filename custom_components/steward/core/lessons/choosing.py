"""Choosing the lessons that a request needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from ..briefing.topic import Topic
from ..home.model import Entity
from ..terms import terms
from .index import Index
from .lesson import Lesson
from .reading import OPEN_RULE, marks_of
from .tokens import Key, stems
from .wording import Wording

# A match weaker than this, alone or beside the best, is a shared word and no more.
_LEAST_SCORE = 0.03
_LEAST_SHARE = 0.18
_FADING = 0.85
# What a word's best topic counts, and each topic shared outright on top of that.
_BEST_TOPIC = 1.3
_EACH_TOPIC = 0.4
_WORDS_WITH_TOPICS = 12
_LIKELY_ENTITIES = 6
_CERTAIN_ENTITIES = 12
_SHORT_CHARS = 200


def bearing_on(
    index: Index, entities: Iterable[Entity], user_id: str | None
) -> Iterator[Lesson]:
    """List the free-text lessons that bear on these entities; some may come twice."""
    done: set[str] = set()
    for entity in entities:
        for mark in marks_of(entity, index.names):
            if mark not in done:
                done.add(mark)
                yield from (x for x in index.tagged(mark) if x.reaches(user_id))


def bearing_on_words(
    index: Index, text: str, wording: Wording, user_id: str | None
) -> Iterator[Lesson]:
    """List the free-text lessons that bear on a sentence, whatever it reaches."""
    said = stems(text)
    for use in index.phrases.used_in(said, wording, user_id):
        if index.readings[use.lesson.lesson_id].free:
            yield use.lesson
    if not (rest := _beyond_names(index, said, wording)):
        return

    def is_open_rule(lesson_id: str) -> bool:
        return OPEN_RULE in index.readings[lesson_id].marks and index.lessons[
            lesson_id
        ].reaches(user_id)

    for hit in index.texts.search(" ".join(rest), 3, accept=is_open_rule):
        if rest <= set(stems((lesson := index.lessons[hit.key]).full_text)):
            yield lesson


def ranked(
    index: Index,
    text: str,
    tags: Mapping[str, float],
    wording: Wording,
    user_id: str | None,
    limit: int,
    *,
    widely: bool = False,
) -> list[Lesson]:
    """List a user's lessons that match some words and tags well, best first.

    `widely` adds those on related topics, for a model to pick from.
    """
    found = wording.topics_of(stems(text))[-_WORDS_WITH_TOPICS:]
    by_word = [
        {
            f"topic:{topic}": _BEST_TOPIC * nearness
            for topic, nearness in wording.thesaurus.around(topics).items()
            if widely or topic in topics
        }
        for topics in found
    ]
    shared = {f"topic:{topic}": _EACH_TOPIC for each in found for topic in each}
    hits = index.texts.search(
        text,
        limit,
        tags=[*by_word, *({tag: v} for tag, v in ({**tags} | shared).items())],
        ignore=wording.stop_terms,
        fading=_FADING,
        accept=lambda lesson_id: index.lessons[lesson_id].reaches(user_id),
    )
    least = hits[0].score * _LEAST_SHARE if hits else 0
    return [
        index.lessons[hit.key]
        for at, hit in enumerate(hits)
        if hit.score >= least and (at == 0 or hit.score >= _LEAST_SCORE)
    ]


def tags_of(
    topic: Topic, index: Index, wording: Wording, speaker_area_id: str | None
) -> dict[str, float]:
    """Weigh the devices, rooms and skills of a request beside its words."""
    tags = {f"area:{speaker_area_id}": 0.15}
    tags |= {f"kind:{kind.partition('.')[0]}": 0.25 for kind in topic.kinds}
    tags |= {f"entity:{each}": 0.1 for each in topic.entity_ids[:_LIKELY_ENTITIES]}
    tags |= {f"entity:{each}": 0.4 for each in islice(topic.alert_ids, 3)}
    for entity_id in sorted(topic.certain_ids)[:_CERTAIN_ENTITIES]:
        if entity := index.names.home.entities.get(entity_id):
            tags |= {f"entity:{entity_id}": 0.8, f"area:{entity.area_id}": 0.2}
    tags |= {f"area:{area_id}": 0.5 for area_id in topic.area_ids}
    of_skills = wording.topics_of(stems(" ".join(topic.skills)))
    return tags | {f"topic:{each}": 0.25 for topics in of_skills for each in topics}


def newer_rivals(index: Index, lesson: Lesson, user_id: str | None) -> list[Lesson]:
    """List newer lessons in much the same words, which may well contradict it."""
    if len(lesson.text) > _SHORT_CHARS:
        return []
    wording = index.wording(lesson.language)
    own = set(terms(lesson.text))

    def is_newer(lesson_id: str) -> bool:
        other = index.lessons[lesson_id]
        return other.serial > lesson.serial and other.reaches(user_id)

    hits = index.texts.search(
        lesson.text, 2, ignore=wording.stop_terms, accept=is_newer
    )
    return [
        other
        for hit in hits
        if len((other := index.lessons[hit.key]).text) <= _SHORT_CHARS
        and len(own & set(terms(other.text))) >= 0.6 * len(own)
    ]


def _beyond_names(index: Index, said: Key, wording: Wording) -> set[str]:
    """Give what a sentence says besides its verbs, numbers, devices and places."""
    named = {stem for m in index.names.find(said) for stem in said[m.start : m.end]}
    rest = wording.content(said) - named - wording.kinds.keys()
    return {stem for stem in rest if not stem[0].isdigit()}
