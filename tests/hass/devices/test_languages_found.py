import home_assistant_intents
import pytest

from benchmarks import recall, requests_data
from custom_components.steward.hass.devices.part import COMPONENTS
from custom_components.steward.languages.lexicons import load_lexicon

HOUSES = {house.language: house for house in requests_data.load_labelled()}


@pytest.mark.parametrize("language", HOUSES)
def test_requests_that_say_what_or_where_find_their_targets(language):
    results = [r for r in recall.in_core(HOUSES[language]) if r.case.kind != "indirect"]

    missed = [result.case.utterance for result in results if not result.found]
    assert len(missed) <= 1, missed
    assert max(len(result.briefing) for result in results) < 1000


async def test_the_loader_builds_the_same_house_in_home_assistant():
    results = await recall.in_home_assistant(HOUSES["ja"])

    assert [result.case.utterance for result in results if not result.found] == []


@pytest.mark.parametrize("language", ["ar", "de-CH", "el", "fi", "he", "th", "zh-TW"])
def test_home_assistants_own_data_gives_a_word_for_lights(language):
    assert language in home_assistant_intents.get_languages()

    meanings = load_lexicon(language, COMPONENTS).meanings.values()

    assert any("light" in meaning.nouns for meaning in meanings)
