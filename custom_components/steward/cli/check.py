"""The `steward check` command."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..core.alerts.parse import MAX_BYTES, RulesError
from ..core.alerts.rules_file import parse_rules_file
from ..core.errors import StewardError
from ..core.skills.skill import SKILL_FILE

if TYPE_CHECKING:
    from ..core.skills.catalogue import Folder

_RULES_SUFFIXES = (".yaml", ".yml", ".json")


class NothingToCheckError(StewardError):
    """The path holds no skill and no rules."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} holds no {SKILL_FILE} and no rules file. Give a skill's folder, "
            "a folder of skills, or Home Assistant's configuration folder."
        )


@click.command()
@click.argument("path", metavar="FOLDER", type=click.Path(exists=True, path_type=Path))
def check(path: Path) -> None:
    """Check skills and rules files, with no Home Assistant.

    FOLDER is one skill, a folder of skills, Steward's folder or Home Assistant's
    configuration folder. It may also be one rules file. Nothing in it is run.
    """
    try:
        skills, rules = _find(path)
    except OSError as err:
        raise StewardError(f"{path} cannot be read: {err.strerror}.") from err
    if not skills and not rules:
        raise NothingToCheckError(path)
    results = [*_check_skills(skills), *map(_check_rules, rules)]
    for _, message in results:
        click.echo(message)
    problems = sum(not fine for fine, _ in results)
    click.echo(
        f"Skills: {len(skills)}. Rules files: {len(rules)}. Problems: {problems}."
    )
    if problems:
        raise SystemExit(1)


def _find(path: Path) -> tuple[list[Path], list[Path]]:
    from .. import skill_folders

    if path.is_file():
        is_rules = path.suffix.lower() in _RULES_SUFFIXES
        return ([], [path]) if is_rules else ([path.parent], [])
    if _is_skill(path):
        return [path], []
    if (path / "steward").is_dir() and not _is_skill(path / "steward"):
        path /= "steward"
    elif (path / "configuration.yaml").exists():
        return [], []
    nested = (path / "skills").is_dir() and not _is_skill(path / "skills")
    root = path / "skills" if nested else path
    rules = (p for p in path.iterdir() if p.suffix.lower() in _RULES_SUFFIXES)
    return [root / name for name in skill_folders.scan(root)], sorted(rules)


def _is_skill(path: Path) -> bool:
    return any(each.name.lower() == SKILL_FILE.lower() for each in path.iterdir())


def _check_skills(paths: list[Path]) -> Iterator[tuple[bool, str]]:
    from .. import skill_folders
    from ..core.skills.catalogue import catalogue

    bundled = [
        skill_folders.read_folder(found.parent)
        for found in sorted(skill_folders.BUNDLED.glob(f"*/{SKILL_FILE}"))
        if not any(found.parent.samefile(path) for path in paths)
    ]
    # `.` and `..` are not what a folder is called.
    own = [
        skill_folders.read_folder(p.resolve() if p.name in ("", "..") else p)
        for p in paths
    ]
    for folder in catalogue([*bundled, *own])[len(bundled) :]:
        yield from _findings(folder)


def _findings(folder: Folder) -> Iterator[tuple[bool, str]]:
    ignored = folder.skill.ignored if folder.skill else ()
    problems = list(filter(None, (folder.problem, *ignored)))
    for problem in problems:
        yield (
            False,
            f"{Path(folder.path, problem.file)}:{problem.line}: {problem.problem}",
        )
    if folder.skill and not problems:
        yield True, f"{folder.path}: ok, runs as {folder.skill.command}"


def _check_rules(path: Path) -> tuple[bool, str]:
    try:
        with path.open("rb") as file:
            rules = parse_rules_file(file.read(MAX_BYTES + 1))
    except RulesError as err:
        return False, f"{path}: {err}"
    except OSError as err:
        return False, f"{path}: The file cannot be read: {err.strerror}."
    return True, f"{path}: ok, rules: {sum(map(len, rules.values()))}"
