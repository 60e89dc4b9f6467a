from functools import partial
import logging

from homeassistant.const import MATCH_ALL
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.steward.bundled_skills.security_manager import alarm
from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.skills import run
from tests.support.steward import set_up_steward
from tests.support.talk import Talk

CODE = "482913"
PANEL = "alarm_control_panel.house"


@pytest.fixture
async def house(home):
    await home.add("lock.front", "Front Door", area="Hall")
    await home.add("binary_sensor.sash", "Sash", device_class="window", state="off")
    await home.add("cover.garage", "Garage Door", device_class="garage")
    await home.add(PANEL, "House Alarm")
    await home.add("person.ann", "Ann", state="home")
    await home.add("person.bo", "Bo", state="Work")


@pytest.fixture
async def coded(instance):
    """Home Assistant's own manual panel, which checks its code."""
    panel = {"platform": "manual", "name": "House", "code": CODE, "arming_time": 0}
    instance.config["alarm_control_panel"] = [panel | {"unique_id": "house"}]
    await instance.set_up("alarm_control_panel")
    await instance.hass.async_block_till_done()
    registry = er.async_get(instance.hass)
    registry.async_update_entity_options(PANEL, "conversation", {"should_expose": True})
    return partial(registry.async_update_entity_options, PANEL, "alarm_control_panel")


async def console(hass, **how):
    return (await run(hass, "security", **how))["output"].splitlines()


async def test_console_of_a_home_that_is_locked_up(hass, house, steward_alone):
    assert await console(hass) == [
        "Locked up: yes",
        "Ready to arm: yes",
        "Alarm: House Alarm disarmed",
        "Unlocked: none",
        "Open: none",
        "Unreachable: none",
        "At home: Ann",
        "Away: Bo (Work)",
    ]


async def test_says_how_long_and_when_that_is_a_lower_bound(
    clock, hass, home, house, steward_alone
):
    await clock.advance(minutes=1)
    home.set("lock.front", "jammed")
    home.set("binary_sensor.sash", "on")
    await clock.advance(minutes=25)

    lines = await console(hass)
    assert lines[:2] == ["Locked up: no", "Ready to arm: no"]
    assert "Unlocked: Front Door jammed for 25 min" in lines
    assert "Open: Sash for 25 min" in lines

    await hass.config_entries.async_reload(steward_alone.entry_id)
    assert "Open: Sash for 25 min or more" in await console(hass)


@pytest.mark.parametrize("doubt", ["unavailable", "unexposed", "forbidden"])
async def test_a_lock_in_doubt_is_never_a_yes(hass, home, house, steward_alone, doubt):
    await home.add(
        "lock.vault",
        "Vault",
        state="unavailable" if doubt == "unavailable" else "locked",
        exposed=doubt != "unexposed",
    )
    allowed = dict.fromkeys(home.entities.keys() - {"lock.vault"}, "read")
    user = await home.user(entities=allowed) if doubt == "forbidden" else None

    lines = await console(hass, user=user)

    assert lines[:2] == ["Locked up: cannot tell", "Ready to arm: cannot tell"]
    assert ("Vault" in str(lines)) == (doubt == "unavailable")
    assert ("partial" in str(lines)) == (doubt != "unavailable")


async def test_lock_up_moves_only_locks_and_doors(hass, home, house, steward_alone):
    await home.add("lock.shed", "Shed", state="unlocked", labels=["Do Not Touch"])
    await home.add("cover.blind", "Blind", state="open", device_class="blind")
    await home.add("cover.side_gate", "Side Gate", state="open")
    home.set("lock.front", "unlocked")
    home.set("binary_sensor.sash", "on")

    result = await run(hass, "SECURITY", "lock up", user=await home.user())

    assert home.actions == [("lock", "lock.front"), ("close_cover", "cover.side_gate")]
    assert "Shed" in result["not_done"]
    assert "Locked up now: no" in result["output"]
    assert "Open: Sash" in result["output"]


