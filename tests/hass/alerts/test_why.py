"""The model's reason is for those who may read all that the model was shown."""

import pytest

from tests.support.alerts import advice
from tests.support.skills import run

HUMIDITY = "sensor.bathroom_humidity"


@pytest.mark.parametrize("restricted", [False, True])
async def test_reason_is_kept_from_a_restricted_user(
    hass, home, people, model, steward, consulted, ask, restricted
):
    model.say(advice(reason="The cellar is damp too."))
    await home.add(HUMIDITY, "Humidity", state=85, unit="%")
    await people.write_rules("humidity: {max: 70, for: 0}")
    await consulted()
    rights = {"entities": {HUMIDITY: "read"}} if restricted else {}
    user = await home.user(**rights)

    spoken = (await ask("Why did you tell me that?", user=user)).speech
    shown = (await run(hass, "ALERTS", "why", user=user))["output"]

    for answer in (spoken, shown):
        assert "85 %" in answer
        assert ("cellar" in answer) is not restricted
