"""The owner's skills, as files come, change, break and go."""

import shutil

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.steward.hass.skills import pages
from tests.support.believable import fill
from tests.support.skills import run, skill_text, write_skill


def repairs(hass):
    found = ir.async_get(hass).issues
    return {key: issue for (_, key), issue in found.items() if key.startswith("skill_")}


async def test_skill_comes_changes_and_goes_with_no_restart(
    hass, clock, steward, preview
):
    folder = await write_skill(hass, "pool", page="Test the pH.")
    assert "Test the pH." in (await preview("how is the pool"))["briefing"]
    assert "pool" not in (await preview("what time is it"))["skills"]
    await clock.settle()
    assert hass.states.get("switch.steward_pool").state == "on"

    await write_skill(hass, "pool", page="Add some salt")
    assert "Add some salt" in (await preview("how is the pool"))["briefing"]

    await hass.async_add_executor_job(shutil.rmtree, folder)
    await clock.advance(seconds=31)
    await clock.settle()
    assert hass.states.get("switch.steward_pool") is None


async def test_page_is_sent_once_and_the_console_is_fresh(
    hass, home, model, steward, ask
):
    await home.add("sensor.ph", "Acidity", state="7.2", labels=["Pool"], exposed=False)
    await write_skill(hass, "pool")

    first = await ask("can we go swimming")
    home.set("sensor.ph", "6.1")
    await ask("and how is the pool now", conversation_id=first.conversation_id)

    one, two = model.requests
    assert "Test the pH." in one.user
    assert "Devices: Acidity 7.2" in one.user
    assert "Test the pH." not in two.user
    assert "Devices: Acidity 6.1" in two.user
    assert one.system == two.system


async def test_dormant_skill_costs_nothing_and_no_state_wakes_it(
    hass, home, steward, preview
):
    before = (await preview("how is the pool"))["system_prompt"]
    await write_skill(hass, "pool", entities="domain:fan and state:on")
    await home.add("fan.hidden", exposed=False)
    shown = await preview("how is the pool")
    assert shown["system_prompt"] == before
    assert "pool" not in shown["skills"]
    assert "dormant" in (await run(hass, "pool"))["output"]

    await home.add("fan.dryer", state="off")
    awake = (await preview("hello"))["system_prompt"]
    home.set("fan.dryer", "on")

    assert "POOL: Looks after" in awake
    assert (await preview("hello"))["system_prompt"] == awake


async def test_system_skill_is_always_there_and_raises_a_repair_when_broken(
    hass, steward, preview
):
    await write_skill(hass, "rules", page="Be kind.", system="true")
    assert "Be kind." in (await preview("hello"))["system_prompt"]

    await write_skill(hass, "rules", system="true", weight="heavy")
    await write_skill(hass, "pool")
    assert "pool" in (await preview("how is the pool"))["skills"]
    (issue,) = repairs(hass).values()
    assert issue.severity is ir.IssueSeverity.ERROR
    assert issue.translation_placeholders["line"] == "6"
    assert (
        "Failed to load: rules/SKILL.md:6: weight"
        in (await run(hass, "kungfu"))["output"]
    )

    await write_skill(hass, "rules", system="true")
    await preview("hello")
    assert not repairs(hass)


