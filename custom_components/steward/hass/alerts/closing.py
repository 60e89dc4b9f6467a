"""Ending an alert only once that leaves nobody misled."""

from collections.abc import Callable, Container
from math import inf
import time

from ...core.advisor.advisor import Advisor
from ...core.advisor.case import Case
from ...core.advisor.gate import (
    SETTLE_SECONDS,
    flapping_until,
    is_grave,
    reason_to_hold,
)
from ...core.alerts.model import Severity


class Closing:
    """Keeps open a grave alert that bounces, and a critical one that is not yet told.

    `end` is given an alert's key and the time at which it cleared.
    """

    def __init__(
        self,
        advisor: Advisor,
        watched: Container[str],
        end: Callable[[str, float], None],
    ) -> None:
        self._advisor, self._watched, self._end = advisor, watched, end
        self._settling: dict[str, float] = {}
        self._untold: set[str] = set()

    @property
    def next_deadline(self) -> float:
        """When the first bouncing alert will have stayed away long enough."""
        return next(iter(self._settling.values()), inf) + SETTLE_SECONDS

    def cleared(self, key: str, *, telling: bool) -> None:
        """End an alert, now or later; `telling` says that the advisor is running."""
        self._untold.discard(key)
        if telling and self._is_about_to_be_told(key):
            self._untold.add(key)
        elif self._bounces(key):
            self._settling.setdefault(key, time.time())
        else:
            self._settling.pop(key, None)
            self._end(key, time.time())

    def returned(self, key: str) -> None:
        """Keep an alert that is back, or end it first if its return is news."""
        self._untold.discard(key)
        if (cleared := self._settling.pop(key, None)) and not self._bounces(key):
            self._end(key, cleared)

    def rename(self, old: str, new: str) -> None:
        """Follow an alert to its new key."""
        if old in self._settling:
            self._settling[new] = self._settling.pop(old)

    def end_settled(self, now: float) -> None:
        """End the bouncing alerts that have stayed away."""
        for key, cleared in list(self._settling.items()):
            if cleared + SETTLE_SECONDS <= now:
                self._end(key, self._settling.pop(key))

    def end_told(self) -> None:
        """End the momentary alerts, now that people have been told."""
        for key in list(self._untold):
            self.cleared(key, telling=True)

    def _open_case(self, key: str) -> Case | None:
        case = self._advisor.cases.get(key)
        return case if case and case.active and key in self._watched else None

    def _is_about_to_be_told(self, key: str) -> bool:
        return bool(
            (case := self._open_case(key))
            and case.severity is Severity.CRITICAL
            and not case.told
            and not reason_to_hold(case, time.time(), self._advisor.policy)
        )

    def _bounces(self, key: str) -> bool:
        return bool(
            (case := self._open_case(key))
            and is_grave(case.severity)
            and not case.acknowledged
            and flapping_until(case) > time.time()
        )
