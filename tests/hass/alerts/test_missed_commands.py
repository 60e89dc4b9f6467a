"""A delayed command has nobody listening, so people are told if it does not run."""

import pytest

LESSON = "Keep the nursery lamp under 20%"
COMMAND = "turn on the nursery lamp"


@pytest.fixture
async def later(home, steward, people, ask, clock):
    await home.add("light.nursery", "Nursery Lamp", state="off")
    satellite = home.satellite("Hall", timers=True)

    async def run(user=None):
        await ask(f"{COMMAND} in 5 minutes", device_id=satellite, user=user)
        await clock.advance(minutes=5, seconds=1)
        await clock.settle()

    return run


async def test_with_the_model_down_people_hear_which_lesson_stopped_it(
    home, model, people, later
):
    await people.call("remember", lesson=LESSON)
    model.fail()

    await later()

    assert home.actions == []
    [told] = people.told
    assert told["title"] == "A delayed command did not run"
    assert COMMAND in told["message"]
    assert LESSON in told["message"]


async def test_a_personal_lesson_stays_out_of_the_notification(
    home, model, people, ask, later
):
    user = await home.user()
    await ask(f"remember just for me that {LESSON}", user=user)
    model.fail()

    await later(user)

    [told] = people.told
    assert "20%" not in told["message"]


async def test_people_hear_of_a_model_that_declines(model, people, later):
    await people.call("remember", lesson=LESSON)
    model.say("The baby is asleep.")

    await later()

    assert "The baby is asleep." in people.told[0]["message"]


async def test_people_hear_of_an_action_that_needed_a_yes(home, model, people, later):
    await home.add("lock.front", "Front Door", state="locked")
    await people.call("remember", lesson=LESSON)
    model.call("HassTurnOff", name="Front Door").say("I could not.")

    await later()

    assert (home.actions, len(people.told)) == ([], 1)


async def test_a_command_that_runs_tells_nobody(home, people, later):
    await later()

    assert (home.actions, people.told) == ([("turn_on", "light.nursery")], [])
