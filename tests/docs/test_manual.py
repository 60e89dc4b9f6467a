"""The manual's links hold, and the examples of its general pages run."""

from pathlib import Path
import re

import pytest
import yaml

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text()


def anchors(path):
    headings = re.findall(r"^#+ (.+)$", path.read_text(), re.MULTILINE)
    return {
        re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings
    }


async def run_example(hass, name):
    example = yaml.safe_load(re.search(r"```yaml(.+?)```", page(name), re.DOTALL)[1])
    domain, action = example["action"].split(".")
    return await hass.services.async_call(
        domain, action, example["data"], blocking=True, return_response=True
    )


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", path.read_text()):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()

    assert [
        p.name for p in ROOT.glob("docs/*.md") if f"docs/{p.name}" not in readme
    ] == []


def test_architecture_names_files_that_exist():
    named = re.findall(r"`(\w+/[\w/]*(?:\.py)?)`", page("architecture.md"))

    assert named
    assert [
        n for n in named if not (ROOT / "custom_components/steward" / n).exists()
    ] == []


async def test_every_action_is_listed_and_described(hass, steward_alone):
    actions = set(hass.services.async_services_for_domain("steward"))
    package = ROOT / "custom_components/steward"
    fields = yaml.safe_load((package / "services.yaml").read_text())
    words = yaml.safe_load((package / "translations/en.json").read_text())["services"]

    assert set(re.findall(r"`steward\.(\w+)`", page("actions.md"))) == actions
    assert set(fields) == set(words) == actions
    for action in actions:
        assert set(fields[action].get("fields", ())) == set(
            words[action].get("fields", ())
        )


async def test_first_correction(home, steward_alone, ask):
    await home.add("fan.ventilation", "Ventilation", state="off")
    rows = re.findall(r"\| `(.+)` \| `(.+)` \|", page("getting-started.md"))

    assert [(await ask(said)).speech for said, _ in rows] == [
        reply for _, reply in rows
    ]
    assert [action for action, _ in home.actions] == ["turn_on", "turn_off"]


async def test_preview_example(hass, home, steward_alone):
    await home.add("fan.ventilation", "Ventilation", state="on")
    section = page("actions.md").split("In the response")[1].split("## Entities")[0]

    shown = await run_example(hass, "actions.md")

    assert set(shown) == set(re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE))
    assert shown["entities"] == ["fan.ventilation"]


async def test_import_example(hass, home, steward_alone):
    await home.add(
        "todo.assistant_notes", attributes={"items": ["The cat is called Miso"]}
    )

    await run_example(hass, "moving.md")

    assert hass.states.get("todo.steward_memory").state == "1"
