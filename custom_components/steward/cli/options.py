"""The options of every command that runs the advisor."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit, urlunsplit
from zoneinfo import ZoneInfo, available_timezones

import click

from ..core.advisor.policy import Policy, parse_quiet_hours
from .lean import import_without

if TYPE_CHECKING:
    from ..core.advisor.reply import Ask
    from ..core.alerts.rules import RuleSet


@dataclass(frozen=True, slots=True, kw_only=True)
class AdvisorOptions:
    """What the options ask for; with no model named, `ask` is None."""

    policy: Policy
    model_name: str | None = None
    ask: Ask | None = None


_OPTIONS = (
    click.option(
        "--llm-model",
        envvar="LLM_MODEL",
        show_envvar=True,
        metavar="NAME",
        help="A model from `llm models`, or one at --llm-url. Default: no model.",
    ),
    click.option(
        "--llm-url",
        metavar="URL",
        help="An OpenAI-compatible server, such as http://localhost:11434/v1. "
        "Its key, if it needs one, is read from STEWARD_MODEL_API_KEY.",
    ),
    click.option(
        "--llm-deadline",
        type=click.IntRange(1, 3600),
        default=int(Policy().deadline_seconds),
        show_default=True,
        metavar="SECONDS",
        help="How long the model has, retries included, before plain words are used.",
    ),
    click.option(
        "--quiet-hours",
        default="22:00-07:00",
        show_default=True,
        metavar="FROM-TO",
        help="When warnings wait, or `none`.",
    ),
    click.option(
        "--time-zone",
        "--timezone",
        metavar="ZONE",
        help="The home's time zone, such as Europe/Berlin. Default: this computer's.",
    ),
)


def advisor_options[T](command: Callable[..., T]) -> Callable[..., T]:
    """Add the options to a command, which gets them as its argument `advisor`."""

    @wraps(command)
    def run(
        *,
        llm_model: str | None,
        llm_url: str | None,
        llm_deadline: int,
        quiet_hours: str,
        time_zone: str | None,
        **others: Any,
    ) -> T:
        if llm_url and not llm_model:
            raise click.UsageError("--llm-url needs --llm-model, the model's name.")
        policy = Policy(
            zone=_zone(time_zone),
            quiet_hours=parse_quiet_hours(quiet_hours),
            has_model=bool(llm_model),
            deadline_seconds=llm_deadline,
        )
        ask = None
        if llm_model:
            # `llm` imports this for its own logs, which Steward does not write.
            import_without("sqlite_utils", "numpy", "pandas")
            # Only a client that asks for it uses this transport.
            import_without("openai", "aiohttp")
            from .model import open_model

            ask = open_model(llm_model, _base_url(llm_url) if llm_url else None)
        options = AdvisorOptions(policy=policy, model_name=llm_model or None, ask=ask)
        return command(advisor=options, **others)

    decorated: Callable[..., T] = run
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def read_rules(path: Path) -> RuleSet:
    """Read a rules file; an error names it."""
    from ..core.alerts.parse import MAX_BYTES, RulesError
    from ..core.alerts.rules_file import parse_rules_file

    try:
        with path.open("rb") as file:
            return parse_rules_file(file.read(MAX_BYTES + 1))
    except OSError as err:
        raise click.FileError(str(path), err.strerror) from err
    except RulesError as err:
        raise RulesError(f"{path}: {err}") from err


def _zone(name: str | None) -> ZoneInfo:
    if name is None:
        from tzlocal import get_localzone

        try:
            return get_localzone()
        except (LookupError, ValueError) as err:
            raise click.UsageError(
                "Cannot tell this computer's time zone. Give --time-zone."
            ) from err
    for known in available_timezones():
        if known.casefold() == name.casefold():
            return ZoneInfo(known)
    raise click.UsageError(f"No time zone {name!r}. Use a name such as Europe/Berlin.")


def _base_url(text: str) -> str:
    try:
        url = urlsplit(text)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0:
            # Ollama, llama.cpp, vLLM and LM Studio all serve this API under /v1.
            return urlunsplit(url._replace(path=url.path.rstrip("/") or "/v1"))
    except ValueError:
        pass
    raise click.UsageError("--llm-url must look like http://localhost:11434/v1.")
