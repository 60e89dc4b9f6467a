"""A real Home Assistant core on a real configuration folder."""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import AsyncMock, patch

from homeassistant import auth, bootstrap, config_entries, core, core_config, loader
from homeassistant.components.http.server import HomeAssistantHTTP
from homeassistant.setup import async_setup_component

COMPONENTS = ("persistent_notification", "conversation", "assist_pipeline")


class Instance:
    """Boots, stops and boots again. `hass` is the core that is running now."""

    def __init__(self, config_dir, *, language="en", time_zone="UTC", config=None):
        """`config` stands for configuration.yaml: each of its keys is set up."""
        self.config_dir = Path(config_dir)
        self.config = dict(config or {})
        self.config["homeassistant"] = {
            "language": language,
            "time_zone": time_zone,
            "unit_system": "metric",
            **self.config.get("homeassistant", {}),
        }
        self.hass = None
        # Awaited at each boot, before any config entry is set up.
        self.on_boot = []

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    @property
    def url(self):
        """Where the HTTP and WebSocket APIs listen: a free port on loopback."""
        return f"http://127.0.0.1:{self.hass.http.server_port}"

    async def start(self):
        """Boot, and set up the config entries that the folder holds."""
        self.config_dir.mkdir(parents=True, exist_ok=True)
        hass = self.hass = core.HomeAssistant(str(self.config_dir))
        hass.config.skip_pip = True
        loader.async_setup(hass)
        hass.config_entries = config_entries.ConfigEntries(hass, self.config)
        await loader.async_get_custom_components(hass)
        assert await bootstrap.async_load_base_functionality(hass)
        await self.set_up("homeassistant")
        await core_config.async_process_ha_core_config(
            hass, self.config["homeassistant"]
        )
        if getattr(hass, "auth", None) is None:
            hass.auth = await auth.auth_manager_from_config(hass, [], [])
        with _on_loopback():
            await self.set_up(*COMPONENTS)
        await self.set_up(*self.config)
        for hook in self.on_boot:
            await hook()
        stored = hass.config_entries.async_domains()
        await self.set_up(*(domain for domain in stored if domain != "test_home"))
        await hass.async_start()
        await hass.async_block_till_done()
        return hass

    async def set_up(self, *domains):
        """Set up more of Home Assistant's components."""
        for domain in domains:
            assert await async_setup_component(self.hass, domain, self.config), domain

    async def stop(self):
        """Shut down cleanly, which writes every delayed save."""
        if self.hass.state is core.CoreState.stopped:
            return
        await self.hass.async_stop(force=True)
        # A stopping core marks its loop as closed to other threads; we reuse the loop.
        vars(self.hass.loop).pop("_shutdown_run_callback_threadsafe", None)

    async def restart(self, *, crash=False):
        """Boot a new core on the same folder, and return it.

        With `crash`, the new core finds only what was on disk at this moment,
        as after `kill -9`. Home Assistant delays saving config entries and
        registries, so restart cleanly once after setting up.
        """
        on_disk = _files(self.config_dir) if crash else None
        await self.stop()
        if on_disk is not None:
            for path in _files(self.config_dir).keys() - on_disk.keys():
                path.unlink()
            for path, content in on_disk.items():
                path.write_bytes(content)
        return await self.start()


def _files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def _on_loopback():
    bind = HomeAssistantHTTP.async_bind

    async def bind_a_free_port(server):
        server.server_host, server.server_port = ["127.0.0.1"], 0
        server._port_transition = False
        await bind(server)
        server.server_port = server._server.sockets[0].getsockname()[1]

    components = "homeassistant.components"
    with (
        patch.object(HomeAssistantHTTP, "async_bind", bind_a_free_port),
        patch(
            f"{components}.http.async_get_source_ip",
            AsyncMock(return_value="127.0.0.1"),
        ),
        # Speech output needs ffmpeg, but no test does.
        patch(f"{components}.ffmpeg.FFmpegManager.async_get_version", AsyncMock()),
    ):
        yield
