from tests.support.household import add_calendar, add_list, at, call
from tests.support.steward import preview


async def loads(hass, skill, text, **data):
    return skill in (await preview(hass, text, **data))["skills"]


async def test_open_tasks_and_the_next_event_load_taskmaster(
    hass, clock, steward_alone
):
    clock.set(at(1))
    await add_calendar(hass, "Family", [("Karate", at(2, 19))])
    await add_list(hass, "Private", [("Engrave the ring", None)], exposed=False)
    chores = await add_list(hass, "Chores", [("Clear the gutters", None)])
    await clock.settle()

    assert await loads(hass, "taskmaster", "gutter sorted out")
    assert await loads(hass, "taskmaster", "kiedy jest karate", language="pl")
    assert not await loads(hass, "taskmaster", "engrave it")

    await call(hass, "todo.remove_item", entity_id=chores, item="Clear the gutters")
    await clock.settle()
    assert not await loads(hass, "taskmaster", "clear the gutters")


async def test_what_plays_counts_only_while_it_plays_and_is_seen(
    hass, home, steward_alone
):
    await home.add("media_player.other", "Cube")
    player = await home.add("media_player.den", "Box", state="playing")
    assert not await loads(hass, "media-manager", "more Debussy")

    home.set(player, "playing", media_artist="Claude Debussy")
    assert await loads(hass, "media-manager", "more Debussy")

    home.expose(player, False)
    assert not await loads(hass, "media-manager", "more Debussy")
