"""A private nats-server on loopback, for those who have none."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
import ctypes
import fcntl
import os
from pathlib import Path
import shutil
import signal
import sys

from ..core.errors import StewardError

_PR_SET_PDEATHSIG = 1


class ServeError(StewardError):
    """The private server cannot run."""


def find_server() -> str | None:
    """Find the program; Debian keeps it off a user's PATH."""
    places = (os.environ.get("PATH", ""), f"{sys.prefix}/bin", "/usr/sbin")
    return shutil.which("nats-server", path=os.pathsep.join(places))


@asynccontextmanager
async def private_server(port: int, folder: Path) -> AsyncIterator[asyncio.Task[str]]:
    """Run a server; the task ends, with its last words, if the server does."""
    if (program := find_server()) is None:
        raise ServeError(
            "--serve needs nats-server. Install it: apt install nats-server, or "
            "brew install nats-server."
        )
    lock = await _lock(folder)
    process = await asyncio.create_subprocess_exec(
        *(program, "-js", "-a", "127.0.0.1", "-p", str(port), "-sd", folder),
        stdin=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        pass_fds=[lock],
        # Ctrl-C must not reach it before the state is stored.
        start_new_session=True,
        preexec_fn=_die_with_parent if sys.platform == "linux" else None,
    )
    os.close(lock)
    try:
        last = await _read_log(process, until="Server is ready")
        if "Server is ready" not in last:
            raise ServeError(f"The private nats-server did not start: {last}")
        yield asyncio.create_task(_read_log(process))
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def _lock(folder: Path) -> int:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # noqa: ASYNC240 - nothing else runs yet
        lock = os.open(folder / "lock", os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as err:
        raise ServeError(f"Cannot use {folder}: {err.strerror}.") from err
    # The server of an instance that was just killed takes a moment to stop.
    for _ in range(50):
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return lock
        await asyncio.sleep(0.1)
    os.close(lock)
    raise ServeError(f"Another server is using {folder}. Give another --data-dir.")


async def _read_log(process: asyncio.subprocess.Process, until: str = "\0") -> str:
    last = ""
    while process.stderr and (line := await process.stderr.readline()):
        last = line.decode(errors="replace").rpartition("] ")[2].strip()
        if until in last:
            break
    return last


def _die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
