"""A door that is neither shut nor plainly open never passes for shut."""

import pytest


@pytest.mark.parametrize(
    ("state", "answer"),
    [
        ("locked", "No"),
        ("open", "Yes"),
        ("unlocking", "Yes"),
        ("jammed", "I cannot tell for Shed"),
        ("locking", "I cannot tell for Shed"),
    ],
)
async def test_are_any_doors_unlocked(home, door, steward_alone, ask, state, answer):
    await home.add("lock.shed", "Shed", state=state)

    assert (await ask("are any doors unlocked")).speech.startswith(answer)


@pytest.mark.parametrize(
    ("state", "answer"), [("closed", "No"), ("opening", "Yes"), ("closing", "Yes")]
)
async def test_are_any_garage_doors_open(home, steward_alone, ask, state, answer):
    await home.add("cover.a", "Roller", state=state, device_class="garage")

    assert (await ask("are any garage doors open")).speech.startswith(answer)
