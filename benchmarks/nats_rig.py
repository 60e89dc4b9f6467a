"""What the NATS benchmarks share: a private server, the service and its counters."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import psutil

from tests.support.nats import BOUNDS, House, Server, Watcher, free_port, until


class Rig:
    """A server on loopback, with the processes that were started on it."""

    def __init__(self, folder, server, house):
        self.folder, self.server, self.house = folder, server, house
        self.watcher, self._port = None, free_port()

    async def watch(self, *flags):
        """Start `steward watch`, with bounds."""
        log = self.folder / "watch.log"
        self.watcher = Watcher(log, self.server.url, "--metrics", self._port, *flags)
        await self.watcher.ready()
        await self.house.config(BOUNDS)
        return psutil.Process(self.watcher.process.pid)

    def metric(self, name):
        """Add up a metric over its labels."""
        url = f"http://127.0.0.1:{self._port}/metrics"
        with build_opener(ProxyHandler({})).open(url) as reply:
            lines = reply.read().decode().splitlines()
        ours = (line for line in lines if line.startswith(f"steward_{name}"))
        return sum(float(line.split()[-1]) for line in ours)

    async def caught_up(self):
        """Wait until both stages have read everything."""

        async def done():
            await asyncio.sleep(0.2)
            for stream in ("sensors_environmental", "alerts_climatecore"):
                for consumer in await self.house.js.consumers_info(stream):
                    if consumer.name.startswith("steward") and consumer.num_pending:
                        return False
            return True

        await until(done, 600)
        await self.house.settle("alerts_climatecore")
        await until(done, 600)


@asynccontextmanager
async def rig():
    """Give a rig, and take it down afterwards."""
    with TemporaryDirectory() as folder:
        server, made = Server(Path(folder)), None
        try:
            await server.ready()
            made = Rig(Path(folder), server, await House.connect(server.url))
            yield made
        finally:
            if made:
                await made.house.client.close()
            for process in (made and made.watcher, server):
                if process:
                    process.kill()
