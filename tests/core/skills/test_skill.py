from dataclasses import asdict

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.skills.catalogue import Folder, catalogue
from custom_components.steward.core.skills.skill import SkillError, parse_skill
from tests.support.skills import skill_text

POOL = """\
---
name: pool
description: Looks after the pool.
metadata:
  title: Pool Care
  version: 1.10
  weight: 30
  command: ~Swim~
  entities: area:Garden
---
Test the pH.

---
Then swim.
"""


def test_front_matter_and_page():
    skill = parse_skill("pool", POOL)

    assert (skill.title, skill.version, skill.weight) == ("Pool Care", "1.10", 30)
    assert (skill.command, skill.system) == ("SWIM", False)
    assert skill.page == "Test the pH.\n\n---\nThen swim."


@pytest.mark.parametrize(
    "text",
    [
        POOL.replace("\n", "\r\n"),
        "\ufeff" + POOL,
        POOL.replace("---\nname", "--- \nname"),
        POOL.rstrip(),
    ],
    ids=["crlf", "bom", "space", "no-newline"],
)
def test_file_loads_the_same_however_it_was_saved(text):
    assert asdict(parse_skill("pool", text)) == asdict(parse_skill("pool", POOL))


def test_description_may_hold_a_bare_colon():
    text = POOL.replace("Looks after", "Use when: it's about")

    assert parse_skill("pool", text).description == "Use when: it's about the pool."


def test_skill_for_another_client_loads():
    skill = parse_skill(
        "pdf-tools",
        "---\nname: pdf-tools\ndescription: >\n  Fills in forms.\n  Use for PDFs.\n"
        "license: MIT\nallowed-tools: [Bash, Read]\nargument-hint: '[file]'\n"
        "metadata:\n  author: {name: A}\n---\n# PDFs\nRun scripts/fill.py {{ x }}",
    )

    assert (skill.title, skill.command) == ("Pdf Tools", "PDFTOOLS")
    assert skill.page.endswith("{{ x }}")
    assert [each.line for each in skill.ignored] == [8]


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("---\nname", "name", 1, "front matter between"),
        ("name: pool", "name: spa", 2, "folder's name"),
        ("name: pool", "name: ../Pool", 2, "not a skill's name"),
        ("description: Looks after the pool.\n", "", 1, "description is missing"),
        ("Looks after the pool.", "x" * 1025, 3, "over 1,024"),
        ("Pool Care", "Pool: care", 5, "not YAML"),
        ("Looks after", '"Looks after', 3, "not YAML"),
        ("Looks after the pool.", "[" * 1500, 1, "nested too deeply"),
        ("  weight: 30", "weight: 30\nlicense:", 7, "belongs under metadata"),
        ("weight: 30", "weight: heavy", 7, "whole number"),
        ("weight: 30", "system: maybe", 7, "true or false"),
        ("weight: 30", "title: Again", 7, "given twice"),
        ("Pool Care", "Do not touch", 5, "another meaning"),
        ("area:Garden", "area:Garden and", 9, "lacks a name"),
        ("  command", "\tcommand", 8, "Indent with spaces"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_fault_is_named_with_its_line(old, new, line, problem):
    with pytest.raises(SkillError, match=problem) as raised:
        parse_skill("pool", POOL.replace(old, new))
    assert raised.value.line == line


@given(
    st.integers(0, len(POOL)),
    st.integers(0, 9),
    st.text("-:[]{}&*!|>'\"\n\t a\0", max_size=6),
)
def test_damaged_file_loads_or_names_a_line_in_it(at, cut, junk):
    text = POOL[:at] + junk + POOL[at + cut :]
    try:
        line = max(parse_skill("pool", text).lines.values())
    except SkillError as err:
        line = err.line
    assert 1 <= line <= text.count("\n") + 1


def test_later_skill_cannot_take_a_name_title_or_command():
    def folder(name, **metadata):
        return Folder(
            name=name, path="", skill=parse_skill(name, skill_text(name, **metadata))
        )

    settled = catalogue(
        [
            folder("pool", command="WATER"),
            folder("pool"),
            folder("spa", title="POOL"),
            folder("tap", command="water"),
            folder("help", command="man"),
            folder("water"),
        ]
    )

    assert [f.skill and f.skill.command for f in settled] == [
        "WATER",
        None,
        None,
        None,
        None,
        "WATERSKILL",
    ]
    assert str(settled[3].problem) == "SKILL.md:5: The command is also that of pool."
