"""Model-labelled requests for the meal, task, bin and energy skills."""

from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.household import at, call

SKILLS = ("mealie-manager", "taskmaster", "trash-trakker", "energy-manager")
QUESTIONS = {
    "en": (
        "what's for dinner?",
        "am I free on Friday?",
        "is the recycling out?",
        "how much did the dishwasher use yesterday?",
    ),
    "de": (
        "Was gibt es zum Abendessen?",
        "Was steht heute an?",
        "Wann kommt die Müllabfuhr?",
        "Wie viel Strom verbrauchen wir?",
    ),
    "es": (
        "¿Qué hay de cenar?",
        "¿Qué tengo que hacer hoy?",
        "¿Qué basura toca mañana?",
        "¿Cuánta electricidad gastamos?",
    ),
    "fr": (
        "Qu'est-ce qu'on mange ce soir ?",
        "Qu'est-ce que j'ai à faire ?",
        "Quelle poubelle faut-il sortir ?",
        "Combien d'électricité aujourd'hui ?",
    ),
    "nl": (
        "Wat eten we vanavond?",
        "Wat moet ik vandaag doen?",
        "Welke kliko moet aan de straat?",
        "Hoeveel stroom gebruiken we?",
    ),
}


async def test_each_question_loads_its_skill_alone(hass, clock, steward_alone):
    clock.set(at(1))
    await async_build_home(hass, history=False)
    # A due task would load its skill's page whatever is asked.
    due = ["Renew the car insurance", "Return the library books"]
    await call(hass, "todo.remove_item", entity_id="todo.household_tasks", item=due)
    await clock.settle()

    for language, questions in QUESTIONS.items():
        for skill, text in zip(SKILLS, questions, strict=True):
            shown = await hass.services.async_call(
                "steward",
                "preview",
                {"text": text, "language": language},
                blocking=True,
                return_response=True,
            )
            assert set(shown["skills"]).intersection(SKILLS) == {skill}, text

    shown = await hass.services.async_call(
        "steward",
        "preview",
        {"text": "ich bin zu Hause", "language": "de"},
        blocking=True,
        return_response=True,
    )
    assert "trash-trakker" not in shown["skills"]
