"""The Skills page."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

import probatio

from ...core.skills.arguments import unknown
from ...core.skills.skill import MAX_FILE_CHARS, SkillError
from ..skills import editing
from ..skills.overview import SkillStatus, async_overview
from .command import ID, MAX_PAGE, PAGED, QUERY, Ask, Json, command, text
from .entities import async_matching, entity_data, name_of

if TYPE_CHECKING:
    from ..runtime import Steward

_NAME = {"name": text(255)}
_DRAFT = {
    "text": text(MAX_FILE_CHARS),
    probatio.Optional("console", default=""): text(MAX_FILE_CHARS),
}
_MOST_NAMED = 4


@command("skills", PAGED)
async def _list(ask: Ask) -> Json:
    statuses = await async_overview(ask.steward)
    return ask.page(statuses, lambda status: _skill_data(ask, status))


@command("skills/switch", _NAME, {"on": bool})
async def _switch(ask: Ask) -> None:
    skills = ask.steward.skills
    if ask["name"] not in skills.library.loaded:
        raise unknown("skill", ask["name"], skills.library.loaded)
    await skills.async_switch(ask["name"], ask["on"], ask.context)


@command("skills/devices", _NAME, QUERY, PAGED)
async def _devices(ask: Ask) -> Json:
    steward, status = ask.steward, await _async_status(ask)
    found = [
        *await async_matching(steward, status.unseen_ids, ask["query"]),
        *await async_matching(steward, status.device_ids, ask["query"]),
    ]
    return ask.page(found, lambda entity_id: entity_data(steward, entity_id))


@command(
    "skills/opt_in",
    _NAME,
    {
        probatio.Optional("entity_ids"): probatio.All(
            probatio.Length(max=MAX_PAGE), [ID]
        )
    },
)
async def _opt_in(ask: Ask) -> Json:
    unseen = (await _async_status(ask)).unseen_ids
    chosen = set(ask.fields.get("entity_ids", unseen)).intersection(unseen)
    left = await editing.async_opt_in(ask.steward, ask["name"], sorted(chosen))
    return {
        "opted_in": len(chosen) - len(left),
        "left": _some(ask.steward, tuple(left)),
    }


@command("skills/template", _NAME)
async def _template(ask: Ask) -> Json:
    return asdict(editing.new_draft(ask["name"]))


@command("skills/read", _NAME)
async def _read(ask: Ask) -> Json:
    return asdict(await editing.async_read(ask.steward, ask["name"]))


@command("skills/validate", _NAME, _DRAFT)
async def _validate(ask: Ask) -> Json:
    return {"problem": _problem(await editing.async_validate(ask.steward, _draft(ask)))}


@command("skills/save", _NAME, _DRAFT, {"new": bool})
async def _save(ask: Ask) -> None:
    await editing.async_save(ask.steward, _draft(ask), new=ask["new"])


def _draft(ask: Ask) -> editing.Draft:
    return editing.Draft(ask["name"], ask["text"], ask["console"])


async def _async_status(ask: Ask) -> SkillStatus:
    known = {s.name: s for s in await async_overview(ask.steward) if s.skill}
    if ask["name"] not in known:
        raise unknown("skill", ask["name"], known)
    return known[ask["name"]]


def _problem(error: SkillError | None) -> Json | None:
    if error is None:
        return None
    return {"file": error.file, "line": error.line, "text": error.problem}


def _some(steward: Steward, entity_ids: tuple[str, ...]) -> Json:
    names = [name_of(steward, each) for each in entity_ids[:_MOST_NAMED]]
    return {"names": names, "count": len(entity_ids)}


def _skill_data(ask: Ask, status: SkillStatus) -> Json:
    steward, skill = ask.steward, status.skill
    notes = steward.memory.lessons.index.tagged(f"skill:{status.name}")
    return {
        "name": status.name,
        "title": skill.title if skill else status.name,
        "description": skill.description if skill else "",
        "version": skill.version if skill else None,
        "system": bool(skill and skill.system),
        "loaded": skill is not None,
        "bundled": status.bundled,
        "on": status.on,
        "state": status.state,
        "why_dormant": status.why_dormant,
        "problem": _problem(status.problem),
        "master_switch": status.master_switch,
        "fixed_chars": status.fixed_chars,
        "page_chars": status.page_chars,
        "devices": len(status.device_ids),
        "unseen": _some(steward, status.unseen_ids),
        "unrunnable": _some(steward, status.unrunnable_ids),
        "notes": sum(note.reaches(ask.context.user_id) for note in notes),
    }


COMMANDS = (_list, _switch, _devices, _opt_in, _template, _read, _validate, _save)
