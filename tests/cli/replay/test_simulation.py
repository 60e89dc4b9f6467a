import asyncio
from datetime import datetime, timedelta
from pathlib import Path
import re
import subprocess
import sys

from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
import pytest

from benchmarks.replay import excursions, judge
from custom_components.steward.cli.main import main
from custom_components.steward.cli.replay import simulation

ROOT = Path(__file__).parents[3]
NOON = datetime.fromisoformat("2027-01-13T12:00+01:00")


def trace(*stretches, step=1):
    """Write stretches of (minutes, value); a value of None is a gap."""
    values = [value for minutes, value in stretches for _ in range(minutes)]
    return "time,co2\n" + "".join(
        f"{NOON + timedelta(minutes=at)},{value}\n"
        for at, value in enumerate(values)
        if value is not None and at % step == 0
    )


def export(entity, *changes):
    return "entity_id,state,last_changed\n" + "".join(
        f"{entity},{state},{NOON + timedelta(minutes=at)}\n" for at, state in changes
    )


def minute(text):
    return text and (datetime.fromisoformat(text) - NOON).total_seconds() / 60


def spans(result):
    return [(minute(each["start"]), minute(each["end"])) for each in result["alerts"]]


def told(result):
    return [minute(each["time"]) for each in result["advice"]]


def test_a_hold_ends_between_readings(replay):
    result = replay(trace((60, 600), (60, 1500), (60, 600), step=60))

    assert (spans(result), told(result)) == ([(60, 120)], [70])
    assert result["model_calls"] == 1


def test_a_brief_excursion_is_no_alert(replay):
    assert spans(replay(trace((5, 600), (9, 1500), (5, 600), (3, 1500)))) == []


@pytest.mark.parametrize(("option", "at"), [("", 1140), ("--quiet-hours none", 670)])
def test_a_warning_waits_for_the_morning(replay, option, at):
    text = export("sensor.co2", (0, 600), (660, 1500), (1300, 600))

    assert told(replay(text, options=option)) == [at]


def test_reminders_double_while_nothing_changes(replay):
    text = export("sensor.co2", (0, 1500), (8 * 1440, 1501))

    result = replay(text)

    assert spans(result) == [(0, None)]
    assert [at // 1440 for at in told(result)] == [0, 1, 3, 7]


def test_a_critical_state_repeats_and_stands_while_unavailable(replay):
    leak = "binary_sensor.leak"
    text = export(leak, (0, "off"), (1, "on"), (2, "unavailable"), (13, "off"))

    result = replay(text, rules=f"{leak}: {{state: on, severity: critical, for: 0}}")

    assert (spans(result), told(result)) == ([(1, 13)], [1, 6, 11])
    assert {each["priority"] for each in result["advice"]} == {3}


def test_an_alert_has_the_worst_severity_that_it_reached(replay):
    [alert] = replay(trace((20, 1500), (1, 6000), (20, 1500)))["alerts"]

    assert (alert["severity"], alert["peak"], alert["end"]) == ("critical", 6000, None)


@pytest.mark.parametrize(
    ("outside", "option", "expected"),
    [
        (3, "", []),
        (20, "", [(20, 40)]),
        (3, "--max-gap 0", [(20, 623)]),
        (3, "--max-gap 36600", [(20, 623)]),
        (20, "--max-gap 3600", [(20, 40)]),
    ],
)
def test_a_gap_is_no_evidence(replay, outside, option, expected):
    text = trace((20, 600), (outside, 1500), (600, None), (20, 600))

    assert spans(replay(text, options=option)) == expected


def test_a_sensor_that_was_slowed_down_has_no_gaps(replay):
    hourly = [(1, 1500), (59, None)] * 5

    assert spans(replay(trace((60, 600), *hourly, (5, 600)))) == [(60, 360)]


def test_an_exported_state_lasts_until_it_changes_or_its_export_ends(replay):
    january = export("sensor.co2", (0, 600), (1, 601), (2, 602), (3, 1500))
    january += export("sun.sun", (200, "below_horizon")).partition("\n")[2]
    february = export("sensor.co2", (40_000, 600))

    [alert] = replay(february, january)["alerts"]

    assert (minute(alert["end"]), alert["ended_by_gap"]) == (200, True)


@settings(max_examples=12, suppress_health_check=list(HealthCheck), deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(13, 50), st.sampled_from([200, 700, 990, 1010, None])),
        max_size=12,
    )
)
def test_no_long_excursion_is_missed_and_no_alert_is_false(replay, stretches):
    text = trace((20, 700), *stretches, (2, 700))
    rows = (line.split(",") for line in text.splitlines()[1:])
    outside = excursions([(minute(t) * 60, float(v)) for t, v in rows], 400, 1000)

    alerts = [(a * 60, (b or 1e9) * 60) for a, b in spans(replay(text))]

    assert judge(outside, alerts)[1:] == (0, 0)


def test_the_benchmark_notices_a_missed_and_a_false_alert():
    assert judge([(0, 1800), (5000, 5060)], [(5000, 9000)]) == (1, 1, 1)


def test_too_many_notifications_are_refused(replay, monkeypatch):
    monkeypatch.setattr(simulation, "MAX_ADVICE", 3)

    assert "more than 3 notifications" in replay.refused(trace((60, 6000)))


async def test_a_named_model_words_the_advice(replay, model_server):
    model_server.say('{"action": "Open a window", "priority": 2, "reason": "Stale."}')
    options = f"--llm-model scripted --llm-url {model_server.url}"

    result = await asyncio.to_thread(replay, trace((30, 1500)), options=options)

    [advice] = result["advice"]
    assert (advice["title"], advice["priority"]) == ("Open a window", 2)
    assert result["model_calls"] == len(model_server.requests) == 1
    assert "12:10" in model_server.last.user


async def test_a_model_that_never_answers_is_reported_and_left(replay, model_server):
    text = export("sensor.co2", (0, 1500), (200 * 1440, 1501))
    options = f"--llm-model scripted --llm-url {model_server.url}"

    result = await asyncio.to_thread(replay, text, options=options)

    assert len(model_server.requests) == 15
    assert len(result["advice"]) > 5
    assert "not asked again" in result["warnings"][-1]


def test_the_plot_shows_readings_bounds_alerts_and_advice(replay, tmp_path):
    text = trace((20, 600), (20, 1500), (600, None), (5, 600))
    text = text.replace("co2", r"$\co2$").replace("\n", ",open\n")
    rules = "co2: {max: 1000}\nopen: {state: open}"

    replay(text, rules=rules, options=f"--plot {tmp_path}/plot.svg")

    picture = (tmp_path / "plot.svg").read_text()
    for label in (r"$\co2$", "Readings", "Bound (warning)", "Alert (warning)"):
        assert f"<!-- {label} -->" in picture
    assert "<!-- Notification -->" in picture


def test_the_example_in_the_manual_is_true(tmp_path, monkeypatch):
    page = (ROOT / "docs/replay.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL)[:3])
    command, _, output = blocks["console"].partition("\n")
    monkeypatch.chdir(tmp_path)
    Path("office.csv").write_text(blocks["csv"], encoding="utf-8")
    Path("rules.yaml").write_text(blocks["yaml"], encoding="utf-8")

    result = CliRunner().invoke(
        main, command.removeprefix("$ steward "), env={"LLM_MODEL": None}
    )

    assert result.output == output


def test_other_commands_do_not_wait_for_heavy_imports():
    code = "import sys, steward.cli.main; print(*sys.modules)"

    loaded = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT / "custom_components", text=True
    )

    assert not {"duckdb", "llm", "matplotlib", "homeassistant"} & set(loaded.split())
