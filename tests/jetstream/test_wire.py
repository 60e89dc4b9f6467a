from contextlib import suppress
import json

from hypothesis import given
from hypothesis import strategies as st

from custom_components.steward.core.advisor.advice import Advice
from custom_components.steward.core.alerts.model import (
    Change,
    Event,
    Severity,
    reported_alert,
)
from custom_components.steward.jetstream import wire

VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3),
)
NAMES = st.text(min_size=1, max_size=30)


def written(name="co2", location="office", event=Event.RAISED):
    sensor = wire.sensor_in({"name": name, "location": location, "value": 0})
    alert = reported_alert(sensor, 7.5, low=None, high=5, now=1_800_000_000.25)
    change = Change(event, alert, 1_800_000_060.5)
    return change, wire.write_alert(change, 65_536).encode()


@given(NAMES, NAMES, st.sampled_from(Event))
def test_an_alert_survives_the_wire(name, location, event):
    change, data = written(name, location, event)

    assert wire.read_alert(data, 0) == (change, True)


@given(st.data(), VALUES)
def test_an_alert_with_any_field_wrong_is_read_or_refused(data, value):
    payload = json.loads(written()[1])
    part = payload.get(data.draw(st.sampled_from(["", *list(payload)[1:]])), payload)
    part[data.draw(st.sampled_from(list(part)))] = value

    with suppress(wire.RefusedError):
        change, _ = wire.read_alert(json.dumps(payload).encode(), 1_800_000_000)
        assert json.loads(wire.write_alert(change, 65_536))["sensor_data"]["name"]


@given(NAMES)
def test_a_token_is_one_token(name):
    assert wire.token(name).split() == [wire.token(name)]
    assert not set(wire.token(name)) & set(".*>\0")


@given(NAMES, NAMES, st.integers(150, 2000))
def test_advice_fits_its_room(title, reason, room):
    advice = Advice(
        advice_id="",
        time=0,
        severity=Severity.WARNING,
        priority=1,
        title=title * 20,
        message=reason * 100,
        alerts=(),
    )

    for payload in (
        wire.write_notification(advice, room),
        wire.write_memory(advice, room),
        wire.write_upstream(advice, [], room),
    ):
        assert len(payload.encode()) <= room
        assert any(str(each)[0] == title[0] for each in json.loads(payload).values())
