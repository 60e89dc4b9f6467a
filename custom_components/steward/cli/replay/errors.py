"""Why a replay cannot go on."""

from ...core.errors import StewardError
from ...core.text import inert


class ReplayError(StewardError):
    """The history cannot be replayed as it is."""


def quoted(text: str) -> str:
    """Show a piece of a file in a message."""
    return repr(inert(text, 60))


def listed(names: list[str], limit: int = 12) -> str:
    """Show names in a message, and count those that do not fit."""
    more = f" and {len(names) - limit:,} more" if len(names) > limit else ""
    return ", ".join(map(quoted, names[:limit])) + more
