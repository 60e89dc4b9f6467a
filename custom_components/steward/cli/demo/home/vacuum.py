"""A simulated robot vacuum that cleans room by room."""

from typing import Any

from homeassistant.components.vacuum import (
    Segment,
    StateVacuumEntity,
    VacuumActivity,
    VacuumEntityFeature,
)

from .entity import DemoEntity, platform_setup


class _Vacuum(DemoEntity, StateVacuumEntity):
    _attr_supported_features = (
        VacuumEntityFeature.STATE
        | VacuumEntityFeature.START
        | VacuumEntityFeature.PAUSE
        | VacuumEntityFeature.STOP
        | VacuumEntityFeature.RETURN_HOME
        | VacuumEntityFeature.CLEAN_AREA
    )

    @property
    def activity(self) -> VacuumActivity:
        return VacuumActivity(self.value)

    async def async_get_segments(self) -> list[Segment]:
        return [Segment(id=room, name=room) for room in self.thing.traits["rooms"]]

    async def async_clean_segments(self, segment_ids: list[str], **kwargs: Any) -> None:
        self._attr_extra_state_attributes = {"rooms": segment_ids}
        self.change(VacuumActivity.CLEANING)

    async def async_start(self) -> None:
        await self.async_clean_segments(list(self.thing.traits["rooms"]))

    async def async_pause(self) -> None:
        self.change(VacuumActivity.PAUSED)

    async def async_stop(self, **kwargs: Any) -> None:
        self.change(VacuumActivity.IDLE)

    async def async_return_to_base(self, **kwargs: Any) -> None:
        self._attr_extra_state_attributes = {}
        self.change(VacuumActivity.DOCKED)


async_setup_entry = platform_setup("vacuum", _Vacuum)
