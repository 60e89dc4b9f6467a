"""The list, the store, and moving lessons in and out."""

import errno
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.components import todo
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.steward import repairs
from custom_components.steward.core.lessons.lesson import MAX_LESSONS
from custom_components.steward.hass.memory.views import async_page
from tests.support.process import RunningHome

MEMORY = "todo.steward_memory"
GLOW = "When I say glow, I mean the garage light"


def store(hass):
    return Path(hass.config.path(".storage", "steward.lessons"))


def records(count):
    when = "2026-01-01T00:00:00Z"
    return [
        {"lesson_id": f"{n}", "text": f"Fact {n}", "taught": when} for n in range(count)
    ]


async def test_the_list_is_in_charge(house, steward_alone, call, ask, texts):
    async def glow():
        house.calls.clear()
        await ask("turn on the glow")
        return [entity_id for _, entity_id in house.actions]

    async def update(item, **change):
        await call("todo.update_item", entity_id=MEMORY, item=item, **change)

    await call("todo.add_item", entity_id=MEMORY, item=GLOW)
    assert await glow() == ["light.garage"]
    await update(GLOW, status="completed")
    assert await glow() == []
    await update(GLOW, status="needs_action")
    assert await glow() == ["light.garage"]
    await update(GLOW, rename=(edited := GLOW.replace("garage", "kitchen")))
    assert await glow() == ["light.kitchen"]
    await call("todo.remove_item", entity_id=MEMORY, item=edited)
    assert await glow() == []
    assert await texts() == []


async def test_a_replaced_lesson_is_marked_and_restorable(
    house, steward_alone, remember, items, call, ask
):
    for name in ("garage", "kitchen"):
        await remember(f"Glow is the {name}", phrase="glow", entities=f"light.{name}")
    older, _ = await items()
    assert older["status"] == "completed"
    assert "Replaced" in older["description"]

    await call(
        "todo.update_item", entity_id=MEMORY, item=older["uid"], status="needs_action"
    )

    await ask("turn on the glow")
    assert house.actions == [("turn_on", "light.garage")]
    assert [item["status"] for item in await items()] == ["needs_action", "completed"]


async def test_rewording_never_leaves_a_phrase_on_the_wrong_device(
    house, steward, remember, call, preview
):
    text = "For glow use the garage light"
    await remember(text, phrase="glow", entities="light.garage")

    for new, route in (
        (f"{text}, please", "local"),
        ("For glow do not use the nursery lamp", "model"),
    ):
        await call("todo.update_item", entity_id=MEMORY, item=text, rename=new)
        assert (await preview("turn on the glow"))["route"] == route
        text = new


async def test_order_and_details_survive_a_crash(steward_alone, call, items, restart):
    hass = await restart()
    for name in "ABC":
        await call("todo.add_item", entity_id=MEMORY, item=name, description=f"{name}!")
    entity = hass.data[todo.DATA_COMPONENT].get_entity(MEMORY)
    a, b, c = (item["uid"] for item in await items())
    await entity.async_move_todo_item(c, None)
    # Enough halvings of one gap to use up a float's precision.
    for _ in range(40):
        await entity.async_move_todo_item(a, c)
        await entity.async_move_todo_item(b, c)

    await restart(crash=True)

    assert [item["description"] for item in await items()] == ["C!", "B!", "A!"]


async def test_noted_survives_kill_9(tmp_path):
    async with RunningHome(tmp_path / "config") as running:
        async with running.client() as client:
            result = await client.call(
                "conversation.process",
                text="remember that the cat is called Miso",
                agent_id="conversation.steward",
                response=True,
            )
            running.kill()
        assert "Noted" in json.dumps(result)
        await running.async_start()
        async with running.client() as client:
            found = await client.call("todo.get_items", entity_id=MEMORY, response=True)

    assert "the cat is called Miso" in json.dumps(found)


async def test_a_full_disk_is_spoken(steward, model, ask, texts, watch):
    watch.expect("Saving file failed")
    model.call("remember", lesson="I love jazz", quote="I love jazz").say("Noted!")

    with patch(
        "atomicwrites._proper_fsync", side_effect=OSError(errno.ENOSPC, "No space left")
    ):
        local = await ask("remember that the cat is called Miso")
        through_model = await ask("I love jazz")

    assert local.speech == "I could not save that. Check that the disk has room."
    assert through_model.speech.endswith(local.speech)
    assert await texts() == []


