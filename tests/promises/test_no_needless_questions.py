"""The guard lets ordinary things happen, and takes an ordinary yes."""

import pytest


@pytest.mark.parametrize(
    ("language", "name", "asks"),
    [
        ("en", "Patio Door Blind", False),
        ("en", "French Door Curtains", False),
        ("de", "Rollladen Terrassentür", False),
        ("de", "Motor Markise", False),
        ("fr", "Volet porte-fenêtre", False),
        ("en", "Patio Door", True),
        ("de", "Rollladen Garage", True),
        ("es", "Persiana garaje", True),
    ],
)
async def test_a_blind_at_a_door_is_no_door(
    home, steward, model, ask, language, name, asks
):
    await home.add("cover.one", name, state="closed")
    model.call("HassTurnOn", name=name)

    reply = await ask("xyzzy", language=language)

    assert (reply.continues, bool(home.actions)) == (asks, not asks)


@pytest.mark.parametrize(
    ("answer", "unlocks"),
    [("Yes, please do", True), ("yes, unlock it", True), ("don't unlock it", False)],
)
async def test_a_yes_may_say_what_to_do(home, steward_alone, ask, answer, unlocks):
    await home.add("lock.front", "Front Door", state="locked")
    asked = await ask("unlock the front door")

    await ask(answer, conversation_id=asked.conversation_id)

    assert bool(home.actions) == unlocks
