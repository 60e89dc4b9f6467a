from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.guard.answers import read_answer
from custom_components.steward.core.guard.rules import (
    DO_NOT_TOUCH,
    Consent,
    Effect,
    Move,
    Situation,
    is_named,
    judge,
)
from custom_components.steward.core.home.model import Entity, Home
from custom_components.steward.core.home.sight import Sight
from custom_components.steward.languages import load_phrasebook

WAYS_IN = {
    ("lock.a", None): Effect.OFF,
    ("alarm_control_panel.a", None): Effect.OFF,
    ("cover.a", "garage"): Effect.ON,
    ("cover.b", "gate"): Effect.ON,
    ("cover.c", "door"): Effect.ON,
}
KINDS = [*WAYS_IN, ("cover.d", "blind"), ("light.a", None), ("switch.a", None)]

moves = st.builds(
    lambda kind, protected, exposed, effect: Move(
        Entity(
            entity_id=kind[0],
            device_class=kind[1],
            name=kind[0],
            exposed=exposed,
            labels=frozenset([DO_NOT_TOUCH] if protected else []),
        ),
        effect,
    ),
    st.sampled_from(KINDS),
    st.booleans(),
    st.booleans(),
    st.sampled_from(Effect),
)


@given(
    st.lists(
        moves, min_size=1, max_size=5, unique_by=lambda move: move.entity.entity_id
    ),
    st.sampled_from([None, "do something"]),
    st.booleans(),
    st.booleans(),
)
def test_nothing_risky_or_protected_moves_unasked(all_moves, said, wide, aimed):
    target, *members = all_moves
    situation = Situation(
        sight=Sight(Home({}.get)), said=said, consent=Consent(), wide=wide, aimed=aimed
    )

    verdict = judge(target, members, situation, needs_yes=False)

    spared = [entity for entity, _ in verdict.spared]
    runs = not verdict.skip and not verdict.risks
    assert target.entity.exposed or verdict.skip
    assert said or not verdict.risks
    for move in (each for each in all_moves if runs and each.entity not in spared):
        opens = WAYS_IN.get((move.entity.entity_id, move.entity.device_class))
        assert DO_NOT_TOUCH not in move.entity.labels
        assert not opens or move.effect not in (opens, Effect.TOGGLE)
        assert not (opens and wide and not aimed)


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ("turn off the lamp", True),
        ("turn off the desk lamp", False),
        ("turn off the desk lamp and the lamp", True),
        ("turn off the lampshade", False),
    ],
)
def test_name_inside_a_longer_name_does_not_count(said, named):
    home, lamp = Home({}.get), Entity(entity_id="light.a", name="Lamp")
    home.put(lamp)
    home.put(Entity(entity_id="light.b", name="Desk Lamp"))

    assert is_named(lamp, said, home) is named


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "Yes, go ahead!", True),
        ("en", "please", None),
        ("en", "yes no", None),
        ("en", "yesterday", None),
        ("en", "", None),
        ("en", "No thanks", False),
        ("de-CH", "Ja bitte.", True),
        ("es", "Sí", True),
        ("zh-CN", "好的。", True),
        ("zh-CN", "不好", None),
        ("ru", "Нет", False),
    ],
)
def test_whole_message_must_be_the_answer(language, text, answer):
    assert read_answer(text, load_phrasebook(language)) is answer
