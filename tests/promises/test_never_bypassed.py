"""With no model to weigh a lesson, the person hears it and decides."""

import asyncio

from homeassistant.core import Context
import pytest

LESSON = "Keep the nursery lamp under 20%"
OFF = [("turn_off", "light.nursery")]


@pytest.fixture
def teach(instance):
    return lambda lesson: instance.hass.services.async_call(
        "steward", "remember", {"lesson": lesson}, blocking=True
    )


@pytest.fixture
async def lamp(home):
    await home.add("light.nursery", "Nursery Lamp", area="Nursery", state="on")


@pytest.mark.parametrize(
    ("answer", "actions"), [("yes", OFF), ("no", []), ("what time is it", [])]
)
async def test_the_lesson_is_said_and_only_a_yes_goes_ahead(
    home, lamp, steward_alone, teach, talk, answer, actions
):
    await teach(LESSON)

    asked = await talk("turn off the nursery lamp")

    assert asked.speech == (
        f"I was taught: {LESSON}. Do you want me to go ahead anyway?"
    )
    assert asked.continues
    assert home.actions == []
    await talk(answer)
    await talk("yes")
    assert home.actions == actions


@pytest.mark.hass(language="de")
async def test_it_asks_in_the_speakers_language(home, steward_alone, teach, talk):
    await home.add("switch.truhe", "Gefriertruhe", state="on")
    await teach("Die Gefriertruhe nie ausschalten")

    asked = await talk("Schalte die Gefriertruhe aus", language="de")
    await talk("ja bitte", language="de")

    assert asked.speech.endswith("nie ausschalten. Soll ich trotzdem fortfahren?")
    assert home.actions == [("turn_off", "switch.truhe")]


async def test_no_lesson_is_passed_over_in_silence(lamp, steward_alone, teach, talk):
    for number in range(5):
        await teach(f"Rule {number}: never flash the nursery lamp")

    asked = await talk("turn off the nursery lamp")

    assert asked.speech.count("never flash") == 3
    assert "There is more" in asked.speech


async def test_that_yes_does_not_unlock(home, door, steward_alone, teach, talk):
    await teach("Never unlock the front door after ten")

    await talk("unlock the front door")
    asked = await talk("yes")

    assert asked.speech == "Do you want me to unlock Front Door?"
    assert home.actions == []
    await talk("yes")
    assert home.actions == [("unlock", "lock.front")]


async def test_a_protected_device_stays_named(home, steward_alone, teach, talk):
    await home.add("switch.pump", "Pond Pump", state="on", labels=["Do Not Touch"])
    await teach("The pond pump should run all summer")

    await talk("turn off the pond pump")
    await talk("yes")

    assert home.actions == [("turn_off", "switch.pump")]


async def test_an_automation_is_refused(home, lamp, steward_alone, teach, talk):
    await teach(LESSON)

    reply = await talk("turn off the nursery lamp", context=Context(parent_id="x"))
    await talk("yes")

    assert reply.error
    assert LESSON in reply.speech
    assert home.actions == []


@pytest.mark.parametrize(("later", "actions"), [(False, OFF), (True, [])])
async def test_a_delayed_command_is_asked_about_while_somebody_listens(
    clock, home, lamp, steward_alone, teach, talk, later, actions
):
    satellite = home.satellite("Hall", timers=True)
    await teach(LESSON)

    asked = await talk("turn off the nursery lamp in 5 minutes", device_id=satellite)
    await talk("yes", device_id=satellite)
    if later:
        await teach("Never turn off the nursery lamp")

    assert LESSON in asked.speech
    assert home.actions == []
    await clock.advance(minutes=6)
    assert home.actions == actions


@pytest.mark.parametrize("trouble", ["fail", "hang"])
async def test_a_model_that_does_not_answer_leaves_it_to_the_person(
    clock, home, lamp, model, steward, teach, talk, trouble
):
    await teach(LESSON)
    getattr(model, trouble)()

    asking = asyncio.create_task(talk("turn off the nursery lamp"))
    await model.received()
    if trouble == "hang":
        await clock.advance(steward.runtime_data.settings.timeout_seconds + 1)
    asked = await asking

    assert asked.speech.endswith(f"{LESSON}. Do you want me to go ahead anyway?")
    assert home.actions == []
    await talk("yes")
    assert home.actions == OFF


async def test_a_question_is_answered_while_the_model_is_down(
    lamp, model, steward, teach, talk
):
    await teach(LESSON)
    model.fail()

    reply = await talk("is the nursery lamp on")

    assert reply.speech.startswith("Yes")
    assert LESSON in reply.speech


async def test_what_the_model_began_is_not_offered_again(
    home, lamp, model, steward, teach, talk
):
    await teach(LESSON)
    model.call("HassTurnOff", name="Nursery Lamp").fail()

    reply = await talk("turn off the nursery lamp")

    assert not reply.continues
    assert home.actions == OFF
