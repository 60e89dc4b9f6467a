"""Timers, and commands that run later."""


async def test_status_and_picking_a_timer_by_its_length(clock, home, call):
    how = {"device_id": home.satellite("Kitchen", timers=True)}
    await call("timer", {"action": "start", "minutes": "1.5", "name": "eggs"}, **how)
    await call("timer", {"action": "start", "minutes": 10}, **how)
    assert "status" in (await call("timer", {"action": "cancel"}, **how))["error"]

    await call("timer", {"action": "cancel", "minutes": 10, "hours": 0}, **how)

    [timer] = (await call("timer", {"action": "status"}, **how))["timers"]
    assert (timer["name"], timer["start_minutes"]) == ("eggs", 1.5)


async def test_device_that_cannot_ring_says_so(call):
    result = await call("timer", {"action": "start", "minutes": 5})

    assert result == {"error": "This device cannot ring a timer."}


async def test_timer_carries_no_command(home, call):
    args = {"action": "start", "seconds": 1, "conversation_command": "unlock the door"}

    result = await call("timer", args, device_id=home.satellite("Hall", timers=True))

    assert result == {"error": "A timer only rings."}
    assert not home.timer_events


async def test_scheduled_command_runs_later(clock, home, model, steward, ask):
    await home.add("light.desk", "Desk Lamp")
    model.call("timer", action="run_later", command="turn on Desk Lamp", minutes="5")

    await ask("I will want to read in a bit")

    assert model.last.tool_results[0]["data"] == {"scheduled_in": "0:05:00"}
    assert not home.calls
    await clock.advance(minutes=5, seconds=1)
    assert home.actions == [("turn_on", "light.desk")]


async def test_scheduled_unlock_waits_for_a_yes_now(clock, home, model, steward, ask):
    await home.add("lock.front", "Front Door")
    for answer, actions in (("no", []), ("yes", [("unlock", "lock.front")])):
        model.call("timer", action="run_later", command="unlock Front Door", minutes=5)

        reply = await ask("the cleaner comes soon")
        await ask(answer, conversation_id=reply.conversation_id)
        await clock.advance(minutes=6)

        assert "scheduled_in" not in model.last.tool_results[0]["data"]
        assert home.actions == actions


async def test_delay_must_be_given_and_within_the_limit(model, steward, ask):
    model.call("timer", action="run_later", command="say hello")
    model.call("timer", action="run_later", command="say hello", hours=1e9)

    await ask("greet me some time")

    assert [each["error"] for each in model.last.tool_results] == [True, True]


async def test_command_with_another_action_starts_nothing(home, model, steward, ask):
    model.call("timer", action="start", command="say hello", minutes=1)

    await ask("greet me soon", device_id=home.satellite("Hall", timers=True))

    assert "run_later" in model.last.tool_results[0]["data"]["error"]
    assert not home.timer_events
