"""The owner's agent works as before, even in the middle of a loan."""

import asyncio


async def test_agent_has_its_own_tools_while_it_works_for_steward(
    home, door, model, steward, ask
):
    await ask("surprise me", agent_id=model.agent_id)
    before = model.last
    model.hang()
    lent = asyncio.create_task(ask("surprise me"))
    await model.received(2)

    await ask("surprise me", agent_id=model.agent_id)

    assert (model.last.system, model.last.tools) == (before.system, before.tools)
    model.release()
    await lent


async def test_loan_ends_with_a_turn_that_failed(door, model, steward, talk):
    model.fail()
    await talk("surprise me")
    assert "steward__find" in model.last.tools

    await talk("try again", agent_id=model.agent_id)

    assert model.last.tools
    assert "steward__find" not in model.last.tools
