"""Making and changing the owner's skills; the caller checks who may."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ... import skill_folders
from ...core.skills.arguments import unknown
from ...core.skills.catalogue import Folder, catalogue
from ...core.skills.skill import SKILL_FILE, SkillError, check_name, parse_skill
from ...core.skills.template import CONSOLE_FILE, compile_console
from ...core.text import label_key
from ..pacing import async_paced
from ..storage import NotSavedError

if TYPE_CHECKING:
    from ..runtime import Steward


@dataclass(frozen=True, slots=True)
class Draft:
    """The text of a skill's files; an empty `console` is none."""

    name: str
    text: str
    console: str = ""


def new_draft(name: str) -> Draft:
    """Give a skill to start from."""
    check_name(name)
    title = name.replace("-", " ").title()
    return Draft(
        name,
        f"---\nname: {name}\n"
        "description: What it is for, in the words that people use when they ask.\n"
        f"metadata:\n  title: {title}\n  entities: '\"{title}\"'\n---\n"
        "What the assistant should know and do.\n",
    )


async def async_validate(steward: Steward, draft: Draft) -> SkillError | None:
    """Say what would keep a draft from loading, and write nothing."""
    others = [
        folder
        for folder in steward.skills.library.folders
        if folder.bundled or folder.name != draft.name
    ]
    return await steward.hass.async_add_executor_job(_problem, draft, others)


async def async_read(steward: Steward, name: str) -> Draft:
    """Read one of the owner's skills, broken or not, or else a bundled one."""
    await steward.skills.async_refresh()
    paths = {folder.name: folder.path for folder in steward.skills.library.folders}
    if name not in paths:
        raise unknown("skill", name, paths)

    def read() -> Draft:
        files = (SKILL_FILE, CONSOLE_FILE)
        return Draft(
            name, *(skill_folders.read_text(Path(paths[name]), f) or "" for f in files)
        )

    return await steward.hass.async_add_executor_job(read)


async def async_save(steward: Steward, draft: Draft, *, new: bool) -> None:
    """Write a valid draft and load it; a `new` one never replaces a folder."""
    await steward.skills.async_refresh()
    if problem := await async_validate(steward, draft):
        raise problem
    folder = steward.skills.library.root / draft.name
    await steward.hass.async_add_executor_job(_write, folder, draft, new)
    await steward.skills.async_refresh()


async def async_opt_in(
    steward: Steward, name: str, entity_ids: Iterable[str]
) -> list[str]:
    """Give entities a skill's label, and list those that cannot take a label."""
    folder = steward.skills.library.loaded.get(name)
    if folder is None or (skill := folder.skill) is None:
        raise unknown("skill", name, steward.skills.library.loaded)
    labels, registry = lr.async_get(steward.hass), er.async_get(steward.hass)
    same = (e for e in labels.async_list_labels() if label_key(e.name) == skill.label)
    label = next(same, None) or labels.async_create(skill.title)
    unregistered = []
    async for entity_id in async_paced(entity_ids):
        if entry := registry.async_get(entity_id):
            registry.async_update_entity(
                entity_id, labels={*entry.labels, label.label_id}
            )
        else:
            unregistered.append(entity_id)
    await steward.mirror.async_settle()
    return unregistered


def _problem(draft: Draft, others: list[Folder]) -> SkillError | None:
    folder = Folder(name=draft.name, path="")
    try:
        check_name(draft.name)
        folder = replace(folder, skill=parse_skill(draft.name, draft.text))
        compile_console(draft.console)
        (draft.text + draft.console).encode()
    except SkillError as err:
        return err
    except UnicodeEncodeError:
        return SkillError("The text holds half of a character.")
    return catalogue([*others, folder])[-1].problem


def _write(folder: Path, draft: Draft, new: bool) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=not new)
        # Each write replaces the name itself, so a link is never followed.
        if draft.console.strip():
            write_utf8_file_atomic(str(folder / CONSOLE_FILE), draft.console)
        else:
            (folder / CONSOLE_FILE).unlink(missing_ok=True)
        write_utf8_file_atomic(str(folder / SKILL_FILE), draft.text)
    except FileExistsError as err:
        raise SkillError("The name is taken. Choose another.") from err
    except (OSError, WriteError) as err:
        raise NotSavedError(folder / SKILL_FILE) from err
