"""The Home Assistant configuration folder that the demo runs in."""

import json
from pathlib import Path
import secrets

from .errors import DemoError

USERNAME = "demo"
_MARKER = "steward-demo.json"
_VERSION = 1
_PACKAGE = Path(__file__).resolve().parents[2]

_CONFIGURATION = """\
homeassistant:
  name: Steward demo
  latitude: 52.2
  longitude: 0.12
  elevation: 15
  unit_system: metric
  currency: GBP
  country: GB
  language: en
  time_zone: {time_zone}

assist_pipeline:
"""
_FURNISHED = """\
recorder:
history:
logbook:
energy:
sun:
"""


def prepare(folder: Path, *, furnished: bool, extra_yaml: str = "") -> None:
    """Make an empty folder into the demo's, or accept one made earlier.

    Any other folder is refused: it may be the configuration of a real home.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / _MARKER).exists():
            if any(folder.iterdir()):
                raise DemoError(
                    f"{folder} holds files that the demo did not make. "
                    "Choose an empty folder, or one from an earlier demo."
                )
            _write_first_files(folder, (_FURNISHED if furnished else "") + extra_yaml)
        read_password(folder)
        link = folder / "custom_components" / "steward"
        link.parent.mkdir(exist_ok=True)
        if link.resolve() != _PACKAGE:
            link.unlink(missing_ok=True)
            link.symlink_to(_PACKAGE, target_is_directory=True)
    except OSError as err:
        raise DemoError(f"Cannot use {folder}: {err.strerror}.") from err


def read_password(folder: Path) -> str:
    """Return the password that was made up for this folder's owner."""
    marker = folder / _MARKER
    try:
        stored = json.loads(marker.read_bytes())
        version, password = stored["version"], str(stored["password"])
    except (ValueError, KeyError, TypeError) as err:
        raise DemoError(f"{marker} is damaged. Choose an empty folder.") from err
    if version != _VERSION:
        raise DemoError(
            f"Another version of Steward made {folder}. Choose an empty one."
        )
    return password


def _write_first_files(folder: Path, extra_yaml: str) -> None:
    marker = folder / _MARKER
    marker.touch(mode=0o600)
    marker.write_text(
        json.dumps({"version": _VERSION, "password": secrets.token_hex(6)})
    )
    time_zone = str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2]
    (folder / "configuration.yaml").write_text(
        _CONFIGURATION.format(time_zone=time_zone or "UTC") + extra_yaml, "utf-8"
    )
