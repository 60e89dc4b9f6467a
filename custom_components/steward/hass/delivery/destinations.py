"""Sending one parcel. Names and a model's words stay text wherever they go."""

import re
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.util import slugify

from ...core.alerts.model import Severity
from ...core.errors import StewardError
from ...core.text import inert
from .message import Channel, Message, Parcel

EVENT_ADVICE = "steward_advice"

_MARKDOWN = re.compile(
    r"[\\`*\[\]<~|@]|&(?=#?\w+;)|(?<!\w)_"
    # What opens a heading, quote, list or rule; and what makes a bare link.
    r"|^[#>=+-]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )|:(?=//)|(?<=www)\.",
    re.MULTILINE | re.IGNORECASE,
)
# The companion app takes a message such as `command_dnd` for an order.
_APP_COMMAND = re.compile(r"\w+")


class UnreachableError(StewardError):
    """A destination is not there at the moment."""

    def __init__(self, entity_id: str) -> None:
        super().__init__(f"{entity_id} is unavailable.")


async def async_send(hass: HomeAssistant, parcel: Parcel) -> None:
    """Hand a parcel to Home Assistant, or raise."""
    message, address = parcel.message, parcel.address
    title = inert(message.title)
    text = "\n".join(map(inert, message.text.splitlines()))
    if parcel.channel is Channel.EVENT:
        hass.bus.async_fire(
            EVENT_ADVICE,
            {
                "title": message.title,
                "message": message.text,
                "priority": message.priority,
                "severity": message.severity.value,
                "silent": message.silent,
                "entity_ids": list(message.entity_ids),
            },
        )
    elif parcel.channel is Channel.PERSISTENT:
        body = _MARKDOWN.sub(r"\\\g<0>", message.text).replace("\\<", "&lt;")
        body = f"{body}\n\n{message.footer}".rstrip()
        persistent_notification.async_create(hass, body, title, message.tag)
    elif parcel.channel is Channel.PHONE:
        text += "." if _APP_COMMAND.fullmatch(text) else ""
        data = {"title": title, "message": text, "data": _phone_data(message)}
        await hass.services.async_call("notify", address, data, blocking=True)
    elif parcel.channel is Channel.NOTIFY:
        await _async_call(hass, address, "send_message", title=title, message=text)
    else:
        spoken = ". ".join(line.rstrip(".") for line in (title, *text.splitlines()))
        await _async_call(hass, address, "announce", message=f"{spoken}.")


async def async_admin_phones(hass: HomeAssistant) -> list[str]:
    """Name the notify action of each administrator's companion app."""
    phones = []
    for entry in hass.config_entries.async_entries(
        "mobile_app", include_disabled=False
    ):
        user = await hass.auth.async_get_user(entry.data.get("user_id", ""))
        service = slugify(f"mobile_app_{entry.data.get('device_name')}")
        pushes = {"push_url", "push_websocket_channel"} & set(
            entry.data.get("app_data", ())
        )
        reachable = pushes or hass.services.has_service("notify", service)
        if user and user.is_admin and user.is_active and reachable:
            phones.append(service)
    return phones


async def _async_call(
    hass: HomeAssistant, entity_id: str, service: str, **data: str
) -> None:
    # An action on an unavailable entity does nothing, and says nothing.
    if (
        state := hass.states.get(entity_id)
    ) is None or state.state == STATE_UNAVAILABLE:
        raise UnreachableError(entity_id)
    await hass.services.async_call(
        state.domain, service, data | {"entity_id": entity_id}, blocking=True
    )


def _phone_data(message: Message) -> dict[str, Any]:
    """Give Android's keys and iOS's (`push`) together; each ignores the other's."""
    data: dict[str, Any] = {"tag": message.tag, "group": "steward"}
    if message.buttons:
        data["actions"] = [
            {"action": b.action, "title": b.title} for b in message.buttons
        ]
    if message.severity in (Severity.ERROR, Severity.CRITICAL):
        data |= {"ttl": 0, "priority": "high"}
    if message.silent:
        push = {"sound": "none", "interruption-level": "passive"}
        return data | {"channel": "Steward quiet", "importance": "low", "push": push}
    if message.severity is Severity.CRITICAL:
        sound = {"name": "default", "critical": 1, "volume": 1.0}
        alarm = {"sound": sound, "interruption-level": "critical"}
        return data | {"channel": "alarm_stream", "importance": "high", "push": alarm}
    return data | {"channel": "Steward"}
