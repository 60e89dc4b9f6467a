from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.cli.replay.read import rows
from custom_components.steward.cli.replay.read.dates import read_dates

BERLIN = ZoneInfo("Europe/Berlin")
START = datetime(2027, 1, 13, 12, 30, tzinfo=BERLIN)
ROWS = [
    (START + timedelta(minutes=30 * at), value)
    for at, value in enumerate((700.5, 1200, 1250.5, 600))
]


def table(header="time,co2", row="{t:%Y-%m-%d %H:%M:%S},{v}", readings=ROWS):
    lines = [
        row.format(
            t=t,
            v=v,
            n=n,
            utc=t.astimezone(UTC),
            epoch=int(t.timestamp()),
            serial=25569 + t.replace(tzinfo=UTC).timestamp() / 86400,
            comma=f"{v:_}".replace(".", ",").replace("_", "."),
            spaced=f"{v:_}".replace(".", ",").replace("_", "\xa0"),
        )
        for n, (t, v) in enumerate(readings, 1)
    ]
    return "\n".join((header, *lines)) + "\n"


ISO = "{t:%Y-%m-%d %H:%M}"
FORMS = {
    "clean": table(),
    "export": table("entity_id,state,last_changed", "sensor.co2,{v},{utc:%FT%T}.000Z"),
    "export with more": table(
        "entity_id,state,last_changed,mode", "sensor.co2,{v},{utc:%FT%T}.000Z"
    )
    + "climate.hall,heat,2027-01-13T12:00:00.000Z,eco\n",
    "long": table("Time,Sensor,Value,Unit", ISO + ",CO2,{v},ppm"),
    "bom and crlf": "\ufeff" + table().replace("\n", "\r\n"),
    "title": "Office, first floor\nExported,2027-02-01 09:00\nTime zone,local\n\n"
    + table(),
    "empty rows": table().replace("\n", "\n\n ,\n"),
    "semicolons": table("Zeit;CO2", "{t:%d.%m.%Y %H:%M};{comma}"),
    "tabs": table("Date\tCO2", "{t:%d/%m/%Y %H:%M}\t{spaced}"),
    "thousands": table(row=ISO + ',"{v:,}"'),
    "quotes and spaces": table('"time", "co2"', f'"{ISO}", "{{v}}" '),
    "stray quote": table("time,co2,note", ISO + ',{v},"5 inch'),
    "date and time": table("Date,Time,CO2", "{t:%m/%d/%Y},{t:%I:%M %p},{v}"),
    "time, then date": table("A;B;CO2", "{t:%H:%M};{t:%F} 00:00:00;{v}"),
    "dotted clock": table("Date;Time;CO2;;", "{t:%d/%m/%Y};{t:%H.%M.%S};{v};;"),
    "month name": table(row='"{t:%a, %b %d, %Y %I:%M %p}",{v}'),
    "german month": table(row="{t:%d}. Januar {t:%Y %H:%M},{v}"),
    "compact": table(row="{t:%Y%m%dT%H%M%S},{v}"),
    "offset": table(row="{t:%FT%T%z},{v}"),
    "abbreviation": table(row=ISO + " CET,{v}"),
    "zone in heading": table("Time (GMT+00:00),co2", "{utc:%F %T},{v}"),
    "epoch": table("ts,co2", "{epoch},{v}"),
    "epoch in ms": table("co2,timestamp", "{v},{epoch}000"),
    "epoch in ns": table("time,co2", "{epoch}000000000,{v}"),
    "serial": table(row="{serial:.10f},{v}"),
    "newest first": table(readings=ROWS[::-1]),
    "unsorted": table(readings=[ROWS[at] for at in (2, 0, 3, 1)]),
    "unit in heading": table("time,CO₂ [ppm]"),
    "unit that converts to none": table("time,co2 (AQI)"),
    "row of units": table("time,co2\n,ppm"),
    "unit in cells": table(row=ISO + ",{v} ppm"),
    "row names": table('"date","co2"', '"{n}",' + ISO + ",{v}"),
    "unnamed time": table(",co2"),
    "no heading for time": table("co2,other", ISO + ",{v},1"),
    "spaces": table("# time co2", ISO + " {v}"),
    "spaces, date and time": "The time of CO2\n"
    + table("Date Time CO2 (ppm)", "{t:%m/%d/%Y} {t:%I:%M %p} {v}"),
    "spaces, lined up": table("Time    Outside air  CO2", " {t:%d %b %Y %R}  3  {v}"),
    "spaces, row names": table('"date" "co2"', f'"{{n}}" "{ISO}" {{v}}'),
    "spaces, epoch": table("time  co2", "{epoch} {comma}"),
    "parts": table("No,year,month,day,hour,minute,co2", "{n},{t:%Y,%-m,%d,%H,%-M},{v}"),
    "parts and a time": table("Tag;Monat;Jahr;Zeit;CO2", "{t:%d;%b;%y;%H:%M};{comma}"),
    "parts and spaces": table(
        "#YY MM DD hh mm CO2\n#yr mo dy hr mn ppm", "{t:%y %m %d %H %M} {v}"
    ),
    "parts in any order": table(
        "minute,co2,day,hour,year,month", "{t:%M.0},{v},{t:%d.0,%H.0,%Y.0,%m.0}"
    ),
    "wide brackets": table("time,CO2（ppm）"),
    "date and parts": table("date,hour,min,sec,co2", "{t:%F,%H,%M},0,{v}"),
    "parts and a stamp": table("Year,Month,Day,At,co2", f"{{t:%Y,%m,%d}},{ISO},{{v}}"),
    "one room": table("time,room,co2", ISO + ",Office,{v}"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_the_same_however_it_was_saved(replay, form):
    result = replay(FORMS[form])

    [alert] = result["alerts"]
    assert (alert["start"], alert["end"], alert["peak"]) == (
        "2027-01-13T13:00:00+01:00",
        "2027-01-13T14:00:00+01:00",
        1250.5,
    )
    assert (result["readings"], result["warnings"]) == (4, [])


def test_files_come_in_any_order_and_are_read_in_parts(replay, monkeypatch):
    long = [(START + timedelta(minutes=at), 700 + 2 * at) for at in range(300)]
    whole = replay(table(readings=long))
    monkeypatch.setattr(rows, "_PART_CHARS", 1000)

    assert replay(table(readings=long[280:]), table(readings=long[:280])) == whole
    assert whole["readings"] == 300


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("minutes", [20, 60])
@pytest.mark.parametrize("day", ["2027-03-27T23:00Z", "2027-10-30T23:00Z"])
def test_local_times_run_through_a_clock_change(replay, day, minutes, direction):
    start = datetime.fromisoformat(day)
    times = [start + timedelta(minutes=at) for at in range(0, 300, minutes)]
    local = [
        (each.astimezone(BERLIN), 1500 if each.hour == 1 else 600) for each in times
    ]

    [alert] = replay(table(readings=local[::direction]))["alerts"]

    assert datetime.fromisoformat(alert["start"]) == start + timedelta(hours=2)
    assert datetime.fromisoformat(alert["end"]) == start + timedelta(hours=3)


def test_units_are_converted_between_files_and_to_the_rule(replay):
    result = replay(
        "time,Temp\n,°C\n2027-01-13 10:00,25\n2027-01-13 11:00,30\n",
        "time,Temp\n,°F\n2027-01-13 12:00,95\n2027-01-13 13:00,68\n",
        rules="temp: {max: 77, unit: °F}",
    )

    assert [(each["start"][11:16], each["peak"]) for each in result["alerts"]] == [
        ("11:00", 35)
    ]


def test_rooms_in_one_table_are_different_sensors(replay):
    text = table("time,room,co2", f"{ISO},Office,{{v}}\n{ISO},Hall,900")
    rules = "co2: [{max: 1000}, {max: 800, location: hall}]"

    alerts = replay(text, rules=rules)["alerts"]

    assert [each["sensor"] for each in alerts] == ["co2 (Hall)", "co2 (Office)"]


def test_a_rule_finds_its_location_in_an_entity_id(replay):
    text = FORMS["export"].replace("sensor.co2", "sensor.office_co2")

    result = replay(text, rules="co2: {max: 1000, location: Office}")

    assert result["alerts"][0]["sensor"] == "sensor.office_co2"


@pytest.mark.parametrize(
    ("text", "option", "start"),
    [
        ("time,co2\n01/02/2027 10:00,6000\n", "--date-order mdy", "2027-01-02"),
        ("time,co2\n01/02/2027 10:00,6000\n", "--date-order dmy", "2027-02-01"),
        ("time;co2\n2027-01-13 10:00;6.000\n", "--decimal comma", "2027-01-13"),
        ('time,co2\n2027-01-13 10:00,"6,000"\n', "--decimal point", "2027-01-13"),
        (b"time,co2,\xb0C\n2027-01-13 10:00,6000,1", "--encoding cp1252", "2027"),
        (table().encode("utf-16"), "--encoding utf-16", "2027"),
        ("a,co2\n1800000000,6000\n", "--time-column a", "2027-01-15"),
        ("time,Air\n2027-01-13 10:00,6000\n", "--match co2=a*", "2027-01-13"),
    ],
)
def test_what_is_unclear_names_the_option_that_settles_it(replay, text, option, start):
    assert option.split()[0] in replay.refused(text)
    assert replay(text, options=option)["alerts"][0]["start"].startswith(start)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("time,co2\n", "no readings"),
        (b"PK\x03\x04\0\0", "Save it as CSV"),
        ("x" * 100_001, "over 100,000 characters"),
        (table("Aika,co2", ISO + ",700,5"), "more fields than the header"),
        (table(row=ISO + ",high"), "such as 'high'"),
        (table(row=ISO + " PST,{v}"), "'PST'"),
        (table("time,co2,CO2", ISO + ",{v},{v}"), "Two columns"),
        (table("date,slot,co2", "{t:%F},{t:%H},{v}"), "no time of day"),
        (table("year,month,day,co2", "{t:%Y,%m,%d},{v}"), "no time of day"),
        (table("time living room co2", ISO + " {v}"), "Quote what has a space"),
        (table("", ISO + ",{v}"), "names the columns"),
    ],
    ids=range(12),
)
def test_a_file_that_cannot_be_read_says_why(replay, text, cause):
    assert cause in replay.refused(text)


