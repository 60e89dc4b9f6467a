"""Running the owner's scripts through one tool."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.steward.hass.tools import scripts

pytestmark = pytest.mark.usefixtures("every_domain")


def has_run(hass):
    return hass.states.get("script.water_bed").attributes["last_triggered"] is not None


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ('{"minutes": "5", "bed": "Roses"}', "5 roses - -"),
        ({"minutes": 5, "where": "Office", "pump": "Tap"}, "5 - office valve.tap"),
    ],
)
async def test_script_gets_its_fields_and_answers(call, fields, said):
    result = await call("script", {"name": "water bed", "fields": fields})

    assert result == {"done": "Water Bed", "result": {"said": said}}


async def test_fields_may_stand_beside_the_name(call):
    result = await call("script", {"name": "Water Bed", "minutes": 5, "bed": "herbs"})

    assert result["result"] == {"said": "5 herbs - -"}


async def test_wrong_fields_run_nothing_and_list_the_right_ones(hass, home, call):
    await home.add("switch.hidden", exposed=False)
    await home.add("switch.freezer", labels=["Do Not Touch"])

    for fields in (
        None,
        "five minutes",
        {"minutes": 500},
        {"minutes": 5, "litres": 2},
        {"minutes": 5, "where": "Moon"},
        {"minutes": 5, "pump": "switch.hidden"},
        {"minutes": 5, "pump": "Freezer"},
    ):
        result = await call("script", {"name": "Water Bed", "fields": fields})
        assert "minutes (number 1-60, required), bed (herbs|roses)" in result["error"]
    assert not has_run(hass)


async def test_script_honours_permissions_label_and_exposure(hass, home, api, call):
    args = {"name": "Water Bed", "fields": {"minutes": 5}}

    assert "not_done" in await call(
        "script", args, user=await home.user(read_only=True)
    )
    labels = {home.label("Do Not Touch")}
    er.async_get(hass).async_update_entity("script.water_bed", labels=labels)
    assert "not_done" in await call("script", args)
    home.expose("script.water_bed", False)
    assert "steward__script" not in {tool.name for tool in (await api()).tools}
    assert not has_run(hass)


async def test_slow_script_is_left_running(hass, call, monkeypatch):
    monkeypatch.setattr(scripts, "WAIT_SECONDS", 0)
    forever = hass.loop.create_future()

    async def wait(_call):
        await forever

    hass.services.async_register(
        "script", "water_bed", wait, supports_response="optional"
    )

    result = await call("script", {"name": "Water Bed", "fields": {"minutes": 5}})

    assert result == {"done": "Water Bed", "still_running": True}
    assert not forever.cancelled()
