"""The memory's part in a request."""

from collections.abc import Sequence

from ..agent.recogniser import async_recognise
from ..guard.commands import Command
from ..part import Part
from ..turn import Turn


class Memory(Part):
    """Keeps the lessons."""

    async def async_understand(self, turn: Turn, text: str) -> list[Command]:
        """Give the commands that the text stands for, learned phrases included."""
        return await async_recognise(self.hass, turn, text)

    def objection(self, turn: Turn, commands: Sequence[Command]) -> str | None:
        """Give the text of a lesson that a model must weigh before these commands."""
        return None
