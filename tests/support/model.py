"""A scripted model server on loopback."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
import inspect
import os
from unittest.mock import patch

from aiohttp import web

from custom_components.steward.core.advisor.prompt import SYSTEM as ADVISOR_PROMPT

from . import providers, wire
from .wire import Request, Turn

STREAMS = {
    "/v1/chat/completions": (wire.chat_stream, "text/event-stream"),
    "/v1/responses": (wire.responses_stream, "text/event-stream"),
    "/v1/messages": (wire.anthropic_stream, "text/event-stream"),
    "/api/chat": (wire.ollama_stream, "application/x-ndjson"),
}


@dataclass(frozen=True)
class Failure:
    """An HTTP error in place of a reply."""

    status: int = 500
    message: str = "The model is down"


def tool_call(tool, /, **arguments):
    """Return a reply that calls the tool whose name ends in `tool`."""
    return Turn(calls=((tool, arguments),))


class ModelServer:
    """Gives the scripted replies, one a request, and then `default`.

    A reply is text, a `Turn`, a `Failure`, or a function (plain or async) from
    the `Request` to one of those. The scripting methods can be chained. Unless it
    `advises`, the advisor's requests pass unseen and end in plain words.
    """

    def __init__(self):
        self.requests = []
        self.script = deque()
        self.default = "OK"
        self.advises = True
        self.agent_id = None
        self.errors = []
        self._released = asyncio.Event()
        self._arrived = asyncio.Condition()

    async def __aenter__(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_get("/v1/models", self._models)
        app.router.add_get("/api/tags", self._tags)
        for path in STREAMS:
            app.router.add_post(path, self._answer)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._environment = patch.dict(os.environ, providers.environment(self.url))
        self._environment.start()
        return self

    async def __aexit__(self, *_):
        self.release()
        await self._runner.cleanup()
        self._environment.stop()

    async def attach(self, hass, provider="llama_cpp", **options):
        """Add an agent that talks to this server. The first becomes `agent_id`."""
        agent_id = await providers.add_agent(hass, provider, self.url, **options)
        self.agent_id = self.agent_id or agent_id
        return agent_id

    @property
    def last(self):
        return self.requests[-1]

    def reply(self, *replies):
        self.script.extend(replies)
        return self

    def say(self, text):
        return self.reply(text)

    def call(self, tool, /, **arguments):
        """Call the tool whose name ends in `tool`."""
        return self.reply(tool_call(tool, **arguments))

    def fail(self, status=500, message="The model is down"):
        return self.reply(Failure(status, message))

    def hang(self, then="OK"):
        """Keep one request waiting until `release()`."""

        async def wait(_request):
            await self._released.wait()
            return then

        return self.reply(wait)

    def release(self):
        self._released.set()
        self._released = asyncio.Event()

    async def received(self, count=1):
        """Wait until that many requests have arrived in all; return the last."""
        async with self._arrived:
            await self._arrived.wait_for(lambda: len(self.requests) >= count)
        return self.requests[count - 1]

    async def _models(self, _http):
        model = {"id": "scripted", "object": "model", "type": "model", "created": 0}
        model |= {"display_name": "Scripted", "created_at": "2026-01-01T00:00:00Z"}
        return web.json_response({"object": "list", "data": [model], "has_more": False})

    async def _tags(self, _http):
        return web.json_response({"models": [{"model": "scripted"}]})

    async def _next_reply(self, request):
        reply = self.script.popleft() if self.script else self.default
        try:
            while callable(reply):
                reply = reply(request)
                if inspect.isawaitable(reply):
                    reply = await reply
        except Exception as err:  # noqa: BLE001 - kept, for the test to fail with
            self.errors.append(err)
            return Failure(500, repr(err))
        return Turn(reply) if isinstance(reply, str) else reply

    async def _answer(self, http):
        request = Request(await http.json())
        if self.advises or ADVISOR_PROMPT not in request.system:
            async with self._arrived:
                self.requests.append(request)
                self._arrived.notify_all()
            reply = await self._next_reply(request)
        else:
            reply = Turn("No advice")
        if isinstance(reply, Failure):
            ollama = http.path == "/api/chat"
            return web.json_response(
                {"error": reply.message if ollama else {"message": reply.message}},
                status=reply.status,
                # Without this, the clients sleep and then use up the next reply.
                headers={"x-should-retry": "false"},
            )
        calls = [(request.tool_name(tool), args) for tool, args in reply.calls]
        turn = replace(reply, calls=tuple(calls))
        if http.path == "/v1/chat/completions" and not request.raw.get("stream"):
            return web.json_response(wire.chat_completion(turn))
        stream, content_type = STREAMS[http.path]
        response = web.StreamResponse(headers={"Content-Type": content_type})
        # A client may hang up as soon as it has read the reason for finishing.
        with suppress(ConnectionError):
            await response.prepare(http)
            for chunk in stream(turn):
                await response.write(chunk.encode())
        return response
