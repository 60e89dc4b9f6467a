import json

import pytest


async def test_trying_a_command_explains_it_and_moves_nothing(
    home, model, steward, panel
):
    await home.add("light.desk", "Desk Lamp", area="Office", state="off")
    await home.add("light.bed", "Bed Lamp", area="Bedroom", state="off")
    office = next(a for a in (await panel("choices"))["areas"] if a["name"] == "Office")

    tried = await panel("try", text="turn on the lights", area_id=office["id"])
    await panel("try", text="remember that the cat is called Miso")

    assert tried["local"]
    assert tried["commands"] == [
        {"intent": "HassTurnOn", "names": ["Desk Lamp"], "count": 1}
    ]
    assert "speaker in Office" in tried["briefing"]["text"]
    assert 0 < tried["tools_chars"] < tried["stock_chars"]
    assert (home.actions, model.requests) == ([], [])
    assert (await panel("lessons"))["total"] == (await panel("requests"))["total"] == 0


async def test_the_text_tried_is_the_text_sent(home, model, steward, panel, ask, admin):
    await home.add("light.desk", "Desk Lamp", area="Office", state="off")
    sentence = "would the desk lamp help me read?"

    tried = await panel("try", text=sentence)
    await ask(sentence, user=admin)

    assert tried["fixed"]["text"] in model.last.system
    # The briefing's first line is the time.
    assert tried["briefing"]["text"].split("\n", 2)[2] in model.last.user
    assert "Desk Lamp" in [block["title"] for block in tried["briefing"]["shown"]]


async def test_what_does_not_fit_is_listed(hass, home, steward, panel):
    for number in range(12):
        await home.add(f"light.l{number}", f"Ceiling Spot {number}", area="Hall")
    options = {**steward.options, "briefing_budget_chars": 300}
    hass.config_entries.async_update_entry(steward, options=options)

    briefing = (await panel("try", text="which hall lights are brightest"))["briefing"]

    assert briefing["chars"] <= briefing["budget_chars"] == 300
    assert len(briefing["dropped"]) == briefing["dropped_count"] > 0


async def test_requests_are_listed_newest_first(home, model, steward, panel, ask):
    await home.add("light.desk", "Desk Lamp", state="off")
    await ask("turn off the desk lamp")
    model.call("HassTurnOn", name="Desk Lamp").say("Done.")
    await ask("it is too dark to read")

    by_model, local = (await panel("requests"))["items"]

    assert (local["local"], local["chars"]) == (True, 0)
    assert (by_model["local"], by_model["reply"]) == (False, "Done.")
    assert by_model["chars"] > 0
    assert [tool.endswith("HassTurnOn") for tool in by_model["tools"]] == [True]


@pytest.mark.parametrize("page", ["requests", "lessons", "try"])
async def test_a_personal_lesson_reaches_only_its_owner(
    home, steward, panel, ask, connect_as, page
):
    sam = await home.user(admin=True)
    theirs = await connect_as(sam)
    await theirs.command("steward/lessons/add", text="I take insulin", personal=True)
    await ask("when do I take insulin, do you think?", user=sam)
    fields = {"text": "what do I take?"} if page == "try" else {}

    assert "insulin" in json.dumps(await theirs.command(f"steward/{page}", **fields))
    assert "insulin" not in json.dumps(await panel(page, **fields))