def test_a_workbook_is_named_as_one(replay):
    workbook = replay.folder / "log.xlsx"
    workbook.write_bytes(b"PK\x03\x04\0\0")

    assert "spreadsheet's own format" in replay.refused(options=str(workbook))


def test_a_date_and_an_hour_are_a_time(replay):
    text = "date,hour,co2,min\n2027-01-13,9,6000,5\n2027-01-13,24,600,5\n"

    [alert] = replay(text)["alerts"]

    assert (alert["start"][8:16], alert["end"][8:16]) == ("13T09:00", "14T00:00")


def test_between_spaces_a_missing_value_does_not_shift_the_others(replay):
    text = table("time co2 lux", ISO + " {v} 9000") + "2027-01-13 15:00     9000\n"

    result = replay(text)

    assert (len(result["alerts"]), result["unreadable_rows"]) == (1, 1)
    assert "more or fewer fields" in result["warnings"][0]


def test_what_was_left_out_is_counted_and_named(replay):
    text = table() + "soon,900\n2027-01-13 15:00,9,9\n2027-01-13 15:30,unavailable\n"

    result = replay.run(text, rules="co2: {max: 1000}\nradon: {max: 100}")

    assert "No column matches the rule 'radon'" in result.stderr
    assert "Unreadable rows: 2; one has the time 'soon'" in result.stderr
    assert "Unreadable values: 1, such as 'unavailable'" in result.stderr


def test_files_that_overlap_are_pointed_out(replay):
    assert "overlap in time for 'co2'" in replay(table(), table())["warnings"][0]


@given(
    first=st.dates(datetime(1975, 1, 1, tzinfo=UTC).date(), START.date()),
    spelling=st.sampled_from(
        ["%d/%m/%Y", "%m/%d/%Y", "%Y.%m.%d", "%d.%m.%y", "%d-%b-%y", "%B %d, %Y"]
    ),
)
def test_five_weeks_of_dates_show_their_own_order(first, spelling):
    days = [first + timedelta(days=at) for at in range(35)]
    written = {day.strftime(spelling): day for day in days}

    assert read_dates(written, None) == written
