"""Commands that run later: confirmed when they are asked for, not when they run."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...core.guard.rules import Consent
from ..turn import Turn
from .commands import QUESTIONS, Command
from .guard import ask, moved_ids, verdicts
from .intents import step_of
from .step import Outcome

MAX_WAITING = 50

# Kept outside the entry: Home Assistant's timers outlive a reload of Steward.
_CONSENTS: HassKey[dict[str, tuple[Consent, datetime]]] = HassKey(f"{DOMAIN}_consents")
_PAUSED_AT_MOST = timedelta(hours=1)


def schedule(
    hass: HomeAssistant,
    turn: Turn,
    text: str,
    delay: timedelta,
    plan: Sequence[Command],
) -> Outcome:
    """Have the front agent hear `text` after the delay.

    `plan` is what the text means now, as far as Steward can tell. Whatever else
    it turns out to mean gets no yes, because nobody is there to give one.
    """
    if turn.scheduled:
        raise intent.IntentHandleError("A scheduled command cannot schedule another.")
    waiting = sum(
        bool(timer.conversation_command)
        for timer in hass.data[TIMER_DATA].timers.values()
    )
    if waiting + len(turn.question.timers if turn.question else ()) >= MAX_WAITING:
        raise intent.IntentHandleError(f"{MAX_WAITING} commands are waiting already.")
    agreed = turn.consent.later.pop(delay, set())
    then = replace(turn, consent=Consent(moves=agreed, named=turn.consent.named))
    outcome = Outcome()
    consent = Consent(moves=set(agreed), waived=turn.consent.waived)
    for command in plan:
        if command.targets is None or command.intent_type in QUESTIONS:
            continue
        for move, verdict in verdicts(hass, then, step_of(hass, turn, command)):
            if verdict.skip:
                outcome.skipped.append((move.entity, verdict.skip))
                continue
            consent.named |= moved_ids(hass, turn, move, verdict)
            consent.moves |= {(m.entity.entity_id, m.effect) for m, _ in verdict.risks}
            (outcome.waiting if verdict.risks else outcome.done).append(move.entity)
            if verdict.risks:
                ask(hass, turn, move, verdict, delay=delay)

    def start() -> None:
        now = dt_util.utcnow()
        context = Context(user_id=turn.context.user_id, parent_id=turn.context.id)
        kept = {k: v for k, v in hass.data.get(_CONSENTS, {}).items() if v[1] > now}
        hass.data[_CONSENTS] = kept | {
            context.id: (consent, now + delay + _PAUSED_AT_MOST)
        }
        hass.data[TIMER_DATA].start_timer(
            turn.device_id,
            None,
            None,
            round(delay.total_seconds()),
            language=turn.language,
            conversation_command=text,
            conversation_agent_id=turn.agent_id,
            context=context,
        )

    if outcome.waiting and turn.question:
        turn.question.timers.append(start)
        outcome.done.clear()
    elif outcome.done or not outcome.skipped:
        start()
    return outcome


def take_consent(hass: HomeAssistant, context: Context) -> Consent | None:
    """Give, once, what was agreed to when this request was scheduled, if it was."""
    found = hass.data.get(_CONSENTS, {}).pop(context.parent_id or "", None)
    if found is None:
        return None
    return found[0] if found[1] > dt_util.utcnow() else Consent()
