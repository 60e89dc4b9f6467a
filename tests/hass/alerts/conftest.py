import asyncio

import pytest

from tests.support.alerts import NOON, People


@pytest.fixture
async def people(instance, clock):
    clock.set(NOON)
    listening = People(instance)
    await listening.listen()
    instance.on_boot.append(listening.listen)
    return listening


@pytest.fixture
def consulted(clock, people):
    """Let alerts gather, and wait until the model's answer has been acted on."""

    async def wait():
        await clock.settle()
        await clock.advance(2)
        asking = [t for t in asyncio.all_tasks() if t.get_name() == "advisor"]
        await asyncio.gather(*asking)
        await clock.settle()

    return wait
