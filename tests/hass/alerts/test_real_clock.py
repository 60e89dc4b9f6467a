"""Bare entities and the real clock, at whatever hour the tests run."""

import asyncio

from homeassistant.core import callback

from tests.support.alerts import advice


def listen(hass):
    told = asyncio.Queue()
    hass.bus.async_listen("steward_advice", callback(lambda e: told.put_nowait(e.data)))
    return told


async def test_a_model_that_hangs_holds_no_alarm_and_sees_no_unexposed_sensor(
    hass, model, steward
):
    model.advises = True
    model.hang(advice("Leave the house", 3))
    told, alerts = listen(hass), steward.runtime_data.alerts
    hass.states.async_set("binary_sensor.hall", "off")
    await alerts.rules.async_set(
        "binary_sensor.hall", {"state": "on", "severity": "critical"}
    )

    hass.states.async_set("binary_sensor.vault", "on", {"device_class": "gas"})
    assert (await told.get())["message"] == "vault: gas detected"
    hass.states.async_set("binary_sensor.hall", "on")
    assert (await told.get())["priority"] == 3

    asked = await model.received(1)
    assert "vault" not in asked.text
    assert "may not see: 1 critical" in asked.user
    model.release()
    assert (await told.get())["title"] == "Leave the house"


async def test_the_advisor_takes_no_reply_that_a_test_scripted_for_speech(
    hass, model, steward, ask
):
    model.say("Because of the pump.")
    told, alerts = listen(hass), steward.runtime_data.alerts
    hass.states.async_set("binary_sensor.pump", "on")
    await alerts.rules.async_set(
        "binary_sensor.pump", {"state": "on", "severity": "error"}
    )

    assert (await told.get())["title"] == "Problem: pump"
    assert (await ask("why is it so loud")).speech == "Because of the pump."
    assert len(model.requests) == 1
