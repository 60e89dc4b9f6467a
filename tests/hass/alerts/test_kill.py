"""`kill -9` of a real Home Assistant process."""

import asyncio

from tests.support.process import RunningHome

FLOOD = "input_boolean.flood"
PUMP = "binary_sensor.pump"


async def test_advice_in_the_making_is_not_lost(tmp_path, model_server):
    """An error is with the model, and a critical alert has only just been raised."""
    running = RunningHome(
        tmp_path,
        extra_yaml="input_boolean:\n  flood: {name: Flood, initial: true}\n",
        model_url=f"{model_server.url}/v1",
        model="scripted",
    )
    async with running:
        async with running.client() as client, asyncio.timeout(60):
            model_server.hang()
            asked = len(model_server.requests)
            # This state is gone after the restart: only Steward's own file knows of it.
            await client.rest("POST", f"/api/states/{PUMP}", {"state": "on"})
            rule = {"state": "on", "severity": "error"}
            await client.call("steward.set_alert_rule", entity_id=PUMP, rule=rule)
            await model_server.received(asked + 1)
            rule["severity"] = "critical"
            await client.call("steward.set_alert_rule", entity_id=FLOOD, rule=rule)
            running.kill()
        await running.async_start()

        async with running.client() as client, asyncio.timeout(60):
            updates = await client.subscribe("persistent_notification/subscribe")
            titles = set()
            while len(titles) < 2:
                shown = (await updates.get())["notifications"]
                titles |= {n["title"] for k, n in shown.items() if "steward" in k}

    assert titles == {"Critical: Flood", "Problem: pump"}
