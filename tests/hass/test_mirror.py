from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
import pytest


@pytest.fixture
def mirrored(hass, steward_alone):
    async def settled():
        await hass.async_block_till_done()
        return steward_alone.runtime_data.home

    return settled


async def test_entity_follows_renames_and_exposure(hass, home, mirrored):
    await home.add("light.desk", "Desk Lamp")

    er.async_get(hass).async_update_entity(
        "light.desk", new_entity_id="light.study", name="Study Lamp"
    )
    await hass.async_block_till_done()
    home.expose("light.study", False)

    now = await mirrored()
    assert "light.desk" not in now.entities
    (lamp,) = now.named("study lamp")
    assert (lamp.entity_id, lamp.exposed) == ("light.study", False)


async def test_entity_inherits_its_devices_area_and_labels(hass, home, mirrored):
    await home.add("sensor.flow", "Flow", device=home.device("Meter"))
    device_id = er.async_get(hass).async_get("sensor.flow").device_id
    label = lr.async_get(hass).async_create("Wet", description="Plumbing")
    area = ar.async_get(hass).async_create("Cellar")
    dr.async_get(hass).async_update_device(
        device_id, area_id=area.id, labels={label.label_id}
    )
    await mirrored()

    lr.async_get(hass).async_update(label.label_id, name="Water_Manager")

    now = await mirrored()
    assert [each.entity_id for each in now.labelled("watermanager")] == ["sensor.flow"]
    assert now.labels["watermanager"].description == "Plumbing"
    assert now.area_of(now.entities["sensor.flow"]).name == "Cellar"


async def test_entity_outside_the_registry_follows_exposure(hass, home, mirrored):
    hass.states.async_set("light.yaml", "on", {"friendly_name": "Old Lamp"})
    home.expose("light.yaml", True)
    assert (await mirrored()).entities["light.yaml"].exposed

    home.expose("light.yaml", False)
    assert not (await mirrored()).entities["light.yaml"].exposed


async def test_change_of_state_rebuilds_nothing(home, mirrored):
    await home.add("sensor.power", "Power", state="5", unit="W")
    version = (await mirrored()).version

    home.set("sensor.power", "6")

    now = await mirrored()
    assert (now.version, now.state("sensor.power").state) == (version, "6")
