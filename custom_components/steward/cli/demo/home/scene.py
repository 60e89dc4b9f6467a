"""Lighting scenes."""

from typing import Any

from homeassistant.components.scene import Scene

from .entity import DemoEntity, platform_setup


class _Scene(DemoEntity, Scene):
    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """List the members, as scenes made in Home Assistant's editor do."""
        return {"entity_id": list(self.thing.traits)}

    async def async_activate(self, **kwargs: Any) -> None:
        for entity_id, brightness in self.thing.traits.items():
            await self.hass.services.async_call(
                "light",
                "turn_on",
                {"entity_id": entity_id, "brightness": brightness},
                blocking=True,
                context=self._context,
            )


async_setup_entry = platform_setup("scene", _Scene)
