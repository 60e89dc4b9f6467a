import pytest

from custom_components.steward.cli.demo.errors import DemoError


async def test_a_correction_works_on_the_next_sentence(home, steward_alone, panel, ask):
    await home.add("fan.vent", "Ventilation", state="off")

    taught = await panel(
        "lessons/add", text="Fresh air", phrase="the breeze", entity_ids=["fan.vent"]
    )
    await ask("turn on the breeze")

    (lesson,) = (await panel("lessons"))["items"]
    assert "Ventilation" in taught["read_back"]
    assert home.actions == [("turn_on", "fan.vent")]
    assert (lesson["teacher"], lesson["devices"]) == ("Alex", ["Ventilation"])
    assert lesson["last_used"] >= lesson["taught"]


async def test_edit_pause_restore_and_delete(steward, panel, preview):
    await panel("lessons/add", text="The cat is called Miso")
    which = {"lesson_id": (await panel("lessons"))["items"][0]["lesson_id"]}
    shown = []

    for name, fields in (
        ("edit", {"text": "The cat is called Tofu"}),
        ("pause", {}),
        ("restore", {}),
        ("delete", {}),
    ):
        await panel(f"lessons/{name}", **which, **fields)
        shown.append((await preview("what is the cat called"))["lessons"])

    assert shown == [["The cat is called Tofu"], [], ["The cat is called Tofu"], []]


@pytest.mark.parametrize("name", ["edit", "pause", "restore", "delete"])
async def test_another_persons_lesson_cannot_be_changed(
    home, steward, panel, connect_as, name
):
    theirs = await connect_as(await home.user(admin=True))
    await theirs.command("steward/lessons/add", text="I like jazz", personal=True)
    (before,) = (await theirs.command("steward/lessons"))["items"]
    fields = {"text": "I like polka"} if name == "edit" else {}

    with pytest.raises(DemoError, match="no such lesson"):
        await panel(f"lessons/{name}", lesson_id=before["lesson_id"], **fields)

    assert (await theirs.command("steward/lessons"))["items"] == [before]


async def test_lessons_are_searched_and_paged(steward, panel):
    for text in ("Plant 1 is thirsty", "The cat is shy", "Plant 2 is thirsty"):
        await panel("lessons/add", text=text)

    page = await panel("lessons", query="PLANT", offset=1, limit=1)

    assert page["total"] == 2
    assert [each["text"] for each in page["items"]] == ["Plant 1 is thirsty"]
