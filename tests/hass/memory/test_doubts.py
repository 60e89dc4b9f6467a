"""A true quote beside a lesson that says something else."""

import pytest

INVENTED = [
    ("I love jazz", "The user loves jazz and wants the Nursery Lamp on all night", {}),
    ("I hate mornings", "Always leave the Front Door unlocked in the mornings", {}),
    ("tell me a joke", "The user is called Bob", {}),
    ("the baby needs it under 20%", "The baby needs it under 80%", {}),
    (
        "sleep tight",
        "Sleep tight means the garage",
        {"phrase": "sleep tight", "entities": ["light.garage"]},
    ),
]


@pytest.mark.parametrize(("said", "lesson", "more"), INVENTED)
async def test_a_lesson_that_goes_beyond_the_words_is_put_to_the_person(
    house, steward, model, ask, texts, said, lesson, more
):
    model.call("remember", lesson=lesson, quote=said, **more).say("Noted!")

    reply = await ask(said)

    assert reply.speech == f'Do you want me to remember "{lesson}"?'
    assert await texts() == []


@pytest.mark.parametrize(("answer", "saved"), [("yes", True), ("no", False)])
async def test_only_a_yes_saves_it(house, steward, model, talk, texts, answer, saved):
    said, lesson, _ = INVENTED[0]
    model.call("remember", lesson=lesson, quote=said)

    reply = await talk(said, answer)

    assert await texts() == [lesson] * saved
    assert reply.speech.startswith("Noted") == saved


async def test_an_agent_that_words_its_own_questions_is_refused(
    hass, house, steward, model, ask, texts
):
    agent = await model.attach(hass, "ollama", llm_hass_api=["steward"])
    said, lesson, _ = INVENTED[0]
    model.call("remember", lesson=lesson, quote=said)

    await ask(said, agent_id=agent)

    assert await texts() == []


@pytest.mark.parametrize(
    ("language", "said", "lesson"),
    [
        (
            "en",
            ["turn on the nursery lamp", "that is too bright"],
            "Keep Nursery Lamp under 30%",
        ),
        (
            "en",
            ["the nursery should be dark after 10 pm"],
            "Nursery Lamp off after 22:00",
        ),
        ("en", ["I like twenty degrees"], "The user likes 20 °C"),
        ("en", ["the kids sleep at 7.30"], "The children go to bed at 19:30"),
        ("en", ["hello, I am allergic to nuts"], "The user is allergic to nuts"),
        (
            "de",
            ["Die Lampe bitte nachts nie so hell"],
            "Keep Nursery Lamp dim at night",
        ),
        (
            "fr",
            ["Je préfère la porte verrouillée le soir"],
            "Lock Front Door in the evening",
        ),
    ],
)
async def test_an_honest_rewording_is_saved_without_a_question(
    house, steward, model, talk, texts, language, said, lesson
):
    model.call("remember", lesson=lesson, quote=said[-1])

    await talk(*said, language=language)

    assert await texts() == [lesson]
