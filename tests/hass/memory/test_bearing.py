"""Which commands a lesson bears on, when it does not spell names as the home does."""

import pytest

HOMES = {
    "en": (
        {"light.a": ("Garden Lights", "Outside"), "fan.b": ("Fan", "Living Room")},
        ["turn off the garden lights", "turn on the fan"],
        {
            "Keep the garden lamps on all night": [0],
            "Never dig in the garden": [],
            "Dad is a big fan of jazz": [],
            "The fan rattles": [1],
        },
    ),
    "de": (
        {"light.a": ("Stehlampe", "Kinderzimmer"), "light.b": ("Spot", "Wohnzimmer")},
        ["Schalte die Stehlampe ein", "Schalte das Licht im Wohnzimmer ein"],
        {
            "Das Kinderzimmerlicht höchstens auf 20 Prozent": [0],
            "Wohnzimmerlampen abends nur warmweiß": [1],
            "Nach 22 Uhr kein helles Licht": [0, 1],
            "Keep the lights in the Kinderzimmer dim": [0],
            "Im Wohnzimmer wird nicht gegessen": [],
        },
    ),
    "pl": (
        {"light.a": ("Lampka nocna", "Sypialnia"), "light.b": ("Żyrandol", "Salon")},
        ["Włącz Lampka nocna", "Włącz Żyrandol"],
        {
            "Trzymaj lampkę nocną poniżej 20%": [0],
            "Nie włączaj żyrandola po 22": [1],
            "Klucz leży w salonie": [],
        },
    ),
    "zh-CN": (
        {"light.a": ("台灯", "书房")},
        ["打开台灯"],
        {"晚上十点以后不要开灯": [0], "钥匙在书房的抽屉里": []},
    ),
}


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(each, marks=pytest.mark.hass(language=each.replace("CN", "Hans")))
        for each in HOMES
    ],
)
async def test_a_lesson_stops_just_the_commands_it_bears_on(
    home, steward_alone, ask, remember, call, language
):
    devices, commands, lessons = HOMES[language]
    for entity_id, (name, area) in devices.items():
        await home.add(entity_id, name, area=area)

    stopped = {}
    for lesson in lessons:
        await remember(lesson)
        replies = [await ask(each, language=language) for each in commands]
        stopped[lesson] = [at for at, reply in enumerate(replies) if reply.continues]
        await call("steward.forget", lesson=lesson)

    assert stopped == lessons


@pytest.mark.parametrize(
    ("lesson", "more"),
    [
        (
            "Glow is the garage light over the door",
            {"phrase": "glow", "entities": ["light.garage"]},
        ),
        ("When the user says 'glow', they mean the garage light.", {}),
    ],
)
async def test_a_lesson_that_only_ties_a_phrase_runs_locally(
    house, steward_alone, ask, remember, lesson, more
):
    await remember(lesson, **more)

    await ask("turn on the glow")

    assert house.actions == [("turn_on", "light.garage")]
