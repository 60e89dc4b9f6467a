from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.home.model import Entity
from custom_components.steward.core.home.query import Index, QueryError, parse_query


def pick(index, text):
    return [entity.entity_id for entity in index.pick(parse_query(text))]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('"Water Manager" and not area:Garden', ["valve.main"]),
        ("water_manager AND NOT area: garden", ["valve.main"]),
        ("“Water Manager” and state:Closed", ["valve.hose"]),
        ("Water Manager and area:Living Room", ["valve.main"]),
        ("area:lounge and domain:light", ["light.lamp"]),
        ("floor:'Ground Floor' and device_class:water", ["valve.main"]),
        ("class:ph or domain:valve and state:open", ["sensor.ph", "valve.main"]),
        ("(class:ph or domain:valve) and not state:open", ["sensor.ph", "valve.hose"]),
        ("entity:sensor.ph", ["sensor.ph"]),
        ("Nothing", []),
    ],
)
def test_query_picks(house, query, expected):
    assert pick(Index(house), query) == expected


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("", "lacks a name"),
        ("a and", "lacks a name at its end"),
        ("(a or b", "bracket"),
        ('"a', "quotation mark"),
        ('"a" "b"', "needs 'and' or 'or'"),
        ("colour:red", "no field 'colour'"),
        ("(" * 500 + "a" + ")" * 500, "nested"),
        ("a or " * 1000 + "a", "longer"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_query_says_what_is_wrong(query, problem):
    with pytest.raises(QueryError, match=problem):
        parse_query(query)


def test_kept_answers_follow_states_and_new_entities(house):
    index, query = Index(house), "domain:valve and not state:closed"
    assert pick(index, query) == ["valve.main"]

    house.state("valve.hose").state = "open"
    assert pick(index, query) == ["valve.hose", "valve.main"]

    house.put(Entity(entity_id="valve.new", name="New"))
    assert "valve.new" in pick(index, query)


ATOMS = {
    "domain:valve": lambda e, s: e.domain == "valve",
    "area:Garden": lambda e, s: e.area_id == "garden",
    '"Night Light"': lambda e, s: "nightlight" in e.labels,
    "state:on": lambda e, s: s == "on",
    "state:open": lambda e, s: s == "open",
}
QUERIES = st.recursive(
    st.sampled_from(list(ATOMS.items())),
    lambda inner: st.one_of(
        st.builds(lambda a: (f"not {a[0]}", lambda *x: not a[1](*x)), inner),
        st.builds(
            lambda a, b: (f"({a[0]} and {b[0]})", lambda *x: a[1](*x) and b[1](*x)),
            inner,
            inner,
        ),
        st.builds(
            lambda a, b: (f"({a[0]} or {b[0]})", lambda *x: a[1](*x) or b[1](*x)),
            inner,
            inner,
        ),
    ),
    max_leaves=8,
)


@given(QUERIES)
def test_query_agrees_with_testing_each_entity(make_house, case):
    (text, holds), house = case, make_house()
    index = Index(house)

    expected = [
        i for i, e in sorted(house.entities.items()) if holds(e, house.state(i).state)
    ]

    assert pick(index, text) == expected
    assert index.possible(parse_query(text)) >= set(expected)


@given(st.lists(st.sampled_from([*"()\"':“ ", "and", "or", "not", "area", "x", "\n"])))
def test_any_text_is_a_query_or_a_query_error(make_house, pieces):
    house = make_house()
    with suppress(QueryError):
        assert set(pick(Index(house), " ".join(pieces))) <= house.entities.keys()
