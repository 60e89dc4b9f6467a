"""Whole conversations through each provider's real integration."""

import asyncio

from homeassistant.components import assist_pipeline, conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
import pytest

from tests.providers.limits import history_faults
from tests.support.steward import STEWARD
from tests.support.wire import Turn

pytestmark = pytest.mark.usefixtures("furnished", "steward")

VAGUE = "I cannot read by the desk lamp like this"


@pytest.fixture
async def furnished(home, model):
    await home.add("light.desk", "Desk Lamp", area="Office")
    await home.add("lock.front", "Front Door", area="Hall")
    await home.add(
        "sensor.office",
        "Office Temperature",
        area="Office",
        state="19.5",
        device_class="temperature",
        unit="°C",
    )
    yield
    assert [history_faults(each) for each in model.requests] == [[]] * len(
        model.requests
    )


async def test_tool_call_moves_the_device(home, model, ask):
    model.call("HassTurnOn", name="Desk Lamp").say("There you are.")

    reply = await ask(VAGUE)

    assert reply.speech == "There you are."
    assert home.actions == [("turn_on", "light.desk")]
    first, second = model.requests
    assert "Desk Lamp" in first.user
    assert first.user.endswith(VAGUE)
    assert first.text.count(VAGUE) == 1
    assert "Desk Lamp" in str(second.tool_results)


async def test_two_tools_in_one_reply(home, model, ask):
    calls = (("HassTurnOn", {"name": "Desk Lamp"}), ("__find", {"query": "office"}))
    model.reply(Turn("One moment.", calls)).say("Done.")

    await ask(VAGUE)

    assert home.actions == [("turn_on", "light.desk")]
    assert "19.5" in str(model.last.tool_results[1])


async def test_reply_streams_through_stewards_pipeline(hass, model):
    model.say("Once upon a time.")
    pipelines = assist_pipeline.async_get_pipelines(hass)
    (pipeline,) = [each for each in pipelines if each.conversation_engine == STEWARD]
    context, events = Context(), []

    with chat_session.async_get_chat_session(hass, context=context) as session:
        await assist_pipeline.PipelineInput(
            run=assist_pipeline.PipelineRun(
                hass,
                context=context,
                pipeline=pipeline,
                start_stage=assist_pipeline.PipelineStage.INTENT,
                end_stage=assist_pipeline.PipelineStage.INTENT,
                event_callback=events.append,
            ),
            session=session,
            intent_input="tell me a story",
        ).execute(validate=True)

    deltas = [(event.data or {}).get("chat_log_delta", {}) for event in events]
    words = [delta["content"] for delta in deltas if delta.get("content")]
    assert words == ["Once", " upon", " a", " time."]
    assert conversation.async_get_agent_info(hass, STEWARD).supports_streaming


async def test_follow_up_keeps_the_history_and_sees_fresh_state(home, model, ask):
    model.call("HassTurnOn", name="Desk Lamp").say("Anything else?")
    first = await ask("is the office temperature fit for reading?")
    before = model.last
    home.set("sensor.office", "23.5")

    second = await ask(
        "and is the office temperature fit for a nap?",
        conversation_id=first.conversation_id,
    )

    assert (first.continues, second.continues) == (True, False)
    assert second.conversation_id == first.conversation_id
    assert "19.5" in before.user
    assert "23.5" in model.last.user
    assert model.last.users[:-1] == before.users
    assert model.last.assistants == ["Anything else?"]
    assert model.last.tool_results == before.tool_results
    assert (model.last.system, model.last.tools) == (before.system, before.tools)


async def test_model_turn_after_a_local_turn(home, model, ask):
    local = await ask("turn on the desk lamp")
    assert (home.state("light.desk"), model.requests) == ("on", [])
    model.call("HassTurnOff", name="Desk Lamp").say("Off again.")

    reply = await ask("no, undo that", conversation_id=local.conversation_id)

    assert (reply.speech, home.state("light.desk")) == ("Off again.", "off")
    assert model.last.users[0] == "turn on the desk lamp"
    assert model.last.assistants == [local.speech]


async def test_model_turn_after_a_confirmed_unlock(home, model, ask):
    model.call("HassTurnOff", name="Front Door").say("It is unlocked.")
    question = await ask("let the plumber in")
    assert (home.state("lock.front"), question.continues) == ("locked", True)
    assert "It is unlocked." not in question.speech

    await ask("yes", conversation_id=question.conversation_id)
    reply = await ask("tell me a story", conversation_id=question.conversation_id)

    assert home.actions == [("unlock", "lock.front")]
    assert reply.speech == "OK"


@pytest.mark.parametrize("status", [429, 500])
async def test_conversation_goes_on_after_a_server_error(model, ask, status):
    model.call("HassTurnOn", name="Desk Lamp").fail(status, "stack trace here")

    failed = await ask(VAGUE)
    reply = await ask("tell me a story", conversation_id=failed.conversation_id)

    assert failed.error
    assert failed.speech
    assert "stack trace" not in failed.speech
    assert reply.speech == "OK"


async def test_conversation_goes_on_after_a_silent_model(model, ask, clock):
    model.hang()
    asking = asyncio.create_task(ask(VAGUE, conversation_id="slow"))
    await model.received()

    while not asking.done():
        await clock.advance(10)
    reply = await ask("tell me a story", conversation_id="slow")

    assert asking.result().error
    assert asking.result().speech
    assert (reply.speech, len(model.requests)) == ("OK", 2)
