import json

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.support.skills import run


@pytest.fixture(autouse=True)
async def lights(home):
    home.label("Ambient", "soft colour light")
    await home.add("light.strip", "LED Strip", area="Lounge", labels=["Ambient"])
    await home.add(
        "light.lava", "Lava Lamp", area="Office", labels=["Ambient"], state="on"
    )
    await home.add(
        "light.tank",
        "Fish Tank",
        area="Lounge",
        labels=["Ambient", "Do Not Touch"],
        state="on",
    )
    await home.add(
        "light.desk", "Desk Lamp", area="Office", labels=["Task"], state="on"
    )
    await home.add(
        "light.secret", "Secret Lamp", area="Office", labels=["Ambient"], exposed=False
    )
    await home.add(
        "binary_sensor.office", area="Office", device_class="occupancy", state="off"
    )
    await home.add(
        "binary_sensor.lounge", area="Lounge", device_class="occupancy", state="on"
    )
    await home.add("scene.movie", "Movie Night", area="Lounge")


async def test_console_says_what_is_on_and_for_whom(hass, steward_alone):
    assert (await run(hass, "~lights~"))["output"].splitlines() == [
        "On (3 of 4): Desk Lamp; Lava Lamp; Fish Tank "
        "(partial: cannot tell for 1 other, not visible)",
        "On in empty rooms: Desk Lamp; Lava Lamp",
        "Roles: Ambient (2 of 3 on, soft colour light); Task (1 of 1 on)",
        "Scenes: Movie Night",
    ]


async def test_plain_question_takes_one_model_call(model, steward, ask):
    await ask("did we leave lights on in empty rooms")

    (request,) = model.requests
    assert "On in empty rooms: Desk Lamp; Lava Lamp" in request.user
    assert "Secret" not in request.text


async def test_plain_command_loads_no_page(steward, preview):
    assert (
        "lighting-manager" not in (await preview("dim the desk lamp a bit"))["skills"]
    )


async def test_model_acts_on_a_role_through_the_guard(home, model, steward, ask):
    model.call("steward__run", command="LIGHTS", args="off ambient").say("Done.")

    await ask("kill the ambient lighting")

    assert sorted(home.actions) == [
        ("turn_off", "light.lava"),
        ("turn_off", "light.strip"),
    ]
    assert "Fish Tank" in json.dumps(model.last.tool_results)


@pytest.mark.parametrize(
    "args",
    [
        "on ambient the office 40%",
        "ON role=Ambient room=Office brightness=40",
        ["on", "ambient", "Office", 40],
        {"action": "on", "role": "ambient", "room": "office", "brightness": 40},
    ],
)
async def test_role_in_one_room_at_a_brightness(hass, home, steward_alone, args):
    assert await run(hass, "LIGHTS", args) == {"done": "Lava Lamp"}
    assert [(call.entity_id, call.data) for call in home.calls] == [
        ("light.lava", {"brightness": 102})
    ]


async def test_only_rooms_known_to_be_empty_go_dark(hass, home, steward_alone):
    await home.add("light.hall", area="Hall", state="on")
    await home.add(
        "binary_sensor.hall", area="Hall", device_class="motion", state="off"
    )
    await home.add("light.shed", area="Shed", state="on")
    await home.add(
        "binary_sensor.shed", area="Shed", device_class="occupancy", state="unavailable"
    )

    await run(hass, "LIGHTS off_empty")

    assert sorted(home.actions) == [
        ("turn_off", "light.desk"),
        ("turn_off", "light.lava"),
    ]


async def test_list_says_what_each_can_do(hass, steward_alone):
    output = (await run(hass, "LIGHTS", "office task"))["output"]

    assert output == "Office: Desk Lamp (on, dims, warm to cool, colour, Task)"


async def test_wrong_call_gives_the_usage_and_moves_nothing(hass, home, steward_alone):
    with pytest.raises(
        ServiceValidationError, match=r"Known: Ambient.*Usage: LIGHTS on role="
    ):
        await run(hass, "LIGHTS", "on disco")
    assert not home.calls
