"""The description of one entity of the demo home."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from homeassistant.util import slugify


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity: a whole device, or the named `part` of one."""

    domain: str
    device: str
    area: str | None
    state: Any = None
    _: KW_ONLY
    part: str | None = None
    device_class: str | None = None
    unit: str | None = None
    aliases: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    exposed: bool = True
    diagnostic: bool = False
    traits: Mapping[str, Any] = field(default_factory=dict)

    @property
    def entity_id(self) -> str:
        """Return the id, which follows from the full name."""
        return f"{self.domain}.{slugify(f'{self.device} {self.part or ""}')}"


def battery(device: str, area: str | None, percent: int, *labels: str) -> Thing:
    """Describe a device's battery, which like most is not exposed to Assist."""
    return Thing(
        "sensor",
        device,
        area,
        percent,
        part="Battery",
        device_class="battery",
        unit="%",
        labels=labels,
        exposed=False,
        diagnostic=True,
    )
