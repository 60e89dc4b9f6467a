import asyncio
from threading import Event

from aiohttp import web
import click
from click.testing import CliRunner
import llm
from llm.plugins import pm
import pytest

from custom_components.steward.cli.model import ModelError, open_model
from custom_components.steward.cli.options import advisor_options
from custom_components.steward.core.advisor.prompt import Prompt
from custom_components.steward.core.advisor.reply import consult
from tests.support import wire

PROMPT = Prompt("Be brief.", "CO2 is high.")
REPLY = '{"action": "Open a window", "priority": 2, "reason": "Stale air."}'


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("LLM_USER_PATH", str(tmp_path))
    for name in ("LLM_MODEL", "OPENAI_API_KEY", "STEWARD_MODEL_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def slow_plugin():
    class Slow(llm.Model):
        model_id = "slow"
        released = Event()
        asked = []  # noqa: RUF012 - the class is made anew for each test

        def execute(self, prompt, stream, response, conversation):
            self.asked.append(prompt.prompt)
            self.released.wait()
            yield REPLY

    class Plugin:
        @llm.hookimpl
        def register_models(self, register):
            register(Slow())

    pm.register(Plugin(), name="slow")
    yield Slow
    Slow.released.set()
    pm.unregister(name="slow")


async def test_a_server_is_asked_once_for_each_attempt(model_server):
    model_server.fail().say(REPLY)
    ask = open_model("scripted", f"{model_server.url}/v1")

    verdict = await consult(ask, PROMPT, deadline_seconds=60, pause_seconds=0)

    assert verdict.recommendation.action == "Open a window"
    assert verdict.calls == len(model_server.requests) == 2
    assert (model_server.last.system, model_server.last.user) == (
        "Be brief.",
        "CO2 is high.",
    )


@pytest.mark.parametrize("key", ["", "own-key"])
async def test_a_server_is_sent_nothing_meant_for_openai(monkeypatch, key):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret")
    monkeypatch.setenv("STEWARD_MODEL_API_KEY", key)
    seen = []

    async def refuse(request):
        seen.append(request.headers)
        return web.Response(status=500)

    runner = web.ServerRunner(web.Server(refuse))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    ask = open_model("any", f"http://127.0.0.1:{runner.addresses[0][1]}/v1")
    await asyncio.gather(ask(PROMPT), return_exceptions=True)
    await runner.cleanup()

    [headers] = seen
    assert "secret" not in str(headers)
    assert headers["Authorization"] == f"Bearer {key or 'none'}"


async def test_a_synchronous_plugin_keeps_to_the_deadline(slow_plugin):
    ask = open_model("slow")
    for text in ("first", "given up"):
        late = await consult(ask, Prompt("", text), deadline_seconds=0.05)
        assert late.recommendation is None
    slow_plugin.released.set()

    assert await ask(Prompt("", "last")) == REPLY
    assert "given up" not in slow_plugin.asked


@pytest.mark.parametrize(
    ("name", "cause"), [("nonesuch", "llm models"), ("gpt-4o-mini", "needs a key")]
)
def test_a_model_that_cannot_work_is_refused_at_once(name, cause):
    with pytest.raises(ModelError, match=cause):
        open_model(name)


@click.command()
@advisor_options
def show(advisor):
    policy = advisor.policy
    click.echo(f"{advisor.ask} {policy.has_model} {policy.zone} {policy.quiet_hours}")


def test_there_is_no_model_unless_one_is_named(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")

    result = CliRunner().invoke(show, "--time-zone europe/berlin --quiet-hours none")

    assert result.output == "None False Europe/Berlin None\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--llm-url http://127.0.0.1:1/v1", "needs --llm-model"),
        ("--llm-url 127.0.0.1:1 --llm-model x", "must look like"),
        ("--time-zone Mars", "No time zone"),
    ],
)
def test_a_bad_option_is_named(arguments, cause):
    assert cause in CliRunner().invoke(show, arguments).output


async def test_a_reply_without_token_counts_is_read(model_server, monkeypatch):
    whole = wire.chat_completion
    monkeypatch.setattr(wire, "chat_completion", lambda t: whole(t) | {"usage": None})
    model_server.say(REPLY)

    assert await open_model("scripted", f"{model_server.url}/v1")(PROMPT) == REPLY
