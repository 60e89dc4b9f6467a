"""Whether the needed lesson is shown, and what thousands of lessons cost.

    python -m benchmarks.lessons recall [--misses] [--language CODE]
    python -m benchmarks.lessons scale

The cases are in `taught/`. `--misses` never prints those that are kept aside.
"""

import argparse
import asyncio
from collections import defaultdict
import gc
from pathlib import Path
from random import Random
from statistics import mean, median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, thread_time

from homeassistant.core import Context
import yaml

from custom_components.steward.hass.agent.prompt import async_prompt
from custom_components.steward.hass.agent.turns import async_new_turn
from tests.support.believable import fill
from tests.support.home import Home
from tests.support.instance import Instance
from tests.support.steward import preview, set_up_steward

DATA = {
    path.stem: yaml.load(path.read_bytes(), yaml.CBaseLoader)
    for path in sorted(Path(__file__).with_name("taught").glob("*.yaml"))
}
LESSONS = 500


def others(count, random, language="en"):
    """Make up that many different lessons of a household."""
    forms, made = DATA[language]["others"], {}
    while len(made) < count:
        fillings = {name: random.choice(values) for name, values in forms.items()}
        made[random.choice(forms["forms"]).format(**fillings)] = None
    return list(made)


def long_lessons(count, random):
    """Make lessons of 2,000 characters: household sentences and rare words by turns."""
    sentences = others(1500, random)
    rare = ["".join(random.choices(ascii_lowercase, k=7)) for _ in range(20_000)]
    return [
        ". ".join(
            f"{random.choice(sentences)} {' '.join(random.choices(rare, k=4))}"
            for _ in range(40)
        )[:2000]
        for _ in range(count)
    ]


async def teach(hass, texts):
    """Import lessons."""
    each = {"language": hass.config.language, "taught": "2027-01-01T12:00:00+00:00"}
    records = [{"lesson_id": f"{n}", "text": t, **each} for n, t in enumerate(texts)]
    await hass.services.async_call(
        "steward", "import_lessons", {"lessons": records}, blocking=True
    )


async def recall(language, misses):
    """Ask for each case's lesson, in its own words and in others."""
    random = Random(1)
    cases = [
        (part, *case)
        for part in ("tuning", "aside")
        for case in DATA[language].get(part, ())
    ]
    texts = [case[1] for case in cases] + others(LESSONS - len(cases), random, language)
    random.shuffle(texts)
    shown, counts = defaultdict(lambda: defaultdict(list)), []
    with TemporaryDirectory() as folder:
        async with Instance(Path(folder), language=language) as instance:
            await fill(Home(instance), 300)
            await set_up_steward(instance.hass)
            await teach(instance.hass, texts)
            for part, lesson, *requests in cases:
                for kind, text in zip(("shared", "paraphrased"), requests, strict=True):
                    lessons = (await preview(instance.hass, text))["lessons"]
                    counts.append(len(lessons))
                    for key in ("all", kind):
                        shown[part][key].append(lesson in lessons)
                    if misses and part == "tuning" and lesson not in lessons:
                        print(f"missed {text!r} -> {lesson!r}\n    {lessons}")
    for part, kinds in shown.items():
        figures = (f"{k} {sum(v)}/{len(v)} ({mean(v):.0%})" for k, v in kinds.items())
        print(f"{language} {part}: {', '.join(figures)}")
    print(f"{language} lessons shown: median {median(counts):.0f}, most {max(counts)}")


async def timed(work, clock=process_time):
    """Give the milliseconds that something takes."""
    started = clock()
    await work
    return (clock() - started) * 1000


async def watch_loop(stalls):
    """Record the CPU time of each pass of the event loop, collections included."""
    while True:
        started = thread_time()
        await asyncio.sleep(0.001)
        stalls.append((thread_time() - started) * 1000)


async def measure(count):
    """Print the costs with that many long lessons, and give the briefing's."""
    requests = [text for case in DATA["en"]["aside"] for text in case[1:]]
    with TemporaryDirectory() as folder:
        async with Instance(Path(folder)) as instance:
            hass = instance.hass
            await fill(Home(instance), 300)
            entry = await set_up_steward(hass)
            texts, extra = long_lessons(count, Random(2)), long_lessons(9, Random(3))
            await preview(hass, "warm up")
            # Booting leaves a full collection due, which would fall on the import.
            gc.collect()
            stalls = []
            watching = asyncio.create_task(watch_loop(stalls))
            await teach(hass, texts)
            start = await timed(hass.config_entries.async_reload(entry.entry_id))
            steward = entry.runtime_data
            await preview(hass, "warm up")
            briefing, objecting, sizes = [], [], []
            for text in requests:
                await asyncio.sleep(0.002)
                turn = await async_new_turn(steward, Context(), text=text)
                briefing.append(await timed(async_prompt(steward, turn)))
                sizes.append(len((await async_prompt(steward, turn)).briefing.text))
                if commands := await steward.memory.async_understand(turn, text):
                    started = process_time()
                    steward.memory.objection(turn, commands)
                    objecting.append((process_time() - started) * 1000)
            saves = [
                await timed(
                    hass.services.async_call(
                        "steward", "remember", {"lesson": text}, blocking=True
                    ),
                    perf_counter,
                )
                for text in extra
            ]
            watching.cancel()
    print(
        f"{count:5} lessons: briefing {median(briefing):.2f} ms (longest "
        f"{max(briefing):.1f} ms, {max(sizes)} characters), objection "
        f"{median(objecting):.2f} ms, save {median(saves):.0f} ms by the clock, "
        f"start {start / 1000:.1f} s, loop held {sorted(map(round, stalls))[-4:]} ms"
    )
    return median(briefing)


async def scale():
    """Compare 50 lessons with 5,000."""
    few, many = await measure(50), await measure(5000)
    print(f"the briefing takes {many / few:.2f} times as long")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("recall", "scale"))
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--language", choices=DATA)
    args = parser.parse_args()
    if args.what == "scale":
        asyncio.run(scale())
    else:
        for code in [args.language] if args.language else DATA:
            asyncio.run(recall(code, args.misses))
