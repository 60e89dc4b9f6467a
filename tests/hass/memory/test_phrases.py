"""Lessons that run without a model."""

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
import pytest

OUTSIDE = "turn off all the lights in the outside"
ALSO = "When turning off the lights outside, also turn off the lights on the garage"
BOTH = {"light.garden", "light.garage"}


def reached(home, service):
    found = {entity_id for name, entity_id in home.actions if name == service}
    assert len(found) == len(home.actions), home.actions
    home.calls.clear()
    return found


async def test_the_garage_joins_the_lights_outside(house, steward, model, talk, hass):
    registry = dict(er.async_get(hass).entities)

    reply = await talk(OUTSIDE, ALSO)

    assert "Noted" in reply.speech
    assert house.actions == [("turn_off", "light.garden"), ("turn_off", "light.garage")]
    house.calls.clear()
    await talk(OUTSIDE)
    assert reached(house, "turn_off") == BOTH
    assert not model.requests
    assert dict(er.async_get(hass).entities) == registry


async def test_air_circulation_comes_to_mean_the_ventilation(
    house, steward_alone, talk, items
):
    reply = await talk("enable the air circulation", "I meant ventilation")

    assert reply.speech.endswith('Noted: "air circulation" means Ventilation.')
    assert reached(house, "turn_on") == {"fan.ventilation"}
    await talk("enable the air circulation")
    assert reached(house, "turn_on") == {"fan.ventilation"}
    assert "I meant ventilation" in (await items())[0]["description"]


@pytest.mark.parametrize(
    "entities", [["light.garage"], ["Garden Lights", "Garage Light"]]
)
async def test_every_wording_reaches_both(
    house, steward_alone, remember, ask, entities
):
    house.area("Outside", aliases=["Yard"])
    await remember("Outside has the garage", phrase="lights outside", entities=entities)

    for sentence, service in [
        (OUTSIDE, "turn_off"),
        ("turn on the outside lights", "turn_on"),
        ("please switch the lights outside off", "turn_off"),
        ("light up the yard", "turn_on"),
        ("toggle the lights outside", "turn_off"),
        ("outside lights on", "turn_on"),
        ("turn off the lights in the yard", "turn_off"),
    ]:
        reply = await ask(sentence)
        assert reached(house, service) == BOTH, sentence
        assert reply.speech


@pytest.mark.parametrize(
    "sentence",
    [
        "set the night lights to 40%",
        "dim the night lights to 40 percent",
        "set the brightness of the night lights to 40 percent",
    ],
)
async def test_a_phrase_can_be_dimmed(house, steward_alone, ask, sentence):
    await ask("when I say night lights, I mean the garage light and the nursery lamp")

    await ask(sentence)

    levels = {call.entity_id: call.data["brightness"] for call in house.calls}
    assert levels == {"light.garage": 102, "light.nursery": 102}


async def test_a_question_gets_one_whole_answer(house, steward_alone, remember, ask):
    names = ["light.garage", "light.nursery"]
    await remember("Two lamps", phrase="night lights", entities=names)

    assert (
        await ask("are the night lights on?")
    ).speech == "No, Nursery Lamp is not on"
    house.set("light.nursery", "on")
    assert (await ask("are the night lights on?")).speech == "Yes"
    both = (await ask("what is the state of the night lights")).speech.lower()
    assert "garage light is on" in both
    assert "nursery lamp is on" in both
    house.expose("light.nursery", False)
    partial = (await ask("are the night lights on?")).speech
    assert "partial" in partial
    assert "Nursery" not in partial


async def test_a_phrase_can_stand_for_commands(house, steward_alone, ask):
    await ask(
        "When I say good night, I mean "
        "turn off the kitchen light and lock the front door"
    )

    await ask("Good night!")

    assert house.actions == [("turn_off", "light.kitchen"), ("lock", "lock.front")]


async def test_a_second_also_keeps_the_first(house, steward_alone, talk):
    await talk(
        ALSO, "when turning off the outside lights also turn off the nursery lamp"
    )
    house.calls.clear()

    await talk(OUTSIDE)

    assert reached(house, "turn_off") == BOTH | {"light.nursery"}


async def test_another_kind_of_device_joins_for_one_verb_only(
    house, steward_alone, ask
):
    await ask("when I turn off the kitchen light, also turn off the ventilation")

    await ask("turn off the lights in the nursery")
    assert reached(house, "turn_off") == {"light.nursery"}
    await ask("turn off the kitchen light")
    assert reached(house, "turn_off") == {"light.kitchen", "fan.ventilation"}
    await ask("turn on the kitchen light")
    assert reached(house, "turn_on") == {"light.kitchen"}


async def test_a_phrase_leaves_other_names_and_lists_alone(
    house, steward_alone, remember, ask
):
    await house.add("todo.shopping", "Shopping List")
    await remember("The lamp", phrase="lamp", entities=["light.garage"])

    await ask("turn on the nursery lamp")
    assert reached(house, "turn_on") == {"light.nursery"}
    await ask("add lamp to the shopping list")
    assert "garage" not in str(house.calls).lower()


