"""The demo home: an integration of simulated devices. `build` puts it into a `hass`."""

from datetime import datetime

from homeassistant.core import HomeAssistant

from .const import CONF_SINCE
from .entity import DemoEntry, HomeData
from .plan import THINGS
from .readings import Readings
from .usage import Usage

PLATFORMS = sorted({thing.domain for thing in THINGS})


async def async_setup_entry(hass: HomeAssistant, entry: DemoEntry) -> bool:
    """Add the simulated devices."""
    readings = Readings(hass)
    await readings.async_setup()
    usage = Usage(datetime.fromisoformat(entry.data[CONF_SINCE]))
    entry.runtime_data = HomeData(readings=readings, usage=usage)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: DemoEntry) -> bool:
    """Remove the simulated devices."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
