"""Keeping a spoken alarm code out of what Steward holds about recent requests."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
import re

from ...core.routing.dialogue import Exchange
from ...core.text import label_key
from ...hass.agent.records import Record, Records
from ...hass.skills.kit import Call

_WITHHELD = "(a request with an alarm code)"
_DIGITS = re.compile(r"\d(?:[ ,.-]{0,2}\d){3,}")


@contextmanager
def forgetting_code(call: Call, code: str | None) -> Iterator[None]:
    """Afterwards, blank the words that held the code, so that no lesson quotes them."""
    try:
        yield
    finally:
        if code:
            # The whole message goes: the code may have been said in words.
            call.turn.text = _WITHHELD
            _blank(call.turn.conversation.exchanges, label_key(code))
            _blank(call.steward.records.recent, label_key(code))


def forget_spoken_digits(records: Records, last: Record) -> None:
    """Mask what may be a code in a request about security that ran no command."""
    if any(block.key == "security-manager" for block in last.shown):
        text, reply = (_DIGITS.sub("****", each) for each in (last.text, last.reply))
        records.recent[-1] = replace(last, text=text, reply=reply)


def _blank[T: (Exchange, Record)](kept: deque[T], code: str) -> None:
    for at, each in enumerate(list(kept)):
        if code in label_key(f"{each.text} {each.reply}"):
            kept[at] = replace(each, text=_WITHHELD, reply="")
