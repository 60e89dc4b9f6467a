"""Counts and health, and the optional HTTP server that shows them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import socket
from threading import Thread
from time import monotonic

from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    ProcessCollector,
    generate_latest,
)

from ..core.errors import StewardError

_STALLED_SECONDS = 30


class Metrics:
    """What this instance has done since it started."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.readings = self._counter("readings", "Messages read from sensors")
        self.alerts = self._counter("alerts", "Alert messages published", "event")
        self.advice = self._counter("advice", "Advice published", "words")
        self.refused = self._counter("refused", "Messages set aside", "reason")
        self.unreadable = self._counter("unreadable", "Values that are no number")
        self.undelivered = self._counter("undelivered", "Messages a stream refused")
        self.model_calls = self._counter("model_calls", "Requests to the model")
        self.model_failures = self._counter("model_failures", "Times it was of no use")
        self.sensors = self._gauge("sensors", "Sensors watched")
        self.backlog = self._gauge("backlog", "Messages yet to be read", "stage")
        self.active = self._gauge("active", "1 if the stage runs here", "stage")
        self._seen: dict[str, float | None] = {}

    def beat(self, stage: str, *, well: bool = True) -> None:
        """Note that a stage is working or standing by, or that it is not."""
        self._seen[stage] = monotonic() if well else None

    def unwell(self) -> list[str]:
        """Name the stages that have failed or stalled."""
        limit = monotonic() - _STALLED_SECONDS
        seen = self._seen.copy()
        return [stage for stage, at in seen.items() if at is None or at < limit]

    def _counter(self, name: str, text: str, *labels: str) -> Counter:
        return Counter(f"steward_{name}", text, labels, registry=self.registry)

    def _gauge(self, name: str, text: str, *labels: str) -> Gauge:
        return Gauge(f"steward_{name}", text, labels, registry=self.registry)


@contextmanager
def serving(metrics: Metrics, host: str, port: int) -> Iterator[None]:
    """Answer at `/metrics` and `/health`, on threads of their own."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            status, body = 404, b"Try /metrics or /health\n"
            if path == "/metrics":
                status, body = 200, generate_latest(metrics.registry)
            elif path in ("/health", "/healthz"):
                unwell = ", ".join(metrics.unwell())
                status = 503 if unwell else 200
                body = f"not running: {unwell}\n".encode() if unwell else b"ok\n"
            self.send_response(status)
            self.send_header("Content-Type", CONTENT_TYPE_PLAIN_0_0_4)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

    try:
        server = Server((host, port), Handler)
    except OSError as err:
        raise StewardError(
            f"Cannot serve metrics on {host}:{port}: {err.strerror}."
        ) from err
    with server:
        Thread(target=server.serve_forever, name="metrics", daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
