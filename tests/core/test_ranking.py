from hypothesis import given
from hypothesis import strategies as st

from custom_components.steward.core.ranking import TextIndex


def index_of(*texts):
    index = TextIndex()
    for text in texts:
        index.put(text, text)
    return index


def found(index, text, **how):
    return [hit.key for hit in index.search(text, 3, **how)]


def test_a_rare_word_outweighs_a_common_one():
    index = index_of("the cat food", "the dog food", "the bird food", "the cat flap")

    assert found(index, "dog or cat")[0] == "the dog food"


def test_inflections_and_unspaced_scripts_match():
    index = index_of("water the plants", "我对花生过敏", "feed the cat")

    assert found(index, "plant watering") == ["water the plants"]
    assert found(index, "我能吃花生吗") == ["我对花生过敏"]


def test_tags_match_but_cannot_be_spoken():
    index = TextIndex()
    index.put("note", "keep it dim", tags=["nursery"])

    assert found(index, "", tags=[{"nursery": 1}]) == ["note"]
    assert found(index, "#nursery") == []


def test_a_rare_match_is_scored_on_its_common_words_too():
    index = index_of(*(f"lamp {n}" for n in range(500)), "a red lamp b", "a red sofa")

    assert found(index, "red lamp")[0] == "a red lamp b"
    assert index.holding("lamp red") == ["a red lamp b"]


@given(st.lists(st.tuples(st.integers(0, 5), st.none() | st.text("ab 花生"))))
def test_changes_leave_the_index_as_if_built_afresh(changes):
    index, texts = TextIndex(), {}
    for key, text in changes:
        texts.pop(key, None)
        index.remove(key)
        if text is not None:
            texts[key] = text
            index.put(key, text)
    fresh = TextIndex()
    for key, text in texts.items():
        fresh.put(key, text)

    assert index.search("a b ab 花生", 9) == fresh.search("a b ab 花生", 9)
