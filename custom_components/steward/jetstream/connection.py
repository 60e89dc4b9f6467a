"""Reaching a server, and saying in one line why that failed."""

from __future__ import annotations

import asyncio
from contextlib import suppress
import ssl
from typing import Any
from urllib.parse import urlsplit

import nats.errors
from nats.js.errors import APIError

from ..core.errors import StewardError
from .client import BulkClient
from .settings import Access

CONNECT_SECONDS = 5


class UnreachableError(StewardError):
    """No server took the connection."""


class Connector:
    """Connects to the given servers, or to those that they named.

    The client's own reconnection is off. It would carry on after losing
    messages and replies; the service starts again from its stored state instead.
    """

    def __init__(self, access: Access) -> None:
        self.lost = asyncio.Event()
        self.server = access.servers[0]
        self._denied = ""
        self._access = access
        self._learned: list[str] = []
        self._options = _login(access)
        self._failure: Exception | None = None

    async def connect(self) -> BulkClient:
        """Try each server once."""
        failures = []
        for server in dict.fromkeys((*self._access.servers, *self._learned)):
            try:
                return await self._connect(server)
            except (OSError, ValueError, nats.errors.Error) as err:
                failures.append(f"{server} ({_cause(self._failure or err)})")
        raise UnreachableError(f"Cannot reach NATS at {', '.join(failures)}.")

    async def close(self, client: BulkClient) -> None:
        """Hang up, and remember the rest of the cluster."""
        scheme = urlsplit(self.server).scheme
        found = [f"{scheme}://{url.netloc}" for url in client.discovered_servers]
        self._learned = list(dict.fromkeys((*found, *self._learned)))[:20]
        await _hang_up(client)

    def explain(self, err: Exception) -> str:
        """Say why a request failed."""
        if self._denied:
            return f"this user has no permission for {self._denied}"
        if isinstance(err, nats.errors.NoRespondersError):
            return "JetStream is off or not ready (nats-server needs -js)"
        if isinstance(err, TimeoutError):
            return "JetStream does not answer"
        described = err.description if isinstance(err, APIError) else None
        return described or str(err).removeprefix("nats: ")

    async def _connect(self, server: str) -> BulkClient:
        client, lost, options = BulkClient(), asyncio.Event(), dict(self._options)
        self._failure, self._denied = None, ""
        if server not in self._access.servers:
            # A cluster names its members by address, which no certificate bears.
            options["tls_hostname"] = urlsplit(self._access.servers[0]).hostname

        async def failed(err: Exception) -> None:
            self._failure = err
            if "permissions violation" in str(err):
                self._denied = str(err).removeprefix("nats: ").partition('"')[2][:-1]

        async def closed() -> None:
            lost.set()

        try:
            await client.connect(
                server,
                name="steward",
                allow_reconnect=False,
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
                connect_timeout=CONNECT_SECONDS,
                ping_interval=5,
                max_outstanding_pings=3,
                error_cb=failed,
                closed_cb=closed,
                **options,
            )
        except BaseException:
            await _hang_up(client)
            raise
        self.lost, self.server = lost, server
        return client


async def _hang_up(client: BulkClient) -> None:
    # The client asserts that it had got as far as having a socket.
    with suppress(OSError, AssertionError, nats.errors.Error):
        await asyncio.wait_for(client.close(), 1)


def _login(access: Access) -> dict[str, Any]:
    options: dict[str, Any] = {
        "user": access.user,
        "password": access.password,
        "token": access.token,
    }
    if access.creds:
        if b"NKEY SEED" not in access.creds.read_bytes():
            raise StewardError(f"{access.creds} is not a NATS credentials file.")
        options["user_credentials"] = str(access.creds)
    if access.nkey:
        seed = access.nkey.read_text(errors="replace").strip()
        if len(seed) != 58 or not seed.startswith("SU"):
            raise StewardError(f"{access.nkey} does not hold a user's NKey seed.")
        options["nkeys_seed_str"] = seed
    if access.ca or access.cert:
        try:
            options["tls"] = context = ssl.create_default_context(cafile=access.ca)
            if access.cert:
                context.load_cert_chain(access.cert, access.key)
        except OSError as err:
            raise StewardError(f"The TLS files cannot be used: {err}.") from err
    return options


def _cause(err: Exception) -> str:
    if isinstance(err, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted: {err.verify_message}; see --nats-ca"
    if isinstance(err, TimeoutError):
        return "no answer"
    if "Connect call failed" in str(err):
        return "nothing listens there"
    # A server that refuses a login hangs up at once, and its reason can get lost.
    hung_up = isinstance(err, ConnectionResetError | BrokenPipeError)
    if hung_up or "authorization violation" in str(err).lower():
        return "the login failed; check the credentials"
    return str(err).removeprefix("nats: ") or type(err).__name__
