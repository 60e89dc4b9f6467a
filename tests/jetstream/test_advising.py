from datetime import UTC, datetime, timedelta
import json

import pytest

from custom_components.steward.core.advisor.policy import Policy, QuietHours
from tests.support.model import Failure
from tests.support.nats import BACK, MEMORY, NOTIFICATIONS, UPSTREAM, until

FACT = "co2 (office): 1500, above 1000"


def reply(action="Open a window", priority=2, reason="It is stuffy."):
    return json.dumps({"action": action, "priority": priority, "reason": reason})


async def test_advice_goes_to_all_three_subjects(service, house, model):
    model.say(f"<think>{reply('Wrong')}</think>{reply()}")
    await service(model=model)
    await house.read(1500)

    [upstream] = await house.payloads(UPSTREAM, 1)

    [told], [memory] = await house.payloads(NOTIFICATIONS), await house.payloads(MEMORY)
    assert (told["title"], told["message"]) == (
        "Open a window",
        f"{FACT}\nIt is stuffy.",
    )
    assert memory["message"] == f"Open a window: {FACT}\nIt is stuffy."
    assert datetime.fromisoformat(memory["timestamp"]).tzinfo
    assert json.loads(reply()).items() <= upstream.items()
    assert (await house.stored(UPSTREAM))[0].subject == "upstream.climatecore.priority2"


@pytest.mark.parametrize(
    "answer",
    [Failure(), "I would open a window.", "<think>hm", reply() * 2, reply(priority=99)],
    ids=["down", "prose", "thinking", "two objects", "priority 99"],
)
async def test_a_useless_model_is_retried_and_then_plain_words_are_used(
    service, house, model, answer
):
    model.default = answer
    running = await service(model=model)
    await house.read(1500)

    [upstream] = await house.payloads(UPSTREAM, 1)

    assert (upstream["action"], upstream["priority"]) == ("Check: co2 (office)", 1)
    assert len(model.requests) == running.metric("model_calls_total") == 3
    assert await house.counts() == [1, 1, 1]


async def test_a_slow_model_has_only_its_deadline(service, house, model):
    model.hang()
    await service(model=model, deadline=0.5)
    await house.read(1500)

    assert (await house.payloads(NOTIFICATIONS, 1))[0]["message"] == FACT


async def test_the_action_none_is_no_action(service, house, model, caplog):
    caplog.set_level("INFO")
    model.say(reply("None", reason="Too early."))
    await service(model=model)
    await house.read(1500)
    await until(lambda: "No advice (declined Too early.)" in caplog.text)
    await house.settle()

    assert await house.counts() == [0, 0, 0]


async def test_long_advice_is_shortened_to_fit_with_its_headers(service, house, model):
    model.say(reply("𠀀" * 500, reason="𠮷" * 3000))
    await service(model=model)
    await house.read(1500)

    [upstream] = await house.payloads(UPSTREAM, 1)

    [memory] = await house.payloads(MEMORY)
    assert memory["message"].endswith("𠮷…")
    assert upstream["reason"].endswith("𠮷…")
    assert upstream["steward"]["tallies"]
    [stored] = await house.stored(MEMORY)
    assert 2000 < len(stored.data) + len(stored.hdrs) * 3 // 4 <= 2048


async def test_a_backlog_shows_the_model_the_current_state(service, house, model):
    await house.js.add_stream(name="alerts_climatecore", subjects=["alerts.>"])
    await house.alert(1200, location="cleared", timestamp="2025-03-01T10:00:00+01:00")
    for value in range(2001, 2119):
        await house.alert(value)
    await house.alert(500, BACK, location="cleared")

    await service(model=model, alerts=False, bounds=None)
    [told] = await house.payloads(NOTIFICATIONS, 1)

    assert "co2 (office): 2118, above 1000" in model.last.user
    assert "cleared" not in model.last.user + told["message"]
    assert len(model.requests) == 1


async def test_what_clears_during_the_model_call_is_not_told(service, house, model):
    model.hang(reply())
    running = await service(model=model)
    await house.read(1500)
    await model.received()
    await house.read(500)
    await house.alerts(2)
    model.release()
    await until(lambda: running.metric("model_calls_total"))
    await house.settle()

    assert await house.counts() == [0, 0, 0]


async def test_the_model_sees_the_memory_stream_and_repeats_do_not_need_it(
    service, house, model
):
    running = await service(model=model)
    await house.send("memory.climatecore", b"not json")
    await house.send(
        "memory.climatecore", {"message": "Air the cellar", "timestamp": ""}
    )
    await house.read(1500)
    await house.payloads(UPSTREAM, 1)
    assert "under a minute ago: Air the cellar" in model.last.user
    await running.stop()
    await house.js.purge_stream(MEMORY)

    await service(model=model)
    for value in (500, 1500):
        await house.read(value)
    await house.alerts(3)
    await house.settle()

    assert await house.counts() == [1, 0, 1]


async def test_each_stage_runs_alone(service, house):
    await service(advice=False)
    await house.read(1500)
    await house.alerts(1)
    assert NOTIFICATIONS not in [s.config.name for s in await house.js.streams_info()]

    await service(alerts=False)

    assert (await house.payloads(NOTIFICATIONS, 1))[0]["message"] == FACT


async def test_quiet_hours_hold_a_warning_and_not_a_critical_alert(service, house):
    now, hour = datetime.now(UTC), timedelta(hours=1)
    quiet = QuietHours((now - hour).time(), (now + hour).time())
    bounds = {"co2": {"max": 1000, "critical": {"max": 5000}}}
    await service(policy=Policy(quiet_hours=quiet, has_model=False), bounds=bounds)
    await house.read(1500)
    await house.read(6000, location="cellar")

    [upstream] = await house.payloads(UPSTREAM, 1)

    assert (upstream["action"], upstream["priority"]) == ("Critical: co2 (cellar)", 3)
