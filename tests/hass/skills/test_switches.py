"""Switches, the owner's master switches, and profiles."""

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from tests.support.skills import run, write_skill

SWITCH = "switch.steward_lighting_manager"
QUESTION = "how is the lighting"


@pytest.fixture(autouse=True)
async def lamp(home):
    await home.add("light.lamp", labels=["Ambient"], state="on")


async def switch(hass, entity_id, to):
    domain = entity_id.partition(".")[0]
    await hass.services.async_call(
        domain, f"turn_{to}", {"entity_id": entity_id}, blocking=True
    )
    await hass.async_block_till_done()


async def test_skill_that_is_off_is_neither_shown_nor_run(
    hass, home, steward, preview, restart
):
    await home.add(
        "light.attic", labels=["lighting_manager"], exposed=False, state="on"
    )
    assert not async_should_expose(hass, "conversation", SWITCH)
    assert "light.attic" in (await preview(QUESTION))["entities"]

    await switch(hass, SWITCH, "off")
    hass = await restart()
    await hass.async_block_till_done()

    shown = await preview(f"{QUESTION} in the attic")
    assert hass.states.get(SWITCH).state == "off"
    assert "lighting-manager" not in shown["skills"]
    assert "light.attic" not in shown["entities"]
    assert "LIGHTS" not in shown["system_prompt"]
    with pytest.raises(ServiceValidationError, match="switched off"):
        await run(hass, "LIGHTS")


async def test_master_switch_governs_the_skill_of_its_name(
    hass, home, steward, preview
):
    names = ("lighting_manager_master_switch", "pool_boy_master_switch")
    await async_setup_component(
        hass, "input_boolean", {"input_boolean": dict.fromkeys(names)}
    )
    for name in names:
        er.async_get(hass).async_update_entity(
            f"input_boolean.{name}", labels={home.label("Kung Fu System Switch")}
        )
    master = f"input_boolean.{names[0]}"

    assert "lighting-manager" not in (await preview(QUESTION))["skills"]
    assert "not found: pool_boy" in (await run(hass, "KUNGFU"))["output"]

    await switch(hass, master, "on")
    assert "lighting-manager" in (await preview(QUESTION))["skills"]
    assert home.state(SWITCH) == "on"

    await switch(hass, SWITCH, "off")
    assert home.state(master) == "off"


async def test_profile_has_its_own_persona_agent_and_skills(
    hass, home, model, steward, ask
):
    await write_skill(hass, "pool")
    await write_skill(
        hass, "rules", description="Manners.", page="Be kind.", system="true"
    )
    await run(hass, "KUNGFU")
    agent = await model.attach(hass, "ollama")
    flows = hass.config_entries.subentries
    form = await flows.async_init(
        (steward.entry_id, "profile"), context={"source": "user"}
    )
    await flows.async_configure(
        form["flow_id"],
        {
            "name": "Lifeguard",
            "persona": "You are a lifeguard.",
            "agent": agent,
            "skills": ["pool"],
        },
    )
    await hass.async_block_till_done()
    for command, args in (
        ("LIGHTS", "off ambient"),
        ("MAN", "lighting-manager"),
        ("KUNGFU", ""),
    ):
        model.call("steward__run", command=command, args=args)

    await ask(f"{QUESTION} by the pool", agent_id="conversation.lifeguard")

    first = model.requests[0]
    assert "keep_alive" in first.raw
    assert "You are a lifeguard." in first.system
    assert "Be kind." in first.system
    assert "Test the pH." in first.user
    assert "Lighting Manager" not in model.last.text
    assert "LIGHTS" not in first.text
    assert model.last.text.count("not one of this assistant") == 2
    assert not home.calls

    await ask(QUESTION)
    assert "## Lighting Manager" in model.last.user
