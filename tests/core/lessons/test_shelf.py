from dataclasses import replace
from datetime import UTC, datetime
import json

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.home.model import Home
from custom_components.steward.core.lessons.errors import LessonError
from custom_components.steward.core.lessons.index import Index
from custom_components.steward.core.lessons.lesson import Lesson, Target
from custom_components.steward.core.lessons.names import Names
from custom_components.steward.core.lessons.records import from_record, to_record
from custom_components.steward.core.lessons.shelf import Shelf
from custom_components.steward.core.lessons.wording import wording_of
from custom_components.steward.languages import load_phrasebook

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
ENGLISH = wording_of(load_phrasebook("en"))

LESSONS = st.builds(
    Lesson,
    lesson_id=st.uuids().map(str),
    text=st.sampled_from(["A", "a.", "B", "the lights are 花生"]),
    taught=st.just(NOON),
    phrase=st.sampled_from([None, "outside lights", "the lamps outside", "glow", "?"]),
    owner=st.sampled_from([None, "sam"]),
    targets=st.sampled_from([(), (Target(entity_id="light.a", name="A"),)]),
)


def empty_shelf():
    return Shelf(Index(Names(Home({}.get), ENGLISH), lambda _: ENGLISH))


def teach(shelf, text, phrase=None):
    draft = Lesson(lesson_id=text, text=text, phrase=phrase, taught=NOON)
    shelf.put(shelf.admit(draft))


@given(st.lists(st.tuples(LESSONS, st.sampled_from(["add", "add", "pause", "delete"]))))
def test_what_is_in_force_does_not_depend_on_how_it_came_about(changes):
    shelf = empty_shelf()
    for draft, change in changes:
        shelf.put(lesson := shelf.admit(draft))
        assert lesson.lesson_id in shelf.index.lessons
        if change == "pause":
            shelf.put(replace(lesson, paused=True))
        elif change == "delete":
            shelf.remove(lesson.lesson_id)
    restarted = empty_shelf()
    for lesson in reversed(shelf.lessons.values()):
        restarted.put(lesson)

    assert restarted.index.lessons == shelf.index.lessons
    assert restarted.index.shared_chars == shelf.index.shared_chars


def test_a_replacement_may_differ_by_one_word():
    shelf = empty_shelf()
    teach(shelf, "Cosy means the lamp at 20 percent", "cosy")
    teach(shelf, "Cosy means the lamp at 30 percent", "Cosy")

    assert list(shelf.index.lessons) == ["Cosy means the lamp at 30 percent"]
    assert len(shelf.lessons) == 2


def test_all_the_lights_is_not_the_light():
    shelf = empty_shelf()
    teach(shelf, "Everything", "all the lights")

    def uses(*said):
        return shelf.index.phrases.used_in(said, ENGLISH, None)

    assert uses("all", "the", "light")
    assert not uses("the", "light")


@given(LESSONS, st.text())
def test_a_record_gives_the_lesson_back(lesson, text):
    lesson = replace(lesson, text=text, quote=text)

    assert from_record(json.loads(json.dumps(to_record(lesson))), 1) == lesson


@pytest.mark.parametrize(
    "wrong", [{"text": 5}, {"taught": "soon"}, {"targets": ["a"]}, {"colour": "red"}]
)
def test_a_bad_record_is_named(wrong):
    record = to_record(Lesson(lesson_id="1", text="A", taught=NOON)) | wrong

    with pytest.raises(LessonError, match=f"Lesson 7 .* {next(iter(wrong))}"):
        from_record(record, 7)


@pytest.mark.parametrize("language", ["de", "es", "fr", "nl"])
def test_no_language_falls_back_on_english_words(language):
    english, book = load_phrasebook("en"), load_phrasebook(language)

    for section in ("words", "sentences"):
        ours, theirs = getattr(english, section), getattr(book, section)
        same = {k for k in ours if k.startswith("memory.") and ours[k] == theirs[k]}
        assert not same
