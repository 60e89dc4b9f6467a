"""`kill -9` of a real Home Assistant process."""

import asyncio

from tests.support.alerts import advice
from tests.support.process import RunningHome

LEAK = "binary_sensor.kitchen_sink_leak"
PUMP = "binary_sensor.pump"


async def test_advice_in_the_making_is_not_lost(tmp_path, model_server):
    running = RunningHome(
        tmp_path, furnished=True, model_url=f"{model_server.url}/v1", model="scripted"
    )
    async with running:
        async with running.client() as client:
            model_server.hang()
            model_server.default = advice()
            await client.rest("POST", f"/api/states/{PUMP}", {"state": "on"})
            rule = {"state": "on", "severity": "error"}
            await client.call("steward.set_alert_rule", entity_id=PUMP, rule=rule)
            await model_server.received(1)
            await client.call("demo_home.set_reading", entity_id=LEAK, value="on")
            running.kill()
        await running.async_start()

        async with running.client() as client, asyncio.timeout(60):
            updates = await client.subscribe("persistent_notification/subscribe")
            told = ""
            while not ("pump: on" in told and ": wet" in told):
                told += str(await updates.get())
            alerts = await client.call("steward.list_alerts", response=True)

    assert {LEAK, PUMP} <= {each["entity_id"] for each in alerts["alerts"]}
