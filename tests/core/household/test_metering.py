from datetime import datetime
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.household.metering import Period, counted, usual


@given(st.lists(st.floats(0, 100), min_size=1), st.floats(0.01, 0.99))
def test_splitting_a_time_loses_nothing(changes, share):
    periods = [Period(n * 3600, (n + 1) * 3600, c) for n, c in enumerate(changes)]
    end = periods[-1].end

    parts = counted(periods, 0, share * end) + counted(periods, share * end, end)

    assert parts == pytest.approx(sum(changes))
    assert counted(periods, end, end + 3600) is None


def test_usual_compares_the_same_time_of_day_across_a_clock_change():
    noon = datetime(2027, 3, 30, 12, tzinfo=ZoneInfo("Europe/Berlin"))

    assert usual(lambda start, end: (end - start) / 3600, noon, since=0) == 12


def test_two_days_do_not_make_a_usual():
    noon = datetime(2027, 3, 10, 12, tzinfo=ZoneInfo("UTC"))

    assert usual(lambda *_: 1, noon, since=noon.replace(day=7).timestamp()) is None
