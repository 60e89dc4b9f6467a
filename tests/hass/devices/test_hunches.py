from homeassistant.helpers import entity_registry as er
import pytest


@pytest.fixture(autouse=True)
async def house(home):
    await home.add("switch.pump", "Aquarium Pump", area="Lounge")
    await home.add("humidifier.mist", "Levoit", area="Nursery")
    await home.add("light.desk", "Desk Lamp", area="Office")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the goldfish look unwell", "switch.pump"),
        ("I keep getting nosebleeds", "humidifier.mist"),
    ],
)
async def test_a_device_is_found_by_the_topic_of_its_name_or_kind(
    steward, preview, text, expected
):
    assert expected in (await preview(text))["entities"]


async def test_a_named_device_leaves_no_room_for_hunches(steward, preview):
    shown = await preview("does the desk lamp bother the goldfish")

    assert shown["entities"] == ["light.desk"]


async def test_a_hunch_shows_no_hidden_device(home, steward, preview):
    home.expose("switch.pump", False)

    assert "Aquarium" not in str(await preview("the goldfish look unwell"))


async def test_a_hunch_follows_a_rename(hass, steward, preview):
    await preview("the goldfish look unwell")
    er.async_get(hass).async_update_entity("switch.pump", name="Slow Cooker")
    await hass.async_block_till_done()

    assert "switch.pump" not in (await preview("the goldfish look unwell"))["entities"]
    assert "switch.pump" in (await preview("is the casserole done"))["entities"]
