"""A lesson that was answered with "noted" is kept."""

import asyncio

from benchmarks.lessons import teach


async def test_turn_that_outlives_a_reload_overwrites_no_lesson(
    hass, home, steward_alone, ask, monkeypatch
):
    old, waiting, go = steward_alone.runtime_data, asyncio.Event(), asyncio.Event()

    async def prepare_slowly(language):
        waiting.set()
        await go.wait()

    monkeypatch.setattr(old.memory, "async_prepare", prepare_slowly)
    slow = asyncio.create_task(ask("remember that I like tea"))
    await waiting.wait()
    await hass.config_entries.async_reload(steward_alone.entry_id)
    assert "Noted" in (await ask("remember that the key is under the mat")).speech
    go.set()
    noted = "Noted" in (await slow).speech

    await hass.config_entries.async_reload(steward_alone.entry_id)

    assert home.state("todo.steward_memory") == str(1 + noted)


async def test_model_is_told_when_it_is_not_shown_every_lesson(
    hass, steward_alone, preview
):
    for count, told in ((3, False), (200, True)):
        await teach(hass, [f"Locker {n} holds the spare bulbs" for n in range(count)])

        shown = (await preview("hello"))["system_prompt"]

        assert ("Not all lessons are shown" in shown) is told
