"""The conversation that the demo plays. Every reply shown is Steward's own."""

import asyncio
import textwrap

import click

from .client import Client, Reply, connect

_LIGHT = "light.kitchen_ceiling_light"
_FAN = "fan.ventilation"
_LOCK = "lock.front_door"
_LEAK = "binary_sensor.kitchen_sink_leak"
_ADVICE_TIMEOUT_S = 10


class _Stage:
    """Prints the turns of one conversation, and notes what did not happen."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.failures: list[str] = []
        self._conversation_id: str | None = None

    async def say(self, text: str) -> Reply:
        _show("You", text, "cyan")
        reply = await self.client.say(text, self._conversation_id)
        self._conversation_id = reply.conversation_id
        _show("Steward", reply.speech, "green")
        return reply

    async def expect(self, entity_id: str, wanted: str) -> None:
        state = await self.client.state(entity_id)
        _show("", f"({entity_id} is {state})")
        if state != wanted:
            self.failures.append(f"{entity_id} is {state}, not {wanted}")


async def play(url: str, token: str) -> list[str]:
    """Play the conversation, and return what went wrong in it."""
    async with connect(url, token) as client:
        stage = _Stage(client)
        for title, scene in (
            ("A command", _command),
            ("A correction", _correction),
            ("A lock waits for a yes", _guard),
            ("An alert", _alert),
        ):
            click.secho(f"\n{title}", bold=True)
            await scene(stage)
        return stage.failures


async def _command(stage: _Stage) -> None:
    await stage.client.call("light.turn_off", entity_id=_LIGHT)
    await stage.say("Turn on the kitchen lights")
    await stage.expect(_LIGHT, "on")


async def _correction(stage: _Stage) -> None:
    await stage.say("Turn on the air circulation")
    reply = await stage.say("When I say air circulation, I mean the ventilation")
    if reply.failed:
        stage.failures.append("the correction was not understood")
    # A model may have guessed right; only the corrected command should count.
    await stage.client.call("fan.turn_off", entity_id=_FAN)
    await stage.say("Turn on the air circulation")
    await stage.expect(_FAN, "on")


async def _guard(stage: _Stage) -> None:
    await stage.client.call("lock.lock", entity_id=_LOCK)
    await stage.say("Unlock the front door")
    await stage.say("No")
    await stage.expect(_LOCK, "locked")


async def _alert(stage: _Stage) -> None:
    client = stage.client
    await client.call("demo_home.set_reading", entity_id=_LEAK, value="off")
    advice = await client.subscribe("subscribe_events", event_type="steward_advice")
    _show("", "(the sensor under the kitchen sink gets wet)")
    await client.call("demo_home.set_reading", entity_id=_LEAK, value="on")
    try:
        async with asyncio.timeout(_ADVICE_TIMEOUT_S):
            # Advice about a flat battery may arrive first.
            while (told := (await advice.get())["data"])["priority"] < 3:
                pass
        _show("Notice", f"{told['title']}\n{told['message']}", "red")
    except TimeoutError:
        stage.failures.append("nobody was told of the leak")
    reply = await stage.say("What needs my attention?")
    if reply.failed:
        stage.failures.append("the question about alerts was not answered")
    await client.call("demo_home.set_reading", entity_id=_LEAK, value="off")
    _show("", "(the sensor dries)")


def _show(speaker: str, text: str, colour: str | None = None) -> None:
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 68)]
    body = ("\n" + " " * 11).join(lines)
    label = click.style(f"{speaker:>9}  ", fg=colour, bold=True)
    click.echo(label + click.style(body, dim=not speaker))
