from pathlib import Path
from string import Formatter

import pytest
import yaml

from custom_components.steward import languages
from custom_components.steward.core.guard.answers import read_answer

FOLDER = Path(languages.__file__).parent


def replies(path):
    found = yaml.load(path.read_bytes(), yaml.BaseLoader).get("replies", {})
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in found.items()
    }


@pytest.mark.parametrize("language", ["de", "es", "fr", "nl"])
@pytest.mark.parametrize(
    "topic", sorted(path.name for path in FOLDER.glob("en/*.yaml"))
)
def test_each_reply_is_translated_with_the_same_values(language, topic):
    assert replies(FOLDER / language / topic) == replies(FOLDER / "en" / topic)


@pytest.mark.parametrize(
    "language", sorted(path.parent.name for path in FOLDER.glob("*/guard.yaml"))
)
def test_each_language_asks_in_full_and_tells_yes_from_no(language):
    for topic in ("guard.yaml", "agent.yaml"):
        assert replies(FOLDER / language / topic) == replies(FOLDER / "en" / topic)
    alerts = replies(FOLDER / language / "alerts.yaml")
    assert alerts.items() <= replies(FOLDER / "en" / "alerts.yaml").items()
    book = languages.load_phrasebook(language)
    for key, answer in (("yes", True), ("no", False), ("polite", None)):
        assert {read_answer(x, book) for x in book.words[f"guard.{key}"]} == {answer}


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("it", "Vuoi sbloccare Nuki?", "Sì, grazie"),
        ("pt-BR", "Quer destrancar Nuki?", "sim"),
        ("pl", "Czy mam odblokować Nuki?", "yes"),
        ("ru", "Вы хотите отпереть «Nuki»?", "Да."),
        ("zh-CN", "要解锁Nuki吗？", "好的，谢谢。"),
        ("ja", "Nukiの解錠を行いますか？", "はい、お願いします。"),
        ("el", "Do you want me to unlock Nuki?", "ναι"),
    ],
)
async def test_the_guard_asks_in_the_speakers_language(
    home, model, steward, ask, language, question, answer
):
    await home.add("lock.a", "Nuki", state="locked")
    model.call("HassTurnOff", name="Nuki")

    asked = await ask("abracadabra", language=language)
    await ask(answer, language=language, conversation_id=asked.conversation_id)

    assert asked.speech == question
    assert home.actions == [("unlock", "lock.a")]


def section(path, name):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)[name]


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("topics/*.yaml")), ids=lambda path: path.stem
)
def test_each_language_has_the_topics_that_are_linked(path):
    related, kinds = (section(FOLDER / "links.yaml", k) for k in ("related", "kinds"))
    linked = ", ".join((*related.values(), *kinds.values())).split(", ")

    assert section(path, "topics").keys() == related.keys() >= set(linked)
