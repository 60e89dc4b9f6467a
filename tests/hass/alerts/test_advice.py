"""The model words and judges; code guarantees."""

import pytest

from custom_components.steward.core.advisor.prompt import MAX_PROMPT_CHARS
from tests.support.alerts import advice, labels

pytestmark = pytest.mark.usefixtures("people", "steward")

CO2 = "sensor.co2"
FAN = "{name: Run the fan, action: fan.turn_on, entity_id: fan.vent, automatic: %s}"


@pytest.fixture
async def office(home, people, steward):
    await home.add(CO2, "CO2", state=500, unit="ppm", area="Office")
    await home.add("fan.vent", "Vent", state="off")
    await people.write_rules("co2: {max: 1000, for: 0}")


@pytest.mark.parametrize("provider", ["llama_cpp", "ollama", "anthropic"])
async def test_a_model_that_invents_a_room_changes_no_fact(
    office, home, model, people, consulted
):
    await people.call(
        "remember", lesson="The office window sticks, so use the door", entities=[CO2]
    )
    await home.add("person.ann", "Ann", state="home")
    model.say(advice("Air the attic", 2, "The attic is stuffy."))

    home.set(CO2, 1450)
    await consulted()

    assert [
        (each["title"], each["message"], each["priority"]) for each in people.told
    ] == [
        (
            "Air the attic",
            "CO2 (Office): 1450 ppm, above 1000 ppm\nThe attic is stuffy.",
            2,
        )
    ]
    assert model.last.tools == {}
    for part in ("Monday 2027-01-04 12:00", "home: Ann", "1450 ppm", "window sticks"):
        assert part in model.last.user


async def test_critical_goes_out_while_the_model_hangs(home, model, people, clock):
    model.hang(then=advice("Shut the main valve", 3))
    await home.add("binary_sensor.leak", "Leak", state="on", device_class="moisture")
    await clock.advance(0.9)
    assert [each["title"] for each in people.told] == ["Critical: Leak"]
    await clock.advance(2)
    await model.received(1)

    await home.add("binary_sensor.smoke", "Smoke", state="on", device_class="smoke")
    await clock.advance(0.9)

    assert people.told[1]["message"] == "Smoke: smoke detected"


async def test_the_model_adds_advice_after_a_critical_alert(
    home, model, people, consulted
):
    model.say(advice("Shut the main valve", 1))
    await home.add("binary_sensor.leak", "Leak", state="on", device_class="moisture")
    await consulted()

    assert [(e["title"], e["priority"]) for e in people.told] == [
        ("Critical: Leak", 3),
        ("Shut the main valve", 3),
    ]
    assert len(people.sidebar) == 1


async def test_an_error_is_neither_delayed_nor_declined(
    home, model, people, clock, consulted
):
    await people.configure(advisor_deadline_seconds=600)
    model.hang().say(advice(""))
    await home.add("binary_sensor.pump", state="on", labels=labels("Error"))
    await clock.advance(2)
    await model.received(1)
    await clock.advance(55)
    assert [each["title"] for each in people.told] == ["Problem: Pump"]

    await home.add("binary_sensor.boiler", state="on", labels=labels("Error"))
    await consulted()
    assert people.told[1]["title"] == "Problem: Boiler"


async def test_bad_replies_are_retried_then_plain_words(
    office, home, model, people, consulted
):
    model.say("Sure!").say(advice(priority=99)).say(advice() + advice())

    home.set(CO2, 1450)
    await consulted()

    assert (len(model.requests), people.told[0]["title"]) == (3, "Check: CO2 (Office)")


async def test_a_decline_is_recorded_and_not_final(
    office, home, model, people, consulted
):
    model.say(advice("", reason="Only slightly over.")).say(advice())
    home.set(CO2, 1050)
    await consulted()
    home.set(CO2, 1090)
    await consulted()
    assert (people.told, len(model.requests)) == ([], 1)
    assert people.part.journal()[0].reason == "Only slightly over."

    home.set(CO2, 1600)
    await consulted()

    assert people.told[0]["title"] == "Open a window"
    assert "Only slightly over." in model.last.user
    assert "rising from 1050 ppm" in model.last.user


