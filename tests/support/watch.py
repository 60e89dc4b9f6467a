"""Notices what Steward must not do: crash, block the loop or call other hosts."""

import asyncio
from contextlib import ExitStack
from functools import wraps
import logging
import re
import socket
import sys
import traceback
from unittest.mock import patch

from homeassistant.block_async_io import _BLOCKING_CALLS

OURS = "custom_components/steward/"
LOOPBACK = (None, "localhost", "127.0.0.1", "::1", b"localhost", b"127.0.0.1")


class Watch(logging.Handler):
    """Collects `faults` while it is entered."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self._faults = []
        self._expected = []

    def expect(self, pattern=""):
        """Allow the faults that match: this test provokes them."""
        self._expected.append(pattern)

    @property
    def faults(self):
        return [
            fault
            for fault in dict.fromkeys(self._faults)
            if not any(re.search(pattern, fault) for pattern in self._expected)
        ]

    def __enter__(self):
        self._stack = ExitStack()
        logging.getLogger().addHandler(self)
        self._stack.callback(logging.getLogger().removeHandler, self)
        for call in _BLOCKING_CALLS:
            self._wrap(call.object, call.function, self._blocking_check(call))
        self._wrap(socket.socket, "connect", self._check_connect)
        self._wrap(socket, "getaddrinfo", self._check_host)
        return self

    def __exit__(self, *_):
        self._stack.close()

    def emit(self, record):
        message = record.getMessage()
        if record.levelno >= logging.ERROR and record.exc_info and record.exc_info[1]:
            trace = "".join(traceback.format_exception(record.exc_info[1]))
            if OURS in trace or record.name.startswith("custom_components.steward"):
                self._faults.append(f"{message}\n{trace}")
        elif "Detected that custom integration 'steward'" in message:
            self._faults.append(message)

    def _wrap(self, owner, name, check):
        original = getattr(owner, name)

        @wraps(original)
        def checked(*args, **kwargs):
            check(*args, **kwargs)
            return original(*args, **kwargs)

        self._stack.enter_context(patch.object(owner, name, checked))

    def _blocking_check(self, call):
        """Apply Home Assistant's own list and rule, which it cannot switch off."""

        def check(*args, **kwargs):
            if asyncio._get_running_loop() is None:
                return
            if call.check_allowed and call.check_allowed(
                {"args": args, "kwargs": kwargs}
            ):
                return
            frame = sys._getframe()
            while frame := frame.f_back:
                path = frame.f_code.co_filename
                if OURS in path:
                    self._faults.append(
                        f"Blocking call to {call.function}{args} in the event loop, "
                        f"from {path}:{frame.f_lineno}"
                    )
                if OURS in path or "homeassistant/components/" in path:
                    return

        return check

    def _check_connect(self, sock, address):
        if sock.family in (socket.AF_INET, socket.AF_INET6):
            self._check_host(address[0])

    def _check_host(self, host, *_args, **_kwargs):
        if host not in LOOPBACK:
            self._faults.append(f"Tried to contact {host}")
            raise OSError(f"Tests stay on loopback, and {host} is not on it")
