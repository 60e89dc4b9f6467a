"""The `steward demo` command."""

from importlib.util import find_spec
import os
from pathlib import Path
from urllib.parse import urlsplit

import click

from .errors import DemoError
from .process import Settings, free_port

_USUAL_PORT = 8123
_NEEDS = ("homeassistant", "hass_frontend", "aiomealie")


@click.command()
@click.option("--once", is_flag=True, help="Play the conversation and exit.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="Loopback port; 0 for any free one. Default: 8123, or any if that is taken.",
)
@click.option(
    "--config",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the home in this folder. Default: a temporary one.",
)
@click.option(
    "--model-url",
    metavar="URL",
    help="An Ollama, llama.cpp or other OpenAI-compatible server. "
    "Its key, if it needs one, is read from STEWARD_MODEL_API_KEY.",
)
@click.option("--model", metavar="NAME", help="The model to use on that server.")
def demo(
    *,
    once: bool,
    port: int | None,
    folder: Path | None,
    model_url: str | None,
    model: str | None,
) -> None:
    """Run Home Assistant with Steward in a made-up home."""
    if bool(model_url) != bool(model):
        raise click.UsageError("Give --model-url and --model together.")
    if model_url and not _is_web_address(model_url):
        raise click.UsageError("--model-url must look like http://localhost:11434.")
    if not all(find_spec(module) for module in _NEEDS):
        raise DemoError(
            "The demo needs Home Assistant. Install Steward with its demo extra, "
            "steward[demo], on Python 3.14, or run scripts/demo in a checkout."
        )
    # Imported late: it needs aiohttp, which comes with Home Assistant.
    from .run import run_demo

    settings = Settings(
        port=_choose_port(port),
        model_url=model_url,
        model=model,
        api_key=os.environ.get("STEWARD_MODEL_API_KEY"),
    )
    run_demo(settings, folder, once=once)


def _is_web_address(text: str) -> bool:
    try:
        url = urlsplit(text)
        return url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        return False


def _choose_port(asked: int | None) -> int:
    if asked is not None:
        return free_port(asked)
    try:
        return free_port(_USUAL_PORT)
    except DemoError:
        return free_port()
