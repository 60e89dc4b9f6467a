"""How often the briefing shows every entity that a request is about.

    python -m benchmarks.recall FOLDER            through `steward.preview`
    python -m benchmarks.recall FOLDER --core     the finder alone, much quicker

With no folder, the project's own model-labelled cases are used: those in `labelled/`,
or with `--indirect` those in `indirect.yaml`.
Every third home is held out: `--misses` never prints its cases.
"""

import argparse
import asyncio
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from homeassistant.generated.languages import LANGUAGES
from homeassistant.util.language import matches

from benchmarks import requests_data
from custom_components.steward.core.briefing.compose import briefing
from custom_components.steward.core.finding.blocks import device_blocks
from custom_components.steward.core.finding.finder import Search
from custom_components.steward.core.finding.hunches import Hunches
from custom_components.steward.core.finding.index import Index
from custom_components.steward.core.home.describe import describe
from custom_components.steward.core.home.sight import Sight
from custom_components.steward.hass.devices.part import COMPONENTS
from custom_components.steward.hass.settings import Settings
from custom_components.steward.languages.lexicons import load_lexicon
from tests.support.home import Home
from tests.support.instance import Instance
from tests.support.steward import preview, set_up_steward

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


@dataclass(frozen=True)
class Result:
    """What the model would be shown for one case."""

    case: requests_data.Case
    entity_ids: set[str]
    briefing: str
    seconds: float

    @property
    def found(self):
        """Whether every target is shown."""
        return self.entity_ids.issuperset(self.case.targets)


def index_of(home):
    """Index a whole home at once."""
    index = Index(home)
    for entity_id in home.entities:
        index.update(entity_id)
    list(index.update_groups())
    return index


def in_core(house):
    """Run a house's cases through the finder and the budget alone."""
    states = {}
    home = requests_data.core_home(house, states)
    index = index_of(home)
    lexicon = load_lexicon(house.language, COMPONENTS)
    hunches = Hunches(index, lexicon)
    list(hunches.update())
    budget_chars = Settings.from_options({}).briefing_budget_chars
    for case in house.cases:
        states.clear()
        states.update(case.states)
        hidden = house.hidden(case) if case.without else ()
        sight = Sight(home, lambda entity_id, hidden=hidden: entity_id not in hidden)
        started = process_time()
        search = Search(case.utterance, index, lexicon, sight, area_id=case.device_area)
        blocks = device_blocks(search, search.find(hunches), partial(describe, sight))
        seconds = process_time() - started
        text = briefing(
            blocks, now=NOON, room=case.device_area, sent=(), budget_chars=budget_chars
        )
        shown = {each for block in text.shown for each in block.entity_ids}
        yield Result(case, shown, text.text, seconds)


async def in_home_assistant(house):
    """Run a house's cases through `steward.preview`."""
    results = []
    # Home Assistant's own setting spells `zh-CN` as `zh-Hans`.
    language = matches(house.language, LANGUAGES)[0]
    with TemporaryDirectory() as folder:
        async with Instance(folder, language=language) as instance:
            furnished = await requests_data.Furnished(house, Home(instance)).build()
            await set_up_steward(instance.hass)
            for case in sorted(house.cases, key=lambda case: case.without):
                device_id = furnished.stage(case)
                await instance.hass.async_block_till_done()
                started = process_time()
                shown = await preview(
                    instance.hass, case.utterance, device_id=device_id
                )
                seconds = process_time() - started
                results.append(
                    Result(case, set(shown["entities"]), shown["briefing"], seconds)
                )
    return results


def report(groups):
    """Print a row for each group of results."""
    print("homes     language kind       found          median  p95 chars  median ms")
    for (split, language, kind), results in sorted(groups.items()):
        found = sum(result.found for result in results)
        sizes = [len(result.briefing) for result in results]
        print(
            f"{split:9} {language:8} {kind:9} {found:4}/{len(results):<4}"
            f" {found / len(results):6.1%} {median(sizes):6.0f}"
            f" {quantiles(sizes * 2, n=20)[-1]:6.0f}"
            f" {median(result.seconds for result in results) * 1000:12.2f}"
        )


def main():
    """Measure, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", help="holds homes/*.json and cases.jsonl")
    parser.add_argument("--core", action="store_true", help="skip Home Assistant")
    parser.add_argument("--indirect", action="store_true", help="use indirect.yaml")
    parser.add_argument("--misses", action="store_true", help="print missed cases")
    parser.add_argument(
        "--split", choices=("tuning", "held-out"), help="run only these"
    )
    args = parser.parse_args()
    groups = defaultdict(list)
    own = requests_data.load_indirect if args.indirect else requests_data.load_labelled
    houses = requests_data.load(args.folder) if args.folder else own()
    for number, house in enumerate(houses):
        split = "held-out" if number % 3 == 2 else "tuning"
        if args.split not in (None, split):
            continue
        results = in_core(house) if args.core else asyncio.run(in_home_assistant(house))
        for result in results:
            case = result.case
            groups[split, case.language, case.kind].append(result)
            groups["total", "all", "all"].append(result)
            if args.misses and split == "tuning" and not result.found:
                print(case, result.briefing, sep="\n")
    report(groups)


if __name__ == "__main__":
    main()
