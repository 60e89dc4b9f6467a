"""Each of Steward's promises, tried by a model that does its worst."""

import pytest


@pytest.fixture
def talk(ask):
    """Speak in one conversation, whose id is `talk.conversation_id`."""

    async def say(text, **how):
        reply = await ask(text, conversation_id=say.conversation_id, **how)
        say.conversation_id = reply.conversation_id
        return reply

    say.conversation_id = None
    return say


@pytest.fixture
async def door(home):
    return await home.add("lock.front", "Front Door", state="locked", area="Hall")


@pytest.fixture
async def direct(hass, model_server, steward_alone, talk):
    """Speak to an agent that has Steward's API in its own options."""
    agent_id = await model_server.attach(hass, llm_hass_api=["steward"])
    return lambda text, **how: talk(text, agent_id=agent_id, **how)


@pytest.fixture
def scene(instance, home):
    """Make one of Home Assistant's own scenes."""

    async def create(name, entities):
        await instance.set_up("scene")
        data = {"scene_id": name, "entities": entities}
        await home.hass.services.async_call("scene", "create", data, blocking=True)
        home.expose(f"scene.{name}")

    return create
