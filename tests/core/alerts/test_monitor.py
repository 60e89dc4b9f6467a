import json
from math import inf, nan

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.alerts.codec import from_data, to_data
from custom_components.steward.core.alerts.model import Sensor
from custom_components.steward.core.alerts.monitor import Monitor, TooManySensorsError
from custom_components.steward.core.alerts.rules_file import parse_rules_file
from custom_components.steward.core.alerts.watch import WatchState

SENSOR = Sensor(key="co2", name="co2")
BANDS = "min: 400, max: 1000, error: {max: 2000}, critical: {max: 5000}"


def rule(text):
    return parse_rules_file(f"co2: {{{text}}}")["co2"][0]


def run(text, readings, *, until=0, restarts=False):
    monitor, changes, chosen = Monitor(), [], rule(text)
    monitor.watch(SENSOR, chosen, 0)
    last = 0
    for now, value in readings:
        if restarts:
            data = json.loads(json.dumps(to_data(monitor.dump("co2"))))
            monitor = Monitor()
            changes += monitor.watch(
                SENSOR, chosen, last, data and from_data(WatchState, data)
            )
        changes += monitor.tick(now)
        changes += monitor.read(monitor.watches["co2"], value, now)
        last = now
    changes += monitor.tick(until)
    return [
        (c.time, c.event, c.alert.severity) for c in changes if c.event != "worsened"
    ]


def test_a_bound_is_inside():
    assert run(BANDS, [(0, 1000), (900, 400)], until=9999) == []


def test_a_hold_ends_without_a_reading():
    assert run(BANDS, [(0, 1200)], until=3600) == [(600, "raised", "warning")]


def test_a_brief_excursion_is_no_alert():
    assert run(BANDS, [(0, 1200), (599, 990)], until=9999) == []


@pytest.mark.parametrize("hold", [0, 600])
def test_hovering_is_one_alert_and_well_inside_clears_at_once(hold):
    hover = [(n * 60, 990 if n % 2 else 1010) for n in range(200)]

    events = run(f"{BANDS}, for: {hold}", [*hover, (12_000, 700)])

    assert [event for _, event, _ in events] == ["raised", "cleared"]
    assert events[1][0] == 12_000


def test_staying_just_inside_clears_in_the_end():
    assert run(BANDS, [(0, 1200), (700, 999)], until=9999)[1] == (
        2500,
        "cleared",
        "warning",
    )


@pytest.mark.parametrize("value", [nan, inf, -inf])
def test_an_unreadable_value_ends_nothing(value):
    assert len(run(BANDS, [(0, 1200), (700, value)], until=99_999)) == 1


def test_critical_counts_at_once_and_an_error_after_its_hold():
    assert run(BANDS, [(0, 6000), (60, 2500), (700, 1200)]) == [
        (0, "raised", "critical"),
        (60, "cleared", "critical"),
        (600, "raised", "error"),
        (700, "regraded", "warning"),
    ]


def test_wider_bounds_clear_an_alert():
    monitor = Monitor()
    monitor.watch(SENSOR, rule("max: 1000, for: 0"), 0)
    monitor.read(monitor.watches["co2"], 1200, 0)

    assert [c.event for c in monitor.watch(SENSOR, rule("max: 2000"), 5)] == ["cleared"]


def test_sensors_without_a_rule_give_way_at_the_limit():
    monitor = Monitor(max_sensors=1)
    monitor.watch(Sensor(key="other", name="other"), None, 0)
    monitor.watch(SENSOR, rule(BANDS), 0)

    with pytest.raises(TooManySensorsError):
        monitor.watch(Sensor(key="third", name="co2"), rule(BANDS), 0)


STEPS = st.lists(
    st.tuples(
        st.sampled_from([1, 60, 400, 3600]),
        st.sampled_from([100, 410, 700, 990, 1010, 1990, 2100, 6000, nan]),
    ),
    max_size=30,
)


def timed(steps):
    now = 0
    return [(now := now + gap, value) for gap, value in steps]


@given(STEPS)
def test_restarts_change_nothing(steps):
    readings = timed(steps)

    assert run(BANDS, readings, restarts=True, until=1e6) == run(
        BANDS, readings, until=1e6
    )


@given(STEPS)
def test_a_reading_that_stays_outside_always_ends_in_one_open_alert(steps):
    events = [e for _, e, _ in run(BANDS, timed([*steps, (1, 1500)]), until=1e6)]
    ends = [event for event in events if event != "regraded"]

    assert ends == ["raised", "cleared"] * (len(ends) // 2) + ["raised"]
