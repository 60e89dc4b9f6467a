"""Memory Manager: searching the lessons."""

from collections.abc import Sequence

from ..core.skills import arguments
from ..core.skills.report import Report
from ..hass.skills.kit import Call, Command, SkillCode

WORDS = arguments.text("words")

_SHOWN_AT_MOST = 10


class MemoryManager(SkillCode):
    """The console and command of `~MEMORY~`; neither can change a lesson."""

    async def async_console(self, call: Call) -> Report | None:
        """List the latest lessons; a briefing has those that it needs already."""
        return None if call.topic else _report(call, "")

    def commands(self) -> Sequence[Command]:
        """Declare the command."""
        return (Command("search", "find lessons", _search, (WORDS,), default=True),)


async def _search(call: Call) -> Report:
    return _report(call, call[WORDS])


def _report(call: Call, words: str) -> Report:
    found = call.steward.memory.find(call.turn, words, _SHOWN_AT_MOST + 1)
    report = Report().line("Lessons:" if found else "Lessons: none")
    for told in found[:_SHOWN_AT_MOST]:
        report.line(told.line, *told.entities)
    if len(found) > _SHOWN_AT_MOST:
        report.line("There are more, so this is partial: search with other words.")
    return report
