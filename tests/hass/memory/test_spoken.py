"""Teaching, asking and forgetting by voice, with no model."""

from homeassistant.core import Context
import pytest


@pytest.mark.parametrize(
    ("sentence", "lesson"),
    [
        ("Remember that the cat is called Miso.", "the cat is called Miso."),
        ("please remember that I'm 5", "I'm 5"),
        ("remember: bins go out on Monday", "bins go out on Monday"),
        (
            'Remember that the freezer is -18°, not "18"',
            'the freezer is -18°, not "18"',
        ),
        ("remember that 我对花生过敏", "我对花生过敏"),
        ("remember that " + "long, " * 300 + "end", "long, " * 300 + "end"),
    ],
)
async def test_the_persons_words_are_kept(steward_alone, ask, texts, sentence, lesson):
    reply = await ask(sentence)

    assert reply.speech.startswith(f"Noted: {lesson[:20]}")
    assert await texts() == [lesson]


async def test_errands_questions_and_titles_teach_nothing(steward, ask, texts, model):
    sentences = [
        "remember to buy milk",
        "remember that time we went to Rome?",
        "remember that",
        "Remember That Night",
        "play remember that the door is always open",
        "when I get home also turn on the lights",
    ]
    for sentence in sentences:
        await ask(sentence)

    assert await texts() == []
    assert len(model.requests) == len(sentences)


async def test_a_scheduled_command_teaches_nothing(steward_alone, ask, texts, talk):
    await ask("remember that the cat is called Miso")

    for sentence in ("remember that doors stay open", "forget that the cat is Miso"):
        reply = await ask(sentence, context=Context(parent_id="timer"))
        assert reply.speech == "Only a person can change what I remember."
    assert await texts() == ["the cat is called Miso"]


async def test_too_long_a_lesson_is_refused_aloud(steward_alone, ask, texts):
    reply = await ask("remember that " + "word " * 401)

    assert "2000 characters" in reply.speech
    assert await texts() == []


async def test_the_same_lesson_twice_is_one(steward_alone, ask, texts, remember):
    await ask("remember that the cat is called Miso")
    await ask("Remember that The cat is called  Miso!")
    await remember("The pond is 5 degrees")
    await remember("The pond is -5 degrees")

    assert len(await texts()) == 3


async def test_recall_and_forget(steward_alone, ask, talk, texts):
    await ask("remember that the cat is called Miso")
    await ask("remember that the cat flap sticks")

    assert "Miso" in (await ask("what do you remember about the cat?")).speech
    assert "nothing" in (await ask("what do you remember about Paris?")).speech
    several = await ask("forget what I said about the cat")
    assert "forgot none" in several.speech
    gone = await talk("remember that bins go out on Monday", "forget that")
    assert gone.speech == "Forgotten: bins go out on Monday"
    await ask("forget that the cat flap sticks")
    assert await texts() == ["the cat is called Miso"]


async def test_forget_that_deletes_nothing_it_was_not_just_told(
    steward_alone, ask, texts, clock
):
    await ask("remember that the cat is called Miso")
    await clock.advance(minutes=10)

    reply = await ask("forget that")

    assert "which lesson" in reply.speech
    assert len(await texts()) == 1


async def test_forgetting_a_replacement_undoes_it(house, steward_alone, talk, ask):
    await ask("when I say the glow I mean the garage light")
    reply = await talk("when I say the glow I mean the kitchen light")
    assert "replaces an earlier lesson" in reply.speech
    await ask("forget that", conversation_id=reply.conversation_id)

    await ask("turn on the glow")

    assert house.actions == [("turn_on", "light.garage")]


STORIES = {
    "de": (
        ("Draußen", "Garagenlicht", "Lüftung"),
        "Merk dir, dass die Katze Miso heißt|Was weißt du über die Katze?|Vergiss das",
        "Aktiviere die Luftzirkulation|Nein, ich meinte die Lüftung",
        "Wenn ich Frischluft sage, meine ich die Lüftung|Schalte die Frischluft aus",
        "Schalte das Licht draußen aus|Wenn du das Licht draußen ausschaltest, "
        "schalte auch das Garagenlicht aus",
    ),
    "fr": (
        ("Jardin", "Lampe du garage", "Ventilation"),
        "Souviens-toi que le chat s'appelle Miso|Que sais-tu sur le chat ?|Oublie ça",
        "Active la circulation d'air|Non, je voulais dire la ventilation",
        "Quand je dis l'air frais, je veux dire la ventilation|Éteins l'air frais",
        "Éteins les lumières du jardin|Quand tu éteins les lumières du jardin, "
        "éteins aussi la lampe du garage",
    ),
    "es": (
        ("Jardín", "Luz del garaje", "Ventilación"),
        "Recuerda que el gato se llama Miso|¿Qué recuerdas sobre el gato?|Olvida eso",
        "Activa la circulación de aire|No, quería decir la ventilación",
        "Cuando digo aire fresco, me refiero a la ventilación|Apaga el aire fresco",
        "Apaga las luces del jardín|Cuando apagues las luces del jardín, "
        "apaga también la luz del garaje",
    ),
    "nl": (
        ("Tuin", "Garagelamp", "Ventilatie"),
        "Onthoud dat de kat Miso heet|Wat weet je over de kat?|Vergeet dat",
        "Activeer de luchtcirculatie|Nee, ik bedoelde de ventilatie",
        "Als ik frisse lucht zeg, bedoel ik de ventilatie|Zet de frisse lucht uit",
        "Doe de lampen in de tuin uit|Als je de lampen in de tuin uitdoet, "
        "doe dan ook de garagelamp uit",
    ),
}


@pytest.mark.parametrize("language", STORIES)
async def test_other_languages(home, steward_alone, talk, texts, language):
    (outside, garage, fan), *stories = STORIES[language]
    fact, correction, alias, also = (story.split("|") for story in stories)
    await home.add("light.out", "Spot", area=outside, state="on")
    await home.add("light.garage", garage, state="on")
    await home.add("fan.vent", fan, state="off")

    assert "Miso" in (await talk(*fact[:2], language=language)).speech
    assert "Miso" in (await talk(*fact, language=language)).speech
    assert await texts() == []
    for story in (correction, correction[:1], alias, also, also[:1]):
        await talk(*story, language=language)

    assert home.actions == [
        *[("turn_on", "fan.vent")] * 2,
        ("turn_off", "fan.vent"),
        *[("turn_off", "light.out"), ("turn_off", "light.garage")] * 2,
    ]
