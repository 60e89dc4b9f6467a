"""The benchmarks still run, at their smallest. Nothing here judges a time."""

from dataclasses import replace
from importlib import import_module
import logging
from pathlib import Path

import pytest

from benchmarks import footprint, interfaces, local_path, requests_data
from benchmarks.compare import measure, report
from benchmarks.compare.mix import TAUGHT
from benchmarks.compare.setups import STEWARD, STOCK, STUFFED

MODULES = sorted(p.stem for p in Path(footprint.__file__).parent.glob("[a-z]*.py"))


@pytest.fixture(autouse=True)
def _log_levels(caplog):
    # The benchmarks quieten these; caplog puts them back.
    for name in ("homeassistant", "custom_components"):
        caplog.set_level(logging.ERROR, name)


@pytest.mark.parametrize("name", [*MODULES, "compare.__main__"])
def test_each_benchmark_imports(name):
    assert import_module(f"benchmarks.{name}").__doc__


async def test_steward_finishes_the_mix_and_sends_under_half_as_much(tmp_path):
    results = await measure.measure(
        50, rounds=1, count_tokens=measure.token_counter(None)
    )
    figures = report.summary(results)
    report.draw({50: results}, tmp_path / "chart.png")

    unfinished = {
        name: {each.ask.kind for each in own if not each.finished}
        for name, own in results.items()
    }
    assert unfinished == {STOCK: {TAUGHT}, STUFFED: set(), STEWARD: set()}
    assert figures[STEWARD]["Characters"] < figures[STOCK]["Characters"] / 2
    assert figures[STEWARD]["Largest first request"] <= 10_000
    assert (tmp_path / "chart.png").stat().st_size


async def test_local_path_counts_a_device_that_is_no_target():
    house = next(h for h in requests_data.load_labelled() if h.language == "en")
    light = next(s for s in house.specs.values() if s["entity_id"].startswith("light."))
    right = requests_data.Case(
        "en", "en", f"turn on {light['name']}", "right", [light["entity_id"]]
    )
    cases = [right, replace(right, kind="wrong", targets=[])]

    counts = await local_path.measure([replace(house, cases=cases)])

    assert counts["All"]["Steward, no model"] == 2
    assert counts["en right"]["Both move others"] == 0
    assert counts["en wrong"]["Both move others"] == 1


async def test_every_interface_answers():
    found = await interfaces.in_home(50, 5, 1)

    assert {interface for interface, _ in found} == {
        *("Conversation", "Tool", "MCP", "Action", "To-do list")
    }


async def test_every_storm_is_measured():
    assert all((await footprint.holds(50, 5)).values())
