"""Steward's own parsers: each one's call, its limit and pieces to fuzz it with."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from custom_components.steward.core.advisor.reply import parse_reply
from custom_components.steward.core.alerts.labels import label_rule
from custom_components.steward.core.alerts.parse import parse_config
from custom_components.steward.core.alerts.rules_file import parse_rules_file
from custom_components.steward.core.alerts.spoken import split_time
from custom_components.steward.core.errors import StewardError
from custom_components.steward.core.guard.answers import read_answer
from custom_components.steward.core.guard.rules import is_named
from custom_components.steward.core.home.model import Area, Entity, Home, Label
from custom_components.steward.core.home.query import Index, parse_query
from custom_components.steward.core.home.sight import Sight
from custom_components.steward.core.sentences import hear
from custom_components.steward.core.skills import arguments as a
from custom_components.steward.core.skills.binding import bind, read_given
from custom_components.steward.core.skills.skill import parse_skill
from custom_components.steward.core.text import inert
from custom_components.steward.languages import load_phrasebook

BOOK = load_phrasebook("en")
NOW = datetime(2027, 3, 24, 12, tzinfo=UTC)
LAMP = Entity(entity_id="light.lamp", name="Lamp", area_id="den")
HOME = Home({}.get)
HOME.set_places([Area(area_id="den", name="Den")], [], [])
HOME.put(LAMP)
SETTING = a.Setting(sight=Sight(HOME), index=Index(HOME), now=NOW, area_id="den")
SIGNATURES = [
    (a.text("task"), a.moment("due").optional()),
    (a.several(a.entity("what")), a.place().optional(), a.number("level", 1, 9)),
    (a.duration("span"), a.day("day").optional(), a.choice("how", "on").optional()),
]
AWKWARD = [
    *" \n\t\x00\"'\\(){}[]<>:,.=-#&*!|%?0٣²İß门\u0301\u200b",
    *("1", "24", "1e999", "nan", "inf", "9" * 400, "9" * 4400, "1,5", "-1", "null"),
]


@dataclass(frozen=True)
class Parser:
    """`read` returns or raises a `StewardError`; `frame` is a valid text around it."""

    read: Callable[[str], object]
    limit_chars: int
    pieces: str
    frame: str = "…"

    @property
    def alphabet(self):
        return [*self.pieces.split("¦"), *AWKWARD]

    def try_out(self, text):
        with suppress(StewardError):
            self.read(self.frame.replace("…", text[: self.limit_chars]))


def _threshold(text):
    home = Home({}.get)
    home.set_places([], [], [Label(key="x", name="X", description=text)])
    labels = frozenset({"alertmanager", "consumables", "x"})
    entity = Entity(entity_id="sensor.a", name="A", unit="h", labels=labels)
    return label_rule(entity, "A", home, BOOK)


def _arguments(text):
    for signature in SIGNATURES:
        with suppress(StewardError):
            bind(signature, read_given("", text), SETTING)


_rules, _skill = parse_rules_file, partial(parse_skill, "pool")
_YAML = ": ¦\n  ¦- ¦&a ¦*a ¦<<: ¦!!int ¦!!timestamp ¦!!set ¦2027-13-45¦? ¦0x¦1:30"
_RULE = "min: ¦max: ¦for: ¦unit: ¦location: ¦error: ¦remedies: ¦action: ¦, ¦ h¦°C"
_TIME = "in ¦at ¦ days¦ weeks¦ hours¦ min¦tomorrow ¦friday ¦ pm¦:30¦next ¦until ¦for "
PARSERS = {
    "query": Parser(
        lambda text: SETTING.index.pick(parse_query(text)),
        2000,
        "not ¦ and ¦ or ¦area:¦state:¦class:¦domain:light¦Den¦lamp ",
    ),
    "threshold": Parser(_threshold, 2000, "below ¦over ¦ days¦ %¦1,000¦1 "),
    "rules": Parser(_rules, 10_000, f"co2: ¦{_YAML}¦{_RULE}"),
    "rule": Parser(_rules, 10_000, f"{_YAML}¦{_RULE}", "co2:\n  min: 1\n  max: …"),
    "hold": Parser(_rules, 10_000, f"{_YAML}¦{_TIME}", "co2:\n  max: 1\n  for: …"),
    "config": Parser(parse_config, 10_000, '"min":¦"for":¦NaN', '{"co2":{"max":…}}'),
    "skill": Parser(_skill, 100_000, f"---\n¦name: pool\n¦description: x\n¦{_YAML}"),
    "skill_metadata": Parser(
        _skill,
        9000,
        f"weight: ¦system: ¦title: ¦version: ¦command: ¦entities: ¦true¦{_YAML}",
        "---\nname: pool\ndescription: Pools\nmetadata:\n  …\n---\nPage",
    ),
    "arguments": Parser(
        _arguments, 4000, f"lamp ¦den ¦ and ¦due=¦day=¦span=¦9999-12-31¦T23:59¦{_TIME}"
    ),
    "reply": Parser(
        parse_reply, 100_000, '{"action":¦"priority":¦"x",¦<think>¦</think>¦no ¦\\ud800'
    ),
    "snooze": Parser(lambda text: split_time(text, NOW, BOOK), 300, f"fan ¦{_TIME}"),
    "lesson_sentence": Parser(
        partial(hear, BOOK, "memory.say"),
        300,
        "remember ¦that ¦forget ¦about ¦no, I meant ¦please ",
    ),
    "answer": Parser(lambda text: read_answer(text, BOOK), 10_000, "yes ¦ok ¦please "),
    "naming": Parser(lambda text: is_named(LAMP, text, HOME), 10_000, "lamp ¦a ¦é "),
    "inert": Parser(inert, 100_000, "briefing¦</¦< ¦＜"),
}
