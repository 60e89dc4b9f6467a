from contextlib import suppress
from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.home.query import Index
from custom_components.steward.core.home.sight import Sight
from custom_components.steward.core.skills import arguments as a
from custom_components.steward.core.skills.binding import bind, read_given

ON = (
    a.label("role", "domain:light"),
    a.place().optional(),
    a.number("level", 1, 100).optional(),
)
ADD = (a.text("task"), a.moment("due").optional())


@pytest.fixture(scope="module")
def setting(make_house, now):
    house = make_house()
    return a.Setting(sight=Sight(house), index=Index(house), now=now, area_id="garden")


@pytest.mark.parametrize(
    "args",
    [
        "night light living room 40",
        '"Night Light" "Living Room" 40%',
        "night level=40 room=Living Room",
        "role='night light', room=lounge, level=40",
        ["night", "in the lounge", 40],
        {"Role": "night", "room": "living", "level": 40.0, "spare": None},
        '{"role": "night", "room": "Lounge", "level": "40"}',
    ],
)
def test_every_way_of_giving_arguments_reads_the_same(setting, args):
    values = bind(ON, read_given("", args), setting)

    assert (values["role"].name, values["room"].name, values["level"]) == (
        "Night Light",
        "Living Room",
        40,
    )


def test_optional_argument_in_the_middle_may_be_left_out(setting):
    assert bind(ON, read_given("", "night 40"), setting).keys() == {"role", "level"}


@pytest.mark.parametrize(
    ("args", "task", "due"),
    [
        ("check Sam's x=y sums due=friday", "check Sam's x=y sums", "2027-03-26"),
        ('"ask about due=dates" tomorrow', "ask about due=dates", "2027-03-25"),
        ("plan friday", "plan friday", None),
    ],
)
def test_free_text_stays_whole(setting, args, task, due):
    values = bind(ADD, read_given("", args), setting)

    assert (values["task"], values.get("due") and str(values["due"])) == (task, due)


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        ("", "Missing: role"),
        ("disco", "No role 'disco'. Known: Night Light"),
        ("night attic", "No room 'attic'"),
        ("night level=nan", "from 1 to 100"),
        ("colour=red", "no argument 'colour'"),
        ("x" * 5000, "at most 4,000"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_arguments_are_named(setting, args, problem):
    with pytest.raises(a.ArgumentError, match=problem):
        bind(ON, read_given("", args), setting)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wednesday", "2027-03-24"),
        ("next wed", "2027-03-31"),
        ("tomorrow at 5 pm", "2027-03-25 17:00:00+01:00"),
        ("12am", "2027-03-25 00:00:00+01:00"),
        ("9:30", "2027-03-25 09:30:00+01:00"),
        ("2027-04-01T08:00:00", "2027-04-01 08:00:00+02:00"),
        ("2027-04-01T08:00Z", "2027-04-01 10:00:00+02:00"),
        ("in 1 hour 30 min", "2027-03-24 13:30:00+01:00"),
        ("in 96h", "2027-03-28 13:00:00+02:00"),
    ],
)
def test_moment(setting, text, expected):
    assert str(a.moment("due").read(text, setting)) == expected


@pytest.mark.parametrize(
    "text", ["01/02/2027", "25:00", "soon", "2027-02-30", "0001-01-01T00:00+23:00"]
)
def test_unclear_moment_is_refused(setting, text):
    with pytest.raises(a.ArgumentError, match="YYYY-MM-DD"):
        a.moment("due").read(text, setting)


def test_duration_rooms_and_entities(setting):
    assert a.duration("for").read("1.5h", setting) == timedelta(minutes=90)
    rooms = a.several(a.place()).read("here, lounge and ground floor", setting)
    assert [room.name for room in rooms] == ["Garden", "Living Room", "Ground Floor"]
    assert (
        a.entity("valve", "domain:valve").read("main", setting).entity_id
        == "valve.main"
    )


def test_hidden_entity_is_answered_like_one_that_does_not_exist(setting):
    with pytest.raises(a.ArgumentError, match=r"No lock 'lock.safe'. Known: none\.$"):
        a.entity("lock", "domain:lock").read("lock.safe", setting)


@given(
    st.lists(
        st.sampled_from([*"\"'=,{[ ", "night", "room", "due", "9:99", "in", "7d", "²"])
    )
)
def test_any_arguments_bind_or_are_refused_plainly(setting, pieces):
    for declared in (ON, ADD):
        with suppress(a.ArgumentError):
            assert declared[0].name in bind(
                declared, read_given("", "".join(pieces)), setting
            )
