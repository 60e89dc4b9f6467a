"""The library's commands, scripts as commands, and who may run what."""

from homeassistant.config_entries import ConfigSubentry
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from tests.support.skills import run, write_skill

DOSE = {
    "alias": "Dose the pool",
    "description": "Adds chlorine. " + "Mind the dose. " * 100 + "Never at night.",
    "fields": {
        "grams": {"required": True, "selector": {"number": {"min": 1, "max": 500}}},
        "where": {
            "default": "deep",
            "selector": {"select": {"options": ["deep", "shallow"]}},
        },
        "note": {"description": "For the log"},
    },
    "sequence": [
        {"action": "switch.turn_on", "target": {"entity_id": "switch.doser"}},
        {
            "variables": {
                "told": {"said": "{{ grams }} g, {{ where }}, {{ note | default('') }}"}
            }
        },
        {"stop": "done", "response_variable": "told"},
    ],
}


@pytest.fixture
async def dose(hass, home):
    await home.add("switch.doser", exposed=False)
    await async_setup_component(hass, "script", {"script": {"dose": DOSE}})
    er.async_get(hass).async_update_entity("script.dose", labels={home.label("Pool")})
    home.expose("script.dose")
    await write_skill(hass, "pool")


async def test_inventory_lists_system_skills_first_then_by_weight(hass, steward_alone):
    await write_skill(hass, "pool", weight="900", version="2.1")
    await write_skill(hass, "rules", system="true", weight="900")

    system, general, failed, _ = (await run(hass, "~KungFu~"))["output"].splitlines()

    assert system.startswith("System: Rules ~RULES~")
    assert general.startswith("General: Pool ~POOL~ (pool, v2.1, weight 900);")
    assert "(lighting-manager, v1.0.0, weight 10, dormant)" in general
    assert failed == "Failed to load: none"


async def test_index_gives_aliases_and_label_descriptions(hass, home, steward_alone):
    home.label("Wet Things", "close these before a holiday")
    tap = home.device("Tap", "Kitchen", labels=["Wet Things"])
    await home.add("valve.tap", "Inlet", device=tap, aliases=["stopcock"])
    await home.add("valve.hose", area="Garden", labels=["Wet Things"])
    await home.add("valve.secret", labels=["Wet Things", "Private"], exposed=False)

    found, labels = (await run(hass, "~INDEX~", '"wet things" and not area:Garden'))[
        "output"
    ].splitlines()

    assert found.startswith("1 found: ")
    assert "stopcock" in found
    assert labels == "Labels: Wet Things (close these before a holiday)"
    assert (await run(hass, "index"))["output"] == labels
    assert (await run(hass, "index", "domain:lock"))["output"] == "Found: none"
    guest = await home.user(entities={"valve.hose": "read"})
    assert (
        "Inlet" not in (await run(hass, "index", "domain:valve", user=guest))["output"]
    )


async def test_long_index_is_bounded_and_counts_the_rest(hass, steward_alone):
    for n in range(300):
        hass.states.async_set(f"light.l{n}", "on")

    output = (await run(hass, "INDEX domain:light"))["output"]

    assert len(output) <= 3000
    assert output.endswith(f"(partial: {300 - output.count('(light')} more)")


@pytest.mark.parametrize(
    ("command", "args", "problem"),
    [
        ("NOPE", None, "No command 'NOPE'. Known: .*KUNGFU"),
        ("", None, "No command"),
        ("INDEX", "(a", "bracket.*Usage: INDEX query"),
        ("MAN", "nope", "No skill 'nope'.*Usage: MAN"),
        ("POOL", "swim", r"no 'swim'.*POOL dose grams=number \[where=deep\|shallow\]"),
        ("POOL", "dose", "Missing: grams.*Usage"),
        ("POOL", "dose 900", "grams must be a number from 1 to 500.*Usage"),
    ],
)
async def test_wrong_call_says_what_to_do(
    hass, home, dose, steward_alone, command, args, problem
):
    with pytest.raises(ServiceValidationError, match=problem):
        await run(hass, command, args)
    assert not home.calls


