"""A small client for Home Assistant's REST and websocket APIs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import aiohttp

from .errors import DemoError


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """What Steward said."""

    speech: str
    failed: bool
    conversation_id: str | None


class Client:
    """One logged-in connection. Use `connect` to make it."""

    def __init__(
        self, session: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse
    ) -> None:
        self._session = session
        self._socket = socket
        self._ids = count(1)
        self._results: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._events: dict[int, asyncio.Queue[Any]] = {}

    async def rest(self, method: str, path: str, body: object = None) -> Any:
        """Make a REST request, such as `GET /api/states`, and return its JSON."""
        async with self._session.request(method, path, json=body) as response:
            if not response.ok:
                raise DemoError(
                    f"{method} {path} gave {response.status} {response.reason}."
                )
            return await response.json()

    async def state(self, entity_id: str) -> str:
        """Return an entity's state."""
        return str((await self.rest("GET", f"/api/states/{entity_id}"))["state"])

    async def command(self, kind: str, /, **fields: object) -> Any:
        """Send a websocket command and return its result."""
        return await self._send(next(self._ids), kind, fields)

    async def subscribe(self, kind: str, /, **fields: object) -> asyncio.Queue[Any]:
        """Send a subscribing command and return the queue of its events."""
        message_id = next(self._ids)
        queue = self._events[message_id] = asyncio.Queue()
        await self._send(message_id, kind, fields)
        return queue

    async def call(
        self, action: str, /, *, response: bool = False, **data: object
    ) -> Any:
        """Run an action, such as `light.turn_on`; return its response if asked."""
        domain, _, service = action.partition(".")
        result = await self.command(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=response,
        )
        return result.get("response")

    async def say(self, text: str, conversation_id: str | None = None) -> Reply:
        """Say something to Steward."""
        result = await self.command(
            "conversation/process",
            text=text,
            agent_id="conversation.steward",
            conversation_id=conversation_id,
        )
        response = result["response"]
        return Reply(
            speech=response["speech"].get("plain", {}).get("speech", ""),
            failed=response["response_type"] == "error",
            conversation_id=result["conversation_id"],
        )

    async def listen(self) -> None:
        """Hand each message to whoever waits for it, until the socket closes."""
        try:
            async for frame in self._socket:
                message = frame.json()
                if message["type"] == "event" and message["id"] in self._events:
                    self._events[message["id"]].put_nowait(message["event"])
                elif (waiter := self._results.get(message["id"])) and not waiter.done():
                    waiter.set_result(message)
        finally:
            for waiter in self._results.values():
                if not waiter.done():
                    waiter.set_exception(
                        DemoError("Home Assistant closed the connection.")
                    )

    async def _send(self, message_id: int, kind: str, fields: dict[str, object]) -> Any:
        if self._socket.closed:
            raise DemoError("Home Assistant closed the connection.")
        waiter = self._results[message_id] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send_json({**fields, "id": message_id, "type": kind})
            message = await waiter
        finally:
            del self._results[message_id]
        if not message["success"]:
            raise DemoError(f"{kind} failed: {message['error']['message']}")
        return message["result"]


@asynccontextmanager
async def connect(url: str, token: str) -> AsyncIterator[Client]:
    """Log in to the Home Assistant at that address."""
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        aiohttp.ClientSession(url, headers=headers) as session,
        session.ws_connect("/api/websocket", max_msg_size=0) as socket,
    ):
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": token})
        if (await socket.receive_json())["type"] != "auth_ok":
            raise DemoError("Home Assistant refused the access token.")
        client = Client(session, socket)
        listening = asyncio.create_task(client.listen())
        try:
            yield client
        finally:
            listening.cancel()
