import pytest

from tests.support.alerts import labels

CO2 = "sensor.co2"
LEAK = "binary_sensor.leak"


async def test_bounds_raise_an_alert_with_a_chart_in_the_sensors_unit(
    home, steward_alone, panel
):
    await home.add("sensor.t", "Cellar", state="20", unit="°C")
    rule = {"max": 77, "unit": "°F", "for": 0}

    await panel("rules/set", entity_id="sensor.t", rule=rule)
    home.set("sensor.t", "26")

    (reading,) = (await panel("readings"))["items"]
    assert (reading["max"], reading["alerting"]) == (25, True)
    assert [value for _, value in reading["points"]] == [20, 26]
    assert [a["value"] for a in (await panel("alerts"))["items"]] == [26]

    await panel("rules/delete", entity_id="sensor.t")
    assert (await panel("alerts"))["total"] == (await panel("rules"))["total"] == 0


async def test_acknowledge_snooze_and_resume(home, steward_alone, panel):
    await home.add(LEAK, "Sink", state="on", device_class="moisture")
    seen = []

    for name, fields in (
        ("snooze", {"minutes": 5}),
        ("resume", {}),
        ("acknowledge", {}),
    ):
        await panel(f"alerts/{name}", key=LEAK, **fields)
        (alert,) = (await panel("alerts"))["items"]
        seen.append((bool(alert["snoozed_until"]), alert["acknowledged"]))

    assert seen == [(True, False), (False, False), (False, True)]


async def test_the_journal_has_advice_and_silences(home, steward_alone, panel):
    await home.add(LEAK, "Sink", state="on", device_class="moisture")
    await home.add("binary_sensor.post", "Post", state="on", labels=labels("Info"))

    (told,) = (await panel("journal", told=True))["items"]
    (quiet,) = (await panel("journal", told=False))["items"]

    assert "Sink" in told["facts"]
    assert quiet["silence"] == "in_conversation"


async def test_a_remedy_runs_on_request(home, steward_alone, panel):
    await home.add(CO2, "CO2", state="1500", unit="ppm")
    await home.add("fan.vent", "Vent", state="off")
    remedy = {"name": "Air", "action": "fan.turn_on", "entity_id": "fan.vent"}
    rule = {"max": 1000, "for": 0, "remedies": [remedy]}
    await panel("rules/set", entity_id=CO2, rule=rule)

    await panel("alerts/remedy", key=CO2, name="Air")

    assert home.actions == [("turn_on", "fan.vent")]


@pytest.mark.parametrize(("choice", "raised"), [("accept", True), ("dismiss", False)])
async def test_a_proposal_changes_the_rule_only_if_accepted(
    hass, home, steward_alone, panel, choice, raised
):
    await home.add(CO2, "CO2", state="600", unit="ppm")
    await panel("rules/set", entity_id=CO2, rule={"max": 1000, "for": 0})
    for value in ("1100", "600") * 8:
        home.set(CO2, value)
        await hass.async_block_till_done()
    (proposal,) = (await panel("proposals"))["items"]

    await panel(f"proposals/{choice}", proposal_id=proposal["proposal_id"])

    assert (await panel("proposals"))["total"] == 0
    assert ((await panel("rules/get", entity_id=CO2))["rule"]["max"] > 1000) == raised


async def test_each_rule_says_where_it_comes_from(home, steward_alone, panel, tmp_path):
    await home.add(LEAK, "Sink", state="off", device_class="moisture")
    await home.add("binary_sensor.rug", "Rug", state="off", device_class="moisture")
    await home.add("cover.gate", "Gate", state="closed", labels=labels("Error"))
    await home.add("lock.shed", "Shed", state="locked")
    await home.add(CO2, "CO2", state="600", unit="ppm")
    (tmp_path / "steward").mkdir(exist_ok=True)
    (tmp_path / "steward/rules.yaml").write_text(f"{CO2}: {{max: 1000}}")
    await steward_alone.runtime_data.alerts.rules.async_read_file()
    await panel("rules/set", entity_id="lock.shed", rule={"state": ["unlocked"]})
    await panel("rules/opt_out", entity_id="binary_sensor.rug", opted_out=True)

    rules = (await panel("rules"))["items"]

    assert {r["name"]: (r["source"], r["state_words"]) for r in rules} == {
        "Shed": ("own", ["unlocked"]),
        "CO2": ("file", []),
        "Gate": ("labels", ["open"]),
        "Rug": ("opted_out", []),
        "Sink": ("default", ["wet"]),
    }
