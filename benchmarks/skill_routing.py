"""Whether the right skill loads for a request in the demo home, and at what size.

    python -m benchmarks.skill_routing [--misses] [CASES.yaml]

Every third case of a skill is kept aside: `--misses` never prints those. In a file
named `*_tuning.yaml` none is kept aside, and all count as tuned. A system
skill's page is always shown, so its cases count towards the sizes alone.
"""

import argparse
import asyncio
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
import re
from statistics import median
from tempfile import TemporaryDirectory

import yaml

from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.instance import Instance
from tests.support.steward import preview, set_up_steward

CASES = Path(__file__).with_suffix(".yaml")
NONE = "none"
ALERT_LINE = re.compile(r"(?m)^(?:critical|error|warning|variable|info): .*\n")


@dataclass(frozen=True)
class Result:
    """A labelled request, and the pages other than system skills' that it loaded."""

    skill: str
    text: str
    language: str
    held_out: bool
    scored: bool
    pages: list[str]
    has_console: bool
    briefing_chars: int
    alert_chars: int

    @property
    def right(self):
        """Whether the needed page and console loaded, or else no page did."""
        if self.skill == NONE:
            return not self.pages
        return self.skill in self.pages and self.has_console


async def route(hass, entry, cases, *, hold_out=True):
    """Preview each case."""
    skills = entry.runtime_data.skills.library.skills
    system = {skill.name for skill in skills if skill.system}
    commands = {skill.name: skill.command for skill in skills}
    results = []
    for skill, requests in cases.items():
        for at, request in enumerate(requests, 1):
            language, text = re.fullmatch(r"(?:([a-z]{2}): )?(.*)", request).groups(
                "en"
            )
            shown = await preview(hass, text, language=language)
            results.append(
                Result(
                    skill=skill,
                    text=text,
                    language=language,
                    held_out=hold_out and at % 3 == 0,
                    scored=skill not in system,
                    pages=[name for name in shown["skills"] if name not in system],
                    has_console=f"{commands.get(skill)} now:" in shown["briefing"],
                    briefing_chars=len(shown["briefing"]),
                    alert_chars=sum(map(len, ALERT_LINE.findall(shown["briefing"]))),
                )
            )
    return results


async def measure(cases, *, hold_out=True):
    """Build the demo home, and route the cases in it."""
    with TemporaryDirectory() as folder:
        async with Instance(folder) as instance:
            await async_build_home(instance.hass)
            entry = await set_up_steward(instance.hass)
            return await route(instance.hass, entry, cases, hold_out=hold_out)


def share(results):
    """Word how many were right."""
    right = sum(result.right for result in results)
    return f"{right}/{len(results)} ({right / len(results):.1%})" if results else "-"


def report(results):
    """Print the figures, for the tuned and the held-out cases apart."""
    needing = [r for r in results if r.scored and r.skill != NONE]
    groups = {"right skill (target 95%)": needing}
    for field in ("skill", "language"):
        for result in needing:
            groups.setdefault(f"  {getattr(result, field)}", []).append(result)
    groups["no page, where none is needed"] = [r for r in results if r.skill == NONE]
    print(f"{f'{len(results)} requests':32}{'tuned':18}{'held out':18}all")
    for title, group in groups.items():
        tuned, held = ([r for r in group if r.held_out is x] for x in (False, True))
        print(f"{title:32}{share(tuned):18}{share(held):18}{share(group)}")
    pages = [len(result.pages) for result in results]
    print(f"pages (target: typically at most 2): median {median(pages):g};", end=" ")
    print(", ".join(f"{n} for {count}" for n, count in sorted(Counter(pages).items())))
    sizes = [result.briefing_chars for result in needing]
    bare = [result.briefing_chars - result.alert_chars for result in needing]
    print(f"briefing for a skill: median {median(sizes):g} characters,", end=" ")
    print(f"{median(bare):g} without the home's alerts; largest {max(sizes)}")


def main():
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="?", type=Path, default=CASES)
    parser.add_argument("--misses", action="store_true", help="list tuned cases missed")
    given = parser.parse_args()
    cases = yaml.safe_load(given.cases.read_bytes())
    hold_out = not given.cases.stem.endswith("_tuning")
    results = asyncio.run(measure(cases, hold_out=hold_out))
    report(results)
    if not hold_out:
        print("All of these were tuned on, so they say nothing of new wording.")
    for each in results if given.misses else ():
        if each.scored and not each.held_out and not each.right:
            print(f"miss: {each.skill} [{each.language}] {each.text} -> {each.pages}")


if __name__ == "__main__":
    main()
