"""Putting the bundled skills and the owner's together."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .skill import LIBRARY_COMMANDS, Skill, SkillError, command_key
from .template import Console


@dataclass(frozen=True, slots=True, kw_only=True)
class Folder:
    """What was read from a skill's folder.

    With a `problem` and a `skill`, only the console is broken. `meant_as_system`
    is known even where the rest of the file cannot be read.
    """

    name: str
    path: str
    bundled: bool = False
    skill: Skill | None = None
    console: Console | None = None
    problem: SkillError | None = None
    meant_as_system: bool = False


def catalogue(folders: Iterable[Folder]) -> list[Folder]:
    """Refuse each skill whose name, title or command an earlier one has taken."""
    commands = dict.fromkeys(LIBRARY_COMMANDS, "the library")
    titles: dict[str, str] = {}
    names: set[str] = set()
    settled = []
    for folder in folders:
        if (skill := folder.skill) is None:
            settled.append(folder)
            continue
        if "command" not in skill.lines and skill.command in commands:
            skill = replace(skill, command=f"{skill.command}SKILL")
        key, problem = "", ""
        if command_key(skill.name) in names:
            key, problem = (
                "name",
                "is taken. Choose another, or add a house note to that skill",
            )
        elif skill.label in titles:
            key, problem = "title", f"is also that of {titles[skill.label]}"
        elif skill.command in commands:
            key, problem = "command", f"is also that of {commands[skill.command]}"
        if problem:
            error = SkillError(f"The {key} {problem}.", skill.lines.get(key, 1))
            settled.append(replace(folder, skill=None, console=None, problem=error))
            continue
        names.add(command_key(skill.name))
        titles[skill.label] = commands[skill.command] = skill.name
        settled.append(replace(folder, skill=skill))
    return settled
