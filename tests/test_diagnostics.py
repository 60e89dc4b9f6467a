from homeassistant.helpers.json import json_dumps

from custom_components.steward.diagnostics import async_get_config_entry_diagnostics


async def test_diagnostics_count_things_and_quote_nobody(
    hass, home, model, steward, ask
):
    await home.add(
        "binary_sensor.zelda", "Zelda Leak", state="on", device_class="moisture"
    )
    await ask("remember that Zelda is allergic to nuts")
    await ask("what should I cook for Zelda")

    found = await async_get_config_entry_diagnostics(hass, steward)

    assert found["household_lessons"]["count"] == 1
    assert found["alerts"] == {"critical": 1}
    assert [request["local"] for request in found["requests"]] == [True, False]
    assert "zelda" not in json_dumps(found).lower()
    assert model.agent_id not in json_dumps(found)
