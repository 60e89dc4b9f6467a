"""Reading what there is to know about a language's words for devices."""

from collections.abc import Iterable
from functools import lru_cache
import json
from pathlib import Path
from typing import Any

import home_assistant_intents
from unicode_rbnf import RbnfEngine
import yaml

from ..core.finding import mining
from ..core.finding.lexicon import Lexicon
from . import base_language, load_thesaurus

_WORD_LISTS = Path(__file__).parent / "devices"
_DOMAINS = (
    *("alarm_control_panel", "automation", "binary_sensor", "button", "calendar"),
    *("camera", "climate", "cover", "fan", "humidifier", "lawn_mower", "light", "lock"),
    *("media_player", "person", "remote", "scene", "script", "sensor", "siren", "sun"),
    *("switch", "todo", "update", "vacuum", "valve", "water_heater", "weather"),
)
_NUMBERS_IN_NAMES = range(1, 21)


@lru_cache(maxsize=8)
def load_lexicon(language: str, components: Path) -> Lexicon:
    """Read a language's words; `components` is Home Assistant's folder of them.

    This reads files and takes a moment, so keep it off the event loop.
    """
    lexicon = Lexicon()
    lexicon.thesaurus = load_thesaurus(language)
    base = base_language(language)
    lists = {path.stem: path for path in _WORD_LISTS.glob("*.yaml")}
    # Many integrations name their entities in English in any home.
    mining.learn_word_lists(lexicon, _read_yaml(lists["en"]), names_only=True)
    if base in lists:
        mining.learn_word_lists(lexicon, _read_yaml(lists[base]), names_only=False)
    translated = [path.stem for path in (components / "light/translations").glob("*")]
    for code in _variants(language, translated):
        for domain in _DOMAINS:
            if (path := components / domain / "translations" / f"{code}.json").exists():
                mining.learn_translations(
                    lexicon, domain, json.loads(path.read_bytes())
                )
    for code in _variants(language, home_assistant_intents.get_languages()):
        if intents := home_assistant_intents.get_intents(code):
            mining.learn_intents(lexicon, intents)
    if base in RbnfEngine.get_supported_languages():
        engine = RbnfEngine.for_language(base)
        for number in _NUMBERS_IN_NAMES:
            lexicon.entry(engine.format_number(number).text).number = str(number)
    return lexicon


def _variants(language: str, available: Iterable[str]) -> list[str]:
    """Pick every variant of a language: a Swiss speaker uses German's words too."""
    base = base_language(language)
    base = {"no": "nb", "iw": "he"}.get(base, base)
    return sorted(code for code in available if base_language(code) == base)


def _read_yaml(path: Path) -> Any:
    # The base loader keeps `on` and `off` as words.
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
