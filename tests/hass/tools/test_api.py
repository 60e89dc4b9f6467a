"""The tools that a model is offered."""


async def test_model_turns_on_a_light(home, model, steward, ask):
    await home.add("light.desk", "Desk Lamp", area="Office")
    model.call("HassTurnOn", name="Desk Lamp", domain="light", device_class=[])

    reply = await ask("it is too dark to read")

    assert home.actions == [("turn_on", "light.desk")]
    assert model.last.tool_results[0]["data"] == {"done": "Desk Lamp"}
    assert [each.id for each in reply.result.response.success_results] == ["light.desk"]
