import json
import re

import pytest


@pytest.fixture
def find(steward, model, ask):
    async def call(**args):
        model.call("steward__find", **args).say("Done.")
        await ask("have a look for me")
        return model.last.tool_results[-1]["data"]

    return call


@pytest.fixture(autouse=True)
async def house(home):
    await home.add(
        "light.desk", "Desk Lamp", area="Office", floor="Upstairs", state="on"
    )
    await home.add("light.ceiling", "Ceiling", area="Kitchen", state="off")
    await home.add("light.secret", "Secret Lamp", area="Kitchen", exposed=False)
    await home.add("binary_sensor.w", "Sash", device_class="window", state="on")


@pytest.mark.parametrize(
    ("args", "names"),
    [
        ({"text": "desk"}, ["Desk Lamp"]),
        ({"text": "light.ceiling"}, ["Ceiling"]),
        ({"text": "light.secret", "area": "Office"}, ["Desk Lamp"]),
        ({"text": "zeppelin"}, []),
        ({"area": "upstairs"}, ["Desk Lamp"]),
        ({"domain": "lights", "state": "off"}, ["Ceiling"]),
        ({"domain": "window"}, ["Sash"]),
        ({"state": "open"}, ["Sash"]),
        ({"name": "lamp", "area": "Kitchen"}, ["Ceiling"]),
    ],
)
async def test_words_and_filters_narrow_the_list(find, args, names):
    result = await find(**args)

    assert [line.partition(" (")[0] for line in result["devices"]] == names
    assert "Secret" not in str(result)


async def test_paging_reaches_everything_visible_once(home, find):
    for number in range(200):
        await home.add(f"switch.relay_{number}")
    pages = [await find()]

    while more := pages[-1].get("more"):
        pages.append(await find(offset=int(re.search(r"\d+", more)[0])))

    lines = [line for page in pages for line in page["devices"]]
    assert len(pages) > 1
    assert len(lines) == len(set(lines)) == pages[0]["total"] == 203
    assert max(len(json.dumps(page["devices"])) for page in pages) < 4500


async def test_hidden_entities_make_a_list_partial(find):
    assert (await find(domain="light"))["partial"].startswith("1 more hidden")
    assert "hidden from you" in (await find(state="on"))["partial"]
    assert "1 more hidden" in (await find(text="lights"))["counts"][0]


async def test_a_wrong_filter_says_what_to_try(find):
    assert "binary_sensor, light" in (await find(domain="gizmo"))["error"]
    assert "No area or floor" in (await find(area="Narnia"))["error"]


@pytest.mark.hass(
    config={
        "script": {
            "soak": {
                "alias": "Soak Beds",
                "fields": {"minutes": {"required": True}},
                "sequence": [],
            }
        }
    }
)
async def test_a_script_comes_with_its_fields(home, find):
    home.expose("script.soak")

    assert "minutes" in (await find(text="soak"))["devices"][0]


async def test_lessons_are_found_too(hass, find):
    lesson = {"lesson": "The spare key is under the flowerpot"}
    await hass.services.async_call("steward", "remember", lesson, blocking=True)

    assert "flowerpot" in (await find(text="spare key"))["lessons"][0]
