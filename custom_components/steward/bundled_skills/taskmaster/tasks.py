"""The open tasks of the home's lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.home.model import Entity
from ...core.text import label_key
from ..todo_lists import is_shopping, open_items

NAME = "taskmaster"
LABEL = label_key("TaskMaster")


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    """An open item; `uid` is its summary on a list that gives no ids."""

    source: Entity
    uid: str
    summary: str
    due: date | None

    @property
    def key(self) -> str:
        """What its reminder goes by; with a new due time it is news again."""
        source = self.source.registry_id or self.source.entity_id
        return f"{source}:{self.uid}:{self.due and self.due.isoformat()}"


def holds_tasks(todo_list: Entity) -> bool:
    """Tell a list of tasks from a shopping list, which the label overrules."""
    return LABEL in todo_list.labels or not is_shopping(todo_list)


def read_tasks(
    hass: HomeAssistant, lists: Iterable[Entity]
) -> tuple[list[Task], list[Entity]]:
    """Give the lists' open tasks, and the lists that cannot be read."""
    tasks: list[Task] = []
    unreadable = []
    for source in lists:
        if (items := open_items(hass, source)) is None:
            unreadable.append(source)
        tasks += (
            Task(
                source=source,
                uid=each.uid or each.summary or "",
                summary=each.summary or "",
                due=each.due and local(each.due),
            )
            for each in items or ()
        )
    return tasks, unreadable


def local(moment: date) -> date:
    """Put a time into the home's zone; a day stays as it is."""
    return dt_util.as_local(moment) if isinstance(moment, datetime) else moment
