"""The options of every command that talks to NATS."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
import re
from typing import Any
from urllib.parse import unquote, urlsplit

import click

from ..jetstream.settings import DEFAULT_SERVER, SENSOR_SUBJECT, Access, Names

_TOKEN = r"[^\s.*>]+"
_SHAPES = {
    "NAME": (r"[^\s.*>/\\]{1,100}", "a name without spaces, dots, slashes, * or >"),
    "SUBJECT": (rf"{_TOKEN}(\.{_TOKEN})*", "a subject without spaces, * or >"),
    "FILTER": (rf"(({_TOKEN}|\*)\.)*({_TOKEN}|[*>])", "a subject such as a.*.b or a.>"),
}
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _name(flag: str, shape: str, text: str, *aliases: str) -> Callable[[Any], Any]:
    def check(_ctx: click.Context, _option: object, value: str | None) -> str | None:
        pattern, wanted = _SHAPES[shape]
        if value is not None and not re.fullmatch(pattern, value):
            raise click.BadParameter(f"give {wanted}.")
        return value

    name = flag.removeprefix("--").removeprefix("nats-").replace("-", "_")
    return click.option(
        *(flag, *aliases, name),
        default=getattr(Names(), name),
        show_default=True,
        metavar=shape,
        callback=check,
        help=text,
    )


def _login(name: str, text: str, kind: Any = str) -> Callable[[Any], Any]:
    return click.option(
        *(f"--nats-{name}", name),
        envvar=f"NATS_{name.upper()}",
        show_envvar=True,
        type=kind,
        help=text,
    )


_OPTIONS = (
    click.option(
        "--nats-server",
        envvar=["NATS", "NATS_SERVER", "NATS_URL"],
        show_envvar=True,
        default=DEFAULT_SERVER,
        show_default=True,
        metavar="URL",
        help="The server, or several with commas between them.",
    ),
    _login("user", "A user name."),
    _login("password", "Its password. Prefer the variable: others can read a flag."),
    _login("token", "A token. Prefer the variable."),
    _login("creds", "A credentials file, with a JWT and its seed.", _FILE),
    _login("nkey", "A file with an NKey seed.", _FILE),
    _login("ca", "The certificate authority to trust; turns TLS on.", _FILE),
    _login("cert", "A client certificate; turns TLS on.", _FILE),
    _login("key", "The client certificate's key.", _FILE),
    _name("--nats-sensor-stream", "NAME", "The stream of readings."),
    _name(
        "--nats-sensor-subject",
        "FILTER",
        f"Read only this part of it. A new stream takes {SENSOR_SUBJECT}.",
    ),
    _name("--nats-config-subject", "SUBJECT", "Where bounds arrive."),
    _name("--nats-alerts-subject-prefix", "SUBJECT", "Where alerts go."),
    _name("--nats-alerts-stream", "NAME", "The stream from which alerts are read."),
    _name("--nats-memory-subject", "SUBJECT", "Where the model's memory goes."),
    _name("--nats-memory-stream", "NAME", "The stream for it."),
    _name("--nats-actions-subject", "SUBJECT", "Where notifications go."),
    _name(
        "--nats-upstream-subject-prefix",
        "SUBJECT",
        "Where the record for the review goes.",
        "--nats-upstream-subject",
    ),
    _name("--nats-upstream-stream", "NAME", "The stream for it."),
    _name("--group", "NAME", "Instances of one group share their state."),
)


def nats_options[T](command: Callable[..., T]) -> Callable[..., T]:
    """Add the options to a command, which gets them as `access` and `names`."""

    @wraps(command)
    def run(*, nats_server: str, **given: Any) -> T:
        names = Names(**{each.name: given.pop(each.name) for each in fields(Names)})
        login = {each.name: given.pop(each.name) for each in fields(Access)[1:]}
        servers = tuple(_server(url.strip(), login) for url in nats_server.split(","))
        if bool(login["user"]) != bool(login["password"]):
            raise click.UsageError("--nats-user and --nats-password go together.")
        if login["key"] and not login["cert"]:
            raise click.UsageError("--nats-key needs --nats-cert.")
        return command(access=Access(servers=servers, **login), names=names, **given)

    decorated: Callable[..., T] = run
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _server(text: str, login: dict[str, Any]) -> str:
    """Move a URL's secrets into `login`, so that the rest can be logged."""
    scheme, _, rest = text.partition("://") if "://" in text else ("nats", "", text)
    secret, _, place = rest.rpartition("@")
    user, colon, password = map(unquote, secret.partition(":"))
    if colon:
        login["user"] = login["user"] or user
        login["password"] = login["password"] or password
    elif user:
        login["user" if login["password"] else "token"] = user
    try:
        url = urlsplit(f"{scheme}://{place}")
        if url.scheme in ("nats", "tls") and url.hostname and url.port != 0:
            return f"{url.scheme}://{url.netloc}"
    except ValueError:
        pass
    raise click.UsageError(
        "--nats-server must look like nats://host:4222 or tls://host."
    )
