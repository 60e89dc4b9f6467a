"""The sentences about alerts that need no model."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from ...core.advisor.facts import fact, subject
from ...core.advisor.journal import Entry
from ...core.alerts.model import Sensor, Severity
from ...core.alerts.spoken import meant, split_time
from ...core.phrasebook import Phrasebook
from ...core.sentences import hear
from ...core.text import fold
from ..part import Answer
from ..storage import NotSavedError
from ..turn import Turn
from .views import ActiveAlert

if TYPE_CHECKING:
    from .part import Alerts

_SPOKEN_AT_MOST = 6
_MAX_SENTENCE_CHARS = 300
_RECENT_SECONDS = 3600
_FOR_MODEL = "(Steward answered, naming something that you may not see.)"


def hear_alerts(alerts: Alerts, turn: Turn) -> Answer | None:
    """Claim a sentence if it is about alerts that there are."""
    if len(turn.text) > _MAX_SENTENCE_CHARS or not (
        heard := hear(turn.book, "alerts", turn.text)
    ):
        return None
    talk, reason = _Talk(alerts, turn), f"alerts_{heard.name}"
    if heard.name == "attention":
        return Answer(reason, talk.async_attention)
    if heard.name == "why":
        earlier = turn.conversation.exchanges
        # After the model has spoken, "that" is what the model said.
        about_model = bool(earlier) and not earlier[-1].local
        entry = talk.last_advice()
        claimed = turn.profile.agent is None or (entry and not about_model)
        return Answer(reason, partial(talk.async_why, entry)) if claimed else None
    said, until = heard.slots.get("name", ""), None
    if heard.name == "snooze":
        said, until = split_time(said, turn.now, turn.book)
    sensors, together = talk.targets(said, any_sensor=heard.name in ("mute", "unmute"))
    if not sensors:
        return None
    return Answer(
        reason, partial(talk.async_silence, heard.name, sensors, together, until)
    )


def may_silence(turn: Turn, sensor: Sensor) -> bool:
    """Tell whether a speaker has the right to silence a sensor for the household."""
    return not turn.speaker.read_only and all(
        map(turn.sight.may_control, sensor.entity_ids)
    )


def names_in_words(sensors: Sequence[Sensor], book: Phrasebook) -> str:
    """Name the first few sensors, and count the rest."""
    names = list(dict.fromkeys(map(subject, sensors)))
    more = len(names) - _SPOKEN_AT_MOST
    others = [book.say("guard.others", count=more)] if more > 0 else []
    return book.listing(names[:_SPOKEN_AT_MOST] + others)


class _Talk:
    def __init__(self, alerts: Alerts, turn: Turn) -> None:
        self._alerts, self._turn, self._say = alerts, turn, turn.book.say

    async def async_attention(self) -> str:
        turn, say = self._turn, self._say
        active = self._alerts.active()
        told = [each for each in active if each.readable(turn.sight) and not each.muted]
        shown = told[:_SPOKEN_AT_MOST]
        self._screen([each.alert.sensor for each in shown])
        lines = [self._spoken(each) for each in shown]
        muted = sum(each.muted and each.readable(turn.sight) for each in active)
        for key, count in (
            ("alerts.others", len(told) - len(shown)),
            ("alerts.others_muted", muted),
            ("alerts.others_hidden", len(active) - len(told) - muted),
        ):
            lines += [say(key, count=count)] if count else []
        return " ".join(lines) or say("alerts.nothing")

    def last_advice(self) -> Entry | None:
        may_read = self._turn.sight.may_read
        for entry in self._alerts.journal():
            sensors = self._alerts.sensors_of(entry)
            if entry.silence or sensors is None:
                continue
            if all(may_read(i) for each in sensors for i in each.entity_ids):
                return entry
        return None

    async def async_why(self, entry: Entry | None) -> str:
        if entry is None:
            return self._say("alerts.why_nothing")
        self._screen(self._alerts.sensors_of(entry) or ())
        when = self._when(datetime.fromtimestamp(entry.time, self._turn.now.tzinfo))
        told = self._say(
            "alerts.why", when=when, facts="; ".join(entry.facts.splitlines())
        )
        critical = entry.severity is Severity.CRITICAL
        rule = self._say("alerts.why_critical" if critical else "alerts.why_rule")
        # The model saw every alert, so its words may tell of any.
        if not self._turn.speaker.reads_all:
            return f"{told} {rule}"
        advised = self._say("alerts.why_advised", action=entry.action.rstrip("."))
        return " ".join(
            [told, *([advised] if entry.action else []), entry.reason or rule]
        )

    def targets(self, said: str, *, any_sensor: bool) -> tuple[list[Sensor], bool]:
        """Find the sensors meant, and whether all of them are meant together."""
        turn, alerts = self._turn, self._alerts
        active = [e.alert.sensor for e in alerts.active() if e.readable(turn.sight)]
        if fold(said) in map(fold, turn.book.words["alerts.all"]):
            return ([], True) if any_sensor else (active, True)
        if fold(said) in ("", *map(fold, turn.book.words["alerts.that"])):
            entry = self.last_advice()
            fresh = entry and turn.now.timestamp() - entry.time < _RECENT_SECONDS
            keys = entry.keys if entry and fresh else ()
            return [each for each in active if each.key in keys], True
        found = meant(said, active, turn.book)
        if any_sensor and not found:
            known = (
                s
                for s in alerts.sensors()
                if all(map(turn.sight.may_read, s.entity_ids))
            )
            found = meant(said, known, turn.book)
        return found, len({each.entity_id or each.key for each in found}) == 1

    async def async_silence(
        self,
        verb: str,
        sensors: Sequence[Sensor],
        together: bool,
        until: datetime | None,
    ) -> str:
        turn, say, alerts = self._turn, self._say, self._alerts
        self._screen(sensors)
        names = names_in_words(sensors, turn.book)
        if not together:
            return say("alerts.which", names=names)
        if not all(may_silence(turn, each) for each in sensors):
            return say("alerts.not_allowed", names=names)
        keys = [each.key for each in sensors]
        critical = any(alerts.severity_of(key) is Severity.CRITICAL for key in keys)
        if not turn.from_person and verb != "unmute" and (critical or verb == "mute"):
            return say("alerts.only_a_person")
        try:
            if verb == "snooze":
                end = await alerts.async_snooze(keys, until)
                return say("alerts.snoozed", names=names, when=self._when(end))
            if verb == "acknowledge":
                await alerts.async_acknowledge(keys)
                return say("alerts.acknowledged", names=names)
            await alerts.async_mute(keys, verb == "mute")
        except NotSavedError:
            return say("alerts.not_saved")
        if verb == "unmute":
            return say("alerts.unmuted", names=names)
        return say("alerts.muted_critical" if critical else "alerts.muted", names=names)

    def _spoken(self, active: ActiveAlert) -> str:
        text = fact(active.alert, self._turn.book)
        if active.severity in (Severity.CRITICAL, Severity.ERROR):
            text = self._say(f"alerts.title_{active.severity}", what=text)
        if active.snoozed_until or active.acknowledged:
            note = "snoozed" if active.snoozed_until else "acknowledged"
            text += f" ({self._say(f'alerts.is_{note}')})"
        return f"{text.rstrip('.')}."

    def _when(self, moment: datetime) -> str:
        days = (moment.date() - self._turn.now.date()).days
        if days == 0:
            return f"{moment:%H:%M}"
        weekday = self._turn.book.words["alerts.weekdays"][moment.weekday()]
        return (
            f"{weekday} {moment:%H:%M}" if abs(days) < 7 else f"{moment:%Y-%m-%d %H:%M}"
        )

    def _screen(self, sensors: Sequence[Sensor]) -> None:
        sight = self._turn.sight
        if not all(sight.get(i) for each in sensors for i in each.entity_ids):
            self._turn.reply_for_model = _FOR_MODEL
