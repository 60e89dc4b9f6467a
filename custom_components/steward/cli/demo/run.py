"""Run the demo from start to finish in the terminal."""

import asyncio
from contextlib import ExitStack, suppress
from pathlib import Path
import signal
from tempfile import TemporaryDirectory

import aiohttp
import click

from .dialogue import play
from .errors import DemoError
from .process import HomeAssistantProcess, Settings

_RESTART_EXIT_CODE = 100


def run_demo(settings: Settings, folder: Path | None, *, once: bool) -> None:
    """Start Home Assistant, play the conversation, and stay up unless told not to."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        with ExitStack() as stack:
            kept = folder is not None
            folder = folder or Path(
                stack.enter_context(TemporaryDirectory(prefix="steward-demo-"))
            )
            home = HomeAssistantProcess(folder, settings)
            stack.callback(home.stop)
            _start_and_play(home, once=once)
            if not once:
                _invite(home, kept=kept)
                with suppress(KeyboardInterrupt):
                    _stay_up(home)
    except KeyboardInterrupt:
        if once:
            raise


def _start_and_play(home: HomeAssistantProcess, *, once: bool) -> None:
    click.echo("Starting Home Assistant with Steward in a made-up home...")
    home.start()
    if home.agent:
        click.echo(f"Steward passes what it cannot do by itself to {home.agent}.")
    else:
        click.echo("No model is attached: every reply comes from Steward's own code.")
    try:
        failures = asyncio.run(play(home.url, home.token))
    except aiohttp.ClientError as err:
        raise DemoError(f"Home Assistant stopped answering: {err}") from err
    if failures:
        problem = f"The conversation did not go as it should: {'; '.join(failures)}."
        if once:
            raise DemoError(problem)
        click.secho(f"\n{problem}", fg="yellow", err=True)


def _invite(home: HomeAssistantProcess, *, kept: bool) -> None:
    click.echo(f"\nHome Assistant is running at {click.style(home.url, bold=True)}")
    click.echo(f"  Username: {home.username}\n  Password: {home.password}")
    click.echo("Press A there to talk to Steward.")
    fate = f"stays in {home.folder}" if kept else "is then deleted (--config keeps it)"
    click.echo(f"Ctrl-C stops it. The home {fate}.")


def _stay_up(home: HomeAssistantProcess) -> None:
    while (code := home.wait()) == _RESTART_EXIT_CODE:
        click.echo("Restarting Home Assistant...")
        home.start()
    if code:
        raise DemoError(f"Home Assistant ended unexpectedly, with exit code {code}.")
