"""Voice satellites with no microphone: they give a request its room."""

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_satellite import (
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
)

from .entity import DemoEntity, platform_setup


class _Satellite(DemoEntity, AssistSatelliteEntity):
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        return AssistSatelliteConfiguration(
            available_wake_words=[], active_wake_words=[], max_active_wake_words=0
        )

    async def async_set_configuration(
        self, config: AssistSatelliteConfiguration
    ) -> None:
        """Keep nothing: there is no wake word to choose."""

    def on_pipeline_event(self, event: PipelineEvent) -> None:
        """Show nothing: there is no light ring."""


async_setup_entry = platform_setup("assist_satellite", _Satellite)
