"""Requests finished with no model, and devices moved wrongly: stock against Steward.

python -m benchmarks.local_path FOLDER [--every N] [--show]

Each request goes through both real pipelines, with a model behind them that does
nothing. Every device that moves but is not among the request's targets is counted.
"""

import argparse
import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from homeassistant.components import conversation
from homeassistant.const import EVENT_CALL_SERVICE, MATCH_ALL
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent

from benchmarks import requests_data
from benchmarks.rig import add_pipeline, empty_home, print_table, say, steward_pipeline
from tests.support.steward import set_up_steward

COLUMNS = (
    "Requests",
    "Stock, no model",
    "Steward, no model",
    "Steward asks for a yes",
    "Both move others",
    "Only stock does",
    "Only Steward does",
)


class Bystander(conversation.ConversationEntity):
    """Stands where the model's agent would, and only counts its turns."""

    entity_id = "conversation.bystander"
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    supported_languages = MATCH_ALL
    turns = 0

    async def _async_handle_message(self, user_input, chat_log):
        self.turns += 1
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content="OK")
        )
        response = intent.IntentResponse(user_input.language)
        return conversation.ConversationResult(response, chat_log.conversation_id)


@dataclass(frozen=True)
class Outcome:
    """How one pipeline dealt with one request."""

    local: bool
    asked: bool
    moved: bool
    others: frozenset[str]
    speech: str


class Stage:
    """One house, with both pipelines."""

    async def build(self, house, home):
        """Furnish the house and set both pipelines up."""
        self.home, hass = home, home.hass
        self.furnished = await requests_data.Furnished(house, home).build()
        self.model, self.moved = Bystander(), set()
        await hass.data[conversation.DATA_COMPONENT].async_add_entities([self.model])
        entry = await set_up_steward(hass, self.model.entity_id)
        self.steward = entry.runtime_data
        stock = await add_pipeline(hass, self.model.entity_id)
        self.pipelines = [
            replace(each, language=house.language, conversation_language=house.language)
            for each in (stock, steward_pipeline(hass, entry))
        ]
        hass.bus.async_listen(EVENT_CALL_SERVICE, self._on_call)
        return self

    @callback
    def _on_call(self, event):
        self.moved.update(cv.ensure_list(event.data["service_data"].get("entity_id")))

    async def play(self, case, pipeline):
        """Say a request, and then put back whatever moved."""
        home, turns = self.home, self.model.turns
        device_id = self.furnished.stage(case)
        self.moved.clear()
        home.calls.clear()
        heard = await say(home.hass, pipeline, case.utterance, device_id=device_id)
        await home.hass.async_block_till_done()
        moved = self.moved | {call.entity_id for call in home.calls}
        specs = self.furnished.house.specs
        for entity_id in moved & specs.keys():
            home.set(entity_id, specs[entity_id]["state"])
        talk = self.steward.conversations.get(heard.conversation_id)
        asked = bool(talk and talk.question)
        # A device that would move after a yes counts as moved.
        for step in talk.question.steps if asked else ():
            moved |= {entity.entity_id for entity in step.targets}
        return Outcome(
            local=self.model.turns == turns and not heard.failed,
            asked=asked,
            moved=bool(moved),
            others=frozenset(moved - set(case.targets)),
            speech=heard.speech,
        )


async def measure(houses, every=1, show=False):
    """Count the outcomes, by language and kind of request."""
    counts = defaultdict(Counter)
    for house in houses:
        async with empty_home() as home:
            stage = await Stage().build(house, home)
            # Each change of what is exposed has both rebuild their recognisers.
            for case in sorted(house.cases[::every], key=lambda case: case.without):
                stock, ours = [await stage.play(case, p) for p in stage.pipelines]
                found = (
                    True,
                    stock.local,
                    ours.local,
                    ours.asked,
                    bool(ours.others & stock.others),
                    bool(stock.others - ours.others),
                    bool(ours.others - stock.others),
                )
                for group in (f"{case.language} {case.kind}", "All"):
                    counts[group].update(
                        dict(zip(COLUMNS, map(int, found), strict=True))
                    )
                if show and (stock.others or ours.others or stock.local > ours.local):
                    print(case, f"  stock: {stock}", f"  ours: {ours}", sep="\n")
                elif show and ours.moved > stock.moved:
                    print(f"Only Steward acts: {case.utterance} -> {ours.speech}")
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--every", type=int, default=1, help="take every Nth request")
    parser.add_argument("--show", action="store_true", help="list what to look into")
    args = parser.parse_args()
    totals = asyncio.run(
        measure(requests_data.load(args.folder), args.every, args.show)
    )
    print_table(
        ("", *COLUMNS),
        (
            [g, *(totals[g][c] for c in COLUMNS)]
            for g in sorted(totals, key=str.swapcase)
        ),
    )
