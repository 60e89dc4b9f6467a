from datetime import UTC, datetime

import pytest

from custom_components.steward.core.skills.times import read_moment

WEDNESDAY = datetime(2027, 3, 24, 15, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("tomorrow morning", "2027-03-25 09:00"),
        ("tonight", "2027-03-24 20:00"),
        ("this evening", "2027-03-24 19:00"),
        ("this afternoon", "2027-03-24"),
        ("tonight at 8:30", "2027-03-24 20:30"),
        ("tonight at 1:00", "2027-03-25 01:00"),
        ("friday morning at 1:00", "2027-03-26 01:00"),
        ("friday afternoon 2:15", "2027-03-26 14:15"),
        ("friday at noon", "2027-03-26 12:00"),
        ("next week", "2027-03-29"),
        ("15 march", "2028-03-15"),
        ("april 3rd at 9am", "2027-04-03 09:00"),
        ("on the 1st of may", "2027-05-01"),
    ],
)
def test_times_as_people_say_them(given, expected):
    assert str(read_moment(given, WEDNESDAY))[:16] == expected
