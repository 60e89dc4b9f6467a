"""Listening to what Steward tells people, across restarts."""

import json

from homeassistant.components import persistent_notification
from homeassistant.core import Context, callback
from homeassistant.helpers import issue_registry as ir

NOON = "2027-01-04T12:00Z"


def labels(severity, when="When On"):
    return ["Alert Manager", severity, when]


def advice(action="Open a window", priority=2, reason="The air is stale.", **more):
    return json.dumps(
        {"action": action, "priority": priority, "reason": reason, **more}
    )


class People:
    """`told` holds the data of each `steward_advice` event."""

    def __init__(self, instance):
        self._instance = instance
        self.told = []

    async def listen(self):
        @callback
        def hear(event):
            self.told.append(event.data)

        self._instance.hass.bus.async_listen("steward_advice", hear)

    @property
    def sidebar(self):
        shown = persistent_notification._async_get_or_create_notifications(
            self._instance.hass
        )
        return [each for key, each in shown.items() if key.startswith("steward")]

    @property
    def repairs(self):
        issues = ir.async_get(self._instance.hass).issues
        return {
            name
            for (domain, name), i in issues.items()
            if domain == "steward" and i.active
        }

    @property
    def part(self):
        return self._entry.runtime_data.alerts

    @property
    def _entry(self):
        return self._instance.hass.config_entries.async_entries("steward")[0]

    async def call(self, action, user=None, **data):
        hass = self._instance.hass
        return await hass.services.async_call(
            "steward",
            action,
            data,
            blocking=True,
            context=Context(user_id=user and user.id),
            return_response=action in ("list_alerts", "review", "run"),
        )

    async def alerts(self, user=None):
        await self._instance.hass.async_block_till_done()
        found = await self.call("list_alerts", user)
        return {each["entity_id"]: each for each in found["alerts"]}

    async def configure(self, **options):
        hass, entry = self._instance.hass, self._entry
        hass.config_entries.async_update_entry(entry, options=entry.options | options)
        await hass.async_block_till_done()

    async def write_rules(self, text):
        path = self._instance.config_dir / "steward" / "rules.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        await self.part.rules.async_read_file()
