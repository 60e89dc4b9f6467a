"""Where advice goes."""

import asyncio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.steward.repairs import async_create_fix_flow
from tests.support.alerts import labels

pytestmark = pytest.mark.usefixtures("people", "steward_alone")

LEAK = "binary_sensor.leak"


class Phone:
    """Stands in for the push service behind a companion app."""

    def __init__(self, instance, name):
        self.instance, self.name, self.got, self.fault = instance, name, [], None

    async def connect(self):
        self.instance.hass.services.async_register("notify", self.name, self.push)

    async def push(self, call):
        if self.fault == "hangs":
            await asyncio.Event().wait()
        if self.fault:
            raise HomeAssistantError("No connection")
        self.got.append(call.data)

    async def tap(self, title, user=None):
        hass = self.instance.hass
        actions = next(
            e["data"]["actions"] for e in self.got[::-1] if "actions" in e["data"]
        )
        (action,) = [each["action"] for each in actions if each["title"] == title]
        context = Context(user_id=user and user.id)
        hass.bus.async_fire(
            "mobile_app_notification_action", {"action": action}, context=context
        )
        await hass.async_block_till_done()


@pytest.fixture
async def phones(instance, people, steward_alone):
    found = [Phone(instance, f"mobile_app_{name}") for name in "ab"]
    for phone in found:
        await phone.connect()
        instance.on_boot.append(phone.connect)
    await people.configure(notify_phones=[phone.name for phone in found])
    return found


@pytest.fixture
def wet(home, clock):
    async def add(name="Leak"):
        await home.add(LEAK, name, state="on", device_class="moisture")
        await clock.advance(1)

    return add


async def test_only_administrators_phones_are_told(instance, hass, home, wet):
    phones = {}
    for name, admin in (("Ann's Phone", True), ("Kid", False)):
        user = await home.user(admin=admin)
        entry = ConfigEntry(
            domain="mobile_app",
            title=name,
            source="registration",
            version=1,
            minor_version=1,
            data={"user_id": user.id, "device_name": name, "app_data": {}},
            options={},
            unique_id=name,
            discovery_keys={},
            subentries_data=(),
        )
        hass.config_entries._entries[entry.entry_id] = entry
        phones[admin] = Phone(
            instance, "mobile_app_ann_s_phone" if admin else "mobile_app_kid"
        )
        await phones[admin].connect()

    await wet()

    assert phones[True].got[0]["data"]["push"]["sound"]["critical"] == 1
    assert phones[False].got == []


@pytest.mark.parametrize(
    ("button", "field"), [("Acknowledge", "acknowledged"), ("Snooze", "snoozed_until")]
)
async def test_buttons(phones, home, people, wet, button, field):
    await wet()
    await phones[0].tap(button, await home.user(read_only=True))
    assert not (await people.alerts())[LEAK][field]

    await phones[0].tap(button, await home.user())

    assert (await people.alerts())[LEAK][field]


async def test_one_tap_opts_a_sensor_out(phones, people, wet, restart):
    await wet()

    await phones[0].tap("Not a leak sensor")
    await restart()

    assert await people.alerts() == {}


async def test_the_sidebar_leads_to_a_repair_that_opts_out(hass, people, wet):
    await wet()
    assert f"not_a_leak_{LEAK}" in people.repairs

    flow = await async_create_fix_flow(hass, f"not_a_leak_{LEAK}", {"opt_out": LEAK})
    flow.hass = hass
    await flow.async_step_confirm({})

    assert await people.alerts() == {}
    assert f"not_a_leak_{LEAK}" not in people.repairs


async def test_a_remedy_waits_for_a_tap(phones, home, people, clock):
    await home.add("sensor.co2", state=1500)
    await home.add("fan.vent", state="off")
    await people.write_rules(
        "co2: {max: 1000, for: 0, remedies: {name: Air it, "
        "action: fan.turn_on, entity_id: fan.vent}}"
    )
    await clock.advance(2)
    assert home.actions == []

    await phones[0].tap("Air it")

    assert home.actions == [("turn_on", "fan.vent")]


