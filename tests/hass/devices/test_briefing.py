from pathlib import Path
import re

from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.steward.hass.agent.turns import async_new_turn

KITCHEN = {"light.ceiling", "light.worktop"}


@pytest.fixture(autouse=True)
async def house(home):
    await home.add("light.ceiling", "Ceiling", area="Kitchen", state="on")
    await home.add("light.worktop", "Worktop", area="Kitchen", state="off")
    await home.add("light.desk", "Desk Lamp", area="Office", floor="Upstairs")
    await home.add("light.bench", "Bench", area="Garage", labels=["Festive"])
    await home.add("cover.garage", "Garage Door", area="Garage", device_class="garage")
    await home.add("lock.front", "Front Door", state="locked")
    await home.add("lock.back", "Back Door", state="unlocked")
    await home.add("fan.mvhr", "Ventilation Unit", aliases=["Big Bertha"])
    await home.add("media_player.sonos", "Sonos", area="Office")
    await home.add("switch.relay", "Relay", device=home.device("Pond Pump"))
    await home.add(
        "sensor.t",
        "TH01",
        area="Office",
        device_class="temperature",
        unit="°C",
        state="19",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kill the kitchen lights", KITCHEN),
        ("kill the kichen lghts", KITCHEN),
        ("the lights upstairs are too bright", {"light.desk"}),
        ("start big bertha", {"fan.mvhr"}),
        ("stop the pond pump", {"switch.relay"}),
        ("get festive", {"light.bench"}),
        ("how warm is the office", {"sensor.t"}),
        ("kill the desk lamp and start the ventilation", {"light.desk", "fan.mvhr"}),
        ("tell me a joke", set()),
        ("what is the capital of France?", set()),
    ],
)
async def test_a_request_is_shown_its_devices(steward_alone, preview, text, expected):
    shown = set((await preview(text))["entities"])

    assert expected <= shown
    assert len(shown) <= 2 * len(expected) + bool(expected)


async def test_the_speakers_room_settles_a_vague_request(home, steward_alone, preview):
    shown = await preview("it is too dark", device_id=home.satellite("Kitchen"))

    assert set(shown["entities"][:2]) == KITCHEN


async def test_the_model_is_told_which_alias_was_said(steward_alone, preview):
    assert "[also: Big Bertha]" in (await preview("start big bertha"))["briefing"]


async def test_follow_ups_carry_on(steward, model, ask):
    first = await ask("is the desk lamp too bright for reading")
    await ask("hmm, kill it", conversation_id=first.conversation_id)
    assert "Desk Lamp (light" in model.last.user

    second = await ask("so which lights are burning in the garage?")
    await ask("and upstairs?", conversation_id=second.conversation_id)
    assert "Every light in Upstairs (1)" in model.last.user


async def test_changes_are_found_at_once(hass, home, steward_alone, preview):
    er.async_get(hass).async_update_entity("light.desk", name="Anglepoise")
    ar.async_get(hass).async_update(home.area("Kitchen"), name="Galley")
    await home.remove("fan.mvhr")

    assert (await preview("kill the anglepoise"))["entities"] == ["light.desk"]
    assert set((await preview("kill the galley lights"))["entities"]) >= KITCHEN
    assert (await preview("start big bertha"))["entities"] == []


async def test_a_whole_kind_is_counted_and_the_odd_ones_named(
    home, steward_alone, preview
):
    for number in range(40):
        await home.add(f"light.spot_{number}", state="off")
    home.set("light.spot_7", "unavailable")

    briefing = (await preview("which lights are on?"))["briefing"]

    assert "Every light in the home (44)" in briefing
    assert "1 cannot tell [Spot 7]; 1 on [Ceiling (Kitchen)]; 42 off." in briefing


async def test_a_list_that_is_cut_says_so(home, steward_alone, preview):
    for number in range(150):
        await home.add(f"light.ceiling_spot_{number}", state="on")

    shown = await preview("which lights are on?")

    named = shown["briefing"].partition("151 on [")[2].count("Ceiling")
    assert "151 on [" in shown["briefing"]
    assert f"{151 - named} not named]" in shown["briefing"]
    assert "The names are partial" in shown["briefing"]


@pytest.mark.parametrize("text", ["are all the doors locked?", "is anything unlocked?"])
async def test_a_hidden_lock_is_counted_and_never_named(
    home, steward_alone, preview, text
):
    home.expose("lock.back", False)

    briefing = (await preview(text))["briefing"]

    assert "1 more hidden from you, so this is partial" in briefing
    assert "back" not in briefing.lower()


async def test_a_speaker_is_shown_only_what_they_may_read(home, steward_alone, preview):
    guest = await home.user(entities={"light.worktop": "read"})

    shown = await preview("which kitchen lights are on?", user=guest)

    assert shown["entities"] == ["light.worktop"]
    assert "Ceiling" not in shown["briefing"]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("the kitchen lights", KITCHEN),
        ("the garage lights", {"light.bench"}),
        ("the garage door", {"cover.garage"}),
        ("the ventilation", {"fan.mvhr"}),
        ("lock.front", {"lock.front"}),
        ("the pond pump", {"switch.relay"}),
        ("the kitchen", set()),
        ("the cellar lights", set()),
        ("the", set()),
    ],
)
async def test_a_phrase_resolves_only_when_certain(steward_alone, phrase, expected):
    running = steward_alone.runtime_data
    turn = await async_new_turn(running, Context(), text="")

    assert {e.entity_id for e in running.devices.resolve(turn, [phrase])} == expected


async def test_the_manuals_examples_are_true(steward_alone, preview):
    page = (Path(__file__).parents[3] / "docs/finding.md").read_text(encoding="utf-8")
    examples = re.findall(r"```text\n> (.+?)\n(.+?)```", page, re.DOTALL)

    assert examples
    for said, shown in examples:
        assert shown in (await preview(said))["briefing"]


@pytest.mark.parametrize("device_class", [None, "opening", "door"])
async def test_a_window_counts_whatever_its_class(
    home, steward_alone, preview, device_class
):
    await home.add("binary_sensor.a", "Sash", device_class="window", state="off")
    await home.add(
        "binary_sensor.b", "Loft Window", device_class=device_class, state="on"
    )

    briefing = (await preview("are all the windows closed?"))["briefing"]

    assert "Every binary_sensor.window in the home (2)" in briefing


async def test_readings_are_given_by_their_extremes(home, steward_alone, preview):
    for level in range(5, 100, 5):
        await home.add(f"sensor.cell_{level}", device_class="battery", state=str(level))

    briefing = (await preview("which batteries are low?"))["briefing"]

    assert "19 readable [lowest to highest: Cell 5 5, Cell 10 10," in briefing
    assert "The names are partial" in briefing
