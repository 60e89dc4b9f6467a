"""The wheel, installed outside the checkout with its own dependencies and no others."""

from importlib.metadata import Distribution, distribution
import json
from pathlib import Path
import subprocess
import sys
import sysconfig
import venv

from packaging.requirements import Requirement
import pytest

from tests.support.nats import NOTIFICATIONS, ROOT, environment


def run(*command, **how):
    return subprocess.run(command, check=True, capture_output=True, text=True, **how)


def needed(requirements, extras=(), seen=None):
    seen = {} if seen is None else seen
    for each in map(Requirement, requirements or ()):
        marker, key = each.marker, (each.name.lower(), *each.extras)
        wanted = not marker or any(marker.evaluate({"extra": e}) for e in ("", *extras))
        if wanted and key not in seen:
            seen[key] = distribution(each.name)
            needed(seen[key].requires, each.extras, seen)
    return seen.values()


@pytest.fixture
def installed(tmp_path):
    """Install with no network: dependencies are linked from this environment."""
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "-t",
        "wheel",
        "-d",
        tmp_path,
        cwd=ROOT,
    )
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    uv = (sys.executable, "-m", "uv", "pip", "install", "--offline", "--no-cache")
    run(*uv, "--no-deps", "-p", home / "bin/python", *tmp_path.glob("*.whl"))
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
    [ours] = packages.glob("steward-*.dist-info")
    for each in needed(Distribution.at(ours).requires):
        for top in {file.parts[0] for file in each.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(each.locate_file(top))
    assert not (packages / "homeassistant").exists()
    return home / "bin/steward"


async def test_watch_and_replay_work(installed, tmp_path, launch, server, house, model):
    bare = environment(PYTHONPATH="")
    (tmp_path / "rules.yaml").write_text("co2: {max: 1000, for: 0}")
    (tmp_path / "log.csv").write_text(
        "time,co2\n2027-01-04 12:00,900\n2027-01-04 12:10,1500\n2027-01-04 13:00,500\n"
    )
    rules = ("--rules", "rules.yaml")

    watcher = launch(server.url, *rules, *model.flags, command=[installed], env=bare)
    replayed = run(
        installed, "replay", "log.csv", *rules, "--json", cwd=tmp_path, env=bare
    )
    await watcher.ready()
    await house.read(1500)

    assert (await house.payloads(NOTIFICATIONS, 1))[0]["title"] == "Open a window"
    assert len(json.loads(replayed.stdout)["alerts"]) == 1
