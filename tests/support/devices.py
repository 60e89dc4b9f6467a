"""Entities that obey Home Assistant's real actions and record what reached them."""

from dataclasses import dataclass, replace
from uuid import uuid4

from homeassistant.components import (
    alarm_control_panel,
    button,
    climate,
    cover,
    fan,
    humidifier,
    light,
    lock,
    media_player,
    scene,
    switch,
    todo,
    vacuum,
    valve,
)
from homeassistant.core import Context
from homeassistant.helpers.entity import Entity


@dataclass(frozen=True)
class Call:
    """An action that reached one device."""

    entity_id: str
    service: str
    data: dict
    context: Context | None = None

    @property
    def domain(self):
        return self.entity_id.partition(".")[0]


class Device(Entity):
    """An entity whose state and attributes are exactly `value` and `attrs`."""

    _attr_should_poll = False
    initial = "unknown"
    defaults = ()

    def __init__(self, calls, value, attrs):
        self.calls = calls
        self.value = self.initial if value is None else value
        self.attrs = dict(self.defaults) | attrs

    state = property(lambda self: self.value)
    state_attributes = property(lambda self: self.attrs)
    available = property(lambda self: self.value != "unavailable")
    is_on = property(lambda self: self.value == "on")
    device_class = property(lambda self: self.attrs.get("device_class"))
    unit_of_measurement = property(lambda self: self.attrs.get("unit_of_measurement"))

    def obey(self, service, data, state=None, **attrs):
        self.calls.append(Call(self.entity_id, service, data, self._context))
        self.value = state or self.value
        self.attrs |= attrs
        self.async_write_ha_state()


def moves(service, state=None, **attrs):
    """Make the method for an action that leads to a fixed state."""

    async def method(self, *args, **data):
        self.obey(service, data, state, **attrs)

    return method


def sets(service, attribute):
    """Make the method for an action that sets one attribute."""

    async def method(self, *args, **data):
        value = args[0] if args else next(iter(data.values()))
        self.obey(service, {attribute: value}, **{attribute: value})

    return method


def reads(attribute):
    return property(lambda self: self.attrs.get(attribute))


class OnOff(Device):
    initial = "off"
    async_turn_off = moves("turn_off", "off")

    async def async_turn_on(self, **data):
        self.obey("turn_on", data, "on", **data)


class Switch(OnOff, switch.SwitchEntity):
    pass


class Light(OnOff, light.LightEntity):
    _attr_supported_color_modes = frozenset(
        {light.ColorMode.COLOR_TEMP, light.ColorMode.RGB}
    )
    _attr_color_mode = light.ColorMode.RGB
    _attr_min_color_temp_kelvin = 2000
    _attr_max_color_temp_kelvin = 6500
    brightness = reads("brightness")


class Fan(OnOff, fan.FanEntity):
    _attr_supported_features = (
        fan.FanEntityFeature.SET_SPEED
        | fan.FanEntityFeature.TURN_ON
        | fan.FanEntityFeature.TURN_OFF
    )
    percentage = reads("percentage")
    async_turn_on = moves("turn_on", "on")

    async def async_set_percentage(self, percentage):
        data = {"percentage": percentage}
        self.obey("set_percentage", data, "on" if percentage else "off", **data)


class Humidifier(OnOff, humidifier.HumidifierEntity):
    _attr_supported_features = humidifier.HumidifierEntityFeature.MODES
    _attr_available_modes = ("normal", "eco", "sleep")
    defaults = (("humidity", 45), ("mode", "normal"))
    async_set_humidity = sets("set_humidity", "humidity")
    async_set_mode = sets("set_mode", "mode")


class Opening(Device):
    initial = "closed"
    is_closed = property(lambda self: self.value == "closed")

    def __init__(self, calls, value, attrs):
        position = 100 if value == "open" else 0
        super().__init__(calls, value, {"current_position": position} | attrs)

    def move_to(self, service, position):
        state = "open" if position else "closed"
        self.obey(service, {"position": position}, state, current_position=position)


class Cover(Opening, cover.CoverEntity):
    _attr_supported_features = cover.CoverEntityFeature(15)
    current_cover_position = reads("current_position")
    async_open_cover = moves("open_cover", "open", current_position=100)
    async_close_cover = moves("close_cover", "closed", current_position=0)
    async_stop_cover = moves("stop_cover")

    async def async_set_cover_position(self, position, **_):
        self.move_to("set_cover_position", position)


class Valve(Opening, valve.ValveEntity):
    _attr_supported_features = valve.ValveEntityFeature(15)
    _attr_reports_position = True
    current_valve_position = reads("current_position")
    async_handle_open_valve = moves("open_valve", "open", current_position=100)
    async_handle_close_valve = moves("close_valve", "closed", current_position=0)
    async_stop_valve = moves("stop_valve")

    async def async_set_valve_position(self, position):
        self.move_to("set_valve_position", position)


class Lock(Device, lock.LockEntity):
    initial = "locked"
    _attr_supported_features = lock.LockEntityFeature.OPEN
    async_lock = moves("lock", "locked")
    async_unlock = moves("unlock", "unlocked")
    async_open = moves("open", "open")


