"""Reading and writing skills' folders, for the integration and the command alike."""

from __future__ import annotations

from dataclasses import replace
import os
from pathlib import Path
import re

from .core.skills.catalogue import Folder
from .core.skills.skill import MAX_FILE_CHARS, SKILL_FILE, SkillError, parse_skill
from .core.skills.template import CONSOLE_FILE, compile_console

BUNDLED = Path(__file__).with_name("bundled_skills")
MAX_SKILLS = 1000
MAX_REFERENCES = 100
_REFERENCE_SUFFIXES = (".md", ".txt")
_SYSTEM = re.compile(
    r"^\s*system:\s*[\"']?(true|yes|on)\b", re.IGNORECASE | re.MULTILINE
)

type Stamp = tuple[tuple[str, int, int, int], ...]


def scan(root: Path) -> dict[str, Stamp]:
    """List the folders in the root, each with a stamp that changes as its files do."""
    stamps: dict[str, Stamp] = {}
    try:
        with os.scandir(root) as entries:
            folders = sorted(
                e.name for e in entries if e.is_dir() and e.name[0] not in "._@"
            )
    except (FileNotFoundError, NotADirectoryError):
        return stamps
    for name in folders:
        try:
            with os.scandir(f"{root}/{name}") as entries:
                stamps[name] = tuple(
                    (e.name, (s := e.stat()).st_ctime_ns, s.st_size, s.st_ino)
                    for e in entries
                    if e.name.lower() in (SKILL_FILE.lower(), CONSOLE_FILE)
                )
        except OSError:
            # Reading it gives the reason.
            stamps[name] = ()
    return stamps


def read_bundled(name: str) -> Folder:
    """Read one of the skills that come with Steward."""
    return replace(read_folder(BUNDLED / name), bundled=True)


def read_folder(path: Path) -> Folder:
    """Read one skill; what is wrong with it is part of the result."""
    folder = Folder(name=path.name, path=str(path))
    try:
        if (text := read_text(path, SKILL_FILE)) is None:
            raise SkillError(f"The folder has no {SKILL_FILE}.")
        folder = replace(folder, meant_as_system=bool(_SYSTEM.search(text)))
        folder = replace(
            folder,
            skill=(skill := parse_skill(path.name, text)),
            meant_as_system=skill.system,
        )
        if (source := read_text(path, CONSOLE_FILE)) is not None:
            folder = replace(folder, console=compile_console(source))
    except SkillError as err:
        return replace(folder, problem=err)
    return folder


def read_text(folder: Path, name: str) -> str | None:
    """Read a file of a skill, whatever the case of its name; None if there is none."""
    try:
        path = folder / name
        if not path.exists():
            same = (p for p in folder.iterdir() if p.name.lower() == name.lower())
            path = next(same, path)
        if not path.is_file():
            return None
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SkillError(
                "The file is a link that leads out of its folder.", 1, name
            )
        if path.stat().st_size > 4 * MAX_FILE_CHARS:
            raise SkillError(
                f"The file is over {MAX_FILE_CHARS:,} characters.", 1, name
            )
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as err:
        line = err.object.count(b"\n", 0, err.start) + 1
        raise SkillError(
            "The file is not UTF-8. Save it as UTF-8.", line, name
        ) from err
    except OSError as err:
        raise SkillError(f"The file cannot be read: {err.strerror}.", 1, name) from err


def references(folder: Path) -> list[str]:
    """List a skill's reference pages, beside its `SKILL.md` or one folder down."""
    found = (
        path.relative_to(folder).as_posix()
        for pattern in ("*", "*/*")
        for path in folder.glob(pattern)
        if path.suffix.lower() in _REFERENCE_SUFFIXES
    )
    names = (
        n
        for n in found
        if n.lower() != SKILL_FILE.lower() and n[0] != "." and "/." not in n
    )
    return sorted(names)[:MAX_REFERENCES]
