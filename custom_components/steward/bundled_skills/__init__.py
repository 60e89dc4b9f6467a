"""The skills that come with Steward.

Each has an Agent Skills folder here, under its name, and a module with its Python.
"""

from ..hass.skills.kit import SkillCode
from .alert_manager import AlertManager
from .lighting_manager import LightingManager
from .memory_manager import MemoryManager
from .room_manager import RoomManager

BUNDLED_SKILLS: dict[str, type[SkillCode]] = {
    "alert-manager": AlertManager,
    "lighting-manager": LightingManager,
    "memory-manager": MemoryManager,
    "room-manager": RoomManager,
}