class Climate(Device, climate.ClimateEntity):
    initial = "heat"
    defaults = (("current_temperature", 20.5), ("temperature", 21.0))
    _attr_supported_features = (
        climate.ClimateEntityFeature.TARGET_TEMPERATURE
        | climate.ClimateEntityFeature.TURN_ON
        | climate.ClimateEntityFeature.TURN_OFF
    )
    _attr_hvac_modes = tuple(map(climate.HVACMode, ("off", "heat", "cool", "auto")))
    _attr_native_temperature_unit = "°C"
    hvac_mode = property(lambda self: self.value)
    async_turn_on = moves("turn_on", "heat")
    async_turn_off = moves("turn_off", "off")

    async def async_set_temperature(self, temperature, **_):
        data = {"temperature": temperature}
        self.obey("set_temperature", data, **data)

    async def async_set_hvac_mode(self, hvac_mode):
        self.obey("set_hvac_mode", {"hvac_mode": hvac_mode}, str(hvac_mode))


class MediaPlayer(OnOff, media_player.MediaPlayerEntity):
    initial = "idle"
    defaults = (("volume_level", 0.3),)
    _can = media_player.MediaPlayerEntityFeature
    _attr_supported_features = (
        _can.TURN_ON | _can.TURN_OFF | _can.PLAY | _can.PAUSE | _can.STOP
        | _can.NEXT_TRACK | _can.PREVIOUS_TRACK | _can.PLAY_MEDIA
        | _can.VOLUME_SET | _can.VOLUME_STEP | _can.VOLUME_MUTE
    )  # fmt: skip
    volume_level = reads("volume_level")
    async_media_play = moves("media_play", "playing")
    async_media_pause = moves("media_pause", "paused")
    async_media_stop = moves("media_stop", "idle")
    async_media_next_track = moves("media_next_track")
    async_media_previous_track = moves("media_previous_track")
    async_play_media = moves("play_media", "playing")
    async_set_volume_level = sets("volume_set", "volume_level")
    async_mute_volume = sets("volume_mute", "is_volume_muted")


class Vacuum(Device, vacuum.StateVacuumEntity):
    initial = "docked"
    _can = vacuum.VacuumEntityFeature
    _attr_supported_features = (
        _can.STATE | _can.START | _can.STOP | _can.PAUSE | _can.RETURN_HOME
    )
    async_start = moves("start", "cleaning")
    async_stop = moves("stop", "idle")
    async_pause = moves("pause", "paused")
    async_return_to_base = moves("return_to_base", "returning")


class Alarm(Device, alarm_control_panel.AlarmControlPanelEntity):
    initial = "disarmed"
    _attr_code_arm_required = False
    _attr_supported_features = alarm_control_panel.AlarmControlPanelEntityFeature(15)
    async_alarm_disarm = moves("alarm_disarm", "disarmed")
    async_alarm_arm_home = moves("alarm_arm_home", "armed_home")
    async_alarm_arm_away = moves("alarm_arm_away", "armed_away")
    async_alarm_arm_night = moves("alarm_arm_night", "armed_night")
    async_alarm_trigger = moves("alarm_trigger", "triggered")


class Button(Device, button.ButtonEntity):
    async_press = moves("press")


class Scene(Device, scene.Scene):
    """Lists its members in `entity_id`; `targets` maps them to the states it sets."""

    def __init__(self, calls, value, attrs):
        self.targets = attrs.pop("targets", {})
        super().__init__(calls, value, {"entity_id": list(self.targets)} | attrs)

    async def async_activate(self, **data):
        self.obey("turn_on", data)
        if self.targets:
            await self.hass.services.async_call(
                "scene", "apply", {"entities": self.targets}, True, self._context
            )


class TodoList(Device, todo.TodoListEntity):
    """Starts with the summaries in the attribute `items`."""

    _attr_supported_features = todo.TodoListEntityFeature(127) & ~(
        todo.TodoListEntityFeature.MOVE_TODO_ITEM
    )
    state = todo.TodoListEntity.state
    todo_items = property(lambda self: list(self.items.values()))

    def __init__(self, calls, value, attrs):
        self.items = {}
        for summary in attrs.pop("items", ()):
            self._keep(todo.TodoItem(summary, status=todo.TodoItemStatus.NEEDS_ACTION))
        super().__init__(calls, value, attrs)

    def _keep(self, item):
        uid = item.uid or uuid4().hex
        self.items[uid] = replace(item, uid=uid)

    async def async_create_todo_item(self, item):
        self._keep(item)
        self.obey("add_item", {"item": item.summary, "due": item.due})

    async def async_update_todo_item(self, item):
        self._keep(item)
        self.obey("update_item", {"item": item.summary, "status": item.status})

    async def async_delete_todo_items(self, uids):
        self.obey("remove_item", {"item": [self.items.pop(u).summary for u in uids]})


KINDS = {
    "alarm_control_panel": Alarm,
    "button": Button,
    "climate": Climate,
    "cover": Cover,
    "fan": Fan,
    "humidifier": Humidifier,
    "light": Light,
    "lock": Lock,
    "media_player": MediaPlayer,
    "scene": Scene,
    "switch": Switch,
    "todo": TodoList,
    "vacuum": Vacuum,
    "valve": Valve,
}
