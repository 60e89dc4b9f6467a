"""The API chosen in an agent's own options, and served over MCP."""

from contextlib import asynccontextmanager
import json

import httpx2
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
import pytest

from tests.support.entries import config_entry


@pytest.fixture
async def direct(hass, home, model_server, steward_alone, ask):
    await home.add("lock.front", "Front Door")
    agent_id = await model_server.attach(hass, llm_hass_api=["steward"])
    return lambda text, **how: ask(text, agent_id=agent_id, **how)


@pytest.mark.parametrize(("answer", "unlocks"), [("yes", 1), ("what for?", 0)])
async def test_agent_unlocks_once_and_only_after_a_yes(
    home, model_server, direct, answer, unlocks
):
    model_server.call("HassTurnOff", name="Front Door").say("Unlock Front Door?")
    reply = await direct("let me in")
    assert not home.calls
    assert "<briefing>" not in model_server.last.text

    model_server.call("HassTurnOff", name="Front Door").call(
        "HassTurnOff", name="Front Door"
    )
    await direct(answer, conversation_id=reply.conversation_id)

    assert home.actions == [("unlock", "lock.front")] * unlocks


async def test_agent_cannot_unlock_by_scheduling(clock, home, model_server, direct):
    model_server.call(
        "timer", action="run_later", command="do what we said", seconds=5
    ).say("OK")
    await direct("tell me a story")
    model_server.call("HassTurnOff", name="Front Door")

    await clock.advance(seconds=6)

    assert "not_done" in model_server.last.tool_results[-1]["data"]
    assert not home.calls


@pytest.fixture
def mcp(instance, home, steward_alone):
    @asynccontextmanager
    async def connect(user, *, read_only=False):
        settings = {"llm_hass_api": ["steward"], "read_only": read_only}
        settings |= {"all_llm_apis": False, "require_admin": False}
        entry = config_entry("mcp_server", settings, version=(1, 4))
        await instance.hass.config_entries.async_add(entry)
        headers = {"Authorization": f"Bearer {await home.token(user)}"}
        async with (
            httpx2.AsyncClient(headers=headers, trust_env=False, verify=False) as http,
            streamable_http_client(
                f"{instance.url}/api/mcp", http_client=http
            ) as streams,
            ClientSession(*streams) as session,
        ):
            await session.initialize()
            yield session

    return connect


async def test_mcp_client_acts_but_cannot_unlock(every_domain, home, mcp):
    async with mcp(await home.user()) as session:
        tools = (await session.list_tools()).tools
        lit = await session.call_tool("intent__HassTurnOn", {"name": "Desk Lamp"})
        refused = await session.call_tool("intent__HassTurnOff", {"name": "Front Door"})
        await session.call_tool(
            "intent__HassTurnOff", {"area": "Office", "domain": ["lock"]}
        )

    assert "run_later" not in str(tools)
    assert "Desk Lamp" in lit.content[0].text
    assert refused.is_error
    assert "Front Door" in refused.content[0].text
    assert home.actions == [("turn_on", "light.desk")]


async def test_read_only_mcp_server_still_reads(every_domain, home, mcp):
    async with mcp(await home.user(), read_only=True) as session:
        tools = {tool.name for tool in (await session.list_tools()).tools}
        items = await session.call_tool("steward__read", {"name": "Shopping"})
        await session.call_tool(
            "steward__media_search", {"query": "a", "name": "Radio", "action": "play"}
        )

    assert "intent__HassTurnOn" not in tools
    assert json.loads(items.content[0].text) == {"items": [{"summary": "Milk"}]}
    assert home.actions == [("search", "media_player.radio")]
