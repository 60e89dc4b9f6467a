"""A simulated alarm, which needs no code."""

from homeassistant.components.alarm_control_panel import (
    AlarmControlPanelEntity,
    AlarmControlPanelEntityFeature,
    AlarmControlPanelState,
)

from .entity import DemoEntity, platform_setup


class _Alarm(DemoEntity, AlarmControlPanelEntity):
    _attr_code_arm_required = False
    _attr_supported_features = (
        AlarmControlPanelEntityFeature.ARM_HOME
        | AlarmControlPanelEntityFeature.ARM_AWAY
        | AlarmControlPanelEntityFeature.ARM_NIGHT
        | AlarmControlPanelEntityFeature.TRIGGER
    )

    @property
    def alarm_state(self) -> AlarmControlPanelState:
        return AlarmControlPanelState(self.value)

    async def async_alarm_disarm(self, code: str | None = None) -> None:
        self.change(AlarmControlPanelState.DISARMED)

    async def async_alarm_arm_home(self, code: str | None = None) -> None:
        self.change(AlarmControlPanelState.ARMED_HOME)

    async def async_alarm_arm_away(self, code: str | None = None) -> None:
        self.change(AlarmControlPanelState.ARMED_AWAY)

    async def async_alarm_arm_night(self, code: str | None = None) -> None:
        self.change(AlarmControlPanelState.ARMED_NIGHT)

    async def async_alarm_trigger(self, code: str | None = None) -> None:
        self.change(AlarmControlPanelState.TRIGGERED)


async_setup_entry = platform_setup("alarm_control_panel", _Alarm)
