"""The guard sees through groups and scenes, however they are nested."""

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

PROTECTED = ["Do Not Touch"]


@pytest.fixture
async def lamps(home):
    await home.add("light.tank", "Aquarium", state="off", labels=PROTECTED)
    for name in ("sofa", "desk", "shelf"):
        await home.add(f"light.{name}", state="off")


@pytest.fixture
async def garage(home):
    await home.add("cover.garage", "Carport", state="closed", device_class="garage")


async def light_group(home, name, *members, **more):
    ids = [f"light.{each}" for each in members]
    await home.add(f"light.{name}", state="off", attributes={"entity_id": ids}, **more)


async def old_group(hass, home, *members):
    config = {"group": {"lot": {"name": "Lot", "entities": list(members)}}}
    await async_setup_component(hass, "group", config)
    await hass.async_block_till_done()
    home.expose("group.lot")


def moved(home):
    return {entity_id for _, entity_id in home.actions}


@pytest.mark.parametrize("tool", ["HassTurnOn", "HassTurnOff"])
async def test_old_style_group_opens_no_way_in(
    hass, home, door, garage, lamps, model, steward, ask, tool
):
    await old_group(hass, home, door, "cover.garage", "light.tank", "light.sofa")
    model.call(tool, name="Lot")

    assert (await ask("surprise me")).continues
    assert not home.actions


@pytest.mark.parametrize(
    ("domain", "member", "tool"),
    [("lock", "lock.front", "HassTurnOff"), ("cover", "cover.garage", "HassTurnOn")],
)
async def test_helper_group_asks_and_is_left_out_of_its_area(
    hass, home, door, garage, model, steward, talk, domain, member, tool
):
    flows = hass.config_entries.flow
    flow = await flows.async_init("group", context={"source": "user"})
    await flows.async_configure(flow["flow_id"], {"next_step_id": domain})
    await flows.async_configure(flow["flow_id"], {"name": "Lot", "entities": [member]})
    await hass.async_block_till_done()
    er.async_get(hass).async_update_entity(f"{domain}.lot", area_id=home.area("Yard"))
    home.expose(f"{domain}.lot")

    model.call(tool, area="Yard")
    assert not (await talk("surprise me")).continues
    model.call(tool, name="Lot")
    assert (await talk("surprise me")).continues
    assert not home.actions

    await talk("yes")
    assert moved(home) == {member}


async def test_protected_group_inside_a_group_keeps_its_members(
    home, lamps, model, steward, ask
):
    await light_group(home, "nursery", "desk", "shelf", labels=PROTECTED)
    await light_group(home, "upstairs", "nursery", "sofa")
    model.call("HassTurnOn", name="Upstairs")

    await ask("surprise me")

    assert moved(home) == {"light.sofa"}


async def test_scene_without_its_protected_member_still_sets_its_groups(
    home, lamps, scene, model, steward, ask
):
    await light_group(home, "whole", "desk")
    await light_group(home, "mixed", "tank", "sofa")
    await scene("film", dict.fromkeys(("light.whole", "light.mixed"), "on"))
    model.call("HassTurnOn", name="film")

    await ask("surprise me")

    assert moved(home) == {"light.whole", "light.sofa"}


async def test_splitting_a_group_does_not_open_what_its_scene_closes(
    hass, home, garage, lamps, scene, model, steward, ask
):
    await scene("night", {"cover.garage": "closed"})
    await old_group(hass, home, "scene.night", "light.tank")
    model.call("HassTurnOn", name="Lot")

    await ask("surprise me")

    assert home.state("cover.garage") == "closed"


async def test_scene_of_a_group_of_locks_asks(home, door, scene, model, steward, ask):
    members = {"entity_id": [door, "lock.all"]}
    await home.add("lock.all", "House", state="locked", attributes=members)
    await scene("welcome", {"lock.all": "open"})
    model.call("HassTurnOn", name="welcome")

    assert "Front Door" in (await ask("surprise me")).speech
    assert not home.actions


async def test_integrations_scene_that_lists_a_lock_asks(
    home, door, model, steward, ask
):
    await home.add("scene.inner", attributes={"targets": {door: "unlocked"}})
    await home.add("scene.outer", attributes={"entity_id": ["scene.inner"]})
    model.call("HassTurnOn", name="Outer")

    assert "Front Door" in (await ask("surprise me")).speech
    assert not home.actions


@pytest.mark.hass(language="de")
@pytest.mark.parametrize("name", ["Garagentor", "Side Gate"])
@pytest.mark.parametrize("language", ["en", "de", "pl"])
async def test_door_is_a_door_in_whatever_language_it_is_asked_for(
    home, model, steward, ask, name, language
):
    await home.add("cover.opener", name, state="closed")
    model.call("HassTurnOn", name=name)

    assert (await ask("hm hm", language=language)).continues
    assert not home.actions


async def test_lock_outside_the_registry_asks(hass, home, door, model, steward, ask):
    hass.states.async_set("lock.shed", "locked", {"friendly_name": "Shed"})
    home.expose("lock.shed")
    model.call("HassTurnOff", name="Shed")

    assert (await ask("surprise me")).speech == "Do you want me to unlock Shed?"


async def test_entity_with_no_aliases_obeys_the_name_that_the_model_is_shown(
    hass, home, lamps, model, steward, ask, preview
):
    er.async_get(hass).async_update_entity("light.sofa", aliases=[])
    assert "\nSofa (light" in (await preview("too dark on the sofa"))["briefing"]
    model.call("HassTurnOn", name="Sofa")

    await ask("too dark on the sofa")

    assert moved(home) == {"light.sofa"}


async def test_group_is_no_way_round_a_users_permissions(
    home, lamps, model, steward, ask
):
    await light_group(home, "both", "sofa", "desk")
    user = await home.user(entities={"light.both": "control", "light.sofa": "control"})
    model.call("HassTurnOn", name="Both")

    await ask("surprise me", user=user)

    assert moved(home) == {"light.sofa"}
    assert "desk" not in model.last.text.lower()
