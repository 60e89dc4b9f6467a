from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.terms import EXACT, Vocabulary, terms

WORDS = st.text("abcdeé灯客1", min_size=1, max_size=9)


def test_unspaced_scripts_become_pairs_and_others_words():
    assert terms("Café TV客厅灯 2") == ["cafe", "tv", "客厅", "厅灯", "2"]


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ("kitchen", "kichen"),
        ("light", "lght"),
        ("fan", "fans"),
        ("кухня", "кухне"),
        ("wohnzimmer", "wohnzimmerlampe"),
        ("deckenventilator", "ventilator"),
        ("거실", "거실에서"),
        ("סלון", "בסלון"),
        ("灯", "的灯"),
    ],
)
def test_a_word_finds_the_term_that_it_may_mean(known, said):
    assert 0.5 < Vocabulary([known, "other"]).matches(said)[known] < EXACT


@pytest.mark.parametrize(
    ("known", "said"),
    [("zb1042", "zb1043"), ("right", "brightness"), ("fan", "can"), ("on", "off")],
)
def test_other_words_stay_apart(known, said):
    assert not Vocabulary([known]).matches(said)


def test_a_known_word_is_not_taken_for_a_slip():
    assert Vocabulary(["light", "night"]).matches("night") == {"night": EXACT}


@given(st.lists(WORDS), st.lists(WORDS), WORDS)
def test_discarding_leaves_no_trace(kept, passing, said):
    vocabulary = Vocabulary([*kept, *passing])
    vocabulary.matches(said)

    for term in passing:
        vocabulary.discard(term)

    assert vocabulary.matches(said) == Vocabulary(kept).matches(said)
