from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.lessons.tokens import stems
from custom_components.steward.core.thesaurus import Thesaurus

THESAURUS = Thesaurus(
    {
        "baking": ["bake", "Kuchen", "蛋糕"],
        "eggs": ["蛋"],
        "lateness": ["running late"],
        "sport": ["run"],
        "oven": ["Ofen"],
        "bees": ["honey"],
    },
    endings=["e", "ing", "es"],
    related={"baking": ["oven", "eggs"]},
)


def topics(text):
    return {topic for _, found in THESAURUS.find(stems(text)) for topic in found}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I am BAKING", {"baking"}),
        ("she bakes", {"baking"}),
        ("out running", {"sport"}),
        ("running late", {"lateness", "sport"}),
        ("late", set()),
        ("Kuchenofen", {"baking", "oven"}),
        ("我想吃蛋糕", {"baking"}),
        ("没有蛋了", {"eggs"}),
        ("hone", set()),
    ],
)
def test_a_word_is_found_in_any_form(text, found):
    assert topics(text) == found


def test_related_topics_weigh_less_the_later_they_are_listed():
    near = THESAURUS.around(("baking",))

    assert near["baking"] == 1 > near["oven"] > near["eggs"] > 0
    assert "bees" not in near


@given(st.lists(st.sampled_from(["running", "late", "bake", "蛋", "糕"]) | st.text()))
def test_what_is_found_was_said(words):
    said = stems(" ".join(words))

    for key, found in THESAURUS.find(said):
        assert found
        assert f" {' '.join(key)} " in f" {' '.join(said)} "
