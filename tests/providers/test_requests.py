"""What the model is sent: how much, how steady, and what never."""

import json

import pytest

from tests.support.believable import fill
from tests.support.steward import set_up_steward
from tests.support.wire import Turn

MAX_FIRST_REQUEST_CHARS = 10_000
SENTENCES = (
    "tell me a story",
    "it is a bit gloomy in here",
    "make the kitchen and the living room cosy for the evening",
    "did we leave anything open, unlocked or switched on anywhere in the house?",
    "give me a rundown of all the lights, sockets, windows and temperatures",
)


def fixed_part(request):
    return json.dumps([request.system, request.raw["tools"]])


@pytest.mark.parametrize("size", [50, 300, 1000])
async def test_first_request_is_small_in_any_home(home, model, steward, ask, size):
    await fill(home, size)
    kitchen = home.satellite("Kitchen", timers=True)

    for sentence in SENTENCES:
        await ask(sentence, device_id=kitchen)

    assert len(model.requests) == len(SENTENCES)
    assert max(each.chars for each in model.requests) <= MAX_FIRST_REQUEST_CHARS


async def test_fixed_part_is_the_same_across_sentences_rooms_and_times(
    home, model, steward, ask, clock
):
    await fill(home, 50)
    places = [None, home.satellite("Kitchen"), home.satellite("Bedroom", timers=True)]
    times = ["2027-01-04T07:30Z", "2027-01-04T23:10Z", "2027-06-20T13:00Z"]

    for number, sentence in enumerate(SENTENCES):
        clock.set(times[number % 3])
        home.set("light.kitchen_ceiling_light", ("on", "off")[number % 2])
        await ask(sentence, device_id=places[number % 3])

    assert len({each.user for each in model.requests}) == len(SENTENCES)
    assert len({fixed_part(each) for each in model.requests}) == 1


async def test_fixed_part_is_the_same_after_a_restart(
    home, model, steward, ask, restart
):
    await fill(home, 50)
    await ask("tell me a story")

    await restart()
    await ask("tell me a story")

    before, after = model.requests
    assert fixed_part(before) == fixed_part(after)


async def test_unexposed_entity_appears_nowhere(home, model, steward, ask):
    await home.add("light.desk", "Desk Lamp", area="Office", state="on")
    hidden = {"area": "Office", "exposed": False}
    await home.add("light.quokka", "Quokka Lamp", state="on", **hidden)
    await home.add("lock.quokka", "Quokka Door", state="unlocked", **hidden)
    await home.add("todo.quokka", "Quokka List", **hidden)
    await home.add(
        "binary_sensor.quokka",
        "Quokka Leak",
        state="on",
        device_class="moisture",
        aliases=["Quokka Puddle"],
        **hidden,
    )
    await home.add("switch.quokka", "Quokka Socket", area="Office", state="on")
    await ask("tell me a story")
    home.expose("switch.quokka", False)
    model.requests.clear()
    queries = ("office", "lamp", "door", "leak", "socket", "list")
    calls = [("steward__find", {"query": query}) for query in queries]
    model.reply(Turn(calls=(*calls, ("HassTurnOff", {"area": "Office"}))))

    await ask(
        "is any lamp, socket, door or leak in the office a worry, or on a list?",
        device_id=home.satellite("Office"),
    )

    assert "Desk Lamp" in model.requests[0].user
    assert "Desk Lamp" in str(model.last.tool_results[0])
    assert [each.text.lower().count("quokka") for each in model.requests] == [0, 0]
    assert home.actions == [("turn_off", "light.desk")]


async def test_own_agent_is_untouched_before_during_and_after(hass, home, model, ask):
    await fill(home, 50)

    async def own_request():
        await ask("tell me a story", agent_id=model.agent_id)
        # The one field that differs between any two conversations is their id.
        return model.last.raw | {"user": None, "safety_identifier": None}

    before = await own_request()
    entry = await set_up_steward(hass, model.agent_id)
    await ask("tell me a story")
    assert "steward__find" in model.last.tools
    running = await own_request()
    await hass.config_entries.async_unload(entry.entry_id)
    unloaded = await own_request()
    await hass.config_entries.async_remove(entry.entry_id)
    removed = await own_request()

    assert running == before
    assert unloaded == before
    assert removed == before


async def test_own_prompt_survives(hass, model_server, provider, ask):
    agent_id = await model_server.attach(hass, provider, prompt="Talk like a pirate.")
    await set_up_steward(hass, agent_id)

    await ask("tell me a story")

    assert "Talk like a pirate." in model_server.last.system


@pytest.mark.parametrize("apis", [[], ["assist", "steward"]])
async def test_tools_come_once_whichever_apis_the_agent_has(
    hass, model, steward, provider, ask, apis
):
    await ask("tell me a story")
    agent_id = await model.attach(hass, provider, llm_hass_api=apis)
    await hass.config_entries.async_remove(steward.entry_id)
    await set_up_steward(hass, agent_id)

    await ask("tell me a story")

    stock, other = model.requests
    assert other.raw["tools"] == stock.raw["tools"]
