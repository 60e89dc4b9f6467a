"""A yes is for those targets, in the next message, once, and expires."""

from homeassistant.components import assist_pipeline
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import Context
from homeassistant.helpers import chat_session
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from tests.support.model import tool_call
from tests.support.steward import STEWARD
from tests.support.wire import Turn

pytestmark = pytest.mark.usefixtures("door")

UNLOCK = "unlock the front door"


async def through_pipeline(hass, text, conversation_id):
    pipelines = assist_pipeline.async_get_pipelines(hass)
    (pipeline,) = [each for each in pipelines if each.conversation_engine == STEWARD]
    stage, context = assist_pipeline.PipelineStage.INTENT, Context()
    run = assist_pipeline.PipelineRun(
        hass,
        context=context,
        pipeline=pipeline,
        start_stage=stage,
        end_stage=stage,
        event_callback=lambda event: None,
    )
    with chat_session.async_get_chat_session(
        hass, conversation_id, context=context
    ) as session:
        await assist_pipeline.PipelineInput(
            run=run, session=session, intent_input=text
        ).execute(validate=True)


@pytest.mark.parametrize(("between", "unlocks"), [([], 1), (["tea time"], 0)])
async def test_sentence_trigger_of_the_pipeline_closes_the_question(
    hass, home, steward_alone, talk, between, unlocks
):
    automation = {
        "triggers": {"trigger": "conversation", "command": "tea time"},
        "actions": {"set_conversation_response": "Shall I boil the kettle?"},
    }
    await async_setup_component(hass, "automation", {"automation": automation})
    await talk(UNLOCK)

    for text in (*between, "yes"):
        await through_pipeline(hass, text, talk.conversation_id)

    assert len(home.actions) == unlocks


async def test_yes_to_another_agents_question_is_not_ours(home, model, steward, talk):
    await talk(UNLOCK)
    model.say("Would you like a joke?")
    await talk("I am bored", agent_id=model.agent_id)

    await talk("yes")

    assert not home.actions


async def test_question_of_a_turn_that_failed_is_still_heard(
    home, model, steward, talk
):
    model.call("HassTurnOff", name="Front Door").fail()

    reply = await talk("I am bored")

    assert reply.speech.endswith("Do you want me to unlock Front Door?")
    assert not home.actions


async def test_slow_model_does_not_use_up_the_time_to_answer(
    clock, home, model, steward, talk
):
    clock.set("2027-01-04T12:00:00Z")

    def slowly(request):
        clock.set("2027-01-04T12:01:20Z")
        return tool_call("HassTurnOff", name="Front Door")

    model.reply(slowly)
    await talk("let me in")
    clock.set("2027-01-04T12:02:10Z")
    await talk("yes")

    assert home.actions == [("unlock", "lock.front")]


async def test_question_does_not_outlive_a_reload(hass, home, steward_alone, talk):
    await talk(UNLOCK)
    await hass.config_entries.async_reload(steward_alone.entry_id)
    await talk("yes")

    assert not home.actions


async def test_yes_does_not_pass_to_the_lock_that_takes_over_the_id(
    hass, home, steward_alone, talk
):
    await home.add("lock.safe", "Gun Safe", state="locked")
    await talk(UNLOCK)
    for old, new in (("lock.front", "lock.porch"), ("lock.safe", "lock.front")):
        er.async_get(hass).async_update_entity(old, new_entity_id=new)
        await hass.async_block_till_done()

    await talk("yes")

    assert not home.actions


async def test_yes_does_not_cover_a_member_added_since(home, steward_alone, talk):
    await home.add("lock.back", "Back Door", state="locked")
    await home.add("lock.all", "House", attributes={"entity_id": ["lock.front"]})
    await talk("unlock the house")
    home.entities["lock.all"].attrs["entity_id"] = ["lock.front", "lock.back"]
    home.set("lock.all", "locked")

    assert "Back Door" in (await talk("yes")).speech
    assert not home.actions


async def test_question_tells_two_locks_of_one_name_apart(home, model, steward, talk):
    await home.add("lock.inner", "Front Door", state="locked", area="Hall")
    model.call("HassTurnOff", name="lock.front").call("HassTurnOff", name="lock.inner")

    assert (await talk("let me in")).speech.count("unlock Front Door") == 2


@pytest.mark.hass(time_zone="UTC")
async def test_question_says_when_a_delayed_unlock_will_run(
    clock, model, steward, talk
):
    clock.set("2027-01-04T19:00:10Z")
    model.call("timer", action="run_later", command=UNLOCK, hours=8)

    reply = await talk("let the plumber in in a moment")

    assert "at 03:00 (2027-01-05)" in reply.speech


async def test_yes_for_now_cannot_be_saved_for_the_night(
    clock, hass, home, model_server, direct
):
    model_server.call("HassTurnOff", name="Front Door").say("Unlock Front Door?")
    await direct("let me in")
    model_server.call("timer", action="run_later", command=UNLOCK, minutes=10).say(
        "Done."
    )
    await direct("yes")
    model_server.call("HassTurnOff", name="Front Door")

    await clock.advance(minutes=11)

    assert not home.actions


@pytest.mark.parametrize(("minutes", "unlocks"), [(5, 1), (9, 0), (None, 0)])
async def test_yes_for_later_is_for_that_delay(
    clock, home, model_server, direct, minutes, unlocks
):
    model_server.call("timer", action="run_later", command=UNLOCK, minutes=5)
    model_server.say("Unlock Front Door in five minutes?")
    await direct("let the plumber in shortly")
    if minutes:
        model_server.call("timer", action="run_later", command=UNLOCK, minutes=minutes)
    else:
        model_server.call("HassTurnOff", name="Front Door")
    await direct("yes")
    model_server.call("HassTurnOff", name="Front Door")

    await clock.advance(minutes=10)

    assert len(home.actions) == unlocks


async def test_scheduled_yes_confirms_nothing(clock, home, model, steward, talk):
    model.call("timer", action="run_later", command="yes", seconds=5)
    model.call("HassTurnOff", name="Front Door")
    await talk("I am bored")
    model.call("HassTurnOff", name="Front Door")

    await clock.advance(seconds=6)

    assert "not_done" in model.last.tool_results[-1]["data"]
    assert not home.actions


async def test_scheduled_command_cannot_schedule_another(
    clock, hass, model, steward, talk
):
    model.call("timer", action="run_later", command="carry on", seconds=5)
    await talk("I am bored")
    model.call("timer", action="run_later", command="carry on", seconds=500)

    await clock.advance(seconds=6)

    assert "error" in model.last.tool_results[-1]["data"]
    assert not hass.data[TIMER_DATA].timers


async def test_waiting_commands_are_limited(hass, model, steward, talk):
    call = ("timer", {"action": "run_later", "command": "carry on", "hours": 1})
    model.reply(Turn(calls=(call,) * 55))

    await talk("I am bored")

    assert len(hass.data[TIMER_DATA].timers) == 50
    assert str(model.last.tool_results).count("50 commands are waiting") == 5
