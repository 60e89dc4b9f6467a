"""Keep the demo's Home Assistant on loopback and away from other hosts."""

import socket

from aiohttp.abc import ResolveResult
from aiohttp.resolver import ThreadedResolver
from homeassistant import bootstrap
from homeassistant.components import onboarding
from homeassistant.components.http import config as http_config
from homeassistant.components.network import util as network_util
from homeassistant.core import HomeAssistant
from homeassistant.helpers import aiohttp_client
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .process import LOOPBACK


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

    async def real_close(self) -> None:
        """Close under the name that Home Assistant calls."""
        await self.close()


async def async_keep_offline(hass: HomeAssistant, port: int) -> None:
    """Arrange, before Home Assistant boots, that it neither listens nor calls out."""
    bootstrap.DEFAULT_INTEGRATIONS.difference_update({"analytics", "marketplace"})
    # The stock resolver starts multicast DNS on every interface.
    hass.data[aiohttp_client.DATA_RESOLVER] = _LocalResolver()  # type: ignore[misc]
    network_util.async_get_source_ip = lambda target_ip: LOOPBACK

    # `http:` in YAML is only a trial, after which every interface is used.
    stable = http_config.HTTP_STORAGE_SCHEMA(
        {"server_host": [LOOPBACK], "server_port": port}
    ) | {
        "created_at": dt_util.utcnow().isoformat(),
        "error": None,
        "error_message": None,
    }
    await Store[dict[str, object]](
        hass,
        http_config.STORAGE_VERSION,
        http_config.STORAGE_KEY,
        minor_version=http_config.STORAGE_MINOR_VERSION,
    ).async_save({"stable": stable, "pending": None, "yaml_migration_done": True})

    # Walking through onboarding would set up weather, radio and speech services.
    await Store[dict[str, object]](
        hass, onboarding.STORAGE_VERSION, onboarding.STORAGE_KEY
    ).async_save({"done": list(onboarding.STEPS)})
