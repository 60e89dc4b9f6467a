"""The `steward demo` command."""

from importlib.util import find_spec

import click

from .errors import DemoError


@click.command()
def demo() -> None:
    """Run Home Assistant with Steward in a made-up home."""
    if find_spec("homeassistant") is None:
        raise DemoError(
            "The demo needs Home Assistant. Install Steward with its demo extra, "
            "steward[demo], on Python 3.14, or run scripts/demo in a checkout."
        )
