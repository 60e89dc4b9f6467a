"""Letting alerts that arrive together go out together."""

from math import inf


class Gathering:
    """Alerts that wait a moment for others to join them."""

    def __init__(self, lull_seconds: float, limit_seconds: float) -> None:
        self.keys: dict[str, None] = {}
        self._lull, self._limit = lull_seconds, limit_seconds
        self._first = self._last = inf

    @property
    def due(self) -> float:
        """When the wait is over."""
        return (
            min(self._first + self._limit, self._last + self._lull)
            if self.keys
            else inf
        )

    def add(self, key: str, now: float) -> None:
        """Let an alert join."""
        if key not in self.keys:
            self._first, self._last = self._first if self.keys else now, now
            self.keys[key] = None

    def take(self, now: float) -> list[str]:
        """Give everything gathered, if the wait is over."""
        if self.due > now:
            return []
        keys, self.keys = list(self.keys), {}
        return keys
