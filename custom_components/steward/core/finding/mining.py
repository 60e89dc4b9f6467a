"""Learning a language's words from Home Assistant's sentences and translations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_expression

from ..text import fold
from .lexicon import Lexicon
from .templates import TemplateWords

type _Json = Mapping[str, Any]
# An intent, and the domains that one of its forms acts on.
type _Use = tuple[str, frozenset[str]]

_DOMAIN_BY_INTENT = {
    "HassClimate": "climate",
    "HassFan": "fan",
    "HassGetWeather": "weather",
    "HassHumidifier": "humidifier",
    "HassLawnMower": "lawn_mower",
    "HassLight": "light",
    "HassList": "todo",
    "HassMedia": "media_player",
    "HassSetVolume": "media_player",
    "HassShoppingList": "todo",
    "HassVacuum": "vacuum",
}
_DOMAIN_BY_LIST = {
    "color": "light",
    "color_temperature_names": "light",
    "media_class": "media_player",
}
_STATE_LISTS = ("on_off_states", "cover_states", "lock_states")
_COUNTING_REPLIES = ("any", "all", "which", "how_many")
_ANYWHERE = "anywhere"
_QUESTION = "HassGetState"
# The names of these classes are everyday words, or name another kind as well.
_VAGUE_CLASSES = frozenset(
    {
        *("area", "battery_charging", "button", "cold", "current", "date", "distance"),
        *("duration", "enum", "heat", "light", "lock", "moving", "opening", "plug"),
        *("power", "running", "safety", "sound", "speed", "switch", "timestamp"),
        *("update", "volume", "water"),
    }
)
_RELATED = {"door": "lock", "humidity": "humidifier", "temperature": "climate"}
_STATES_OF = ("alarm_control_panel", "cover", "light", "lock", "media_player", "person")
_LEAST_SHARE = 0.3
_LEAST_DOMAINS = 4
_USES_OF_A_COMMON_WORD = 4
_MOST_SPELLINGS = 60


def learn_translations(lexicon: Lexicon, domain: str, strings: _Json) -> None:
    """Learn the names of a domain, of its device classes and of its states."""
    lexicon.add_noun(strings.get("title", ""), [domain])
    for device_class, entry in strings.get("entity_component", {}).items():
        name = entry.get("name", "")
        if device_class == "_":
            lexicon.add_noun(name, [domain])
            if domain in _STATES_OF:
                for state, word in entry.get("state", {}).items():
                    lexicon.entry(word).states.add(state)
        elif device_class in _VAGUE_CLASSES:
            lexicon.add_hint(name, f"{domain}.{device_class}", 0.6)
        else:
            lexicon.add_noun(name, [f"{domain}.{device_class}"])
            if related := _RELATED.get(device_class):
                lexicon.add_hint(name, related, 0.7)


def learn_intents(lexicon: Lexicon, intents: _Json) -> None:
    """Learn from which intents, and for which domains, each word is used."""
    _learn_lists(lexicon, intents.get("lists", {}))
    expand = TemplateWords(intents.get("expansion_rules", {}))
    uses: defaultdict[str, set[_Use]] = defaultdict(set)
    replies: defaultdict[str, set[str]] = defaultdict(set)
    for intent, body in intents["intents"].items():
        for form in body["data"]:
            use = _use(intent, form)
            for word in {fold(w) for s in form["sentences"] for w in expand.of(s)}:
                uses[word].add(use)
                if intent == _QUESTION:
                    replies[word].add(form.get("response", ""))
    domains = {d for found in uses.values() for _, each in found for d in each}
    # Where every sentence is about lights, "please" would seem to be about them too.
    if len(domains) >= _LEAST_DOMAINS:
        for word, found in sorted(uses.items()):
            _learn_word(lexicon, word, found, replies[word])
    for phrase in intents.get("skip_words", ()):
        for word in phrase.split():
            lexicon.entry(word).common = True


def learn_word_lists(lexicon: Lexicon, lists: _Json, *, names_only: bool) -> None:
    """Learn from one of Steward's own files.

    With `names_only`, the words are looked for in entities' names, not in requests.
    """
    for kinds, phrases in _entries(lists, "names"):
        for phrase in phrases:
            for kind in kinds:
                lexicon.add_name(phrase, kind)
            if not names_only:
                lexicon.add_noun(phrase, kinds)
    if names_only:
        return
    for kinds, phrases in _entries(lists, "hints"):
        for phrase in phrases:
            for kind in kinds:
                lexicon.add_hint(phrase, kind, 0.8)
    for states, phrases in _entries(lists, "states"):
        for phrase in phrases:
            lexicon.entry(phrase).states.update(states)
    for roles, phrases in _entries(lists, "grammar"):
        for meaning in map(lexicon.entry, phrases):
            meaning.common = True
            meaning.asks |= "asks" in roles
            meaning.counts |= "counts" in roles


def _entries(lists: _Json, section: str) -> Iterator[tuple[list[str], list[str]]]:
    for keys, phrases in lists.get(section, {}).items():
        yield keys.split(), phrases.split(",")


def _use(intent: str, form: _Json) -> _Use:
    # Only lights can be switched "all over the house", which says nothing of lights.
    if form.get("metadata", {}).get("slot_combination") == "domain_all":
        return _ANYWHERE, frozenset()
    domains = form.get("slots", {}).get("domain") or form.get(
        "requires_context", {}
    ).get("domain")
    if not domains:
        domains = [
            d for start, d in _DOMAIN_BY_INTENT.items() if intent.startswith(start)
        ]
    # The many timer intents would otherwise outvote the one that pauses music.
    family = "timers" if "Timer" in intent else intent
    return family, frozenset([domains] if isinstance(domains, str) else domains)


def _learn_word(
    lexicon: Lexicon, word: str, uses: set[_Use], replies: set[str]
) -> None:
    meaning = lexicon.entry(word)
    uses = {use for use in uses if use[0] != _ANYWHERE}
    if not uses:
        meaning.common |= not meaning.hints
        return
    votes = Counter(domain for _, domains in uses for domain in domains)
    breadth = min(len(domains) or 9 for _, domains in uses)
    likely = {
        d: n / len(uses) for d, n in votes.items() if n / len(uses) >= _LEAST_SHARE
    }
    slight = (len(word) < 3 and word.isascii()) or "off" in meaning.states
    if {intent for intent, _ in uses} == {_QUESTION} and len(votes) > 2:
        if not (meaning.states or meaning.common):
            meaning.common = meaning.asks = True
            meaning.counts |= len(word) > 1 and replies.issubset(_COUNTING_REPLIES)
    elif likely and breadth <= 2 and not (slight or meaning.common):
        for domain, share in likely.items():
            lexicon.add_hint(word, domain, 0.8 * share)
        # A word used to switch one kind both on and off is its name.
        if (
            len(votes) == 1
            and all(domains for _, domains in uses)
            and {"HassTurnOn", "HassTurnOff"} <= {intent for intent, _ in uses}
            and not (meaning.nouns or meaning.states)
            and (replies or not votes.keys().isdisjoint(("light", "fan")))
        ):
            lexicon.add_noun(word, votes)
    elif slight or len(uses) >= _USES_OF_A_COMMON_WORD:
        meaning.counts |= replies == {"all"} and len(word) > 1 and not meaning.common
        meaning.common = True


def _learn_lists(lexicon: Lexicon, lists: _Json) -> None:
    for name, entry in lists.items():
        for value in entry.get("values", ()):
            if not isinstance(value, dict) or any(c in value["in"] for c in "<{"):
                continue
            out = value["out"] if isinstance(value["out"], list) else [value["out"]]
            spellings = sample_expression(parse_sentence(value["in"]).expression)
            for text in islice(spellings, _MOST_SPELLINGS):
                if name == "cover_classes":
                    lexicon.add_noun(text, (f"cover.{each}" for each in out))
                elif name in _STATE_LISTS:
                    lexicon.entry(text).states.update(out)
                    if name == "lock_states":
                        lexicon.add_hint(text, "lock", 0.5)
                elif name in _DOMAIN_BY_LIST:
                    lexicon.add_hint(text, _DOMAIN_BY_LIST[name], 0.5)
