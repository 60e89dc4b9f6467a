"""The largest first request that the default settings allow."""

import pytest

from custom_components.steward.cli.demo.home.build import async_build_home
from custom_components.steward.hass.settings import Settings
from tests.support.providers import PROVIDERS
from tests.support.steward import preview, set_up_steward

MAX_FIRST_REQUEST_CHARS = 10_000
QUESTION = (
    "before we go out, is the house locked up, what is on my list for today, "
    "and which lights and speakers are still on?"
)


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_every_tool_and_skill_with_both_budgets_full(
    instance, hass, home, model_server, provider, ask
):
    await async_build_home(hass)
    instance.config["script"] = {"water_bed": {"sequence": []}}
    await instance.set_up("script")
    home.expose("script.water_bed")
    await home.add_many(
        [{"entity_id": "lawn_mower.goat"}, {"entity_id": "humidifier.mist"}]
    )
    entry = await set_up_steward(hass, await model_server.attach(hass, provider))
    steward, defaults = entry.runtime_data, Settings()
    assert len(steward.skills.awake(steward.default_profile)) == 12
    satellite = home.satellite("Kitchen", timers=True)
    for number in range(100):
        lesson = f'Box {number} is marked "{number * 7919}" and stays in the loft'
        await hass.services.async_call("steward", "remember", {"lesson": lesson}, True)
        shown = await preview(hass, QUESTION, device_id=satellite)
        if lesson not in shown["system_prompt"]:
            await hass.services.async_call(
                "steward", "forget", {"lesson": lesson}, True
            )
            break
    shown = await preview(hass, QUESTION, device_id=satellite)

    await ask(QUESTION, device_id=satellite)

    # Blocks go in whole, so each part stops a little short of its budget.
    spare = (
        defaults.fixed_budget_chars - len(shown["system_prompt"]),
        defaults.briefing_budget_chars - len(shown["briefing"]),
    )
    assert number >= 12
    assert all(0 <= each < 400 for each in spare), spare
    request = model_server.last
    for tool in (
        "steward__script",
        "steward__read",
        "mower_dock",
        "humidity",
        "announce",
    ):
        assert tool in str(request.raw["tools"])
    assert request.chars + sum(spare) <= MAX_FIRST_REQUEST_CHARS
