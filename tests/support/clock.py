"""Moves the wall clock and the event loop's clock together, without sleeping."""

import asyncio
from datetime import UTC, datetime, timedelta
import time

import time_machine

IDLE_PASSES = 4


class Clock:
    """Time still ticks by itself, and jumps when told to. Enter it in the loop."""

    def __enter__(self):
        loop = self._loop = asyncio.get_running_loop()
        self._skipped = 0.0
        self._jobs = set()
        self._travel = time_machine.travel(time.time(), tick=True)
        self._traveller = self._travel.start()
        self.set(self.now)
        loop_time, run_in_executor = loop.time, loop.run_in_executor

        def run_and_track(*args):
            job = run_in_executor(*args)
            self._jobs.add(job)
            job.add_done_callback(self._jobs.discard)
            return job

        loop.time = lambda: loop_time() + self._skipped
        loop.run_in_executor = run_and_track
        return self

    def __exit__(self, *_):
        # The loop's clock keeps its lead: it must never run backwards.
        del self._loop.run_in_executor
        self._travel.stop()

    @property
    def now(self):
        return datetime.now(UTC)

    def set(self, when):
        """Set the wall clock to an aware datetime or ISO text. No timer fires."""
        self._traveller.move_to(_timestamp(when))
        time.time()  # The new time starts to tick when it is first read.

    async def advance(self, delta=None, **parts):
        """Let time pass: seconds, a timedelta, or `minutes=5` and the like.

        Each timer fires at its own time, and what it starts finishes before
        the next one fires.
        """
        delta = timedelta(**parts) if delta is None else delta
        seconds = delta.total_seconds() if isinstance(delta, timedelta) else delta
        end = self._loop.time() + seconds
        await self.settle()
        while (now := self._loop.time()) < end:
            timers = [t.when() for t in self._loop._scheduled if not t.cancelled()]
            step = max(min([*timers, end]) - now, 0) + 1e-4
            self._skipped += step
            self._traveller.shift(step)
            await self.settle()

    async def advance_to(self, when):
        await self.advance(_timestamp(when) - time.time())

    async def settle(self):
        """Return once everything left is waiting for time, or for a hung model.

        Unlike `async_block_till_done`, this covers background tasks.
        """
        idle = 0
        while idle < IDLE_PASSES:
            if self._jobs:
                await asyncio.wait(self._jobs)
                idle = 0
            await asyncio.sleep(0)
            idle = 0 if self._loop._ready or self._jobs else idle + 1


def _timestamp(when):
    when = datetime.fromisoformat(when) if isinstance(when, str) else when
    assert when.tzinfo, "Give the time a zone"
    return when.timestamp()
