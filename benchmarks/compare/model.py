"""A scripted model that does what a competent one would, given what it was sent."""

import asyncio
from contextlib import asynccontextmanager
import json
import re
from threading import Thread
import time

from tests.support.model import ModelServer
from tests.support.wire import Turn

ANSWER, GIVE_UP = "Here is the answer, in one short sentence.", "I cannot tell."


class CompetentModel:
    """Answers at once if the facts are there, and else looks them up, once."""

    def __init__(self):
        self.begin(None)

    def begin(self, ask):
        """Turn to the next request."""
        self.ask, self.requests = ask, []
        self._looked = self._acted = False

    def __call__(self, request):
        """Reply to one call."""
        if not request.tools:
            # The advisor, wording the home's alert; it is no part of any request.
            return json.dumps({"action": "Check it", "priority": 2, "reason": "Fault"})
        self.requests.append(request)
        if (ask := self.ask) is None:
            return ANSWER
        ours = "steward__find" in request.tools
        if self._acted:
            return GIVE_UP if request.tool_results[-1].get("error") else ANSWER
        if not _knows_enough(ask, request):
            if self._looked or (ask.lesson and not ours):
                return GIVE_UP
            self._looked = True
            return Turn(
                calls=_look_up(ask) if ours else (("GetLiveContext", ask.look),)
            )
        if not ask.act:
            return ANSWER
        self._acted = True
        return Turn(calls=((ours and ask.merged) or ask.act,))


def _knows_enough(ask, request):
    texts = [request.system, *map(_plain, request.messages)]
    name = ask.act[1].get("name") if ask.act else None
    if not all(
        any(each.lower() in text.lower() for text in texts)
        for each in filter(None, (ask.lesson, name))
    ):
        return False
    # A state told in an earlier turn may be stale, so only this turn's count.
    roles = [message["role"] for message in request.messages]
    this_turn = request.messages[len(roles) - roles[::-1].index("user") - 1 :]
    live = "\n".join([request.system, *map(_plain, this_turn)]).replace(ask.text, "")
    records = live.replace("\n  ", " ").splitlines()
    return all(
        any(map(re.compile(fact, re.IGNORECASE).match, records)) for fact in ask.facts
    )


def _plain(message):
    """Give a message's text; in a tool's result, each string is a line."""
    if message["role"] != "tool":
        return "" if message["role"] == "system" else message.get("content") or ""
    return "\n".join(_strings(json.loads(message["content"])))


def _strings(data):
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
    else:
        yield str(data)


def _look_up(ask):
    if ask.skill:
        args = {"args": f"brief {ask.look['area']}"} if "area" in ask.look else {}
        return (("steward__run", {"command": ask.skill, **args}),)
    look = dict(ask.look)
    words = ask.text if ask.lesson else look.pop("name", "")
    look = {
        "text": words,
        "area": look.get("area"),
        "domain": look.get("domain", [""])[0],
    }
    return (("steward__find", {key: value for key, value in look.items() if value}),)


@asynccontextmanager
async def serving(model):
    """Serve a model from a thread; give the server, and a clock of all other CPU."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def there(work):
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))

    async def thread_time():
        return time.thread_time()

    async def clock():
        # The server is idle between requests, so its time can be read at leisure.
        own = await there(thread_time())
        return time.process_time() - own

    server = ModelServer()
    server.default = model
    await there(server.__aenter__())
    try:
        yield server, clock
    finally:
        await there(server.__aexit__())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
