"""The lessons and skill notes that bear on some alerts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.alerts.model import Alert

if TYPE_CHECKING:
    from ..runtime import Steward


async def async_notes(steward: Steward, alerts: Sequence[Alert]) -> list[str]:
    """List the household's notes, best first; nobody's personal lessons are among them."""
    return []
