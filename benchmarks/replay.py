"""How right and how quick `steward replay` is.

    python benchmarks/replay.py [--traces FOLDER] [--readings N]

FOLDER holds `occupancy/` (Candanedo and Feldheim's three files) and `nab/` (Numenta's
office temperature), each with a `rules.yaml`. Their excursions are worked out here
with none of Steward's code. Exits with 1 if a target is missed.
"""

import argparse
from collections import defaultdict
import csv
from datetime import UTC, datetime, timedelta
from itertools import pairwise
import json
import os
from pathlib import Path
import random
from statistics import median
import subprocess
import sys
from tempfile import TemporaryDirectory
import time

import yaml

ROOT = Path(__file__).resolve().parent.parent
MAX_CALLS = {"occupancy": 15, "nab": 45}
LONG_SECONDS = 1800
HOLD_SECONDS = 600
SENSORS = 10


def replay(files, rules, output):
    """Run the command; give its seconds, CPU seconds and peak megabytes."""
    command = [sys.executable, "-m", "steward.cli", "replay", *files]
    command += ["--rules", rules, "--json", "--time-zone", "UTC"]
    environment = {k: v for k, v in os.environ.items() if k != "LLM_MODEL"}
    # Imported as `steward`, as from the wheel, the package loads no Home Assistant.
    environment["PYTHONPATH"] = str(ROOT / "custom_components")
    began = time.perf_counter()
    with output.open("w") as file:
        process = subprocess.Popen(command, stdout=file, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The replay failed.")
    seconds = time.perf_counter() - began
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def instant(text):
    """Read a time; one with no zone is UTC."""
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def series_of(files, names):
    """Give each named column's (time, value) pairs."""
    series = defaultdict(list)
    for path in files:
        header, *rows = csv.reader(path.read_text().splitlines())
        for row in rows:
            cells = dict(zip(header, row[-len(header) :], strict=True))
            for name in names:
                series[name].append((instant(cells[header[0]]), float(cells[name])))
    return {name: sorted(pairs) for name, pairs in series.items()}


def excursions(pairs, low, high):
    """List the spans outside a bound; a gap of over 12 steps ends one a step later."""
    step = median(b[0] - a[0] for a, b in pairwise(pairs))
    spans, start, side, last = [], None, 0, pairs[0][0]
    for when, value in pairs:
        now, gap = (value > high) - (value < low), when - last > 12 * step
        if side and (gap or now != side):
            spans.append((start, last + step if gap else when))
        if gap or now != side:
            start = when
        side, last = now, when
    return [*spans, (start, last)] if side else spans


def judge(spans, alerts):
    """Count long excursions, those that no alert covers, and false alerts.

    An alert is false unless it begins with an excursion, and the sensor is outside
    for the rule's ten minutes while it is open.
    """
    long = [(start, end) for start, end in spans if end - start >= LONG_SECONDS]
    missed = sum(not any(a <= s and e <= b for a, b in alerts) for s, e in long)
    false = sum(
        not any(start == a for start, _ in spans)
        or sum(max(min(b, e) - max(a, s), 0) for s, e in spans) < HOLD_SECONDS
        for a, b in alerts
    )
    return len(long), missed, false


def check_trace(folder, scratch):
    """Print how the replay of a recording compares; tell whether it passes."""
    rules = yaml.safe_load((folder / "rules.yaml").read_text())
    files = [*folder.glob("data*.txt"), *folder.glob("*.csv")]
    seconds, _, _ = replay(files, folder / "rules.yaml", scratch / "out.json")
    result = json.loads((scratch / "out.json").read_text())
    series = series_of(files, rules)
    counts = []
    for name, pairs in series.items():
        spans = excursions(pairs, rules[name]["min"], rules[name]["max"])
        alerts = [
            (instant(each["start"]), instant(each["end"] or result["end"]))
            for each in result["alerts"]
            if each["sensor"] == name
        ]
        counts.append((len(spans), *judge(spans, alerts)))
    every, long, missed, false = map(sum, zip(*counts, strict=True))
    calls, limit = result["model_calls"], MAX_CALLS[folder.name]
    print(
        f"{folder.name}: {result['readings']:,} readings, {every} excursions, "
        f"{long} of 30 minutes or more, {missed} missed; {len(result['alerts'])} "
        f"alerts, {false} false; {calls} model calls (at most {limit}); {seconds:.1f} s"
    )
    complete = result["readings"] == sum(map(len, series.values()))
    return complete and not missed and not false and calls <= limit


def write_history(path, form, readings, run):
    """Write a reading a minute for each sensor, a tenth outside in runs of `run`."""
    chance = random.Random(1)
    minutes = range(readings // SENSORS)
    times = [datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=m) for m in minutes]
    names = [f"sensor.co2_{number}" for number in range(SENSORS)]

    def values():
        while True:
            level = 1300 if run and chance.random() < 0.1 else 700
            yield from (f"{chance.gauss(level, 50):.1f}" for _ in range(run or 1))

    with path.open("w") as file:
        if form == "export":
            file.write("entity_id,state,last_changed\n")
            stamps = [f"{each:%Y-%m-%dT%H:%M:%S}.000Z" for each in times]
            for name in names:
                pairs = zip(values(), stamps, strict=False)
                file.writelines(f"{name},{value},{stamp}\n" for value, stamp in pairs)
        else:
            file.write(f"Zeit;{';'.join(names)}\n")
            for when, *row in zip(times, *(values() for _ in names), strict=False):
                file.write(f"{when:%d.%m.%Y %H:%M};{';'.join(row).replace('.', ',')}\n")
    return {name: {"min": 400, "max": 1000} for name in names}


def check_speed(readings, scratch):
    """Print the time for made-up histories; tell whether each took under a minute."""
    passed = True
    for form, run, about in (
        ("export", 0, "none outside"),
        ("export", 45, "a tenth outside, in runs of 45 minutes"),
        ("export", 1, "a tenth outside, one at a time"),
        ("table", 45, "a tenth outside, day-first dates, decimal commas"),
    ):
        path, rules = scratch / "history.csv", scratch / "rules.yaml"
        rules.write_text(yaml.safe_dump(write_history(path, form, readings, run)))
        seconds, cpu, megabytes = replay([path], rules, scratch / "out.json")
        result = json.loads((scratch / "out.json").read_text())
        print(
            f"{form}, {about}: {result['readings']:,} readings, "
            f"{len(result['alerts']):,} alerts, {seconds:.1f} s (at most 60), "
            f"{cpu:.1f} CPU s, {megabytes:.0f} MB",
            flush=True,
        )
        passed &= seconds < 60 and result["readings"] == readings // SENSORS * SENSORS
    return passed


def main():
    """Run the checks."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--traces", type=Path, help="the folder of recordings")
    parser.add_argument("--readings", type=int, default=5_000_000, help="0 to skip")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        passed = [
            check_trace(options.traces.resolve() / name, Path(folder))
            for name in (MAX_CALLS if options.traces else ())
        ]
        if options.readings:
            passed.append(check_speed(options.readings, Path(folder)))
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
