"""The library's own commands: `KUNGFU`, `INDEX` and `MAN`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
import re
from typing import TYPE_CHECKING

from ... import skill_folders
from ...core.home.model import Entity
from ...core.home.query import QueryError, parse_query, terms
from ...core.skills.arguments import ArgumentError, unknown
from ...core.skills.binding import Given
from ...core.skills.report import MAX_ITEMS, Report
from ...core.skills.skill import Skill, command_key
from ...core.text import fold, inert, label_key, without_briefing_tags, words
from ..turn import Turn
from . import pages
from .kit import CommandError

if TYPE_CHECKING:
    from ..runtime import Steward
    from .part import Skills

MAX_OUTPUT_CHARS = 3000

_MANUALS = {
    "KUNGFU": "KUNGFU [words]: list the skills, or those that the words describe.",
    "INDEX": (
        "INDEX query: list entities. A bare name is a label; also area:, floor:, "
        "domain:, class: and state:, with and, or, not and brackets, as in "
        '"Water Manager" and not area:Garden. With no query, list the labels.'
    ),
    "MAN": "MAN skill [reference page] [part number]: read a skill's or tool's manual.",
}


async def async_run(steward: Steward, turn: Turn, name: str, given: Given) -> str:
    """Run one of the three."""
    try:
        if name == "MAN":
            return await _async_man(steward, turn, given.whole)
        report = (_index if name == "INDEX" else _inventory)(steward, turn, given.whole)
    except (ArgumentError, QueryError) as err:
        raise ArgumentError(f"{err} Usage: {_MANUALS[name]}") from err
    return report.render(MAX_OUTPUT_CHARS).text


def check_usable(skills: Skills, turn: Turn, skill: Skill) -> None:
    """Refuse a skill that is switched off or outside the profile."""
    if not skills.allows(turn.profile, skill):
        raise CommandError(f"{skill.command} is not one of this assistant's skills.")
    if not skills.switches.is_on(skill.name):
        raise CommandError(f"{skill.title} is switched off.")


def not_loaded(skills: Skills, name: str) -> CommandError | None:
    """Give the error for a skill that is there but could not be read."""
    for folder in skills.library.folders:
        if folder.problem and command_key(folder.name) == command_key(name):
            return CommandError(
                inert(f"It failed to load: {folder.name}/{folder.problem}")
            )
    return None


def first_part(text: str, name: str, number: int = 1) -> str:
    """Give one part of a long page, and say how to get the next."""
    size = MAX_OUTPUT_CHARS - 200
    parts = re.findall(
        rf"(?s).{{1,{size}}}(?:\n|\Z)|.{{1,{size}}}\s|.{{1,{size}}}", text
    ) or [""]
    if not 1 <= number <= len(parts):
        raise ArgumentError(f"That page has {len(parts)} parts.")
    part = without_briefing_tags(parts[number - 1].rstrip())
    if number < len(parts):
        following = f"MAN {inert(name, 130)} {number + 1}"
        part += f"\n(partial: part {number} of {len(parts)}; next: {following})"
    return part


def _inventory(steward: Steward, turn: Turn, search: str) -> Report:
    skills, wanted = steward.skills, words(search)
    listed = [
        skill
        for skill in skills.library.skills
        if skills.allows(turn.profile, skill)
        and (not wanted or _describes(skill, wanted))
    ]

    def entry(skill: Skill) -> str:
        facts = [skill.name, f"v{skill.version}", f"weight {skill.weight}"]
        if not skills.switches.is_on(skill.name):
            facts.append("off")
        elif skills.why_dormant(skill):
            facts.append("dormant")
        about = f": {skill.summary}" if wanted else ""
        return f"{skill.title} ~{skill.command}~ ({', '.join(facts)}){about}"

    # A console's error may quote a state that this user may not read.
    sees_all = turn.speaker.is_admin or turn.speaker.user_id is None
    failed = [
        f"{folder.name}/{problem}"
        if folder.problem or sees_all
        else f"{folder.name}/{problem.file}:{problem.line}: The console failed."
        for folder in skills.library.folders
        if (
            problem := folder.problem
            or (folder.skill and skills.failures.get(folder.name))
        )
        and (
            not turn.profile.skills
            or folder.name in turn.profile.skills
            or folder.meant_as_system
        )
    ]
    return (
        Report()
        .listing("System", (entry(skill) for skill in listed if skill.system))
        .listing("General", (entry(skill) for skill in listed if not skill.system))
        .listing("Failed to load", failed)
        .listing("Master switches whose skill is not found", skills.switches.not_found)
    )


def _describes(skill: Skill, wanted: list[str]) -> bool:
    about = fold(" ".join((skill.name, skill.title, skill.command, skill.description)))
    return all(word in about for word in wanted)


def _index(steward: Steward, turn: Turn, text: str) -> Report:
    home, sight = steward.home, turn.sight
    if not text.strip("* "):
        used = [
            k for k in sorted(home.labels) if any(map(sight.sees, home.labelled(k)))
        ]
        return Report().listing("Labels", _labels(steward, used))
    query = parse_query(text)
    found = sight.among(steward.skills.index.pick(query))
    shown = found[:MAX_ITEMS]
    report = Report().listing(
        f"{len(found)} found" if found else "Found",
        (_entry(steward, turn, entity) for entity in shown),
        total=len(found),
    )
    asked = [label_key(term.value) for term in terms(query) if term.field == "label"]
    carried = (key for entity in shown for key in sorted(entity.labels))
    keys = [key for key in dict.fromkeys((*asked, *carried)) if key in home.labels]
    if described := [key for key in keys if home.labels[key].description]:
        report.listing("Labels", _labels(steward, described))
    if missing := [key for key in asked if key not in home.labels]:
        report.listing("No such label", missing)
    return report


def _entry(steward: Steward, turn: Turn, entity: Entity) -> str:
    labels = steward.home.labels
    text = steward.devices.line(turn, entity)
    if entity.aliases:
        text += f", also called {', '.join(entity.aliases)}"
    if names := sorted(labels[key].name for key in entity.labels if key in labels):
        text += f" [{', '.join(names)}]"
    return text


def _labels(steward: Steward, keys: list[str]) -> Iterator[str]:
    for label in map(steward.home.labels.__getitem__, keys):
        yield f"{label.name} ({label.description})" if label.description else label.name


async def _async_man(steward: Steward, turn: Turn, text: str) -> str:
    skills, number = steward.skills, 1
    if not skills.library.find(text) and (
        ending := re.fullmatch(r"(.+?)\s+([0-9]{1,3})", text)
    ):
        text, number = ending[1], int(ending[2])
    if not text or command_key(text) in _MANUALS:
        return _MANUALS.get(command_key(text)) or "\n".join(_MANUALS.values())
    if long := skills.long_descriptions.get(text):
        return first_part(long, text, number)
    name, _, reference = (
        (text, "", "") if skills.library.find(text) else text.partition(" ")
    )
    if (skill := skills.library.find(name)) is None:
        known = (each.name for each in skills.awake(turn.profile))
        raise not_loaded(skills, text) or unknown("skill", text, known)
    check_usable(skills, turn, skill)
    folder = Path(skills.library.loaded[skill.name].path)
    names = await steward.hass.async_add_executor_job(skill_folders.references, folder)
    if not reference:
        return first_part(_manual(steward, turn, skill, names), skill.name, number)
    for each in names:
        path = Path(each)
        if label_key(reference) in map(label_key, (each, path.name, path.stem)):
            page = await steward.hass.async_add_executor_job(
                skill_folders.read_text, folder, each
            )
            return first_part(
                page or "The page is empty.", f"{skill.name} {each}", number
            )
    raise unknown("reference page", reference, names)


def _manual(steward: Steward, turn: Turn, skill: Skill, references: list[str]) -> str:
    lines = [pages.page(skill, ())]
    lines += (
        f"{skill.command} {command.usage}: {command.summary}"
        for command in steward.skills.commands_of(skill, turn.sight)
    )
    lines += (
        f"House note: {inert(note)}" for note in steward.memory.notes(turn, skill.name)
    )
    if references:
        lines.append(
            inert(f"Reference pages (MAN {skill.name} PAGE): {', '.join(references)}")
        )
    return "\n".join(lines)
