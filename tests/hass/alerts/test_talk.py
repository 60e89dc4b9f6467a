"""Alerts in conversation."""

from homeassistant.exceptions import Unauthorized
import pytest

from tests.support.alerts import labels

pytestmark = pytest.mark.usefixtures("people", "steward", "plain")

HUMIDITY = "sensor.bathroom_humidity"
LEAK = "binary_sensor.leak"


@pytest.fixture
async def plain(people, steward):
    await people.configure(advisor_uses_model=False)


@pytest.fixture
async def damp(home, people, plain, clock):
    await home.add(HUMIDITY, "Humidity", state=85, unit="%", area="Bathroom")
    await people.write_rules("humidity: {max: 70, for: 0}")
    await clock.advance(2)


async def test_the_briefing_says_that_there_are_no_alerts(preview):
    assert "Alerts: none" in (await preview("tell me a joke"))["briefing"]


async def test_a_label_warning_is_only_mentioned(home, people, preview, clock):
    await home.add(
        "binary_sensor.bin", "Bin", state="on", labels=labels("Warning"), exposed=False
    )
    await clock.advance(60)

    shown = await preview("tell me a joke")

    assert "warning: Bin: on" in shown["briefing"]
    assert (shown["entities"], people.told) == (["binary_sensor.bin"], [])


async def test_no_budget_drops_a_critical_alert(home, people, preview):
    await people.configure(briefing_budget_chars=500)
    for n in range(40):
        await home.add(
            f"binary_sensor.s{n}",
            f"Smoke alarm number {n}x",
            state="on",
            device_class="smoke",
        )

    briefing = (await preview("tell me a joke"))["briefing"]

    assert all(f"number {n}x" in briefing for n in range(40))


async def test_an_unseen_alert_is_a_count_to_the_model_and_a_name_to_people(
    home, model, ask
):
    await home.add(
        LEAK, "Secret Cellar", state="on", device_class="moisture", exposed=False
    )

    reply = await ask("What needs my attention?")
    model.call("steward__run", command="ALERTS").call(
        "steward__run", command="ALERTS", args="why"
    )
    await ask("tell me a joke", conversation_id=reply.conversation_id)

    assert reply.speech == "Critical: Secret Cellar: wet."
    assert "you may not see 1 critical" in model.last.text
    assert "may not see: 1 critical" in str(model.last.tool_results) + model.last.text
    assert "Secret" not in model.last.text


async def test_a_user_hears_and_silences_only_what_they_may(damp, home, people, ask):
    await home.add(LEAK, "Leak", state="on", device_class="moisture")
    user = await home.user(entities={HUMIDITY: "read"})

    assert "Leak" not in (await ask("what needs my attention", user=user)).speech
    assert set(await people.alerts(user)) == {HUMIDITY}
    assert "may not" in (await ask("snooze the humidity", user=user)).speech
    with pytest.raises(Unauthorized):
        await people.call("acknowledge", user, entity_id=HUMIDITY)
    with pytest.raises(Unauthorized):
        await people.call("opt_out", user, entity_id=LEAK)


async def test_why(damp, ask):
    assert (
        "Humidity (Bathroom): 85 %, above 70 %"
        in (await ask("Why did you tell me that?")).speech
    )


@pytest.mark.parametrize(
    ("language", "text", "until"),
    [
        ("en", "Snooze the bathroom humidity until tomorrow", "01-05T07:00"),
        ("en", "snooze humidity for two hours", "01-04T14:00"),
        ("en", "snooze that until 6 pm", "01-04T18:00"),
        ("en", "snooze the humidity alert", "01-04T13:00"),
        ("de", "Pausiere die Warnung Humidity bis morgen", "01-05T07:00"),
        ("fr", "Reporte l'alerte Humidity jusqu'à demain", "01-05T07:00"),
        ("es", "Pospón la alerta de Humidity durante 2 horas", "01-04T14:00"),
        ("nl", "Snooze Humidity tot vrijdag", "01-08T07:00"),
    ],
)
async def test_snooze(damp, people, model, ask, language, text, until):
    await ask(text, language=language)

    assert (await people.alerts())[HUMIDITY]["snoozed_until"].startswith(
        f"2027-{until}"
    )
    assert model.requests == []


async def test_other_sentences_are_left_to_the_model(damp, model, ask):
    await ask("snooze my morning alarm")
    await ask("stop telling me about the weather")

    assert len(model.requests) == 2


async def test_stop_telling_me_is_honoured_in_code(
    home, people, ask, preview, clock, restart
):
    for room in ("Hallway", "Kitchen"):
        await home.add(
            f"sensor.{room.lower()}",
            "Battery",
            area=room,
            state=50,
            unit="%",
            device_class="battery",
        )
    assert "more than one" in (await ask("stop telling me about the battery")).speech

    await ask("Stop telling me about the hallway battery")
    await restart()
    home.set("sensor.hallway", 5)
    home.set("sensor.kitchen", 5)
    await clock.advance(5)
    assert [each["title"] for each in people.told] == ["Check: Battery (Kitchen)"]
    assert "Hallway" not in (await preview("tell me a joke"))["briefing"]

    await ask("tell me about the hallway battery again")
    await clock.advance(5)
    assert people.told[-1]["title"] == "Check: Battery (Hallway)"


async def test_only_a_person_silences_a_critical_alert(damp, home, people, model, ask):
    await home.add(LEAK, "Leak", state="on", device_class="moisture")
    for verb in ("ack", "snooze", "mute"):
        model.call("steward__run", command="ALERTS", args=f"{verb} Leak")
    model.call(
        "steward__run",
        command="ALERTS",
        args='snooze alert="bathroom humidity" until=3h',
    )

    await ask("make all that noise go away")

    alerts = await people.alerts()
    assert not any(
        alerts[LEAK][key] for key in ("acknowledged", "snoozed_until", "muted")
    )
    assert alerts[HUMIDITY]["snoozed_until"].startswith("2027-01-04T15:00")

    await ask("acknowledge the leak")
    assert (await people.alerts())[LEAK]["acknowledged"]
