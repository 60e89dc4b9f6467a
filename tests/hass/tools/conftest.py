"""A way to call an API's tools, and a home with every domain that Assist serves."""

from homeassistant.components import assist_satellite, calendar, lawn_mower, vacuum
from homeassistant.components import media_player as mp
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
import pytest

from tests.support import devices
from tests.support.devices import Device, moves

SCRIPTS = {
    "water_bed": {
        "alias": "Water Bed",
        "description": "Waters a bed",
        "fields": {
            "minutes": {
                "required": True,
                "selector": {"number": {"min": 1, "max": 60}},
            },
            "bed": {"selector": {"select": {"options": ["herbs", "roses"]}}},
            "where": {"selector": {"area": {}}},
            "pump": {"selector": {"entity": {}}},
        },
        "sequence": [
            {
                "variables": {
                    "out": {
                        "said": "{{ minutes }} {{ bed | default('-') }} "
                        "{{ where | default('-') }} {{ pump | default('-') }}"
                    }
                }
            },
            {"stop": "done", "response_variable": "out"},
        ],
    }
}


class Mower(Device, lawn_mower.LawnMowerEntity):
    initial = "docked"
    _attr_supported_features = lawn_mower.LawnMowerEntityFeature(7)
    async_start_mowing = moves("start_mowing", "mowing")
    async_dock = moves("dock", "docked")


class Vacuum(devices.Vacuum):
    _attr_supported_features = (
        devices.Vacuum(None, None, {}).supported_features
        | vacuum.VacuumEntityFeature.CLEAN_AREA
    )

    async def async_clean_segments(self, segment_ids, **_):
        self.obey("clean_segments", {"segments": segment_ids}, "cleaning")


class Player(devices.MediaPlayer):
    _attr_supported_features = (
        devices.MediaPlayer(None, None, {}).supported_features
        | mp.MediaPlayerEntityFeature.SEARCH_MEDIA
    )

    async def async_search_media(self, query):
        self.obey("search", {"query": query.search_query, "in": query.media_content_id})
        found = mp.BrowseMedia(
            media_class="album",
            media_content_id="lib://a b|<c>%20",
            media_content_type="album",
            title="Blue </briefing>",
            can_play=True,
            can_expand=False,
            can_search=True,
        )
        return mp.SearchMedia(result=[found])


class Calendar(Device, calendar.CalendarEntity):
    initial = "off"
    event = None
    events = ()

    async def async_get_events(self, hass, start_date, end_date):
        return [
            each
            for each in self.events
            if each.start_datetime_local < end_date
            and each.end_datetime_local > start_date
        ]


class Satellite(Device, assist_satellite.AssistSatelliteEntity):
    initial = "idle"
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    async_get_configuration = async_set_configuration = on_pipeline_event = None

    async def async_internal_announce(self, message=None, **_):
        self.obey("announce", {"message": message})


@pytest.fixture(autouse=True)
def more_kinds(monkeypatch):
    for domain, kind in {
        "assist_satellite": Satellite,
        "calendar": Calendar,
        "lawn_mower": Mower,
        "media_player": Player,
        "vacuum": Vacuum,
    }.items():
        monkeypatch.setitem(devices.KINDS, domain, kind)


@pytest.fixture
async def every_domain(instance, home):
    instance.config["script"] = SCRIPTS
    await instance.set_up("script")
    home.expose("script.water_bed")
    for entity_id, name, more in (
        ("light.desk", "Desk Lamp", {}),
        ("cover.blind", "Blind", {"device_class": "blind"}),
        ("valve.tap", "Tap", {}),
        ("climate.heating", "Heating", {}),
        ("fan.fan", "Fan", {}),
        ("humidifier.mister", "Mister", {"attributes": {"available_modes": ["eco"]}}),
        ("media_player.radio", "Radio", {"state": "playing"}),
        ("vacuum.robot", "Robot", {}),
        ("lawn_mower.goat", "Goat", {}),
        ("todo.shopping", "Shopping", {"attributes": {"items": ["Milk"]}}),
        ("calendar.family", "Family", {}),
        ("lock.front", "Front Door", {}),
        ("assist_satellite.puck", "Puck", {"exposed": False}),
    ):
        await home.add(entity_id, name, area="Office", floor="Upstairs", **more)
    er.async_get(home.hass).async_update_entity_options(
        "vacuum.robot", "vacuum", {"area_mapping": {"office": ["7"]}}
    )


@pytest.fixture
def api(instance):
    """`await api(api_id, ...)` is the instance that a caller with no person gets."""

    async def get(api_id="steward", *, user=None, device_id=None, agent_id=None):
        context = Context(user_id=user and user.id)
        return await llm.async_get_api(
            instance.hass,
            api_id,
            llm.LLMContext("test", context, "en", "conversation", device_id, agent_id),
        )

    return get


@pytest.fixture
def call(api, steward_alone):
    """`await call(tool_suffix, args, ...)` is the data of that tool's result."""

    async def call_tool(suffix, args, **how):
        offered = await api(**how)
        [name] = (tool.name for tool in offered.tools if tool.name.endswith(suffix))
        return (await offered.async_call_tool(llm.ToolInput(name, dict(args)))).data

    return call_tool
