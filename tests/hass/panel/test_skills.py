import pytest

from custom_components.steward.cli.demo.errors import DemoError


async def skill(panel, name):
    return next(s for s in (await panel("skills"))["items"] if s["name"] == name)


async def test_opting_in_wakes_a_skill_and_exposes_nothing(home, steward, panel, ask):
    await home.add("light.desk", "Desk Lamp", state="off", exposed=False)
    await home.add("lock.safe", "Safe", state="locked", exposed=False)
    before = await skill(panel, "lighting-manager")

    done = await panel(
        "skills/opt_in", name="lighting-manager", entity_ids=["light.desk", "lock.safe"]
    )
    await ask("turn on the desk lamp")

    after = await skill(panel, "lighting-manager")
    assert (before["state"], before["unseen"]["names"]) == ("dormant", ["Desk Lamp"])
    assert before["why_dormant"]
    assert (after["state"], after["devices"], done["opted_in"]) == ("active", 1, 1)
    assert after["fixed_chars"] > before["fixed_chars"] == 0
    assert not (await panel("entities", query="lock.safe"))["items"][0]["seen"]
    assert home.actions == []


async def test_the_switch_is_the_skills_own(home, steward, panel):
    await panel("skills/switch", name="lighting-manager", on=False)

    assert (await skill(panel, "lighting-manager"))["state"] == "off"
    assert home.state("switch.steward_lighting_manager") == "off"


async def test_a_new_skill_is_checked_saved_and_given_a_note(steward, panel):
    draft = await panel("skills/template", name="pool")
    broken = draft | {"text": draft["text"].replace("name: pool", "name: spa")}

    problem = (await panel("skills/validate", **broken))["problem"]
    await panel("skills/save", **draft, new=True)
    await panel("lessons/add", text="No pump after nine", skill="pool")

    assert (problem["file"], problem["line"]) == ("SKILL.md", 2)
    assert await panel("skills/read", name="pool") == draft
    assert (await skill(panel, "pool"))["notes"] == 1
    with pytest.raises(DemoError, match="name is taken"):
        await panel("skills/save", **draft, new=True)


@pytest.mark.parametrize("name", ["../out", "..", "a/b", "a\\b", ".", ""])
async def test_a_name_cannot_leave_the_skills_folder(steward, panel, tmp_path, name):
    text = f"---\nname: '{name}'\ndescription: x\n---\n"

    with pytest.raises(DemoError, match="not a skill's name"):
        await panel("skills/save", name=name, text=text, new=False)
    with pytest.raises(DemoError, match="skill"):
        await panel("skills/read", name=name)

    assert not list(tmp_path.rglob("SKILL.md"))


async def test_a_broken_skill_says_where(steward, panel, tmp_path):
    folder = tmp_path / "steward/skills/pool"
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text("---\ndescription: x\nname: Pool\n---\n")

    pool = await skill(panel, "pool")

    assert (pool["state"], pool["problem"]["line"]) == ("broken", 3)
