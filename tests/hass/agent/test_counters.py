from tests.support.believable import fill


async def test_local_requests_are_counted_across_a_restart(home, steward, ask, restart):
    await home.add("light.desk", "Desk Lamp", state="off")
    await ask("turn on the desk lamp")
    await ask("compose a sonnet")

    hass = await restart()

    assert hass.states.get("sensor.steward_local_requests").state == "1"


async def test_characters_saved_does_not_overstate(hass, home, model, steward, ask):
    await fill(home, 300)

    await ask("compose a sonnet", agent_id=model.agent_id)
    await ask("compose a sonnet")
    await hass.async_block_till_done()

    stock, ours = (request.chars for request in model.requests)
    saved = int(hass.states.get("sensor.steward_characters_saved").state)
    assert 0.7 * (stock - ours) < saved <= stock - ours
