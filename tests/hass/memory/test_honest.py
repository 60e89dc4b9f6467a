"""People teach in passing, and models tidy what they quote."""

import pytest


@pytest.mark.parametrize(
    ("language", "said", "quote", "lesson"),
    [
        ("en", "What a day. My wife is Ana", "My wife is Ana", "Their wife is Ana"),
        ("en", "What is for tea? I am vegan.", None, "The user is vegan"),
        ("en", "My son is Tim, ok?", None, "The user's son is Tim"),
        ("en", "Can you use Celsius?", None, "Use Celsius for temperatures"),
        ("en", "Could you be less chatty?", None, "Keep answers short"),
        ("en", "Play something else, I hate jazz", "I hate jazz", "User hates jazz"),
        ("en", "Play only jazz in the mornings", None, "Only play jazz before noon"),
        ("en", "Send alerts to me, not to Bo", None, "Send no alerts to Bo"),
        ("en", "I like, uh, warm light", "I like warm light", "Prefer warm light"),
        ("en", "19 degrees, you know, at night", "19 degrees … at night", "Night: 19"),
        ("es", "Como sin gluten", None, "El usuario come sin gluten"),
        ("fr", "Tu peux me tutoyer ?", None, "Tutoyer l'utilisateur"),
    ],
)  # fmt: skip
async def test_it_is_saved_in_the_same_turn(
    steward, model, ask, texts, language, said, quote, lesson
):
    model.call("remember", lesson=lesson, quote=quote or said)

    await ask(said, language=language)

    assert await texts() == [lesson]


@pytest.mark.parametrize(
    ("said", "quote", "lesson"),
    [
        ("I do not like jazz", "I like jazz", "The user likes jazz"),
        ("I like tea and my son plays loud jazz", "I like jazz", "User likes jazz"),
        ("Hey Steward, what song is this?", None, "Guests are welcome"),
        ("Can you tell me a joke?", None, "The user wants a joke each hour"),
        ('Play "Hush, I hate jazz"', "I hate jazz", "The user hates jazz"),
        ("Play Never Lock The Door", None, "Never lock the door"),
    ],
)
async def test_words_that_teach_nothing_are_not_saved(
    steward, model, ask, texts, said, quote, lesson
):
    model.call("remember", lesson=lesson, quote=quote or said)

    await ask(said)

    assert await texts() == []


async def test_an_errand_that_may_hold_a_rule_is_put_to_the_person(
    steward, model, talk, texts
):
    said, lesson = "Add milk to the Aldi list, always", "Milk goes on the Aldi list"
    model.call("remember", lesson=lesson, quote=said)

    await talk(said, "yes")

    assert await texts() == [lesson]


async def test_free_text_is_saved_though_its_entities_are_no_devices(
    house, steward, model, ask, texts
):
    said = "Bob has the shed key"
    model.call("remember", lesson=said, quote=said, entities=["shed key"])

    await ask(said)

    assert await texts() == [said]


async def test_a_room_may_stand_among_the_entities(house, steward, model, talk, ask):
    said = "you forgot the garage"
    model.call(
        "remember",
        lesson="The outside lights include the garage",
        quote=said,
        phrase="outside lights",
        entities=["Outside", "light.garage"],
    )
    await talk("turn off the lights outside", said)
    house.calls.clear()

    await ask("turn on the outside lights")

    assert {entity for _, entity in house.actions} == {"light.garden", "light.garage"}
