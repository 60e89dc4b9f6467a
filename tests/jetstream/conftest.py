"""Fixtures: a real nats-server, the service on it, and the house around both.

spawn    `await spawn(*flags)` starts a `steward watch` process and waits for it.
service  `await service(**settings)` runs the service in this process, which is quicker.
"""

import asyncio
from itertools import count
import json

import pytest

from custom_components.steward.cli.model import open_model
from custom_components.steward.core.advisor.policy import Policy
from custom_components.steward.jetstream.connection import Connector
from custom_components.steward.jetstream.service import Service
from custom_components.steward.jetstream.settings import Access, Names, Settings
from custom_components.steward.languages import load_phrasebook
from tests.support.nats import BOUNDS, House, Server, Watcher, until


@pytest.fixture
def processes():
    started = []
    yield started
    for each in reversed(started):
        each.kill()
        print(each.log_path.name, each.log[-4000:], sep="\n")  # noqa: T201 - shown on failure
    assert not [each for each in started if "Traceback" in each.log]


@pytest.fixture
async def server(tmp_path, processes):
    processes.append(Server(tmp_path))
    return await processes[-1].ready()


@pytest.fixture
async def house(server):
    connected = await House.connect(server.url)
    yield connected
    await connected.client.close()


@pytest.fixture
def launch(tmp_path, processes):
    numbers = count(1)

    def start(url, *flags, **how):
        log = tmp_path / f"watch{next(numbers)}.log"
        processes.append(Watcher(log, url, *flags, **how))
        return processes[-1]

    return start


@pytest.fixture
def spawn(launch, server, house):
    async def start(*flags, url=None):
        watcher = await launch(url or server.url, *flags).ready()
        await house.config(BOUNDS)
        return watcher

    return start


@pytest.fixture
def model(model_server):
    """Advises on everything, and repeats the alerts as its reason."""

    def advise(request):
        asked = request.user.splitlines()[2]
        return json.dumps({"action": "Open a window", "priority": 2, "reason": asked})

    model_server.default = advise
    model_server.flags = ("--llm-model", "scripted", "--llm-url", model_server.url)
    return model_server


class Running:
    def __init__(self, url, settings):
        self.service = Service(Connector(Access(servers=(url,))), settings)
        self.task = asyncio.create_task(self.service.run())

    def metric(self, name, **labels):
        registry = self.service.metrics.registry
        return registry.get_sample_value(f"steward_{name}", labels) or 0

    async def stop(self):
        self.service.stopping.set()
        await self.task


@pytest.fixture
async def service(server, house):
    started = []

    async def start(*, model=None, deadline=20, bounds=BOUNDS, **settings):
        policy = Policy(
            quiet_hours=None, has_model=bool(model), deadline_seconds=deadline
        )
        usual = {"names": Names(), "rules": {}, "policy": policy}
        ask = model and open_model("scripted", f"{model.url}/v1")
        whole = Settings(**usual | settings, ask=ask, book=load_phrasebook("en"))
        started.append(running := Running(server.url, whole))
        await until(lambda: running.task.done() or not running.service.metrics.unwell())
        if bounds:
            await house.config(bounds)
        return running

    yield start
    await asyncio.gather(*(each.stop() for each in started))
