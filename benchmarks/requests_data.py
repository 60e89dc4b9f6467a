"""Reading a folder of homes and requests, and building those homes.

The folder holds `homes/<name>.json` and `cases.jsonl`; see docs/finding.md.
"""

from dataclasses import dataclass, field
from itertools import product
import json
from pathlib import Path
from types import SimpleNamespace

import yaml

from custom_components.steward.core.home.model import Area, Entity, Floor, Home

LABELLED = Path(__file__).parent / "labelled"
RESTING = {
    "alarm_control_panel": "disarmed",
    "cover": "closed",
    "lawn_mower": "docked",
    "lock": "locked",
    "media_player": "idle",
    "person": "home",
    "sensor": "20",
    "todo": "0",
    "vacuum": "docked",
    "valve": "closed",
    "weather": "sunny",
}


@dataclass(frozen=True)
class Case:
    """Something said in a home, and the entities that it is about."""

    home: str
    language: str
    utterance: str
    kind: str
    targets: list[str] = field(default_factory=list)
    device_area: str | None = None
    states: dict[str, str] = field(default_factory=dict)
    without: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class House:
    """A home and its requests; `specs` are arguments for the test home's `add`."""

    name: str
    language: str
    floors: dict[str, str | None]
    specs: dict[str, dict]
    padding: frozenset[str]
    cases: list[Case]

    def hidden(self, case):
        """Give the entities that must be unexposed for a case."""
        return {each for each in self.padding if each.split(".")[0] in case.without}


def load(folder):
    """Read every home of a folder, in the order of their names."""
    folder = Path(folder)
    lines = (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [Case(**json.loads(line)) for line in lines if line.strip()]
    homes = [json.loads(path.read_bytes()) for path in folder.glob("homes/*.json")]
    return [_house(home, cases) for home in sorted(homes, key=lambda h: h["name"])]


def load_labelled():
    """Read the project's own model-labelled house, once in each of its languages."""
    plan = yaml.safe_load((LABELLED / "home.yaml").read_bytes())
    paths = sorted(set(LABELLED.glob("*.yaml")) - {LABELLED / "home.yaml"})
    return [_translated(plan, p.stem, yaml.safe_load(p.read_bytes())) for p in paths]


def load_indirect():
    """Read the model-labelled house whose requests never name their device."""
    file = yaml.safe_load(LABELLED.with_name("indirect.yaml").read_bytes())
    filler = yaml.safe_load((LABELLED / "home.yaml").read_bytes())["filler"]
    houses = []
    for language, own in sorted(file["languages"].items()):
        names, areas = zip(*own["names"], strict=True)
        placed = zip(file["entities"].items(), areas, strict=True)
        plan = {
            "areas": dict.fromkeys(sorted(areas)),
            "entities": {key: [area, kind] for (key, kind), area in placed},
            "filler": filler,
        }
        cases = [["indirect", *case] for case in own["cases"]]
        words = {"areas": plan["areas"], "floors": [None, None], "names": names}
        houses.append(_translated(plan, language, words | {"cases": cases}))
    return houses


def _translated(plan, language, words):
    areas = dict(zip(plan["areas"], words["areas"], strict=True))
    floors = dict(zip(("ground", "upper"), words["floors"], strict=True))
    entities = []
    for (entity_id, facts), name in zip(
        plan["entities"].items(), words["names"], strict=True
    ):
        spec = dict(zip(("area", "device_class", "state", "unit"), facts, strict=False))
        area = areas.get(spec.get("area"))
        entities.append(spec | {"entity_id": entity_id, "name": name, "area": area})
    for number, (area, kind) in enumerate(product(areas.values(), plan["filler"])):
        domain, _, device_class = kind.partition(".")
        entities.append(
            {"entity_id": f"{domain}.zb{number}", "name": f"ZB{number}", "area": area}
            | {"device_class": device_class or None}
        )
    cases = [
        Case(
            home=language,
            language=language,
            utterance=utterance,
            kind=kind,
            targets=[each for each in rest if each[0] != "@"],
            device_area=next(
                (areas[each[1:]] for each in rest if each[0] == "@"), None
            ),
        )
        for kind, utterance, *rest in words["cases"]
    ]
    places = [
        {"name": areas[a], "floor": floors.get(f)} for a, f in plan["areas"].items()
    ]
    home = {
        "name": language,
        "language": language,
        "areas": places,
        "entities": entities,
    }
    return _house(home, cases)


def _house(home, cases):
    entities = home["entities"]
    return House(
        name=home["name"],
        language=home["language"],
        floors={area["name"]: area.get("floor") for area in home["areas"]},
        specs={
            each["entity_id"]: {
                "entity_id": each["entity_id"],
                "name": each["name"],
                "state": each.get("state")
                or RESTING.get(each["entity_id"].split(".")[0], "off"),
                **{key: each.get(key) for key in ("area", "device_class", "unit")},
            }
            for each in entities
        },
        padding=frozenset(e["entity_id"] for e in entities if e.get("padding")),
        cases=[case for case in cases if case.home == home["name"]],
    )


class Furnished:
    """A house built in real Home Assistant, through the tests' `Home`."""

    def __init__(self, house, home):
        self.house = house
        self.home = home
        self._hidden = set()
        self._changed = set()

    async def build(self):
        """Add the areas, floors and entities."""
        for area, floor in self.house.floors.items():
            self.home.area(area, floor)
        await self.home.add_many(self.house.specs.values())
        return self

    def stage(self, case):
        """Undo the last case and set up this one; return the satellite's device id."""
        hidden = self.house.hidden(case)
        for entity_id in hidden ^ self._hidden:
            self.home.expose(entity_id, entity_id not in hidden)
        resting = {each: self.house.specs[each]["state"] for each in self._changed}
        for entity_id, state in (resting | case.states).items():
            self.home.set(entity_id, state)
        self._hidden, self._changed = hidden, set(case.states)
        return self.home.satellite(case.device_area) if case.device_area else None


def core_home(house, states):
    """Build a house with no Home Assistant; `states` overrides the resting ones."""

    def state(entity_id):
        value = states.get(entity_id) or house.specs[entity_id]["state"]
        return SimpleNamespace(state=value, attributes={})

    home = Home(state)
    home.set_places(
        (Area(area_id=a, name=a, floor_id=floor) for a, floor in house.floors.items()),
        (Floor(floor_id=f, name=f) for f in set(house.floors.values()) if f),
        (),
    )
    for spec in house.specs.values():
        home.put(
            Entity(
                entity_id=spec["entity_id"],
                name=spec["name"],
                area_id=spec["area"],
                device_class=spec["device_class"],
                unit=spec["unit"],
            )
        )
    return home
