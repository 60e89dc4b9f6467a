"""The skills that come with Steward.

Each has an Agent Skills folder here, under its name, and a module with its Python.
"""

from ..hass.skills.kit import SkillCode
from .alert_manager import AlertManager
from .autovac.skill import Autovac
from .energy_manager import EnergyManager
from .lighting_manager import LightingManager
from .mealie_manager import MealieManager
from .media_manager.skill import MediaManager
from .memory_manager import MemoryManager
from .room_manager import RoomManager
from .security_manager.skill import SecurityManager
from .taskmaster import TaskMaster
from .trash_trakker import TrashTrakker
from .water_manager.skill import WaterManager

BUNDLED_SKILLS: dict[str, type[SkillCode]] = {
    "alert-manager": AlertManager,
    "autovac": Autovac,
    "energy-manager": EnergyManager,
    "lighting-manager": LightingManager,
    "mealie-manager": MealieManager,
    "media-manager": MediaManager,
    "memory-manager": MemoryManager,
    "room-manager": RoomManager,
    "security-manager": SecurityManager,
    "taskmaster": TaskMaster,
    "trash-trakker": TrashTrakker,
    "water-manager": WaterManager,
}
