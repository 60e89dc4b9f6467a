from datetime import date, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.home.model import Entity
from custom_components.steward.core.household.bin_names import (
    is_about_waste,
    is_same_bin,
)
from custom_components.steward.core.household.bin_sensors import (
    Pickup,
    is_out,
    pickups_of,
)
from custom_components.steward.core.household.bins import Bin, Chore, chores, merged

NOW = datetime(2027, 3, 1, 12, tzinfo=ZoneInfo("Europe/Amsterdam"))
THURSDAY = date(2027, 3, 4)
SENSOR = Entity(
    entity_id="sensor.a", name="Paper", integration="waste_collection_schedule"
)
CALENDAR = Entity(entity_id="calendar.a", name="Bins")


def read(state, attributes, **how):
    found = pickups_of(
        SENSOR, SimpleNamespace(state=state, attributes=attributes), NOW, **how
    )
    return [(each.day, each.name) for each in found]


@pytest.mark.parametrize(
    ("state", "attributes", "name"),
    [
        ("2027-03-04", {}, "Paper"),
        ("2027-03-03T23:00:00+00:00", {}, "Paper"),
        ("Donderdag, 04-03-2027", {}, "Paper"),
        ("04.03.2027", {}, "Paper"),
        ("In 3 days", {"next_collection": "04/03/2027", "days": 3}, "Paper"),
        ("do", {"Sort_date": 20270304}, "Paper"),
        ("2", {"next_date": NOW.replace(day=4), "days": 3}, "Paper"),
        ("soon", {"days_until_collection_date": 3}, "Paper"),
        ("2027-03-04", {"pickup_types": ["garbage"]}, "garbage"),
        ("Bio in 3 days", {"2027-03-04": "Bio", "daysTo": 3}, "Bio"),
        ("3", {"Bio": "2027-03-04", "last_update": "2027-03-01"}, "Bio"),
        ("3", {"upcoming": [{"date": "2027-03-04", "type": "Bio"}]}, "Bio"),
        ("3", {"date": "2027-03-04", "next_types": ["Bio"]}, "Bio"),
    ],
)
def test_sensors_as_integrations_make_them(state, attributes, name):
    assert read(state, attributes) == [(THURSDAY, name)]


def test_american_dates():
    assert read("03/04/2027", {}, month_first=True) == [(THURSDAY, "Paper")]


ANYTHING = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.text()
    | st.dates()
    | st.datetimes().map(str),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["date", "type", "types"]), inner)
    ),
    max_leaves=6,
)


@given(
    st.text() | st.just("2027-03-04"),
    st.dictionaries(
        st.sampled_from(["upcoming", "date", "days", "next_types"]), ANYTHING
    ),
)
def test_any_sensor_gives_days_with_names(state, attributes):
    assert all(type(day) is date and name for day, name in read(state, attributes))


@pytest.mark.parametrize(
    ("name", "about"),
    [
        *(
            (n, True)
            for n in ("Müllabfuhr", "Restmüll", "Poubelles", "Bin days", "垃圾")
        ),
        *(
            (n, False)
            for n in (
                "Familie Müller",
                "Robin",
                "Cabin",
                "Waste water",
                "Ich bin zuhause",
            )
        ),
    ],
)
def test_names_that_speak_of_bins(name, about):
    assert is_about_waste(name) is about


@pytest.mark.parametrize(
    ("tracker", "collection", "same"),
    [
        ("Garden Waste Bin", "Garden waste", True),
        ("Garden Waste Bin", "General waste", False),
        ("Recycle Bin Location", "Non-recyclable waste", False),
        ("Trash Can", "General waste", True),
        ("Papiertonne", "Altpapier", True),
        ("Glass box", "Paper and glass", True),
        ("Bin", "Recycling", True),
    ],
)
def test_which_collection_takes_a_bin(tracker, collection, same):
    assert is_same_bin(tracker, collection) is same


def test_tracker_whose_meaning_is_unclear_cannot_tell():
    assert is_out(SENSOR, "not_home") is True
    assert is_out(SENSOR, "home") is False
    assert is_out(SENSOR, "on") is None
    assert is_out(SENSOR, "unavailable") is None


def test_collection_that_two_entities_tell_of_counts_once():
    found = merged(
        [
            Pickup(THURSDAY, "Council Paper Next Collection Date", SENSOR),
            Pickup(THURSDAY, "Paper", CALENDAR),
            Pickup(THURSDAY, "Glass", CALENDAR),
        ]
    )
    assert [each.name for each in found] == ["Glass", "Paper"]


@given(st.integers(0, 7 * 24 * 60), st.sampled_from([True, False, None]), st.booleans())
def test_no_chore_contradicts_the_tracker_or_comes_early(minutes, out, forgets):
    now = NOW + timedelta(days=2, hours=6, minutes=minutes)
    tracked = Bin(
        tracker=SENSOR, name="Paper bin", out=out, since=NOW + timedelta(2, hours=6)
    )
    pickups = (
        []
        if forgets and now.date() >= THURSDAY
        else [Pickup(THURSDAY, "Paper", CALENDAR)]
    )

    found = {due.chore for due in chores(pickups, [tracked], now, complete=True)}

    emptied = now >= NOW.replace(day=4, hour=19)
    if out:
        assert found == ({Chore.BRING_BACK} if emptied else set())
    else:
        assert found <= (
            {Chore.PUT_OUT} if out is None else set(Chore) - {Chore.BRING_BACK}
        )
