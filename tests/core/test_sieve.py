from itertools import islice

from hassil import Intents, TextSlotList, recognize_all, sample_expression
from hassil.errors import HassilError
from home_assistant_intents import get_intents
import pytest

from custom_components.steward.core.sieve import Sieve

LISTS = {
    "name": TextSlotList.from_tuples([("Işık-Lamp", "Lamp", {"domain": "light"})]),
    "area": TextSlotList.from_strings(["Den"]),
    "floor": TextSlotList.from_strings(["Attic"]),
}


def intents_of(**groups):
    data = {name: {"data": [group]} for name, group in groups.items()}
    return Intents.from_dict({"language": "en", "intents": data})


def readings(text, intents):
    found = recognize_all(text, intents, slot_lists=LISTS)
    return [(each.intent.name, each.intent_sentence.text) for each in found]


def sentences_of(intents):
    for intent in intents.intents.values():
        data = intent.data[0]
        lists = intents.slot_lists | data.slot_lists | LISTS
        rules = intents.expansion_rules | data.expansion_rules
        try:
            yield from islice(
                sample_expression(data.sentences[0].expression, lists, rules), 1
            )
        except HassilError:
            continue


@pytest.mark.parametrize("language", ["en", "de", "fr", "tr", "zh-CN"])
def test_a_sentence_is_read_as_with_every_template(language):
    intents = Intents.from_dict(get_intents(language))
    sieve, understood = Sieve(intents), 0
    polite = "".join(intents.skip_words[:1])

    for plain in sentences_of(intents):
        for text in (plain, f"{polite}, {plain.upper()}!", plain.replace("'", "’")):
            expected = readings(text, intents)
            assert readings(text, sieve.narrowed(text)) == expected
            understood += bool(expected)

    assert understood > 20


def test_only_templates_whose_words_were_said_are_kept():
    sieve = Sieve(
        intents_of(
            Start={"sentences": ["(start|begin) [the] wash"]},
            Stop={"sentences": ["stop [the] wash"]},
            Anything={"sentences": ["{name}"]},
        )
    )

    assert list(sieve.narrowed("Begin the wash.").intents) == ["Start", "Anything"]


def test_a_broken_template_that_hassil_passes_over_breaks_no_other():
    sieve = Sieve(
        intents_of(
            Broken={"sentences": ["(dry the"], "required_keywords": ["dry"]},
            Stop={"sentences": ["stop"]},
        )
    )

    assert readings("stop", sieve.narrowed("stop")) == [("Stop", "stop")]
