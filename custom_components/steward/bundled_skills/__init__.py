"""The skills that come with Steward.

Each has an Agent Skills folder here, under its name, and a module with its Python.
"""

from ..hass.skills.kit import SkillCode
from .alert_manager import AlertManager
from .energy_manager import EnergyManager
from .lighting_manager import LightingManager
from .mealie_manager import MealieManager
from .memory_manager import MemoryManager
from .room_manager import RoomManager
from .taskmaster import TaskMaster
from .trash_trakker import TrashTrakker

BUNDLED_SKILLS: dict[str, type[SkillCode]] = {
    "alert-manager": AlertManager,
    "energy-manager": EnergyManager,
    "lighting-manager": LightingManager,
    "mealie-manager": MealieManager,
    "memory-manager": MemoryManager,
    "room-manager": RoomManager,
    "taskmaster": TaskMaster,
    "trash-trakker": TrashTrakker,
}
