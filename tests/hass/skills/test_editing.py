"""What the panel is built on."""

from dataclasses import replace

import pytest

from custom_components.steward.core.errors import StewardError
from custom_components.steward.hass.skills import editing
from custom_components.steward.hass.skills.overview import async_overview
from tests.support.skills import skill_text, write_skill


@pytest.fixture
def running(steward_alone):
    return steward_alone.runtime_data


async def status(running, name):
    return next(each for each in await async_overview(running) if each.name == name)


async def test_opting_in_wakes_a_dormant_skill(home, running, preview):
    await home.add("light.attic", exposed=False)
    before = await status(running, "lighting-manager")
    assert (before.state, before.fixed_chars) == ("dormant", 0)
    assert (before.device_ids, before.unseen_ids) == ((), ("light.attic",))

    assert await editing.async_opt_in(
        running, before.name, ["light.attic", "light.no"]
    ) == ["light.no"]

    after = await status(running, "lighting-manager")
    assert (after.state, after.device_ids, after.unseen_ids) == (
        "active",
        ("light.attic",),
        (),
    )
    lines = (await preview("hello"))["system_prompt"].splitlines()
    assert [len(line) + 1 for line in lines if line.startswith("LIGHTS")] == [
        after.fixed_chars
    ]


async def test_new_skill_is_saved_loaded_and_never_overwritten(running):
    changes = []
    running.skills.async_subscribe(lambda: changes.append(1))
    draft = replace(editing.new_draft("hot-tub"), console="{{ now() }}")

    await editing.async_save(running, draft, new=True)

    assert changes
    assert (await status(running, "hot-tub")).skill.title == "Hot Tub"
    with pytest.raises(StewardError, match="taken"):
        await editing.async_save(running, replace(draft, console=""), new=True)
    with pytest.raises(StewardError, match=r"console\.jinja:1"):
        await editing.async_save(running, replace(draft, console="{% if"), new=False)
    assert await editing.async_read(running, "hot-tub") == draft


async def test_broken_skill_can_be_read_and_mended(hass, running):
    await write_skill(hass, "pool", weight="heavy")
    broken = await status(running, "pool")
    assert (broken.state, broken.problem.line) == ("broken", 5)
    draft = await editing.async_read(running, "pool")
    assert (await editing.async_validate(running, draft)).line == 5

    await editing.async_save(
        running, replace(draft, text=draft.text.replace("heavy", "3")), new=False
    )

    assert (await status(running, "pool")).state == "active"


@pytest.mark.parametrize(
    "name", ["../out", "a/b", "..", "", "Pool", "pool\n", "lighting-manager"]
)
async def test_name_cannot_leave_the_folder_or_replace_a_bundled_skill(
    hass, running, name
):
    with pytest.raises(StewardError):
        await editing.async_save(
            running, editing.Draft(name, skill_text(name)), new=False
        )
    assert not await hass.async_add_executor_job(running.skills.library.root.exists)
