"""When each of many things next needs a look."""

import heapq
from math import inf


class Deadlines:
    """One deadline for each key."""

    def __init__(self) -> None:
        self._times: dict[str, float] = {}
        self._heap: list[tuple[float, str]] = []

    @property
    def earliest(self) -> float:
        """The next deadline, or infinity."""
        heap = self._heap
        while heap and self._times.get(heap[0][1]) != heap[0][0]:
            heapq.heappop(heap)
        return heap[0][0] if heap else inf

    def set(self, key: str, time: float) -> None:
        """Replace a key's deadline; infinity takes it away."""
        if time == inf:
            self._times.pop(key, None)
        elif self._times.get(key) != time:
            self._times[key] = time
            heapq.heappush(self._heap, (time, key))
            # Replaced entries stay in the heap, and must not pile up there.
            if len(self._heap) > 2 * len(self._times) + 64:
                self._heap = sorted((at, each) for each, at in self._times.items())

    def pop(self, now: float) -> tuple[float, str] | None:
        """Take the earliest deadline, if it has come."""
        if self.earliest > now or not self._heap:
            return None
        time, key = heapq.heappop(self._heap)
        del self._times[key]
        return time, key
