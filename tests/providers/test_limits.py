"""Steward's tools stay within what every provider accepts."""

import pytest

from tests.providers.limits import history_faults, tool_faults
from tests.support.believable import fill
from tests.support.wire import Request

TEXT = {"type": "string"}


def tool(name="fine", description="", **schema):
    parameters = {"type": "object", "properties": {"a": TEXT}} | schema
    return {"name": name, "description": description, "parameters": parameters}


async def test_every_tool_is_acceptable(home, model, steward, ask):
    await fill(home, 50)

    await ask("tell me a story", device_id=home.satellite("Kitchen", timers=True))

    tools = model.last.tools
    assert len(tools) == len(model.last.raw["tools"]), "two tools share a name"
    for name in ("steward__find", "steward__run", "steward__remember", "HassTurnOn"):
        assert model.last.tool_name(name) in tools
    faults = {name: tool_faults(each) for name, each in tools.items()}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    "bad",
    [
        tool("x" * 65),
        tool("steward.find"),
        tool(description="x" * 1025),
        tool(properties={}),
        tool(anyOf=[{"required": ["a"]}]),
        tool(properties={"a": {"type": "array", "items": {"enum": ["", "b"]}}}),
        tool(properties={"a": {"type": "object"}}),
        tool(properties={"a": {"type": "number", "exclusiveMinimum": True}}),
    ],
)
def test_the_check_finds_each_known_rejection(bad):
    assert tool_faults(tool()) == []
    assert len(tool_faults(bad)) == 1


@pytest.mark.parametrize(
    "message",
    [
        {"role": "assistant", "content": ""},
        {"role": "assistant", "tool_calls": [{"id": "1"}]},
        {"role": "assistant", "content": [{"type": "tool_use"}]},
        {"type": "function_call"},
    ],
)
def test_the_check_finds_a_broken_history(message):
    hello = {"role": "user", "content": "hello"}

    assert history_faults(Request({"messages": [hello]})) == []
    assert history_faults(Request({"messages": [hello, message, hello]}))
