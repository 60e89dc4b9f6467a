"""The language files: a folder for each language, a file for each topic.

A file may hold `replies` (format strings), `sentences` (lists of hassil
templates) and `words` (plain lists).
"""

from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from ..core.phrasebook import Phrasebook
from ..core.thesaurus import Thesaurus

_FOLDER = Path(__file__).parent
_FALLBACK = "en"


def base_language(language: str) -> str:
    """Drop the region: `de-CH` gives `de`."""
    return language.replace("_", "-").partition("-")[0].lower()


@lru_cache(maxsize=16)
def load_phrasebook(language: str) -> Phrasebook:
    """Read one language's files; English stands in for whatever it lacks.

    The book's `language` is that of its sentences and word lists: English, for a
    language in which Steward only speaks. There an English yes counts too.
    """
    base = base_language(language)
    sections: dict[str, dict[str, Any]] = {"replies": {}, "sentences": {}, "words": {}}
    own = [folder for folder in _FOLDER.iterdir() if folder.name == base != _FALLBACK]
    understood = any((folder / "memory.yaml").exists() for folder in own)
    for folder in (_FOLDER / _FALLBACK, *own):
        for path in sorted(folder.glob("*.yaml")):
            for section, entries in _read(path).items():
                sections[section] |= {f"{path.stem}.{k}": v for k, v in entries.items()}
    if not understood:
        english = _read(_FOLDER / _FALLBACK / "guard.yaml")["words"]
        more = english if own else _read(_FOLDER / "answers.yaml").get(base, {})
        for answer, found in more.items():
            sections["words"][f"guard.{answer}"] += found
        if triggers := _read(_FOLDER / "triggers.yaml").get(base):
            # English words mislead here: "due" is Italian for two.
            sections["words"]["skills.asking"] = triggers.pop("asking")
            for skill, found in triggers.items():
                sections["words"] |= {f"{skill}.triggers": found, f"{skill}.hints": []}
    doors = _read(_FOLDER / "doors.yaml")
    for name, english in doors[_FALLBACK].items():
        found = f"{english} {doors.get(base, {}).get(name, '')}"
        sections["words"][f"doors.{name}"] = found.split()
    return Phrasebook(language=base if understood else _FALLBACK, **sections)


@lru_cache(maxsize=8)
def load_thesaurus(language: str) -> Thesaurus:
    """Read a language's household topics, or else the English ones."""
    paths = {path.stem: path for path in _FOLDER.glob("topics/*.yaml")}
    if (base := base_language(language)) not in paths:
        return load_thesaurus(_FALLBACK)
    file = _read(paths[base])
    links = _read(_FOLDER / "links.yaml")
    return Thesaurus(
        _lists(file["topics"]),
        endings=file.get("endings", "").split(", "),
        related=_lists(links["related"]),
        topics_of_kinds=_lists(links["kinds"]),
    )


def _lists(section: dict[str, str]) -> dict[str, list[str]]:
    return {name: entries.split(", ") for name, entries in section.items()}


def _read(path: Path) -> Any:
    # The base loader keeps `yes`, `no` and `on` as words.
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