@pytest.mark.parametrize(
    "damage", ['{"version": 1, "da', '{"version": 1, "data": [{"text": 5}]}', ""]
)
async def test_a_damaged_store_is_kept_aside(
    hass, steward_alone, remember, restart, texts, watch, damage
):
    watch.expect("is damaged")
    await remember("I love jazz")
    store(hass).write_text(damage)

    hass = await restart()
    await remember("I love soul")

    (aside,) = store(hass).parent.glob("steward.lessons.damaged-*")
    assert aside.read_text() == damage
    assert ir.async_get(hass).async_get_issue("steward", aside.name)
    assert await texts() == ["I love soul"]


async def test_a_change_rewrites_one_page_and_a_use_none(
    hass, house, steward_alone, call, ask, restart, texts
):
    await call("steward.import_lessons", lessons=records(300))
    first_page = store(hass).stat().st_ino
    await ask(GLOW)
    second_page = store(hass).with_name("steward.lessons_2")
    saved = second_page.stat().st_ino

    await ask("turn on the glow")

    assert (store(hass).stat().st_ino, second_page.stat().st_ino) == (first_page, saved)
    hass = await restart()
    lessons = hass.config_entries.async_entries("steward")[
        0
    ].runtime_data.memory.lessons
    page = await async_page(lessons, None, query="GARAGE glow")
    assert (page.total, page.views[0].entity_ids) == (1, ("light.garage",))
    assert page.views[0].last_used
    later = await async_page(lessons, None, query="fact", offset=290, limit=20)
    assert (later.total, len(later.views)) == (300, 10)
    await call("steward.forget", phrase="glow")
    assert "glow" not in second_page.read_text()
    assert len(await texts()) == 300


async def test_past_a_limit_nothing_is_dropped(steward_alone, call, remember, texts):
    with pytest.raises(HomeAssistantError, match="at most 10000"):
        await call("steward.import_lessons", lessons=records(MAX_LESSONS + 1))
    with pytest.raises(HomeAssistantError, match="2000 characters"):
        await remember("x" * 2001)
    with pytest.raises(HomeAssistantError, match=r"Lesson 3 .* taught"):
        await call(
            "steward.import_lessons",
            lessons=[*records(2), {"lesson_id": "", "text": ""}],
        )
    with pytest.raises(HomeAssistantError, match="answers to Unicorn"):
        await remember("Horn", phrase="horn", entities=["Unicorn"])
    assert await texts() == []


async def test_export_and_import_lose_nothing(house, steward_alone, call, ask, items):
    owner = await house.user(admin=True)
    await ask(GLOW, user=owner)
    await ask(GLOW.replace("garage", "kitchen"))
    await ask(GLOW)
    await ask("remember for me that I snore", user=owner)
    await call("todo.add_item", entity_id=MEMORY, item="Old", description="and\nwhy")
    await call("todo.update_item", entity_id=MEMORY, item="Old", status="completed")
    listed = await items()
    exported = await call("steward.export_lessons", user=owner, response=True)
    for record in exported["lessons"]:
        await call("steward.forget", lesson=record["lesson_id"], user=owner)

    for added in (4, 0):
        data = json.loads(json.dumps(exported))
        result = await call("steward.import_lessons", response=True, **data)
        assert result == {"added": added}

    again = await call("steward.export_lessons", user=owner, response=True)
    numbers = {"serial": 0, "position": 0}
    assert [x | numbers for x in again["lessons"]] == [
        x | numbers for x in exported["lessons"]
    ]
    assert await items() == listed
    with pytest.raises(HomeAssistantError):
        await call("steward.export_lessons", user=await house.user(), response=True)


async def test_an_old_memory_list_is_offered_and_then_runs_with_no_model(
    hass, house, steward_alone, ask, texts
):
    lessons = [
        "When the user asks to toggle the lights outside, "
        "toggle those in the outside and the garage",
        "When the user asks to enable the air circulation, enable the ventilation.",
    ]
    await house.add("todo.ai_persistent_memory", attributes={"items": lessons})
    await hass.async_block_till_done()
    issues = ir.async_get(hass)
    assert issues.async_get_issue("steward", "import_memory_list").is_fixable

    flow = await repairs.async_create_fix_flow(hass, "import_memory_list", None)
    await flow.async_step_confirm({})

    assert await texts() == lessons
    assert not issues.async_get_issue("steward", "import_memory_list")
    await ask("enable the air circulation")
    await ask("turn off all the lights in the outside")
    assert {entity_id for _, entity_id in house.actions} == {
        "fan.ventilation",
        "light.garden",
        "light.garage",
    }


async def test_an_old_export_replaces_nothing_newer(
    house, steward_alone, ask, call, texts
):
    await ask(GLOW)
    old = records(1)[0] | {"phrase": "glow", "taught": "2001-01-01T00:00:00Z"}

    await call("steward.import_lessons", lessons=[old])

    assert await texts("needs_action") == [GLOW]
