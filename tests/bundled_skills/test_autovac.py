from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.skills import run
from tests.support.talk import Talk

DUSTY = "vacuum.dusty"


@pytest.fixture
async def demo(hass):
    await async_build_home(hass, history=False)


@pytest.fixture
async def rosie(home):
    device = home.device("Rosie")
    await home.add("vacuum.rosie", "Rosie", device=device)
    for name, state, unit, exposed in (
        ("Filter remaining", "376957", "s", True),
        ("Main brush remaining", "-5", "h", True),
        ("Mop lifespan", "40", "%", True),
        ("Side brush remaining", "9", "h", False),
        ("Cleaning time", "1800", "s", True),
        ("Error", "none", None, True),
    ):
        entity_id = f"sensor.{name.lower().replace(' ', '_')}"
        await home.add(
            entity_id, name, state=state, unit=unit, exposed=exposed, device=device
        )


async def console(hass):
    return (await run(hass, "autovac"))["output"].splitlines()


async def finish(hass):
    state = hass.states.get(DUSTY)
    await hass.data["vacuum"].get_entity(state.entity_id).async_return_to_base()
    await hass.async_block_till_done()


async def test_consumables_are_in_human_units(hass, home, rosie, steward_alone):
    assert await console(hass) == [
        "Rosie: docked",
        "Errors: none",
        "Consumables: Main brush due now; Filter 4 days left; Mop lifespan 40 % left "
        "(partial: cannot tell for 1 other, not visible)",
        "Last finished run: none on record",
        "Cannot clean by room: no rooms are mapped",
    ]


async def test_errors_and_silence(hass, home, rosie, steward_alone):
    home.set("vacuum.rosie", "error")
    home.set("sensor.error", "wheels_jammed")
    assert (await console(hass))[:2] == ["Rosie: error", "Errors: Error wheels jammed"]

    home.set("vacuum.rosie", "unavailable")
    assert (await console(hass))[0] == "Rosie: unreachable, cannot tell"


async def test_without_a_map_a_room_is_not_the_whole_home(
    hass, home, rosie, steward_alone
):
    home.area("Kitchen")
    for args in ("clean kitchen", "due"):
        with pytest.raises(ServiceValidationError, match="not mapped"):
            await run(hass, "AUTOVAC", args)

    await run(hass, "AUTOVAC", "clean", user=await home.user())
    await run(hass, "AUTOVAC", "dock Rosie")
    assert [service for service, _ in home.actions] == ["start", "return_to_base"]


@pytest.mark.parametrize(
    ("minutes", "ends", "last"),
    [
        (40, "returning", "3 hours ago"),
        (5, "returning", "none on record"),
        (40, "error", "none on record"),
    ],
)
async def test_a_long_run_from_the_app_is_remembered(
    clock, home, rosie, steward_alone, restart, minutes, ends, last
):
    home.set("vacuum.rosie", "cleaning")
    await clock.advance(minutes=minutes)
    home.set("vacuum.rosie", ends)
    home.set("vacuum.rosie", "docked")
    await clock.settle()
    await clock.advance(minutes=181)

    assert f"Last finished run: {last}" in await console(await restart())


async def test_question_and_command_in_the_demo_home(hass, demo, model, steward, ask):
    talk = Talk(model)
    await ask("how is the vacuum doing?")
    assert len(talk.requests) == 1
    assert "Dusty: docked, battery 100 %" in talk.last.user
    assert "Filter 4 days left" in talk.last.user

    talk.run("AUTOVAC", "clean the study, hall and bedroom")
    await ask("the study, hall and bedroom could do with a hoover")
    assert hass.states.get(DUSTY).attributes["rooms"] == ["Office", "Hallway"]
    assert "map: Bedroom" in str(talk.last.tool_results)


async def test_due_cleans_empty_rooms_once(hass, demo, steward_alone):
    result = await run(hass, "AUTOVAC", "due")

    assert hass.states.get(DUSTY).attributes["rooms"] == ["Dining Room", "Office"]
    assert "not known to be empty: Living Room; Kitchen; Hallway" in result["output"]
    assert "not free: Dining Room" in (await run(hass, "AUTOVAC", "due"))["output"]

    await finish(hass)
    assert (await console(hass))[-1] == "Rooms due: Living Room; Kitchen; Hallway"
    assert "Cleaning: nothing" in (await run(hass, "AUTOVAC", "due"))["output"]


async def test_a_run_that_is_called_off_cleans_nothing(hass, demo, steward_alone):
    await run(hass, "AUTOVAC", "clean office")
    await run(hass, "AUTOVAC", "dock")

    assert "Office" in (await console(hass))[-1]


async def test_a_standing_warning_costs_other_requests_no_page(
    demo, steward_alone, preview
):
    shown = await preview("tell me a joke")

    assert "Sensor Cleaning" in shown["briefing"]
    assert not {"autovac", "taskmaster"} & set(shown["skills"])
