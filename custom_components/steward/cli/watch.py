"""The `steward watch` command."""

from __future__ import annotations

from dataclasses import replace
import os
from pathlib import Path
import re
from urllib.parse import urlsplit

import click

from ..jetstream.settings import MAX_SENSORS, Access, Names, Settings, Share
from .lean import import_without
from .nats_options import nats_options
from .options import AdvisorOptions, advisor_options, read_rules


def _share(_ctx: click.Context, _option: object, text: str) -> Share:
    found = re.fullmatch(r"(\d{1,3})/(\d{1,3})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("give a part and a count, such as 2/3.")
    return Share(int(found[1]), int(found[2]))


def _address(
    _ctx: click.Context, _option: object, text: str | None
) -> tuple[str, int] | None:
    if text is None:
        return None
    host, _, port = text.rpartition(":")
    if not re.fullmatch(r"\d{1,5}", port) or not 0 < int(port) < 65_536:
        raise click.BadParameter("give a port, such as 9464 or 0.0.0.0:9464.")
    return host.strip("[]") or "127.0.0.1", int(port)


@click.command()
@click.option(
    "--rules",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A rules file. Config messages override it, name by name.",
)
@advisor_options
@click.option(
    "--language",
    default="en",
    show_default=True,
    metavar="CODE",
    help="The language of advice.",
)
@click.option(
    "--stage",
    type=click.Choice(["both", "alerts", "advice"]),
    default="both",
    show_default=True,
    help="Turn readings into alerts, alerts into advice, or both.",
)
@click.option("--serve", is_flag=True, help="Start a private nats-server on loopback.")
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where that server keeps its data. Default: ~/.local/state/steward/nats.",
)
@nats_options
@click.option(
    "--share",
    default="1/1",
    show_default=True,
    metavar="K/N",
    callback=_share,
    help="Watch part K of N of the sensors.",
)
@click.option(
    "--replicas",
    type=click.IntRange(1, 5),
    help="Copies of each stream that is created. Default: 3 on a cluster.",
)
@click.option(
    "--max-sensors",
    type=click.IntRange(1),
    default=MAX_SENSORS,
    show_default=True,
    help="Further sensors with a rule are refused and counted.",
)
@click.option(
    "--metrics",
    metavar="[HOST:]PORT",
    callback=_address,
    help="Serve /metrics and /health, on loopback unless a host is given.",
)
@click.option("--debug", is_flag=True, help="Log every alert and prompt.")
def watch(
    *,
    rules: Path | None,
    advisor: AdvisorOptions,
    language: str,
    stage: str,
    serve: bool,
    data_dir: Path | None,
    access: Access,
    names: Names,
    share: Share,
    replicas: int | None,
    max_sensors: int,
    metrics: tuple[str, int] | None,
    debug: bool,
) -> None:
    """Turn readings on NATS JetStream into alerts and advice.

    Runs until it is stopped. With no model named, advice is in plain words.
    """
    import asyncio

    # Only WebSocket connections need it.
    import_without("nats", "aiohttp")
    from ..jetstream.running import run, start_logging
    from ..languages import load_phrasebook

    if serve:
        access, data_dir = _private(access), data_dir or _usual_data_dir()
    elif data_dir:
        raise click.UsageError("--data-dir needs --serve.")
    settings = Settings(
        names=names,
        policy=advisor.policy,
        book=load_phrasebook(language),
        rules=read_rules(rules) if rules else {},
        ask=advisor.ask,
        language=language,
        alerts=stage != "advice",
        advice=stage != "alerts",
        share=share,
        replicas=replicas,
        max_sensors=max_sensors,
    )
    start_logging(debug=debug)
    asyncio.run(run(access, settings, metrics_at=metrics, serve_from=data_dir))


def _private(access: Access) -> Access:
    url = urlsplit(access.servers[0])
    local = url.scheme == "nats" and url.hostname in ("localhost", "127.0.0.1")
    if not local or access != Access(servers=access.servers[:1]):
        raise click.UsageError(
            "--serve listens on 127.0.0.1, with no login and no TLS. To choose its "
            "port, give --nats-server nats://127.0.0.1:PORT."
        )
    return replace(access, servers=(f"nats://127.0.0.1:{url.port or 4222}",))


def _usual_data_dir() -> Path:
    home = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state"
    return Path(home, "steward/nats")
