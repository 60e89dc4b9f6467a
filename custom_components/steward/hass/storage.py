"""A versioned file whose save either reaches the disk or raises."""

import asyncio
from collections.abc import Callable
import logging
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.json import json_loads_object

from ..const import DOMAIN
from ..core.errors import StewardError

_LOGGER = logging.getLogger(__name__)


class NotSavedError(StewardError):
    """The disk did not take the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"Could not write {path.name}. Check that the disk has room.")


class NewerFormatError(StewardError):
    """A later Steward wrote the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"A newer Steward wrote {path.name}. Upgrade Steward.")


class DurableStore:
    """One file under `.storage`, laid out as Home Assistant's own are.

    Home Assistant's `Store` only logs a failed save, so it cannot back a "noted".
    """

    def __init__(self, hass: HomeAssistant, name: str, *, version: int) -> None:
        self._hass = hass
        self._version = version
        self._lock = asyncio.Lock()
        self.path = Path(hass.config.path(STORAGE_DIR, f"{DOMAIN}.{name}"))

    async def async_load[T](self, parse: Callable[[Any], T]) -> T | None:
        """Read and parse the data, off the event loop.

        Gives None if there is no file, or if it is damaged: then it is kept aside
        and a repair says where.
        """
        try:
            return await self._hass.async_add_executor_job(self._read, parse)
        except FileNotFoundError:
            return None
        except (ValueError, LookupError, TypeError, AttributeError) as err:
            stamp = f"{dt_util.utcnow():%Y%m%dT%H%M%S%f}"
            aside = self.path.with_name(f"{self.path.name}.damaged-{stamp}")
            await self._hass.async_add_executor_job(self.path.rename, aside)
            # The error's text may quote a personal lesson.
            _LOGGER.error("%s is damaged (%s)", aside, type(err).__name__)
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                aside.name,
                is_fixable=False,
                is_persistent=True,
                severity=ir.IssueSeverity.ERROR,
                translation_key="damaged_store",
                translation_placeholders={"path": str(aside)},
            )
            return None

    async def async_save(self, data: object) -> None:
        """Write the data, which must not change meanwhile; dataclasses are fine."""
        async with self._lock:
            await self._hass.async_add_executor_job(self._write, data)

    def _read[T](self, parse: Callable[[Any], T]) -> T:
        content: dict[str, Any] = json_loads_object(self.path.read_bytes())
        if content["version"] > self._version:
            raise NewerFormatError(self.path)
        return parse(content["data"])

    def _write(self, data: object) -> None:
        content = {"version": self._version, "key": self.path.name, "data": data}
        try:
            self.path.parent.mkdir(exist_ok=True)
            write_utf8_file_atomic(
                str(self.path), json_bytes(content), private=True, mode="wb"
            )
        except (OSError, WriteError) as err:
            raise NotSavedError(self.path) from err
