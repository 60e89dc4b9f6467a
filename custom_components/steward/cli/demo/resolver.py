"""Name resolution that reaches no other host."""

import socket

from aiohttp.abc import ResolveResult
from aiohttp.resolver import ThreadedResolver
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import DATA_RESOLVER


class _LocalResolver(ThreadedResolver):
    """Resolves `localhost` alone, so brand icons and map tiles are not fetched.

    Model integrations use httpx, which does not come through here.
    """

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        if host != "localhost":
            raise OSError(None, f"The demo does not contact {host}")
        return await super().resolve(host, port, family)


@callback
def async_resolve_locally(hass: HomeAssistant) -> None:
    """Replace the stock resolver, which starts multicast DNS on every interface."""
    if DATA_RESOLVER not in hass.data:
        hass.data[DATA_RESOLVER] = _LocalResolver()  # type: ignore[misc]
