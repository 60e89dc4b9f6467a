"""One home, and the three ways of putting a model behind Assist in it."""

from dataclasses import dataclass

from homeassistant.helpers import llm

from benchmarks.rig import add_pipeline, say, steward_pipeline
from tests.support.believable import fill
from tests.support.skills import run
from tests.support.steward import set_up_steward

from .mix import ALERT, LESSONS

STOCK, STUFFED, STEWARD = "Stock Assist", "All in the prompt", "Steward"


@dataclass(frozen=True)
class Setup:
    """A pipeline, and its name in the report."""

    name: str
    pipeline: object

    async def say(self, hass, text, **more):
        """Speak to this set-up."""
        return await say(hass, self.pipeline, text, **more)


async def furnish(home, entities):
    """Fill the home with this many exposed entities, one of them in alert."""
    await fill(home, entities - 1)
    await home.add(**ALERT)


async def set_up(home, attach):
    """Set Steward up, teach it the lessons, and give the three set-ups.

    `attach` adds an agent with the options given, and returns its id.
    """
    hass, agent_id = home.hass, await attach()
    entry = await set_up_steward(hass, agent_id)
    for lesson in LESSONS:
        await hass.services.async_call("steward", "remember", lesson, blocking=True)
    everything = await _everything(entry.runtime_data)
    stuffed_id = await attach(prompt=llm.DEFAULT_INSTRUCTIONS_PROMPT + everything)
    return [
        Setup(STOCK, await add_pipeline(hass, agent_id)),
        Setup(STUFFED, await add_pipeline(hass, stuffed_id)),
        Setup(STEWARD, steward_pipeline(hass, entry)),
    ]


async def _everything(steward):
    """Write out every page, console and lesson, as a template in the prompt would.

    It is written once, which flatters a template: that is rendered for every
    conversation, and its changing values would spoil a prefix cache.
    """
    parts = []
    for skill in steward.skills.awake(steward.default_profile):
        if skill.command != "MEMORY":
            console = (await run(steward.hass, skill.command))["output"]
            parts.append(f"## {skill.title}\n{skill.page}\n{console}")
    return "\n".join([*parts, "## Lessons", *(each["lesson"] for each in LESSONS)])
