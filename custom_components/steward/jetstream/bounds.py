"""The rules in force: a rules file, and over it every config message so far."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import astuple
import logging
from typing import Any

from nats.aio.msg import Msg
import orjson

from ..core.alerts.codec import from_data, to_data
from ..core.alerts.model import Rule
from ..core.alerts.parse import MAX_RULES, RulesError, parse_config
from ..core.alerts.rules import RuleBook, RuleSet, merged
from .bus import Bus, Position, stored_at
from .wire import RefusedError

KEY = "bounds"
_LOGGER = logging.getLogger(__name__)

type Report = Callable[[str, bytes, RefusedError, str], None]


class Bounds:
    """Follows the config subject, whose stream may keep only its last message."""

    def __init__(
        self, bus: Bus, subject: str, file: RuleSet | None, stored: Any
    ) -> None:
        """With `file` None, the rules file is the one that was stored."""
        stored = stored or {"file": {}, "config": {}, "position": ()}
        self._bus, self._subject = bus, subject
        self._file = _rules(stored["file"]) if file is None else file
        self._config = _rules(stored["config"])
        self._position = Position(*stored["position"])
        self._heard: deque[bytes] = deque(maxlen=1000)
        self._stream = ""
        self.book = RuleBook(self._file, self._config)
        self.dirty = True

    def record(self) -> Any:
        """Give what to store."""
        self.dirty = False
        return {
            "file": to_data(dict(self._file)),
            "config": to_data(self._config),
            "position": astuple(self._position),
        }

    async def open(self, stream: str) -> None:
        """Go on in a stream from the stored position, if that still holds."""
        self._stream = stream
        if not await self._bus.continues(stream, self._position):
            self._position = Position()

    async def hear(self, message: Msg) -> None:
        """Take a message as it is sent: its stream may drop it before `refresh`."""
        self._heard.append(message.data)

    async def refresh(self, report: Report) -> bool:
        """Take in new messages, and tell whether the rules have changed."""
        before = self._config
        heard = [self._heard.popleft() for _ in range(len(self._heard))]
        for data in heard:
            self._fold(data)
        scan = self._bus.scan(self._stream, self._subject, self._position.seq)
        async for message in scan:
            data, self.dirty = message.data or b"", True
            self._position = Position(message.seq or 0, int(stored_at(message) * 1e9))
            if problem := self._fold(data):
                err = RefusedError(f"{problem} The old bounds stay.", "config")
                report(self._subject, data, err, f"config-{self._position.time_ns}")
        if self._config is before or self._config == before:
            return False
        names = [name for name, new in self._config.items() if before.get(name) != new]
        _LOGGER.info("Config changed the bounds: %.200s", ", ".join(map(repr, names)))
        self.book, self.dirty = RuleBook(self._file, self._config), True
        return True

    def _fold(self, data: bytes) -> str | None:
        try:
            new = parse_config(data)
            orjson.dumps(to_data(new))
        except RulesError as err:
            return str(err).encode(errors="replace").decode()
        except orjson.JSONEncodeError:
            return "It holds text or numbers that cannot be stored."
        config = merged(self._config, new)
        if sum(map(len, config.values())) > MAX_RULES:
            return f"There would be more than {MAX_RULES:,} rules."
        self._config = config
        return None


def _rules(data: Any) -> dict[str, tuple[Rule, ...]]:
    return from_data(dict[str, tuple[Rule, ...]], data)
