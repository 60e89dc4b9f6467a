from homeassistant.core import Context
import pytest

MEMORY = "todo.steward_memory"


@pytest.fixture
async def house(home):
    await home.add("light.garden", "Garden Lights", area="Outside", state="on")
    await home.add("light.garage", "Garage Light", area="Garage", state="on")
    await home.add("fan.ventilation", "Ventilation", area="Hallway", state="off")
    await home.add("light.nursery", "Nursery Lamp", area="Nursery", state="off")
    await home.add("light.kitchen", "Kitchen Light", area="Kitchen", state="off")
    await home.add("lock.front", "Front Door", area="Hallway", state="locked")
    return home


@pytest.fixture
def call(instance):
    async def run(action, *, user=None, response=False, **data):
        return await instance.hass.services.async_call(
            *action.split("."),
            data,
            blocking=True,
            context=Context(user_id=user and user.id),
            return_response=response,
        )

    return run


@pytest.fixture
def remember(call):
    return lambda lesson, **more: call("steward.remember", lesson=lesson, **more)


@pytest.fixture
def items(call):
    async def run(status=None):
        found = await call("todo.get_items", entity_id=MEMORY, response=True)
        return [i for i in found[MEMORY]["items"] if status in (None, i["status"])]

    return run


@pytest.fixture
def texts(items):
    async def run(status=None):
        return [item["summary"] for item in await items(status)]

    return run


@pytest.fixture
def talk(ask):
    """Say several things in one conversation, and give the last reply."""

    async def run(*sentences, **how):
        conversation_id = None
        for sentence in sentences:
            reply = await ask(sentence, conversation_id=conversation_id, **how)
            conversation_id = reply.conversation_id
        return reply

    return run
