from contextlib import AsyncExitStack

import pytest

from custom_components.steward.cli.demo.client import connect


@pytest.fixture
async def connect_as(instance, home):
    async with AsyncExitStack() as stack:

        async def open_socket(user):
            token = await home.token(user)
            return await stack.enter_async_context(connect(instance.url, token))

        yield open_socket


@pytest.fixture
async def admin(home):
    return await home.user("Alex", admin=True)


@pytest.fixture
async def socket(connect_as, admin):
    return await connect_as(admin)


@pytest.fixture
def panel(hass, socket):
    """`await panel("lessons", query="cat")` sends a command as an administrator."""

    async def send(name, /, **fields):
        await hass.async_block_till_done()
        return await socket.command(f"steward/{name}", **fields)

    return send