async def test_a_phrase_passes_the_guard(house, steward_alone, remember, ask):
    await house.add("switch.server", "Server", state="on", labels=["Do Not Touch"])
    await remember("Humming", phrase="noise", entities=["Server", "Ventilation"])
    await remember("The way in", phrase="portal", entities=["lock.front"])

    reply = await ask("turn off the noise")
    assert reached(house, "turn_off") == {"fan.ventilation"}
    assert "Server" in reply.speech
    question = await ask("unlock the portal")
    assert not house.actions
    await ask("yes", conversation_id=question.conversation_id)
    assert house.actions == [("unlock", "lock.front")]


async def test_off_does_not_carry_over_to_a_lock(house, steward_alone, remember, ask):
    await remember("Both", phrase="entrance", entities=["light.garage", "lock.front"])

    reply = await ask("turn off the entrance")

    assert not house.actions
    assert not reply.continues


async def test_a_slip_is_put_right_and_not_learned(house, steward_alone, talk, texts):
    await talk("turn on the kitchen light", "no, I meant the nursery lamp")

    assert house.actions[-1] == ("turn_on", "light.nursery")
    assert await texts() == []


async def test_a_correction_keeps_the_level(house, steward_alone, talk, texts):
    await talk("set the glow worm to 20%", "no, I meant the nursery lamp")

    assert house.calls[-1].data["brightness"] == 51
    assert await texts() == ['"glow worm" means Nursery Lamp.']


async def test_a_lesson_follows_a_renamed_entity(
    house, steward_alone, ask, hass, restart
):
    await ask("when I say air circulation I mean the ventilation")
    await ask("when I say fresh air I mean turn on the ventilation")
    er.async_get(hass).async_update_entity(
        "fan.ventilation", new_entity_id="fan.hrv", name="Heat Exchanger"
    )
    await hass.async_block_till_done()

    await ask("enable the air circulation")
    await ask("fresh air")

    assert house.actions == [("turn_on", "fan.hrv")] * 2


async def test_a_lesson_whose_device_is_gone_is_flagged(
    house, steward_alone, ask, hass, items
):
    await ask("when I say air circulation I mean the ventilation")

    await house.remove("fan.ventilation")
    await hass.async_block_till_done()

    assert "gone" in (await items())[0]["description"]
    assert ir.async_get(hass).async_get_issue("steward", "lesson_device_gone")
    await house.add("fan.ventilation", "Ventilation")
    await hass.async_block_till_done()
    assert "gone" not in (await items())[0]["description"]
    assert not ir.async_get(hass).async_get_issue("steward", "lesson_device_gone")


async def test_a_then_b_then_a_again(house, steward_alone, ask, texts):
    first = "When I say the big one, I mean the garage light"
    second = "When I say the big one, I mean the kitchen light"

    for lesson, meant in [(first, "garage"), (second, "kitchen"), (first, "garage")]:
        await ask(lesson)
        await ask("turn on the big one")
        assert reached(house, "turn_on") == {f"light.{meant}"}
        assert await texts("needs_action") == [lesson]
    assert await texts("completed") == [second]


async def test_a_phrase_works_in_chinese(home, steward_alone, remember, ask):
    await home.add("fan.vent", "新风机", state="off")
    await remember("空气循环就是新风机", phrase="空气循环", entities=["fan.vent"])

    await ask("打开空气循环", language="zh-CN")

    assert home.actions == [("turn_on", "fan.vent")]


@pytest.mark.parametrize(
    "teaching",
    [
        ["when I say the den, I mean the nursery"],
        ["turn on the lights in the den", "no, I meant the nursery"],
    ],
)
async def test_a_phrase_can_stand_for_a_room(house, steward_alone, talk, teaching):
    await talk(*teaching)
    assert len(house.actions) == len(teaching) - 1
    house.calls.clear()

    await talk("turn off the den lights", "turn on the lights in the den")

    assert house.actions == [
        ("turn_off", "light.nursery"),
        ("turn_on", "light.nursery"),
    ]


async def test_no_phrase_is_passed_over_among_several_commands(house, steward, ask):
    await ask(ALSO)

    await ask("turn off the outside lights and the kitchen light")

    assert reached(house, "turn_off") == BOTH | {"light.kitchen"}


async def test_a_model_is_shown_the_state_behind_a_phrase(house, steward, ask, preview):
    await ask("when I say Bertha I mean the ventilation")

    found = await preview("why is Bertha so noisy")

    assert "Ventilation (fan" in found["briefing"]


@pytest.mark.parametrize("before", ["what time is it", "how noisy is Bertha", "Bertha"])
async def test_correcting_what_was_no_command_moves_nothing(
    house, steward_alone, talk, texts, before
):
    await talk(before, "no, I meant the ventilation")

    assert not house.actions
    assert await texts() == []
