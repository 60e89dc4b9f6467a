"""Time to the first token, from a real Ollama server."""

import asyncio
from contextlib import suppress
from functools import partial
import time

from benchmarks.rig import empty_home
from tests.support.providers import add_agent

from .setups import furnish, set_up

# Each is a new conversation. The first finds another set-up's prompt in the cache.
STEPS = {
    "cold": ("Kitchen", "Has the vacuum gone back to its base yet?"),
    "warm, same room": ("Kitchen", "Will I need sunglasses out there?"),
    "warm, other room": ("Bedroom", "Is the nursery warm enough for the baby?"),
}
_PATIENCE_SECONDS = 1200


async def print_first_tokens(entities, url, model):
    """Print the seconds from the sentence to the first token of the first call."""
    async with empty_home() as home:
        await furnish(home, entities)
        # An alert would have the advisor call the model too, and spoil its cache.
        home.set("binary_sensor.dishwasher_fault", "off")
        attach = partial(add_agent, home.hass, "ollama", url, model=model)
        stock, stuffed, steward = await set_up(home, attach)
        entries = home.hass.config_entries
        (entry,) = entries.async_entries("steward")
        patient = {**entry.options, "timeout_seconds": _PATIENCE_SECONDS}
        entries.async_update_entry(entry, options=patient)
        await home.hass.async_block_till_done()
        for setup in (steward, stock, stuffed):
            for name, step in STEPS.items():
                took = await _first_token(home, setup, *step)
                print(
                    f"{entities:,} entities, {setup.name}, {name}: {took}", flush=True
                )


async def _first_token(home, setup, room, text):
    first = home.hass.loop.create_future()

    def on(event):
        delta = (event.data or {}).get("chat_log_delta", {})
        if (delta.get("content") or delta.get("tool_calls")) and not first.done():
            first.set_result(time.perf_counter())

    device_id = home.satellite(room, timers=True)
    started = time.perf_counter()
    task = asyncio.create_task(setup.say(home.hass, text, device_id=device_id, on=on))
    await asyncio.wait(
        [first, task], timeout=_PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED
    )
    waited = time.perf_counter() - started
    # Steward's apology for a failed call is streamed too, and then the run ends.
    await asyncio.wait([task], timeout=0.5)
    task.cancel()
    with suppress(asyncio.CancelledError):
        if (await task).failed:
            # Ollama drops what only looks like a tool call, and the reply is empty.
            return f"an empty or failed reply after {waited:.1f} s"
    return f"{first.result() - started:.1f} s" if first.done() else "no answer"
