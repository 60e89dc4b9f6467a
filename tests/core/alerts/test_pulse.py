from hypothesis import given
from hypothesis import strategies as st

from custom_components.steward.core.alerts.pulse import heard, judged

HOUR = 3600


@given(st.integers(60, 48 * HOUR), st.lists(st.floats(1, 3.9), min_size=1, max_size=60))
def test_a_sensor_that_drops_a_report_or_two_is_not_missed(period, lateness):
    now, pulse = 0, heard(None, 0, beat=True, started=0)
    for factor in lateness:
        now += period * factor
        pulse = judged(pulse, now, started=0, last_seen=True)
        assert not pulse.overdue
        pulse = heard(pulse, now, beat=True, started=0)


def test_time_for_which_the_host_was_down_is_no_silence():
    pulse = None
    for hour in range(100):
        pulse = heard(pulse, hour * HOUR, beat=True, started=0)

    def overdue(started):
        return judged(pulse, 200 * HOUR, started=started, last_seen=False).overdue

    assert (overdue(0), overdue(199 * HOUR)) == (True, False)
