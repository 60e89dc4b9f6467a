"""The service as a process: logs, signals, metrics and the private server."""

from __future__ import annotations

import asyncio
from contextlib import AsyncExitStack
import gc
import logging
from pathlib import Path
import signal
from urllib.parse import urlsplit

from .connection import Connector
from .metrics import serving
from .reader import BATCH
from .server import ServeError, private_server
from .service import Service
from .settings import Access, Settings

_LOGGER = logging.getLogger(__name__)
_CONTROLS = {code: "?" for code in (*range(32), *range(127, 160)) if code != 10}


class _Printable(logging.Formatter):
    """Keeps a sensor's name from steering the terminal."""

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).translate(_CONTROLS)


def start_logging(*, debug: bool) -> None:
    """Log to stderr. Libraries stay at warnings: their debug lines hold secrets."""
    handler = logging.StreamHandler()
    layout = "%(asctime)s %(levelname)s %(message)s"
    handler.setFormatter(_Printable(layout, "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger(__package__).setLevel(logging.DEBUG if debug else logging.INFO)


async def run(
    access: Access,
    settings: Settings,
    *,
    metrics_at: tuple[str, int] | None,
    serve_from: Path | None,
) -> None:
    """Run until SIGTERM or Ctrl-C."""
    # A batch is freed whole when it is done; looking for cycles in it is wasted.
    gc.set_threshold(10 * BATCH)
    service = Service(Connector(access), settings)
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, service.stopping.set)
    async with AsyncExitStack() as stack:
        if metrics_at:
            stack.enter_context(serving(service.metrics, *metrics_at))
            _LOGGER.info("Serving /metrics and /health on %s:%d.", *metrics_at)
        ended = None
        if serve_from:
            port = urlsplit(access.servers[0]).port or 4222
            ended = await stack.enter_async_context(private_server(port, serve_from))
            ended.add_done_callback(lambda _: service.stopping.set())
            _LOGGER.info(
                "Started a private nats-server; its data is in %s.", serve_from
            )
        await service.run()
        if ended and ended.done():
            raise ServeError(f"The private nats-server stopped: {ended.result()}")
