"""Twenty conversations at once, and what is left in memory after many."""

import asyncio
import gc
import weakref

import pytest

from custom_components.steward.hass.turn import Conversation, Turn
from tests.support.crowd import Crowd


def alive(*kinds):
    gc.collect()
    return sum(type(each) in kinds for each in gc.get_objects())


@pytest.fixture
def crowd(home, model, steward):
    return Crowd(home, model, steward)


async def test_twenty_speakers_never_meet_while_the_home_changes(home, crowd):
    await crowd.gather(20)

    talking = asyncio.create_task(crowd.talk())
    await crowd.disturb(talking, crowd.rename, crowd.edit_lesson)

    assert not crowd.faults
    assert len(crowd.noted) == 20
    assert [service for service, _ in home.actions].count("unlock") == 10


async def test_reloads_cross_nothing_and_lose_no_noted_lesson(model, steward, crowd):
    await crowd.gather(20)

    async def reload_under_a_model():
        await model.received(len(model.requests) + 1)
        await crowd.reload()

    for reload in (reload_under_a_model, crowd.reload):
        await crowd.disturb(asyncio.gather(crowd.talk(), reload()), crowd.rename)
    await crowd.reload()

    assert not crowd.faults
    kept = steward.runtime_data.memory.lessons.index.lessons.values()
    assert crowd.noted == {lesson.text for lesson in kept} != set()


async def test_finished_conversations_and_old_stewards_are_let_go(
    clock, steward, crowd
):
    await crowd.gather(2)
    before, old = alive(Turn, Conversation), weakref.WeakSet()

    for _ in range(5):
        old.add(steward.runtime_data)
        await crowd.talk(teach=False)
        await crowd.reload()
    await clock.advance(minutes=11)

    # A leak would keep all 5 Stewards, 10 conversations or 50 turns.
    assert alive(Turn, Conversation) - before <= 4
    assert len(old) <= 2
