"""The checks of Home Assistant's hassfest that apply here."""

import json
from pathlib import Path
import re

PACKAGE = Path(__file__).parents[1] / "custom_components" / "steward"
MANIFEST = json.loads((PACKAGE / "manifest.json").read_text())
ALWAYS_THERE = {"diagnostics", "homeassistant", "persistent_notification"}


def test_keys_are_in_order():
    assert list(MANIFEST) == ["domain", "name", *sorted(list(MANIFEST)[2:])]


def test_each_imported_component_is_declared():
    source = "\n".join(
        path.read_text()
        for path in PACKAGE.rglob("*.py")
        if "cli" not in path.parts[-5:]
    )
    imported = set(re.findall(r"from homeassistant\.components\.(\w+)", source))
    for names in re.findall(
        r"from homeassistant\.components import (\([^)]+|.+)", source
    ):
        imported |= set(re.findall(r"\w+", re.sub(r" as \w+", "", names)))
    platforms = {path.stem for path in PACKAGE.glob("*.py")}
    declared = {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"]}

    assert "conversation" in imported
    assert imported - declared - platforms - ALWAYS_THERE == set()
