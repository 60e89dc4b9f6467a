"""A real Home Assistant process on a free loopback port, for crash and browser tests.

    with RunningHome(tmp_path / "config") as home:      # or `async with`
        async with home.client() as client:
            await client.call("steward.remember", lesson="The cat is called Miso")
        home.kill()                                     # kill -9
        home.start()                                    # same folder, port and token

`home.url`, `home.token`, `home.username`, `home.password`, `home.folder` and
`home.log_path` describe it. The client has `rest`, `state`, `command`,
`subscribe`, `call` and `say`.
"""

import asyncio
import json
import time

from custom_components.steward.cli.demo.client import connect
from custom_components.steward.cli.demo.process import (
    HomeAssistantProcess,
    Settings,
    free_port,
)


class RunningHome(HomeAssistantProcess):
    """Home Assistant with its frontend, an owner and (unless `steward=False`) Steward.

    It is bare but for `extra_yaml`, or the whole demo home with `furnished=True`.
    `model_url` and `model` attach a model server.
    """

    def __init__(self, folder, *, furnished=False, extra_yaml="", **settings):
        super().__init__(
            folder,
            Settings(port=free_port(), furnished=furnished, **settings),
            extra_yaml,
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    async def __aenter__(self):
        await self.async_start()
        return self

    async def __aexit__(self, *_):
        self.kill()

    async def async_start(self):
        """Start without blocking servers that the test runs in its own loop."""
        await asyncio.to_thread(self.start)

    def client(self):
        return connect(self.url, self.token)

    def login_script(self):
        """Return a script for Playwright's `add_init_script` that logs in."""
        tokens = {
            "hassUrl": self.url,
            "clientId": f"{self.url}/",
            "access_token": self.token,
            "refresh_token": "",
            "expires_in": 86400,
            "expires": (time.time() + 86400) * 1000,
        }
        return f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))};"
