"""How the finder's time and memory grow with the home.

    python -m benchmarks.finding_speed FOLDER

The large home is the folder's ten largest homes put together.
"""

import argparse
from dataclasses import replace
from functools import partial
from statistics import median
from time import process_time
import tracemalloc

from benchmarks import requests_data
from benchmarks.recall import index_of
from custom_components.steward.core.finding.blocks import device_blocks
from custom_components.steward.core.finding.finder import Search
from custom_components.steward.core.home.describe import describe
from custom_components.steward.core.home.sight import Sight
from custom_components.steward.hass.devices.part import COMPONENTS
from custom_components.steward.languages.lexicons import load_lexicon

SURVEYS = ("which lights are on?", "is anything open?", "is anything offline?")


def joined(houses):
    """Put houses together, giving each one's areas names of their own."""
    specs, floors = dict(houses[0].specs), dict(houses[0].floors)
    for number, house in enumerate(houses[1:]):
        floors |= {f"{area} Wing{number}": None for area in house.floors}
        for entity_id, spec in house.specs.items():
            area = spec["area"] and f"{spec['area']} Wing{number}"
            copy = f"{entity_id}_w{number}"
            specs[copy] = spec | {"entity_id": copy, "area": area}
    return replace(houses[0], specs=specs, floors=floors)


def measure(house, texts):
    """Print the figures for one home."""
    home = requests_data.core_home(house, {})
    lexicon, sight = load_lexicon(house.language, COMPONENTS), Sight(home)
    tracemalloc.start()
    index = index_of(home)
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    started = process_time()
    index = index_of(home)
    build = process_time() - started

    def milliseconds(text):
        started = process_time()
        search = Search(text, index, lexicon, sight)
        device_blocks(search, search.find(), partial(describe, sight))
        return (process_time() - started) * 1000

    times = sorted(map(milliseconds, texts))
    wordy = " ".join(spec["name"] for spec in list(house.specs.values())[::7])[:4000]
    print(
        f"{len(home.entities):6} entities: index {build * 1000:.0f} ms,"
        f" {megabytes:.1f} MB;"
        f" request median {median(times):.2f} ms, worst {times[-1]:.1f} ms;"
        f" whole kinds at worst {max(map(milliseconds, SURVEYS)):.1f} ms;"
        f" 4,000 characters of names {milliseconds(wordy):.1f} ms"
    )


def main():
    """Measure one home, then ten together, with the same requests."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", help="holds homes/*.json and cases.jsonl")
    houses = requests_data.load(parser.parse_args().folder)
    houses = sorted(houses, key=lambda house: -len(house.specs))[:10]
    texts = list({case.utterance: None for house in houses for case in house.cases})
    measure(houses[0], texts)
    measure(joined(houses), texts)


if __name__ == "__main__":
    main()