async def test_arming_tells_what_is_still_open(hass, home, house, steward_alone):
    home.set("binary_sensor.sash", "on")

    result = await run(hass, "SECURITY", "arm night")

    assert home.state(PANEL) == "armed_night"
    assert "Open: Sash" in result["output"]
    with pytest.raises(ServiceValidationError, match="no vacation mode"):
        await run(hass, "SECURITY", "arm vacation")


@pytest.mark.parametrize("args", ["disarm", "arm home"])
async def test_an_automation_cannot_weaken_the_alarm(
    hass, home, house, steward_alone, args
):
    home.set(PANEL, "armed_away")

    assert "House Alarm" in (await run(hass, "SECURITY", args))["not_done"]
    assert home.actions == []


async def test_a_panel_that_needs_a_code_says_so(hass, coded, steward_alone):
    assert "Alarm: House disarmed (needs a code to arm)" in await console(hass)
    with pytest.raises(ServiceValidationError, match="needs its code"):
        await run(hass, "SECURITY", "arm")

    coded({"default_code": CODE})
    await run(hass, "SECURITY", "arm")
    assert hass.states.get(PANEL).state == "armed_away"


async def test_a_code_is_used_and_then_found_nowhere(
    hass, coded, model, steward, ask, caplog, restart, tmp_path
):
    caplog.set_level(logging.DEBUG, "custom_components.steward")
    events, replies = [], []
    hass.bus.async_listen(MATCH_ALL, lambda event: events.append(event.as_dict()))
    for verb, before, after in (
        ("arm", "disarmed", "armed_away"),
        ("disarm", "armed_away", "disarmed"),
    ):
        model.call("run", command="SECURITY", args=f"{verb} code=482 913")
        model.say(f"Using {CODE}.")
        asked = await ask(f"{verb} it, the code is {CODE}")
        assert hass.states.get(PANEL).state == before
        replies += [asked, await ask("yes", conversation_id=asked.conversation_id)]
        assert hass.states.get(PANEL).state == after

    await hass.async_block_till_done()
    kept = steward.runtime_data
    results = [request.tool_results for request in model.requests]
    talks = [talk.exchanges for talk in kept.conversations.values()]
    assert CODE not in f"{replies}{events}{results}{kept.records.recent}{talks}"
    await restart()
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert CODE not in f"{caplog.text}{files}"


async def test_a_code_that_ran_no_command_is_masked(coded, model, steward, ask):
    await ask(f"disarm the alarm with {CODE}")

    assert steward.runtime_data.records.recent[-1].text == "disarm the alarm with ****"


async def test_a_wrong_code_is_not_done(hass, coded, steward_alone, caplog):
    result = await run(hass, "SECURITY", "arm away 111222")

    assert "House" in result["not_done"]
    assert "111222" not in f"{result}{caplog.text}"
    assert hass.states.get(PANEL).state == "disarmed"


async def test_a_code_that_is_ignored_is_not_done(
    hass, home, house, steward_alone, monkeypatch
):
    async def ignore(code):
        pass

    monkeypatch.setattr(alarm, "ANSWER_SECONDS", 0)
    home.entities[PANEL].async_alarm_arm_away = ignore

    assert "done" not in await run(hass, "SECURITY", "arm 111222")


async def test_an_evening_in_the_demo_home(hass, model, ask):
    talk = Talk(model)
    await async_build_home(hass, history=False)
    await set_up_steward(hass, model.agent_id)
    panel = "alarm_control_panel.house_alarm"

    await ask("is the house locked up?")
    assert len(talk.requests) == 1
    assert "Locked up: no" in talk.last.user
    assert "Unlocked: Back Door" in talk.last.user
    assert "Office Safe" not in talk.last.text

    talk.run("SECURITY", "lock_up")
    talk.run("SECURITY", "arm night")
    await ask("secure the place for the night")
    assert hass.states.get("lock.back_door").state == "locked"
    assert hass.states.get(panel).state == "armed_night"

    talk.run("SECURITY", "disarm")
    asked = await ask("we are up, disarm")
    assert hass.states.get(panel).state == "armed_night"
    await ask("yes", conversation_id=asked.conversation_id)
    assert hass.states.get(panel).state == "disarmed"
