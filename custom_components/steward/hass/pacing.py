"""Sharing the event loop during long jobs."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import perf_counter

# Several jobs may each take a slice in one pass of the loop.
_SLICE_SECONDS = 0.005


async def async_paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    """Yield the items, and let others run whenever the caller has used its slice."""
    started = perf_counter()
    for item in items:
        yield item
        if perf_counter() - started > _SLICE_SECONDS:
            await asyncio.sleep(0)
            started = perf_counter()