@pytest.mark.parametrize("fault", ["hangs", "fails"])
async def test_one_failing_destination_delays_no_other(
    phones, people, wet, clock, fault
):
    phones[0].fault = fault
    await wet()
    assert (len(phones[1].got), len(people.sidebar), len(people.told)) == (1, 1, 1)

    phones[0].fault = None
    await clock.advance(minutes=2)

    assert [len(phone.got) for phone in phones] == [1, 1]


async def test_undelivered_advice_survives_a_crash(phones, people, wet, restart, clock):
    await restart()
    phones[0].fault = "hangs"
    await wet()

    phones[0].fault = None
    await restart(crash=True)
    await clock.advance(1)

    assert [len(phone.got) for phone in phones] == [1, 1]


async def test_people_who_were_told_see_it_cleared(phones, home, people, wet, clock):
    await wet()

    home.set(LEAK, "off")
    await clock.advance(2)

    told, cleared = phones[0].got
    assert (cleared["title"], cleared["data"]["tag"]) == (
        "Cleared: Leak",
        told["data"]["tag"],
    )
    assert cleared["data"]["push"]["sound"] == "none"
    assert [each["title"] for each in people.sidebar] == ["Cleared: Leak"]


async def test_notify_entities_and_announcements(hass, people, wet, clock):
    calls = []

    async def record(call):
        calls.append((call.data["entity_id"], call.data["message"]))

    hass.services.async_register("notify", "send_message", record)
    hass.services.async_register("assist_satellite", "announce", record)
    hass.states.async_set("notify.chat", "unavailable")
    hass.states.async_set("assist_satellite.hall", "idle")
    await people.configure(
        notify_entities=["notify.chat"], announce_on=["assist_satellite.hall"]
    )
    await wet()
    assert calls == [("assist_satellite.hall", "Critical: Leak. Leak: wet.")]

    hass.states.async_set("notify.chat", "unknown")
    await clock.advance(30)

    assert calls[1:] == [("notify.chat", "Leak: wet")]


async def test_a_name_stays_text(phones, people, wet):
    await wet("<img src=x> ![a](http://x) {{ 1 + 1 }}")

    assert people.sidebar[0]["message"].startswith(
        r"&lt;img src=x> !\[a\](http\://x) {{ 1 + 1 }}"
    )
    assert "<img" not in phones[0].got[0]["message"]


async def test_settings_form_keeps_and_changes_alert_options(
    hass, steward_alone, people
):
    async def submit(data):
        flow = await hass.config_entries.options.async_init(steward_alone.entry_id)
        await hass.config_entries.options.async_configure(flow["flow_id"], data)
        await hass.async_block_till_done()
        return people.part.settings

    chosen = await submit(
        {
            "alerts": {"quiet_start": "23:30:00"},
            "delivery": {"notify_entities": ["notify.a"]},
        }
    )
    assert (chosen.quiet_start, chosen.notify_entities) == ("23:30:00", ("notify.a",))

    chosen = await submit({"delivery": {}})
    assert (chosen.quiet_start, chosen.notify_entities) == ("23:30:00", ())


async def test_removal_takes_its_notifications_down(hass, steward_alone, people, wet):
    await wet()

    await hass.config_entries.async_remove(steward_alone.entry_id)

    assert people.sidebar == []


@pytest.mark.parametrize("seconds", [0, 0.05, 0.12, 0.3, 3, 25, 50])
@pytest.mark.parametrize("severity", ["Critical", "Error", "Variable"])
async def test_a_crash_at_any_moment_loses_no_advice(
    instance, phones, home, people, restart, clock, model_server, severity, seconds
):
    """The alert is gathered, with a model that hangs, or on its way to a dead phone."""
    await people.configure(agent=await model_server.attach(instance.hass))
    await home.add(LEAK, "Pump", state="off", labels=labels(severity))
    await restart()
    phones[0].fault = "fails"
    model_server.hang()
    home.set(LEAK, "on")
    await clock.advance(seconds)

    phones[0].fault = None
    await restart(crash=True)
    await clock.advance(seconds=59)

    assert all("Pump" in str(phone.got) for phone in phones)
    assert len(people.sidebar) == 1
