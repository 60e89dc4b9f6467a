"""The tools that a model is offered."""

from types import ModuleType
from unittest.mock import AsyncMock

from homeassistant.components.llm import DATA_PLATFORMS, LLMTools
from homeassistant.helpers import llm
import pytest

from tests.support.believable import fill
from tests.support.providers import PROVIDERS

VAGUE = "it is too dark to read"


class Joke(llm.Tool):
    name = "jokes__tell"
    description = "Tells a joke. " * 100
    integration = "jokes"

    async def async_call(self, hass, tool_input, llm_context):
        return llm.ToolResult({"joke": "Knock knock"})


def nodes(schema):
    yield schema
    for child in (*schema.get("properties", {}).values(), schema.get("items")):
        if child:
            yield from nodes(child)


def names(offered):
    return {tool.name for tool in offered.tools}


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_providers_get_schemas_within_their_limits(
    every_domain, home, model, steward, ask
):
    model.call("HassTurnOn", area="Office", domain="light")

    reply = await ask(VAGUE)

    assert home.actions == [("turn_on", "light.desk")]
    targets = reply.result.response.success_results
    assert [each.id for each in targets] == ["office", "light.desk"]
    assert model.requests[0].chars < 10_000
    for name, tool in model.last.tools.items():
        assert len(name) <= 64
        assert 0 < len(tool["description"]) <= 1024
        top, *inner = nodes(tool["parameters"])
        assert top.keys().isdisjoint({"anyOf", "oneOf", "allOf"})
        for node in inner:
            assert node["type"] != "object" or node.get("properties"), name
            assert "" not in node.get("enum", ())
            assert not isinstance(node.get("exclusiveMinimum"), bool)


async def test_tools_do_not_change_with_room_device_or_size(
    every_domain, home, model, steward, ask
):
    await ask(VAGUE)
    await ask("tell me a story", device_id=home.satellite("Attic", timers=True))
    home.set("media_player.radio", "unavailable")
    await fill(home, 100)
    await ask(VAGUE, user=await home.user(read_only=True))

    first, *others = (request.raw["tools"] for request in model.requests)
    assert others == [first, first]


async def test_tool_comes_and_goes_with_exposure(home, api, steward_alone):
    await home.add("climate.heating", exposed=False)
    without = names(await api())

    home.expose("climate.heating")

    assert names(await api()) - without == {"steward__control"}
    assert without.isdisjoint({"steward__media", "steward__control", "steward__list"})


async def test_every_tool_says_whether_it_only_reads(every_domain, api, steward_alone):
    reading = {t.name for t in (await api()).tools if t.annotations.read_only}

    assert reading == {
        "llm__GetDateTime",
        "steward__find",
        "steward__media_search",
        "steward__read",
        "steward__timer_status",
    }


@pytest.mark.hass(
    config={
        "intent_script": {"Feed Cat": {"speech": {"text": "Fed"}, "platforms": ["fan"]}}
    }
)
async def test_intent_scripts_pass_through_without_a_scan_each_turn(
    hass, home, api, call, monkeypatch
):
    assert "intent_script__Feed_Cat" not in names(await api())
    await home.add("fan.fan")
    await api()
    platform = await hass.data[DATA_PLATFORMS].async_get_platform("intent_script")
    monkeypatch.delattr(platform, "async_get_tools")
    await home.add("light.desk")

    result = await call("Feed_Cat", {})

    assert result["speech"]["plain"]["speech"] == "Fed"


async def test_custom_integration_keeps_its_tool_and_prompt(
    instance, hass, api, call, monkeypatch
):
    await api()
    jokes = ModuleType("custom_components.jokes.llm")
    jokes.async_get_tools = lambda hass, context, api_id: (
        LLMTools([Joke()], "Jokes are welcome.")
        if api_id == llm.LLM_API_ASSIST
        else None
    )
    platforms = hass.data[DATA_PLATFORMS]
    found = await platforms.async_get_platforms() | {"jokes": jokes}
    monkeypatch.setattr(platforms, "async_get_platforms", AsyncMock(return_value=found))
    await instance.set_up("sun")

    offered = await api()

    assert offered.api_prompt.endswith("Jokes are welcome.")
    assert len(offered.tools[-1].description) <= 1024
    whole = await call("steward__run", {"command": "MAN", "args": "jokes__tell"})
    assert str(whole).count("Tells a joke.") == 100
    assert await call("jokes__tell", {}) == {"joke": "Knock knock"}
