"""Many people talking at once, in a home that changes under them."""

import asyncio
from itertools import count, cycle
import re

from homeassistant.helpers import entity_registry as er

from .model import tool_call
from .steward import ask

_MARK = re.compile(r"speaker(\d+)x")


class Crowd:
    """Each speaker has a user, a lamp, a lock and a mark that no other may meet.

    `faults` lists whatever crossed over, and `noted` the lessons that were noted.
    """

    def __init__(self, home, model, entry):
        self.home, self.model, self.entry = home, model, entry
        self.hass = home.hass
        self.users, self.faults, self.noted, self.unavailable = [], [], set(), 0
        self._serial = count()
        model.default = self._reply

    async def gather(self, size):
        for number in range(size):
            ids = [
                await self.home.add(f"{kind}.n{number}", f"speaker{number}x {kind}")
                for kind in ("light", "lock")
            ]
            rights = dict.fromkeys(ids, "control")
            self.users.append(await self.home.user(f"U{number}", entities=rights))

    async def talk(self, *, teach=True):
        """Have everyone hold one conversation, of five turns, at the same time."""
        await asyncio.gather(*(self._talk(n, teach) for n in range(len(self.users))))
        for call in self.home.calls:
            number = int(call.entity_id.rpartition("n")[2])
            if call.context.user_id != self.users[number].id:
                self.faults.append(f"Another speaker moved {call.entity_id}")
            if call.service == "unlock" and number % 2:
                self.faults.append(f"{call.entity_id} was unlocked after a no")

    async def rename(self):
        registry, serial = er.async_get(self.hass), next(self._serial)
        for number in range(len(self.users)):
            aliases = [er.COMPUTED_NAME, f"speaker{number}x nickname{serial}"]
            registry.async_update_entity(f"light.n{number}", aliases=aliases)
            await asyncio.sleep(0)

    async def edit_lesson(self):
        lesson = {"lesson": f"The parcel code is {next(self._serial)}"}
        for action in ("remember", "forget"):
            await self.hass.services.async_call("steward", action, lesson, True)

    async def reload(self):
        await self.hass.config_entries.async_reload(self.entry.entry_id)

    async def disturb(self, talking, *changes):
        """Make the changes by turns until a task is done."""
        for change in cycle(changes):
            if talking.done():
                return await talking
            await change()
            await asyncio.wait([talking], timeout=0.05)
        return None

    async def _talk(self, number, teach):
        mark, conversation_id = f"speaker{number}x", None
        lesson = f"{mark} likes tea number {next(self._serial) if teach else 1}"
        for text in (
            f"turn off {mark} light",
            f"remember just for me that {lesson}",
            f"surprise me, says {mark}",
            f"unlock {mark} lock",
            "no" if number % 2 else "yes",
        ):
            reply = await self._ask(text, conversation_id, self.users[number])
            conversation_id = reply.conversation_id
            self._check(reply.speech, number)
            if reply.speech.startswith("Noted"):
                self.noted.add(lesson)

    async def _ask(self, text, conversation_id, user):
        while True:
            try:
                return await ask(
                    self.hass, text, conversation_id=conversation_id, user=user
                )
            except ValueError as err:
                # This is Home Assistant's answer while an agent is being reloaded.
                if "conversation.steward not found" not in str(err):
                    raise
                self.unavailable += 1
                async with self.entry.setup_lock:
                    pass

    def _reply(self, request):
        if not (marks := _MARK.findall(" ".join(request.users))):
            return "OK"
        self._check(request.text, number := int(marks[0]))
        if request.messages[-1]["role"] == "user":
            return tool_call("HassTurnOn", name=f"speaker{number}x light")
        return f"Done, speaker{number}x."

    def _check(self, text, number):
        if others := set(map(int, _MARK.findall(text))) - {number}:
            self.faults.append(f"Speaker {number} met {others}")
