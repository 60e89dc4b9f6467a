"""The alerts in a briefing."""

from collections import Counter
from collections.abc import Sequence

from ...core.advisor.facts import fact, subject
from ...core.advisor.prompt import counted
from ...core.alerts.model import Kind as AlertKind
from ...core.alerts.model import Severity
from ...core.briefing.block import Block, Kind
from ...core.briefing.topic import Topic
from ...core.text import inert
from ...core.units import span
from ..turn import Turn
from .views import ActiveAlert

_IN_FULL = 10
_WEIGHTY = 5
_AT_MOST = 15
_CRITICAL_NAMES_CHARS = 3000
_LINE_CHARS = 240
_NEW_SECONDS = 300


def alert_line(active: ActiveAlert, turn: Turn) -> str:
    """Describe an alert to a model."""
    age = turn.now.timestamp() - active.alert.since
    notes = [f"for {span(age)}"] if age >= _NEW_SECONDS else []
    notes += ["acknowledged"] * active.acknowledged + ["muted"] * active.muted
    notes += ["snoozed"] * bool(active.snoozed_until)
    notes += ["just back inside"] * active.alert.easing
    line = inert(fact(active.alert, turn.book), _LINE_CHARS)
    return f"{line} ({', '.join(notes)})" if notes else line


def alert_blocks(
    alerts: Sequence[ActiveAlert], turn: Turn, topic: Topic
) -> list[Block]:
    """Offer a count, every critical alert, and the likeliest of the rest."""
    about = set(topic.entity_ids[:_IN_FULL]) | topic.certain_ids
    told = [
        each for each in alerts if not each.muted or each.entity_id in topic.certain_ids
    ]
    seen = [each for each in told if each.seen_by_model(turn.sight)]
    unseen = Counter(
        each.severity for each in told if not each.seen_by_model(turn.sight)
    )
    critical = [each for each in seen if each.severity is Severity.CRITICAL]
    rest = [each for each in seen if each.severity is not Severity.CRITICAL]
    rest.sort(key=lambda each: each.entity_id not in about)

    summary = f"Alerts: {counted(Counter(each.severity for each in told)) or 'none'}"
    if unseen:
        summary += f" (you may not see {counted(unseen)})"
    if muted := len(alerts) - len(told):
        summary += f" ({muted} muted)"
    if len(rest) > _AT_MOST:
        summary += ". Partial list; steward__run ALERTS has all"
    blocks = [_block("summary", summary, "always", (), weight=100, required=True)]
    for index, each in enumerate([*critical[:_IN_FULL], *rest[:_AT_MOST]]):
        place = index - len(critical[:_IN_FULL])
        text = f"{each.severity}: {alert_line(each, turn)}"
        weight = 90 if place < _WEIGHTY else 40
        ids = each.alert.sensor.entity_ids
        blocks.append(
            _block(
                each.key, text, each.severity, ids, weight=weight, required=place < 0
            )
        )
    if more := critical[_IN_FULL:]:
        blocks.append(_by_name(more))
    # A reminder says all there is to say, so it does not call for its skill's page.
    reminders = {each.key for each in rest if each.alert.kind is AlertKind.REMINDER}
    topic.alert_ids.update(
        i for b in blocks if b.key not in reminders for i in b.entity_ids
    )
    return blocks


def _by_name(critical: Sequence[ActiveAlert]) -> Block:
    names: list[str] = []
    room = _CRITICAL_NAMES_CHARS
    for each in critical:
        name = inert(subject(each.alert.sensor), 80)
        if (room := room - len(name) - 2) < 0:
            break
        names.append(name)
    ids = tuple(
        i for each in critical[: len(names)] for i in each.alert.sensor.entity_ids
    )
    left = len(critical) - len(names)
    text = f"also critical: {'; '.join(names)}" + (f"; and {left} more" if left else "")
    return _block("critical", text, "critical", ids, weight=90, required=True)


def _block(
    key: str,
    text: str,
    reason: str,
    ids: tuple[str, ...],
    *,
    weight: int,
    required: bool,
) -> Block:
    return Block(
        kind=Kind.ALERT,
        key=key,
        text=text,
        reason=str(reason),
        weight=weight,
        required=required,
        entity_ids=ids,
    )
