"""Keep the demo's Home Assistant on loopback and away from other hosts."""

from homeassistant import bootstrap
from homeassistant.components import onboarding
from homeassistant.components.http import config as http_config
from homeassistant.components.network import util as network_util
from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .process import LOOPBACK
from .resolver import async_resolve_locally


async def async_keep_offline(hass: HomeAssistant, port: int) -> None:
    """Arrange, before Home Assistant boots, that it neither listens nor calls out."""
    bootstrap.DEFAULT_INTEGRATIONS.difference_update({"analytics", "marketplace"})
    async_resolve_locally(hass)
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