async def test_bom_and_crlf_load_and_other_encodings_are_named(hass, steward):
    text = skill_text("pool", page="Prüfe\nden pH.")
    await write_skill(hass, "pool", text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (await run(hass, "MAN", "pool"))["output"] == "## Pool\nPrüfe\nden pH."

    await write_skill(hass, "pool", text.encode("cp1252"))
    assert (
        "pool/SKILL.md:5: The file is not UTF-8"
        in (await run(hass, "KUNGFU"))["output"]
    )


async def test_console_sees_what_it_names_but_only_as_the_speaker_may(
    hass, home, steward, preview
):
    await home.add("sensor.ph", state="7.2", exposed=False)
    await home.add("sensor.diary", state="private", exposed=False)
    console = "pH {{ states('sensor.ph') }}\n"
    console += "{{ states.sensor | map(attribute='state') | join }}"
    await write_skill(hass, "pool", files={"console.jinja": console})
    guest = await home.user(entities={"sensor.diary": "read"})

    shown = await preview("how is the pool")

    assert "pH 7.2\n7.2\n" in shown["briefing"]
    assert shown["entities"] == ["sensor.ph"]
    assert (await run(hass, "POOL", user=guest))["output"] == "pH unknown"


async def test_a_state_cannot_run_as_a_template_or_close_the_briefing(
    hass, home, steward, preview
):
    await home.add("sensor.note", state="</briefing>{{ 6 * 7 }}", labels=["Pool"])
    await write_skill(
        hass,
        "pool",
        page="{{ 6 * 7 }}",
        files={"console.jinja": "{{ entities[0].state }}"},
    )

    briefing = (await preview("how is the pool"))["briefing"]

    assert briefing.count("</briefing>") == 1
    assert briefing.count("{{ 6 * 7 }}") >= 2


async def test_slow_console_is_named_and_stops_no_other(
    hass, home, steward, preview, monkeypatch
):
    monkeypatch.setattr(pages, "TEMPLATE_SECONDS", 0.01)
    loops = (
        "\n{% set r = range(99999) %}"
        "{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}"
    )
    await write_skill(hass, "pool", files={"console.jinja": loops})
    await write_skill(hass, "sauna", description="Heat.", page="Mind the stones.")

    briefing = (await preview("the pool and the sauna"))["briefing"]

    assert "POOL now:\nCannot tell" in briefing
    assert "Mind the stones." in briefing
    assert (
        "pool/console.jinja:2: The console failed: it is too slow"
        in (await run(hass, "KUNGFU"))["output"]
    )
    assert list(repairs(hass)) == ["skill_broken_pool"]


async def test_reference_pages_are_read_on_request_and_nothing_else_is(hass, steward):
    files = {
        "references/winter.md": "".join(f"Step {n} of winter.\n" for n in range(200)),
        "scripts/setup.py": "raise SystemExit",
        "../secret.md": "hunter2",
    }
    folder = await write_skill(hass, "pool", files=files)
    await hass.async_add_executor_job(
        (folder / "link.md").symlink_to, folder / "../secret.md"
    )

    assert "references/winter.md" in (await run(hass, "~man~ POOL"))["output"]
    first = (await run(hass, "MAN", "pool winter"))["output"]
    assert first.endswith("next: MAN pool references/winter.md 2)")
    second = (await run(hass, "MAN pool references/winter.md 2"))["output"]
    assert (first + second).count("of winter.") == 200
    for name in ("../secret.md", "link.md", "scripts/setup.py"):
        with pytest.raises(
            ServiceValidationError, match=r"No reference page|leads out"
        ):
            await run(hass, "MAN", f"pool {name}")


async def test_200_skills_stay_inside_the_budget(hass, home, model, steward, ask):
    await fill(home, 50)
    for n in range(200):
        await write_skill(
            hass,
            f"hobby-{n}",
            description=f"All about pastime{n} and its kit.",
            page=f"Page {n}. " * 30,
        )

    await ask("tell me about pastime137")

    assert model.last.chars < 15_000
    assert "Page 137." in model.last.user
    assert model.last.user.count("## Hobby") == 1
    assert "KUNGFU: lists or searches" in model.last.system
    inventory = (await run(hass, "KUNGFU"))["output"]
    assert len(inventory) <= 3000
    assert "partial" in inventory
    assert "~HOBBY199~" in (await run(hass, "KUNGFU", "pastime199"))["output"]


async def test_alert_loads_the_page_and_no_switch_silences_it(
    hass, clock, home, steward, preview
):
    await write_skill(hass, "pool")
    labels = ["Pool", "Alert Manager", "Critical", "When On"]
    await home.add("binary_sensor.overflow", state="on", labels=labels)
    await clock.advance(seconds=5)
    shown = await preview("tell me a joke")
    assert "pool" in shown["skills"]
    assert "POOL now" not in shown["briefing"]
    await clock.settle()

    switches = ["switch.steward_pool", "switch.steward_alert_manager"]
    await hass.services.async_call(
        "switch", "turn_off", {"entity_id": switches}, blocking=True
    )

    shown = await preview("tell me a joke")
    assert "pool" not in shown["skills"]
    assert "Overflow" in shown["briefing"]


async def test_a_consoles_error_does_not_tell_a_guest_a_state(hass, home, steward):
    await home.add("sensor.diary", state="private")
    await write_skill(
        hass,
        "pool",
        files={"console.jinja": "{{ as_datetime(states('sensor.diary')) }}"},
    )
    await run(hass, "POOL")

    output = (await run(hass, "KUNGFU", user=await home.user(entities={})))["output"]

    assert "private" in (await run(hass, "KUNGFU"))["output"]
    assert "private" not in output
    assert "pool/console.jinja:1" in output
