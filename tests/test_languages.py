from pathlib import Path
from string import Formatter

import pytest
import yaml

from custom_components.steward import languages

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
