"""Telling people of a delayed command that did not run: nobody hears its reply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from homeassistant.core import callback

from ...core.text import inert
from ..delivery.message import Channel, Message
from ..delivery.notices import TAG_PREFIX
from ..turn import Turn
from .records import Record

if TYPE_CHECKING:
    from ..runtime import Steward

_QUOTED_CHARS = 500


@callback
def async_report_if_missed(steward: Steward, turn: Turn, record: Record) -> None:
    """Send a notification if the turn failed, was refused, or ended in words alone."""
    if record.understood and not turn.unconfirmed and (record.local or record.tools):
        return
    engine = steward.alerts.engine
    lines = [record.text] if record.private else [record.text, record.reply]
    message = Message(
        tag=f"{TAG_PREFIX}missed_{turn.context.id}",
        time=turn.now.timestamp(),
        title=engine.book.say("alerts.title_missed"),
        text="\n".join(inert(line, _QUOTED_CHARS) for line in lines),
        priority=2,
        silent=engine.advisor.policy.quiet_until(turn.now.timestamp()) is not None,
    )
    engine.notices.async_send(message, (Channel.SPEECH,))
