"""Start and stop the Home Assistant process of the demo."""

from dataclasses import asdict, dataclass
import json
import os
from pathlib import Path
import select
import socket
import subprocess
import sys

from . import folder as config_folder
from .errors import DemoError

LOOPBACK = "127.0.0.1"
_SERVER_MODULE = "custom_components.steward.cli.demo.server"
_START_TIMEOUT_S = 600
_STOP_TIMEOUT_S = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """What the Home Assistant process is asked to be."""

    port: int
    furnished: bool = True
    steward: bool = True
    model_url: str | None = None
    model: str | None = None
    api_key: str | None = None


def free_port(wanted: int = 0) -> int:
    """Return the wanted loopback port if it is free, or any free one for 0."""
    try:
        with socket.create_server((LOOPBACK, wanted)) as probe:
            return int(probe.getsockname()[1])
    except OSError as err:
        reason = os.strerror(err.errno or 0).lower()
        raise DemoError(
            f"Cannot listen on port {wanted}: {reason}. Choose another with --port."
        ) from err


class HomeAssistantProcess:
    """A real Home Assistant on loopback, which can be started again on its folder."""

    def __init__(self, folder: Path, settings: Settings, extra_yaml: str = "") -> None:
        self.folder = folder.absolute()
        self.settings = settings
        self.url = f"http://{LOOPBACK}:{settings.port}"
        self.log_path = self.folder / "home-assistant.log"
        self.username = config_folder.USERNAME
        self.token = ""
        self.agent: str | None = None
        self._child: subprocess.Popen[str] | None = None
        config_folder.prepare(
            self.folder, furnished=settings.furnished, extra_yaml=extra_yaml
        )
        self.password = config_folder.read_password(self.folder)

    @property
    def pid(self) -> int | None:
        """Return the id of the running process."""
        return self._child.pid if self._child else None

    def start(self) -> None:
        """Start Home Assistant and wait until the home and Steward are set up."""
        free_port(self.settings.port)
        console = self.folder / "console.log"
        with console.open("w") as errors:
            # Its own session keeps Ctrl-C from it, so that it is stopped only once.
            self._child = child = subprocess.Popen(
                [sys.executable, "-m", _SERVER_MODULE],
                cwd=self.folder,
                env=_environment(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                start_new_session=True,
            )
        try:
            report = self._read_report(child, console)
        except BaseException:
            self.kill()
            raise
        self.token, self.agent = report["token"], report["agent"] or None

    def wait(self) -> int:
        """Wait for Home Assistant to end by itself, and return its exit code."""
        assert self._child
        code = self._child.wait()
        self.kill()
        return code

    def stop(self) -> None:
        """Let Home Assistant save its data and end."""
        try:
            if self._child:
                self._child.terminate()
                self._child.wait(_STOP_TIMEOUT_S)
        except subprocess.TimeoutExpired as err:
            raise DemoError("Home Assistant did not stop, and was killed.") from err
        finally:
            self.kill()

    def kill(self) -> None:
        """End Home Assistant at once, as `kill -9` does."""
        if self._child:
            with self._child as child:
                child.kill()
            self._child = None

    def _read_report(
        self, child: subprocess.Popen[str], console: Path
    ) -> dict[str, str]:
        assert child.stdin
        assert child.stdout
        print(json.dumps(asdict(self.settings)), file=child.stdin, flush=True)
        if not select.select([child.stdout], [], [], _START_TIMEOUT_S)[0]:
            raise DemoError(
                f"Home Assistant did not start in {_START_TIMEOUT_S} seconds."
            )
        if not (line := child.stdout.readline()):
            last = console.read_text(errors="replace").strip().rpartition("\n")[2]
            raise DemoError(f"Home Assistant ended while starting: {last}")
        report: dict[str, str] = json.loads(line)
        if "error" in report:
            raise DemoError(report["error"])
        return report


def _environment() -> dict[str, str]:
    """Leave out what would hide the folder's code or tie the demo to a Supervisor."""
    return {
        name: value
        for name, value in os.environ.items()
        if name != "PYTHONSAFEPATH" and not name.startswith("SUPERVISOR")
    }
