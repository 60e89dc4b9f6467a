from dataclasses import replace
import socket

import pytest

from custom_components.steward.cli.demo import process
from custom_components.steward.cli.demo.errors import DemoError
from tests.support.process import RunningHome


async def test_the_home_comes_back_after_kill_9(tmp_path):
    leak = "binary_sensor.boiler_leak"
    async with RunningHome(tmp_path, furnished=True) as home:
        token = home.token
        async with home.client() as client:
            await client.call("demo_home.set_reading", entity_id=leak, value="on")
        home.kill()
        await home.async_start()
        home.token = token

        async with home.client() as client:
            assert await client.state(leak) == "on"
            assert await client.state("todo.mealie_groceries") == "3"
            assert not (await client.say("turn on the fairy lights")).failed
            assert await client.state("light.patio_lights") == "on"
            components = (await client.command("get_config"))["components"]

    assert not {"analytics", "marketplace", "cloud", "zeroconf"} & set(components)


def test_a_port_taken_during_boot_ends_it_instead_of_listening_elsewhere(
    tmp_path, monkeypatch
):
    home = RunningHome(tmp_path, steward=False)
    # As if another program took the port just after it was checked.
    monkeypatch.setattr(process, "free_port", lambda port: port)

    with (
        socket.create_server(("127.0.0.1", home.settings.port)),
        pytest.raises(DemoError, match="could not start its web server"),
    ):
        home.start()

    assert "recovery mode" not in home.log_path.read_text().lower()


async def test_a_model_is_attached_and_can_be_swapped(tmp_path, model_server):
    home = RunningHome(tmp_path, model_url=f"{model_server.url}/v1", model="scripted")
    for url, integration in (
        (f"{model_server.url}/v1", "llama_cpp"),
        (model_server.url, "ollama"),
    ):
        home.settings = replace(home.settings, model_url=url)
        async with home, home.client() as client:
            model_server.say("Blue, mostly.")

            reply = await client.say("what colour is the sky?")

            agent = await client.command(
                "config/entity_registry/get", entity_id=home.agent
            )
            assert (agent["platform"], reply.speech) == (integration, "Blue, mostly.")


async def test_a_model_that_ollama_lacks_is_not_downloaded(tmp_path, model_server):
    home = RunningHome(tmp_path, model_url=model_server.url, model="huge")

    with pytest.raises(DemoError, match=r"no model 'huge'.*scripted"):
        await home.async_start()
