"""Slips that small models make, and errors that let them recover."""

import json

import pytest


@pytest.fixture(autouse=True)
async def rooms(home):
    await home.add("light.desk", "Désk Lamp", area="Office", floor="Upstairs")
    await home.add("light.hall", "Ceiling", area="Hall")
    await home.add("light.bath", "Ceiling", area="Bathroom")
    await home.add("light.safe", "Desk Vault", area="Crypt", exposed=False)
    await home.add("lock.front", "Front Door", area="Hall", state="unlocked")
    await home.add("cover.blind", "Blind", area="Office", device_class="blind")


@pytest.mark.parametrize(
    ("args", "moved"),
    [
        (
            {"name": ["desk lamp"], "area": "", "floor": None, "domain": [""]},
            "light.desk",
        ),
        ({"entity_id": "light.desk", "domain": "light"}, "light.desk"),
        ({"room": "office", "domain": '["Lights"]'}, "light.desk"),
        ({"area": "upstairs", "device_class": "light"}, "light.desk"),
        ({"area": "Office", "domain": "blinds"}, "cover.blind"),
        (
            {"name": "Front Door", "domain": "lock", "device_class": "door"},
            "lock.front",
        ),
    ],
)
async def test_slip_reaches_only_what_was_meant(home, call, args, moved):
    await call("HassTurnOn", args)

    assert [each.entity_id for each in home.calls] == [moved]


async def test_number_as_text_and_extra_key(home, call):
    result = await call(
        "HassLightSet", {"name": "Desk Lamp", "brightness": "50%", "why": 1}
    )

    assert home.calls[0].data == {"brightness": 128}
    assert result == {"done": "Désk Lamp", "ignored_arguments": "why"}


@pytest.mark.parametrize(
    ("tool", "args", "hint"),
    [
        ("HassTurnOn", {"name": "Desk Light"}, "Close: 'Désk Lamp' (light in Office)"),
        ("HassTurnOn", {"name": "Ceiling"}, "(light in Bathroom)"),
        ("HassTurnOn", {"name": "Office", "domain": "light"}, "is an area"),
        ("HassTurnOn", {"name": "Blind", "domain": "light"}, "(cover in Office)"),
        ("HassTurnOn", {"area": "Ofice"}, "Closest: 'Office'"),
        ("HassTurnOn", {"area": "Hall", "domain": "cover"}, "There are: 'Blind'"),
        ("HassTurnOn", {"lamp": "Desk Lamp", "domain": "light"}, "Unknown argument"),
        ("HassTurnOn", {"name": ["Blind", "Desk Lamp"]}, "name"),
        ("HassTurnOn", {"area": "Office", "type": "light"}, "Unknown argument"),
        ("HassTurnOn", {"domain": "cover", "device_class": "light"}, "device_class"),
        ("HassTurnOn", {}, "Give a name"),
        ("HassTurnOn", {"name": "x" * 30_000}, "limited to"),
        ("HassLightSet", {"name": "Desk Lamp", "brightness": 250}, "100"),
        ("HassLightSet", {"name": "Desk Lamp", "color": "cosy"}, "color"),
        ("control", {"action": "position", "name": "Blind"}, "value as a number"),
    ],
)
async def test_error_says_what_to_change(home, call, tool, args, hint):
    error = (await call(tool, args))["error"]

    assert hint in error
    assert "Vault" not in error
    assert "Crypt" not in error
    assert not home.calls


@pytest.mark.parametrize("name", ["Desk Vault", "light.safe"])
async def test_hidden_entity_reads_like_one_that_does_not_exist(home, call, name):
    hidden = await call("HassTurnOn", {"name": name})
    await home.remove("light.safe")

    assert hidden == await call("HassTurnOn", {"name": name})


async def test_suggestions_keep_to_the_speakers_permissions(home, call):
    user = await home.user(entities={"light.hall": "read"})

    missed = await call("HassTurnOn", {"name": "Desk Light"}, user=user)
    refused = await call("HassTurnOn", {"name": "Ceiling"}, user=user)

    assert "Lamp" not in json.dumps(missed)
    assert refused.keys() == {"not_done"}
    assert not home.calls


async def test_failure_of_a_hidden_member_does_not_name_it(home, call):
    await home.add("sensor.secret", exposed=False)
    await home.add("switch.pump", labels=["Do Not Touch"])
    members = {"entity_id": ["sensor.secret", "switch.pump"]}
    await home.add("light.all", "Everything", attributes=members)

    result = await call("HassTurnOn", {"name": "Everything"})

    assert "another device" in result["error"]
    assert "secret" not in result["error"]
