import pytest

from custom_components.steward.core.briefing.topic import Topic
from custom_components.steward.core.skills.routing import Reach, Router
from custom_components.steward.core.skills.skill import parse_skill
from custom_components.steward.core.skills.subjects import Subjects
from custom_components.steward.languages import load_phrasebook
from tests.support.skills import skill_text

POOL = frozenset({"light.pool"})
LAMPS = POOL | {"light.a", "light.b", "light.c"}
SKILLS = [
    ("lamps", {"kinds": "light"}, Reach(devices=LAMPS, routine=LAMPS)),
    ("locks", {"kinds": "lock"}, Reach(devices=frozenset({"lock.door"}))),
    ("bins", {}, Reach(devices=frozenset({"calendar.bins"}))),
    ("rooms", {"kinds": "area"}, Reach()),
    (
        "pool",
        {"description": "Use when the user asks about swimming or chlorine."},
        Reach(devices=POOL, labelled=POOL),
    ),
    ("plants", {"description": "给植物浇水", "words": "fern*, 화분"}, Reach()),
]
AWAKE = {
    name: (parse_skill(name, skill_text(name, **fields)), reach)
    for name, fields, reach in SKILLS
}
WORDS = {
    "skills.common": load_phrasebook("en").words["skills.common"],
    "skills.asking": ["what"],
    "lamps.triggers": ["lighting"],
    "locks.triggers": ["locked up"],
    "bins.triggers": ["bin", "recycl*", "*müll*"],
    "bins.hints": ["out", "tonight"],
    "rooms.triggers": ["stuffy"],
    "locks.hints": ["leaving"],
    "skills.times": ["tonight"],
    "skills.bidding": ["what about you"],
}


def choose(text, awake=AWAKE, alerts=(), subjects=None, fluent=True, **topic):
    router = Router((skill for skill, _ in AWAKE.values()), WORDS, fluent=fluent)
    holding = (subjects or Subjects()).holding
    chosen = router.choose(text, Topic(**topic), awake, (), alerts, holding=holding)
    return [choice.skill.name for choice in chosen]


@pytest.mark.parametrize(
    ("text", "topic", "expected"),
    [
        ("Is it RECYCLING day?", {}, ["bins"]),
        ("wann kommt die Restmülltonne", {}, ["bins"]),
        ("open the cabinet", {}, []),
        ("is it cold out", {"certain_ids": {"sensor.outside"}}, []),
        ("what goes out tonight", {}, ["bins"]),
        ("can we go for a swim", {}, ["pool"]),
        ("what about the time when the user asks", {}, []),
        ("植物需要浇水吗", {}, ["plants"]),
        ("화분은 어때", {}, ["plants"]),
        ("どの照明がついていますか", {"kinds": {"light"}}, ["lamps"]),
        ("dim it", {"kinds": {"light"}, "certain_ids": {"light.a"}}, []),
        (
            "dim those",
            {"kinds": {"light"}, "certain_ids": LAMPS - POOL, "area_ids": {"x"}},
            [],
        ),
        ("dim it", {"kinds": {"light"}, "certain_ids": POOL}, ["pool"]),
        ("is it shut", {"certain_ids": {"lock.door"}}, ["locks"]),
        ("hello", {"alerts": ["sensor.other", "lock.door", "light.a"]}, ["locks"]),
        ("bin", {"alerts": ["light.pool"]}, ["bins", "pool"]),
        ("how are you tonight", {"entity_ids": ["calendar.bins"]}, []),
        ("leaving it out", {}, ["bins", "locks"]),
        ("lack", {"kinds": {"lock"}, "guessed_kinds": {"lock"}}, ["locks"]),
        ("lack out", {"kinds": {"lock"}, "guessed_kinds": {"lock"}}, ["bins"]),
        ("what of the attic", {"area_ids": {"attic"}}, ["rooms"]),
        ("what of the kettle", {"certain_ids": {"switch.kettle"}}, ["rooms"]),
        ("what about you boil it", {"certain_ids": {"switch.kettle"}}, []),
        ("what weather", {"certain_ids": {"weather.home"}}, []),
        ("bin, lighting, locked up", {}, ["bins", "lamps"]),
    ],
)
def test_what_loads(text, topic, expected):
    assert choose(text, **topic) == expected


@pytest.mark.parametrize(("text", "loaded"), [("what of glass", 1), ("drop glass", 0)])
def test_some_subjects_count_only_in_a_question(text, loaded):
    subjects = Subjects()
    subjects.put("bins", "calendar.bins", ["Glass"])
    router = Router((skill for skill, _ in AWAKE.values()), WORDS)

    chosen = router.choose(
        text, Topic(), AWAKE, holding=subjects.holding, only_asked=["bins"]
    )

    assert len(chosen) == loaded


def test_a_suggested_kind_decides_only_in_a_language_with_few_words():
    lock = {"entity_ids": ["lock.door"], "guessed_ids": {"lock.door"}}
    lamp = {"entity_ids": ["light.a"], "guessed_ids": {"light.a"}}

    assert choose("hm", fluent=False, **lock) == ["locks"]
    assert choose("hm", **lock) == []
    assert choose("hm", fluent=False, **lamp) == []
    assert choose("hm", fluent=False, entity_ids=["lock.door"]) == []


def test_skill_that_is_not_awake_never_loads():
    assert choose("bin swimming", {}, kinds={"light"}, alerts=["lock.door"]) == []


def test_one_hint_does_for_a_request_about_nothing_else():
    assert choose("what goes out") == ["bins"]
    assert choose("is the lighting out") == ["lamps"]
    assert choose("what lamp is out", certain_ids={"light.a"}) == ["lamps"]


@pytest.mark.parametrize(
    ("text", "topic", "expected"),
    [
        ("I have returned the crates", {}, ["bins"]),
        ("ガラスはいつ", {}, ["bins"]),
        ("the one at 12 tonight", {}, []),
        ("dim the desk lamp", {"certain_ids": {"light.a"}}, []),
        ("what is a desk", {"plain_words": {"desk"}}, []),
    ],
)
def test_a_live_subject_loads_its_skill(text, topic, expected):
    subjects = Subjects()
    titles = ["Return the crate at 12 tonight", "Old desk lamp", "ガラス"]
    subjects.put("bins", "calendar.bins", titles)

    assert choose(text, subjects=subjects, **topic) == expected

    subjects.put("bins", "calendar.bins", [])
    assert choose(text, subjects=subjects, **topic) == []
