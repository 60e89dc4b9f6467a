import json

from click.testing import CliRunner
import pytest

from custom_components.steward.cli.main import main

RULES = "co2: {min: 400, max: 1000, critical: {max: 5000}}"


class Replay:
    """Runs the command on files that it writes from text."""

    def __init__(self, folder):
        self.folder = folder

    def run(self, *tables, rules=RULES, options=""):
        paths = [self.folder / f"data [{at}].csv" for at in range(len(tables))]
        for path, table in zip(paths, tables, strict=True):
            path.write_bytes(table if isinstance(table, bytes) else table.encode())
        (self.folder / "rules.yaml").write_text(rules, encoding="utf-8")
        arguments = ["replay", *map(str, paths), "--rules", f"{self.folder}/rules.yaml"]
        arguments += ["--time-zone", "Europe/Berlin", *options.split()]
        return CliRunner().invoke(
            main, arguments, env={"LLM_MODEL": None}, catch_exceptions=False
        )

    def __call__(self, *tables, options="", **others):
        result = self.run(*tables, options=f"--json {options}", **others)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def refused(self, *tables, **others):
        result = self.run(*tables, **others)
        assert result.exit_code, result.output
        return result.stderr


@pytest.fixture
def replay(tmp_path):
    return Replay(tmp_path)