async def test_script_costs_nothing_until_its_skill_loads(
    hass, home, dose, model, steward, ask
):
    await ask("tell me a joke")
    assert "dose" not in model.last.text.lower()

    model.call("steward__run", command="pool", args="dose 50 note={{ 6 * 7 }}")
    await ask("the pool looks green")

    assert "steward__run POOL, args: dose grams=number" in model.last.user
    assert "Adds chlorine" in model.last.user
    assert "50 g, deep, {{ 6 * 7 }}" in str(model.last.tool_results)
    assert home.actions == [("turn_on", "switch.doser")]
    assert (
        "Never at night. note: For the log." in (await run(hass, "MAN pool"))["output"]
    )


async def test_model_may_put_arguments_beside_args(home, dose, model, steward, ask):
    model.call("steward__run", command="~POOL~", args="dose", grams=5, where="Shallow")

    await ask("the pool looks green")

    assert "5 g, shallow" in str(model.last.tool_results)


async def test_acting_needs_exposure_and_permission(hass, home, dose, steward_alone):
    reader = await home.user(read_only=True)
    looker = await home.user("Kim", entities={"script.dose": "read"})
    with pytest.raises(ServiceValidationError, match="may only read"):
        await run(hass, "POOL dose 5", user=reader)
    assert (await run(hass, "POOL dose 5", user=looker)).keys() == {"not_done"}

    home.expose("script.dose", False)
    assert (await run(hass, "POOL dose 5")).keys() == {"not_done"}
    with pytest.raises(ServiceValidationError, match="Dose the pool"):
        await hass.services.async_call(
            "steward", "run", {"command": "POOL dose 5"}, blocking=True
        )
    assert not home.calls

    home.expose("script.dose")
    member = await home.user("Jo")
    assert (await run(hass, "POOL dose 5", user=member))["done"] == "Dose the pool"
    assert home.calls[0].context.user_id == member.id


async def test_model_that_runs_a_skill_it_has_not_read_gets_the_page(
    home, model, steward, ask
):
    await home.add("light.lamp", state="on")
    model.call("steward__run", command="Lighting Manager")

    await ask("tell me a joke")

    assert "On (1 of 1)" in str(model.last.tool_results)
    assert "A role is a label" in str(model.last.tool_results)


@pytest.mark.parametrize(
    ("tool", "arguments", "refusal"),
    [
        (
            "steward__run",
            {"command": "POOL", "args": "dose 5"},
            "not one of this assistant",
        ),
        (
            "steward__script",
            {"name": "Dose the pool", "fields": '{"grams": 5}'},
            "not one of this assistant",
        ),
        ("HassTurnOn", {"name": "Dose the pool"}, "may not control"),
    ],
)
async def test_script_of_a_skill_outside_the_profile_cannot_be_run(
    hass, home, dose, model, steward, ask, tool, arguments, refusal
):
    await home.add("script.other")
    profile = ConfigSubentry(
        data={"skills": ["lighting-manager"]},
        subentry_type="profile",
        title="Sparks",
        unique_id=None,
    )
    hass.config_entries.async_add_subentry(steward, profile)
    await hass.async_block_till_done()
    model.call(tool, **arguments)

    await ask("the pool looks green", agent_id="conversation.sparks")

    assert refusal in str(model.last.tool_results)
    assert not home.calls


async def test_house_note_is_in_the_manual_and_keeps_a_command_from_the_local_path(
    hass, home, steward, preview
):
    await home.add("light.big", "Big Lamp")
    note = {"lesson": "Don't use the big lamp after nine", "skill": "lighting-manager"}

    await hass.services.async_call("steward", "remember", note, blocking=True)

    assert "after nine" in (await run(hass, "MAN LIGHTS"))["output"]
    shown = await preview("turn on the big lamp")
    assert shown["route"] == "model"
    assert "after nine" in shown["system_prompt"] + shown["briefing"]


@pytest.mark.parametrize("command", ["dose", "~DOSE~", "script.dose"])
async def test_script_runs_by_its_own_name(hass, dose, steward_alone, command):
    assert "5 g, deep" in (await run(hass, command, {"grams": 5}))["output"]


async def test_library_command_may_be_two_words(hass, steward_alone):
    assert await run(hass, "Kung Fu") == await run(hass, "KUNGFU")
