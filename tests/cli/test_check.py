from click.testing import CliRunner
import pytest

from custom_components.steward import skill_folders
from custom_components.steward.cli.main import main
from tests.support.skills import skill_text


def check(path):
    return CliRunner().invoke(main, ["check", str(path)])


@pytest.fixture
def config(tmp_path):
    (tmp_path / "steward/skills/pool").mkdir(parents=True)
    (tmp_path / "steward/skills/pool/SKILL.md").write_text(skill_text("pool"))
    (tmp_path / "steward/rules.yaml").write_text("co2:\n  max: 1000\n")
    (tmp_path / "configuration.yaml").write_text("default_config:\n")
    return tmp_path


@pytest.mark.parametrize(
    ("inside", "skills", "rules"),
    [
        ("", 1, 1),
        ("steward", 1, 1),
        ("steward/skills", 1, 0),
        ("steward/skills/pool", 1, 0),
        ("steward/skills/pool/SKILL.md", 1, 0),
        ("steward/rules.yaml", 0, 1),
    ],
)
def test_any_folder_on_the_way_to_a_skill_can_be_checked(config, inside, skills, rules):
    result = check(config / inside)

    assert result.exit_code == 0
    assert result.output.endswith(
        f"Skills: {skills}. Rules files: {rules}. Problems: 0.\n"
    )


def test_current_folder_can_be_checked(config, monkeypatch):
    monkeypatch.chdir(config / "steward/skills/pool")

    assert "runs as POOL" in check(".").output


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        (
            "skills/pool/SKILL.md",
            skill_text("pool", weight="x"),
            "pool/SKILL.md:5: weight",
        ),
        (
            "skills/pool/SKILL.md",
            skill_text("pool", command="LIGHTS"),
            "also that of lighting-manager",
        ),
        (
            "skills/pool/SKILL.md",
            skill_text("pool").replace("desc", "x: y\ndesc"),
            "SKILL.md:3: x is not in",
        ),
        ("skills/pool/console.jinja", "\n{{ nope() }}", "pool/console.jinja:2: "),
        ("skills/spa/notes.md", "", "has no SKILL.md"),
        ("rules.yaml", "co2:\n  max: [\n", "rules.yaml: Line 3"),
    ],
)
def test_fault_is_named_and_fails(config, file, text, expected):
    path = config / "steward" / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)

    result = check(config)

    assert result.exit_code == 1
    assert expected in result.output
    assert "Problems: 1." in result.output


def test_folder_with_nothing_to_check_fails(tmp_path):
    result = check(tmp_path)

    assert result.exit_code == 1
    assert "holds no SKILL.md" in result.output


@pytest.mark.parametrize(
    "file",
    sorted(skill_folders.BUNDLED.glob("*/SKILL.md")),
    ids=lambda p: p.parent.name,
)
def test_bundled_skill_passes(file):
    assert check(file.parent).exit_code == 0
