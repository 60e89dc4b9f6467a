import json

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.alerts.model import Sensor
from custom_components.steward.core.alerts.parse import (
    RulesError,
    parse_config,
    rule_data,
)
from custom_components.steward.core.alerts.rules import RuleBook
from custom_components.steward.core.alerts.rules_file import parse_rules_file

CLEAN = "co2:\n  min: 400\n  max: 1000.5\n  for: 600\n  location: Küche\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "---\n# Limits\n\n" + CLEAN.replace("max", "Max"),
        CLEAN.replace("1000.5", "1000,5").replace("400", "'400'"),
        CLEAN.replace("600", "10 min"),
        CLEAN.replace("600", "00:10:00"),
        CLEAN.replace("600", "{minutes: 9, seconds: 60}"),
        CLEAN.replace("Küche", "„Küche“"),
        CLEAN.replace("  for: 600\n", ""),
    ],
)
def test_a_file_as_people_save_it(saved):
    assert parse_rules_file(saved) == parse_rules_file(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("co2: {maks: 1}", "co2: .*Did you mean max"),
        ("co2: {min: 5, max: 1}", "above max"),
        ("co2: {max: '1,000'}", "must be a number"),
        ("co2: {max: 1,000}", "Line 1 has a comma in a number"),
        ("co2: {min: 18,5, max: 25}", "comma in a number"),
        ("door:\n  state: on, open", "Line 2 has a comma in a state"),
        ("co2:\n  min: 1\n  error:\n  max: 2", "Line 3 has nothing under error"),
        ("co2: {max: 5, Max: 6}", "a key twice"),
        ("co2: {max: 5, min:3}", "no key 'min:3'"),
        ("co2: {max: 5, location: !secret room}", "uses !secret"),
        ("co2:\n\tmax: 5", "not tabs"),
        ("co2:\n  min:\xa01\n  max: 5", "no-break space"),
        ("```yaml\nco2: {max: 5}\n```", "remove the ``` lines"),
        ("co2:\nmax: 5", "Indent"),
        ("co2: {max: 5, for: '00:10'}", "00:10:00"),
        ("co2: {max: nan}", "finite"),
        ("co2: {max: 5, error: {max: 1}}", "worse band"),
        ("co2: {unit: ppm}", "either bounds"),
        ("co2: {max: 1}\nco2: {max: 2}", "Line 2 repeats"),
        ("co2: {max: 1}\nCO2: {max: 2}", "same sensors"),
        ("co2:\n\tmax: 1", "Line 2"),
        ("co2: {max: 1, remedies: [{action: fan.turn_on}]}", "entity_id"),
        ("- co2", "must map"),
        pytest.param("[" * 100_000, "nest", id="deep"),
        ("a: &a [*a]", "too large"),
        (CLEAN.encode("cp1252"), "UTF-8"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(RulesError, match=message):
        parse_rules_file(text)


def test_the_most_specific_rule_wins():
    book = RuleBook(
        parse_rules_file(
            "carbon_dioxide: {max: 1}\n"
            "co2: [{max: 2}, {max: 3, location: bedroom}]\n"
            "sensor.cot: {max: 4}"
        )
    )

    def bound(**facts):
        sensor = Sensor(key="k", device_class="carbon_dioxide", **facts)
        return book.match(sensor).bands[0].high

    assert bound(name="Air") == 1
    assert bound(name="CO2", location="Hall") == 2
    assert bound(name="CO2", location="Bedroom") == 3
    assert bound(name="CO2", location="Bedroom", entity_id="sensor.cot") == 4


def test_a_config_message_changes_only_its_names_and_does_not_wait():
    book = RuleBook(
        parse_rules_file("co2: {max: 1}\nrh: {max: 2}"),
        parse_config('{"CO2": {"max": 9, "sensor": "co2"}}'),
    )

    assert [(r.bands[0].high, r.hold_seconds) for r in book] == [(9, 0), (2, 600)]


def test_a_rule_can_be_written_back():
    rules = parse_rules_file(
        "a: {min: 1, max: 5, unit: W, critical: {max: 9}, deadband: 0,"
        " remedies: {action: fan.turn_on, entity_id: fan.a, data: {percentage: 50}}}\n"
        "b: {state: on, severity: error}"
    )

    written = json.dumps({name: rule_data(each[0]) for name, each in rules.items()})

    assert parse_config(written) == rules


KEYS = st.sampled_from(
    ["min", "max", "for", "error", "state", "severity", "remedies", "unit"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4)
    ),
)


@given(VALUES)
def test_any_message_gives_rules_or_a_rules_error(value):
    try:
        rules = parse_config(json.dumps({"co2": value}))
    except RulesError:
        return
    assert all(rule.bands or rule.states for rule in rules["co2"])
