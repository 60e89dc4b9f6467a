"""The size of a conversation of 50 turns, as docs/safety.md states it."""

from itertools import cycle, islice, pairwise
from random import Random

import pytest

from benchmarks.lessons import others, teach
from tests.support.believable import fill
from tests.support.skills import write_skill

SENTENCES = [
    "it is too dark to read in the living room",
    "how is the bedroom",
    "is it a good day to air the kitchen",
    "turn on the office ceiling light",
    "tell me if any window is still open upstairs",
    "what should we have for dinner",
    "I feel cold in the office",
    "which lights did we leave on, roughly",
    "anything I should know before bed",
    "and tomorrow?",
]


@pytest.mark.parametrize(("lessons", "most_chars"), [(0, 45_000), (500, 65_000)])
async def test_fifty_turns_stay_within_the_stated_size(
    hass, home, model, steward, ask, lessons, most_chars
):
    await fill(home, 150)
    if lessons:
        await teach(hass, others(lessons, Random(1)))
    reply = None

    for text in islice(cycle(SENTENCES), 50):
        reply = await ask(text, conversation_id=reply and reply.conversation_id)

    requests = [request for request in model.requests if request.tools]
    assert len(requests[-1].users) == 50
    assert requests[-1].chars <= most_chars
    for before, after in pairwise(requests):
        assert after.messages[: len(before.messages)] == before.messages
        assert len(after.user.partition("</briefing>")[0]) <= 2500


@pytest.mark.parametrize("provider", ["ollama"])
async def test_page_is_sent_again_once_ollama_has_cut_it(hass, model, steward, ask):
    await write_skill(hass, "pool")
    reply = None

    for _ in range(24):
        text = "what does the swimming pool need"
        reply = await ask(text, conversation_id=reply and reply.conversation_id)
        assert model.last.text.count("Test the pH.") == 1

    assert len(model.last.users) < 24
