"""Repairs for the skills that do not work."""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ...const import DOMAIN
from ...core.skills.catalogue import Folder
from ...core.skills.skill import SkillError
from ...core.text import inert

_PREFIX = "skill_"


@callback
def async_update_issues(
    hass: HomeAssistant,
    folders: Iterable[Folder],
    failures: Mapping[str, SkillError],
    not_found: Iterable[str],
) -> None:
    """Raise a repair for each broken skill and each master switch that has none."""
    wanted = {
        f"{_PREFIX}not_found_{name}": ("skill_not_found", False, {"name": name})
        for name in not_found
    }
    for folder in folders:
        if problem := folder.problem or (folder.skill and failures.get(folder.name)):
            facts = {
                "name": _code(folder.name),
                "file": _code(f"{folder.path}/{problem.file}"),
                "line": str(problem.line),
                "problem": _code(problem.problem),
            }
            wanted[f"{_PREFIX}broken_{folder.name}"] = (
                "skill_broken",
                folder.meant_as_system,
                facts,
            )
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.startswith(_PREFIX) and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, (key, system, facts) in wanted.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR if system else ir.IssueSeverity.WARNING,
            translation_key=key,
            translation_placeholders=facts,
        )


def _code(text: str) -> str:
    """Keep text inside the code span in which the repair shows it."""
    return inert(text).replace("`", "'")
