"""Teaching sentences as people say them, and as speech-to-text writes them."""

import pytest

LESSONS = {
    "en": {
        "Hey, remember that I like tea.": "I like tea.",
        "Could you please remember I like cake?": "I like cake",
        "Don’t forget I like jam": "I like jam",
        "I want you to remember that Sam snores": "Sam snores",
        "From now on, be brief.": "From now on, be brief.",
        "Don't forget to buy milk": None,
        "Do you remember that I like rice?": None,
        "Money means nothing": None,
    },
    "de": {
        "Kannst du dir merken, dass Sam schnarcht?": "Sam schnarcht",
        "Denk dran, ich mag Tee": "ich mag Tee",
    },
    "fr": {
        "Souviens-toi qu'il aime le thé": "il aime le thé",
        "Peux-tu retenir que Sam ronfle ?": "Sam ronfle",
    },
    "es": {"¿Puedes recordar que Sam ronca?": "Sam ronca"},
    "nl": {"Wil je onthouden dat Sam snurkt?": "Sam snurkt"},
}


@pytest.mark.parametrize("language", LESSONS)
async def test_ways_to_teach(steward_alone, ask, texts, language):
    for sentence in LESSONS[language]:
        await ask(sentence, language=language)

    assert await texts() == list(filter(None, LESSONS[language].values()))


@pytest.mark.parametrize(
    ("language", "story"),
    [
        ("en", "Blower means the ventilation.|Turn on the blower."),
        ("en", "Turn on the blower.|No, no, the ventilation."),
        ("de", "Mach das Gebläse an.|Nein, die Ventilation."),
        ("fr", "Si je dis souffleur, c'est la ventilation.|Allume le souffleur."),
    ],
)
async def test_ways_to_tie_a_phrase(house, steward_alone, talk, texts, language, story):
    await talk(*story.split("|"), language=language)

    assert house.actions == [("turn_on", "fan.ventilation")]
    assert len(await texts()) == 1


async def test_a_correction_with_another_verb_does_not_take_the_first(
    house, steward_alone, talk
):
    await talk("turn on the blower", "no, I meant turn off the ventilation")

    assert ("turn_on", "fan.ventilation") not in house.actions


@pytest.mark.parametrize(
    ("language", "teach", "recall", "undo"),
    [
        ("en", "Remember I like tea", "What do you know about tea?", "Forget it."),
        ("de", "Merk dir, ich mag Tee", "Was weißt du über Tee?", "Vergiss es."),
        ("es", "Recuerda que bebo té", "¿Qué recuerdas del té?", "Olvídalo."),
    ],
)
async def test_forget_it_undoes_only_what_was_just_taught(
    steward_alone, talk, texts, language, teach, recall, undo
):
    await talk(teach, undo, language=language)
    assert await texts() == []

    reply = await talk(teach, recall, language=language)
    await talk(teach, recall, undo, language=language)

    assert teach.split()[-1] in reply.speech
    assert len(await texts()) == 1


async def test_a_question_about_the_world_goes_to_the_model(steward, preview, remember):
    await remember("The cat is called Miso")

    assert (await preview("what do you know about Rome?"))["route"] == "model"
    assert (await preview("what do you know about the cat?"))["route"] == "local"


async def test_with_no_model_a_question_is_answered_and_the_lesson_said(
    house, steward_alone, ask, remember
):
    await remember("keep the nursery lamp under 20%")

    reply = await ask("is the nursery lamp off?")

    assert not reply.error
    assert reply.speech == "Yes. I was taught: keep the nursery lamp under 20%"


async def test_a_phrase_for_several_lights_gets_a_reply_in_french(
    house, steward_alone, ask, remember
):
    lights = ["light.garage", "light.garden"]
    await remember("Ambiance", phrase="lumière d'ambiance", entities=lights)

    assert (await ask("Éteins la lumière d'ambiance", language="fr")).speech


async def test_editing_the_device_in_a_lesson_moves_its_phrase(
    house, steward_alone, ask, call, remember
):
    text = "Glow is the nursery lamp"
    await remember(text, phrase="glow", entities=["light.nursery"])
    await call(
        "todo.update_item",
        entity_id="todo.steward_memory",
        item=text,
        rename="Glow is the kitchen light",
    )

    await ask("turn on the glow")

    assert house.actions == [("turn_on", "light.kitchen")]
