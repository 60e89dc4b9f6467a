"""CPU time of choosing skills and of index queries: `python -m benchmarks.skills`."""

from datetime import UTC, datetime
from statistics import median
from time import process_time
from types import SimpleNamespace

from custom_components.steward import skill_folders
from custom_components.steward.core.briefing.topic import Topic
from custom_components.steward.core.home.model import Area, Entity, Home
from custom_components.steward.core.home.query import Index, parse_query
from custom_components.steward.core.skills.routing import Reach, Router
from custom_components.steward.core.skills.skill import SKILL_FILE, parse_skill
from custom_components.steward.languages import load_phrasebook

DOMAINS = ("light", "sensor", "switch", "binary_sensor", "cover")
QUERY = parse_query("(domain:light or domain:cover) and state:on and not area:a3")
REQUESTS = (
    "did anybody leave the lights on in the empty rooms upstairs",
    "make it a little warmer in here",
    "how much kit does pastime17 need",
)


def milliseconds(work, repeats=50):
    """Give the median CPU time of some work."""
    times = []
    for _ in range(repeats):
        started = process_time()
        work()
        times.append(process_time() - started)
    return f"{median(times) * 1000:.3f} ms"


def home_of(size):
    """Make a home in which everything is on."""
    state = SimpleNamespace(state="on", attributes={}, last_changed=datetime.now(UTC))
    home = Home(lambda _: state)
    home.set_places(
        (Area(area_id=f"a{n}", name=f"Room {n}") for n in range(41)), (), ()
    )
    for n in range(size):
        entity_id = f"{DOMAINS[n % len(DOMAINS)]}.e{n}"
        home.put(Entity(entity_id=entity_id, name=f"E {n}", area_id=f"a{n % 41}"))
    return home


def time_choosing(own_count, home):
    """Time the choice among the bundled skills and some of an owner's."""
    files = sorted(skill_folders.BUNDLED.glob(f"*/{SKILL_FILE}"))
    skills = [skill_folders.read_folder(file.parent).skill for file in files] + [
        parse_skill(f"s{n}", f"---\nname: s{n}\ndescription: Kit for pastime{n}\n---")
        for n in range(own_count)
    ]
    index = Index(home)
    awake = {
        s.name: (
            s,
            Reach(devices=index.possible(s.entities)) if s.entities else Reach(),
        )
        for s in skills
    }
    router = Router(skills, load_phrasebook("en").words)
    topic = Topic(entity_ids=["light.e0"], certain_ids={"light.e0"}, kinds={"light"})
    for text in REQUESTS:
        time = milliseconds(lambda text=text: router.choose(text, topic, awake))
        print(f"choose among {len(skills)} skills: {time} ({text})")


def main():
    """Print each figure."""
    for size in (1000, 10_000):
        home = home_of(size)
        index = Index(home)
        cold = milliseconds(lambda home=home: Index(home).pick(QUERY))
        warm = milliseconds(lambda index=index: index.pick(QUERY))
        print(f"query at {size} entities: {cold} cold, {warm} kept")
    for own_count in (0, 200):
        time_choosing(own_count, home)


if __name__ == "__main__":
    main()
