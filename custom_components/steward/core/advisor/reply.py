"""Asking a model, and believing only a valid reply."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
import json
import re
from typing import Any

from ..errors import StewardError
from ..text import fold
from .advice import Recommendation, Verdict
from .facts import one_line
from .prompt import Prompt

MAX_REPLY_CHARS = 100_000
MAX_ACTION_CHARS = 160
MAX_REASON_CHARS = 600
ATTEMPTS = 3

_MAX_BRACES = 50
_THOUGHT = re.compile(r".*</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_OPEN_THOUGHT = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
_NO_ACTION = re.compile(
    r"|none|null|nil|n a|no|nothing|empty"
    r"|(?:take )?no (?:\w+ )?(?:action|recommendation)s?(?: is)?"
    r"(?: needed| required| necessary| suggested| recommended)?|do nothing"
)

type Ask = Callable[[Prompt], Awaitable[str]]


class InvalidReplyError(StewardError):
    """The model's reply is not one recommendation."""


def parse_reply(text: str) -> Recommendation:
    """Read the one JSON object in a reply, after any thinking."""
    if len(text) > MAX_REPLY_CHARS:
        raise InvalidReplyError("the reply is too long")
    if thought := _THOUGHT.match(text):
        text = text[thought.end() :]
    if _OPEN_THOUGHT.search(text):
        raise InvalidReplyError("the reply ends while still thinking")
    found = _objects(text)
    if len(found) != 1:
        raise InvalidReplyError("the reply must be exactly one JSON object")
    data = {key.lower(): value for key, value in found[0].items()}
    action, reason = data.get("action", 0), data.get("reason") or ""
    if not isinstance(action, str | None) or not isinstance(reason, str):
        raise InvalidReplyError("action and reason must be text")
    reason = _clean(reason, MAX_REASON_CHARS)
    if action is None or _NO_ACTION.fullmatch(fold(action)):
        return Recommendation(action="", reason=reason)
    priority = str(data.get("priority")).removesuffix(".0")
    if priority not in ("1", "2", "3"):
        raise InvalidReplyError("priority must be 1, 2 or 3")
    remedy = data.get("remedy")
    return Recommendation(
        action=_clean(action, MAX_ACTION_CHARS),
        priority=int(priority),
        reason=reason,
        remedy=remedy if isinstance(remedy, str) else "",
    )


async def consult(
    ask: Ask, prompt: Prompt, *, deadline_seconds: float, pause_seconds: float = 0.5
) -> Verdict:
    """Ask until a reply is valid, the attempts are used or the deadline has passed."""
    calls, failure, asking = 0, "", prompt
    try:
        async with asyncio.timeout(deadline_seconds):
            for calls in range(1, ATTEMPTS + 1):
                try:
                    reply = parse_reply(await ask(asking))
                except InvalidReplyError as err:
                    failure = str(err)
                    hint = f"Your last reply was refused: {failure}."
                    asking = Prompt(prompt.system, f"{prompt.user}\n{hint}")
                except Exception as err:  # noqa: BLE001 - each client has its own errors
                    # Only the type: a client's message can hold a key or an address.
                    failure = f"the model failed ({type(err).__name__})"
                    await asyncio.sleep(pause_seconds * calls * (calls < ATTEMPTS))
                else:
                    return Verdict(recommendation=reply, calls=calls)
    except TimeoutError:
        failure = f"the model gave no valid reply in {deadline_seconds:g} seconds"
    return Verdict(failure=failure, calls=calls)


def _objects(text: str) -> list[dict[str, Any]]:
    found, position = [], 0
    for _ in range(_MAX_BRACES):
        if (start := text.find("{", position)) < 0:
            break
        try:
            value, position = json.JSONDecoder(strict=False).raw_decode(text, start)
        except (ValueError, RecursionError):
            position = start + 1
        else:
            found.append(value)
    return found


def _clean(text: str, limit_chars: int) -> str:
    # JSON can spell half a surrogate pair, which no destination can encode.
    return one_line(text.encode(errors="replace").decode(), limit_chars)
