"""What the benchmarks that run inside Home Assistant share."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass
import logging
import tempfile
import time

from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.assist_pipeline import pipeline as pipelines
from homeassistant.core import Context
from homeassistant.helpers import chat_session

from tests.support.home import Home
from tests.support.instance import Instance


@asynccontextmanager
async def empty_home():
    """Boot a real Home Assistant in a temporary folder, and give its `Home`."""
    logging.getLogger("homeassistant").setLevel(logging.ERROR)
    logging.getLogger("custom_components").setLevel(logging.ERROR)
    # The llama.cpp integration leaves each stream to the garbage collector.
    logging.getLogger("asyncio").addFilter(_not_about_a_stream)
    with tempfile.TemporaryDirectory() as folder:
        async with Instance(folder) as instance:
            yield Home(instance)


def _not_about_a_stream(record):
    return "closing of asynchronous generator" not in record.getMessage()


@dataclass(frozen=True)
class Heard:
    """How a run of a pipeline ended."""

    speech: str
    failed: bool
    conversation_id: str


async def add_pipeline(hass, agent_id):
    """Add a pipeline as stock Assist is best set up: with "prefer local" on."""
    store = (await pipelines.async_setup_pipeline_store(hass)).pipeline_store
    settings = store.data[store.async_get_preferred_item()].to_json()
    del settings["id"]
    own = {"conversation_engine": agent_id, "prefer_local_intents": True}
    return await store.async_create_item(settings | own)


def steward_pipeline(hass, entry):
    """Give the pipeline that Steward's set-up added."""
    return assist_pipeline.async_get_pipeline(hass, entry.data["pipeline_id"])


async def say(hass, pipeline, text, *, device_id=None, conversation_id=None, on=None):
    """Run the intent stage of a pipeline; `on` is called with each of its events."""
    events = {}

    def note(event):
        events[event.type] = event.data
        if on:
            on(event)

    stage = assist_pipeline.PipelineStage.INTENT
    run = pipelines.PipelineRun(
        hass,
        context=Context(),
        pipeline=pipeline,
        start_stage=stage,
        end_stage=stage,
        event_callback=note,
    )
    with chat_session.async_get_chat_session(
        hass, conversation_id, context=None
    ) as session:
        await pipelines.PipelineInput(
            run=run,
            session=session,
            intent_input=text,
            device_id=device_id,
        ).execute(validate=True)
    if (end := events.get(assist_pipeline.PipelineEventType.INTENT_END)) is None:
        return Heard(str(events.get("error")), True, session.conversation_id)
    response = end["intent_output"]["response"]
    return Heard(
        response["speech"].get("plain", {}).get("speech", ""),
        response["response_type"] == "error",
        session.conversation_id,
    )


def forget_sentences(hass):
    """Empty the recogniser's cache, so that every sentence is new to it."""
    conversation.async_get_agent(hass)._intent_cache.clear()


async def longest_hold(work, clock=time.thread_time):
    """Give the most CPU seconds that one pass of the event loop took meanwhile."""
    task, longest = asyncio.ensure_future(work), 0.0
    while not task.done():
        started = clock()
        await asyncio.sleep(0)
        longest = max(longest, clock() - started)
    await task
    return longest


def print_table(header, rows):
    """Print a Markdown table."""
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
