"""Fixtures: real Home Assistant, a home of working devices and a scripted model.

    async def test_light(home, model, steward, ask):
        await home.add("light.desk", "Desk Lamp", area="Office", state="off")
        model.call("HassTurnOn", name="Desk Lamp").say("Done.")

        reply = await ask("it is too dark to read")

        assert reply.speech == "Done."
        assert home.actions == [("turn_on", "light.desk")]
        assert "Desk Lamp" in model.requests[0].user

hass       The running core, stored in `tmp_path` (`hass.config.config_dir`). For other
           settings: `@pytest.mark.hass(language="de", time_zone=..., config={...})`.
instance   `.hass` (always the current core), `.url`, `await .set_up("calendar")`.
restart    `hass = await restart()`; `crash=True` keeps only what is on disk now.
           `home`, `model`, `ask` and `preview` follow; `hass` and `steward` go stale.
home       `await .add(entity_id, name, state=, area=, floor=, device=, device_class=,
           unit=, labels=, aliases=, exposed=, category=, attributes=)`, `await
           .add_many(specs)`, `await .remove(id)`, `.set(id, state, **attributes)`,
           `.state(id)`, `.expose(id, False)`, `.area()`, `.floor()`, `.device()`,
           `.label(name, description)`, `.satellite(area, timers=)`, `await
           .user(admin=, read_only=, entities={id: "read"})`, `await .token(user)`.
           `.calls` (entity_id, domain, service, data, context) reached devices;
           `.actions` is the same as (service, entity_id). A scene takes
           `attributes={"targets": {id: state}}`, a to-do list `{"items": [...]}`.
           `await tests.support.believable.fill(home, 300)` furnishes a whole home.
model      `.say(text)`, `.call(tool_suffix, **args)`, `.fail()`, `.hang()` and
           `.reply(lambda request: ...)` each script one reply; after them comes
           `.default`, "OK". `.requests` and `.last` have `.raw`, `.system`, `.user`,
           `.users`, `.tools` (by name), `.tool_results`, `.text` and `.chars`.
           `await .received(n)` waits for a request. `await .attach(hass, "ollama")`
           adds another agent; parametrize `provider` to change the first.
           Whether the advisor asks depends on the hour, so its requests take no reply
           and are not listed, unless the test uses `people` or sets `.advises`.
           `model_server` is the same server (`.url`) with no Home Assistant.
steward    The config entry, with the model as its agent; `steward_alone` has none.
ask        `await ask(text, conversation_id=, device_id=, user=, language=, agent_id=)`
           has `.speech`, `.conversation_id`, `.continues`, `.error` and `.result`.
preview    `await preview(text, device_id=, user=)` is the action's response.
clock      `await .advance(minutes=5)` or `.advance_to(when)` fires timers in order;
           `.set("2027-01-04T12:00Z")` only sets the date; `await .settle()` lets
           background work finish.
watch      Fails the test if Steward logs an exception, blocks the event loop or
           contacts another host. `watch.expect("pattern")` allows a provoked one.
"""

import os

from hypothesis import HealthCheck, settings
import pytest

from tests.support import steward as front
from tests.support.clock import Clock
from tests.support.home import Home
from tests.support.instance import Instance
from tests.support.model import ModelServer
from tests.support.watch import Watch

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=2000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


def pytest_configure(config):
    config.addinivalue_line("markers", "hass(**settings): arguments for Instance")


@pytest.fixture
def watch():
    with Watch() as watching:
        yield watching
    if watching.faults:
        pytest.fail("\n\n".join(watching.faults), pytrace=False)


@pytest.fixture
async def instance(request, tmp_path, watch):
    marker = request.node.get_closest_marker("hass")
    async with Instance(tmp_path, **(marker.kwargs if marker else {})) as running:
        yield running


@pytest.fixture
def hass(instance):
    return instance.hass


@pytest.fixture
def restart(instance):
    return instance.restart


@pytest.fixture
def home(instance):
    return Home(instance)


@pytest.fixture
async def clock():
    with Clock() as running:
        yield running


@pytest.fixture
def provider():
    return "llama_cpp"


@pytest.fixture
async def model_server():
    async with ModelServer() as server:
        yield server
    if server.errors:
        raise server.errors[0]


@pytest.fixture
async def model(request, instance, model_server, provider):
    model_server.advises = "people" in request.fixturenames
    await model_server.attach(instance.hass, provider)
    return model_server


@pytest.fixture
async def steward(instance, model):
    return await front.set_up_steward(instance.hass, model.agent_id)


@pytest.fixture
async def steward_alone(instance):
    return await front.set_up_steward(instance.hass)


@pytest.fixture
def ask(instance):
    return lambda text, **how: front.ask(instance.hass, text, **how)


@pytest.fixture
def preview(instance):
    return lambda text, **how: front.preview(instance.hass, text, **how)