async def test_an_unexposed_alert_never_reaches_the_model(
    office, home, model, people, consulted
):
    model.say(advice(""))
    await home.add(
        "sensor.safe",
        "Secret Safe",
        state=3,
        unit="%",
        device_class="battery",
        exposed=False,
    )
    home.set(CO2, 1450)
    await consulted()
    model.say(advice(""))
    home.set(CO2, 3000)
    await consulted()

    assert [each["message"] for each in people.told] == ["Secret Safe: 3 %, below 20 %"]
    assert len(model.requests) == 2
    assert all(
        "Secret" not in each.text and "may not see: 1 warning" in each.user
        for each in model.requests
    )


async def test_500_alerts_make_one_notification_a_severity(
    hass, home, model, people, consulted
):
    kinds = ["Critical", "Error", "Variable"]
    ids = [f"binary_sensor.s{n}" for n in range(500)]
    for n, entity_id in enumerate(ids):
        await home.add(
            entity_id,
            f"Sensor {n} " + "long " * 30,
            state="off",
            labels=labels(kinds[n % 3]),
        )
    await hass.async_block_till_done()

    for entity_id in ids:
        home.set(entity_id, "on")
    await consulted()

    assert [each["severity"] for each in people.told] == [
        "critical",
        "error",
        "warning",
    ]
    assert len(people.sidebar) == 3
    assert people.told[0]["message"].endswith("and 155 more")
    assert max(len(each.user) for each in model.requests) < MAX_PROMPT_CHARS


async def test_an_ai_task_entity_can_advise(
    hass, office, home, model, people, consulted
):
    await model.attach(hass, "ollama")
    tasks = []

    async def generate(call):
        tasks.append(call.data)
        return {"data": advice("Ventilate")}

    hass.services.async_register(
        "ai_task", "generate_data", generate, supports_response="only"
    )
    await people.configure(advisor_ai_task="ai_task.mine")
    home.set(CO2, 1450)
    await consulted()

    assert (people.told[0]["title"], tasks[0]["entity_id"], model.requests) == (
        "Ventilate",
        "ai_task.mine",
        [],
    )


@pytest.mark.parametrize(
    ("reading", "report"), [(600, "Recovered"), (1500, "Not recovered")]
)
async def test_an_automatic_remedy_runs_and_is_reported(
    office, home, model, people, clock, consulted, reading, report
):
    await people.write_rules(
        "co2: {max: 1000, for: 0, remedies: [%s]}" % (FAN % "true")
    )
    model.say(advice(remedy="Run the fan"))
    home.set(CO2, 1450)
    await consulted()
    assert home.actions == [("turn_on", "fan.vent")]

    home.set(CO2, reading)
    await clock.advance(minutes=31)

    assert people.told[-1]["title"] == f"{report} after: Run the fan"


async def test_the_model_cannot_invent_a_remedy(office, home, model, people, consulted):
    await people.write_rules(
        "co2: {max: 1000, for: 0, remedies: [%s]}" % (FAN % "true")
    )
    model.say(advice(remedy="fan.turn_on fan.vent"))
    home.set(CO2, 1450)
    await consulted()

    assert (home.actions, len(people.told)) == ([], 1)


async def test_a_remedy_passes_the_guard(office, home, model, people, consulted):
    await home.add("lock.door", "Door", state="locked")
    await people.write_rules(
        "co2: {max: 1000, for: 0, remedies: {name: Unlock, "
        "action: lock.unlock, entity_id: lock.door, automatic: true}}"
    )
    model.say(advice(remedy="Unlock"))
    home.set(CO2, 1450)
    await consulted()

    assert home.actions == []
    assert people.told[-1]["title"] == "Could not do this: Unlock"


async def test_the_review_changes_nothing_until_accepted(office, home, people, clock):
    await people.configure(advisor_uses_model=False)
    for _ in range(4):
        home.set(CO2, 1130)
        await clock.advance(minutes=20)
        home.set(CO2, 600)
    home.set(CO2, 1100)
    clock.set("2027-01-11T13:00Z")
    await clock.advance(60)
    assert any(
        "raise the upper bound to 1150 ppm" in each["message"] for each in people.told
    )
    (proposal,) = (await people.call("review"))["proposals"]
    assert CO2 in await people.alerts()

    await people.call("accept_proposal", proposal_id=proposal["proposal_id"])
    home.set(CO2, 1000)

    assert await people.alerts() == {}
    assert people.part.rules.own[CO2].bands[0].high == 1150
    assert (await people.call("review"))["proposals"] == []
