"""Reading intent responses, and putting them together."""

from homeassistant.helpers import intent

from ...core.home.model import Entity


def as_target(entity: Entity) -> intent.IntentResponseTarget:
    """List an entity among a response's results."""
    kind = intent.IntentResponseTargetType.ENTITY
    return intent.IntentResponseTarget(entity.name, kind, entity.entity_id)


def merge(merged: intent.IntentResponse, response: intent.IntentResponse) -> None:
    """Add what one response tells to another."""
    merged.language = response.language
    merged.response_type = response.response_type
    merged.error_code = response.error_code
    merged.card |= response.card
    merged.speech_slots |= response.speech_slots
    merged.success_results += response.success_results
    merged.failed_results += response.failed_results
    merged.matched_states += response.matched_states
    merged.unmatched_states += response.unmatched_states


def speech_of(response: intent.IntentResponse) -> str:
    """Give what a response says aloud."""
    return str(response.speech.get("plain", {}).get("speech", ""))
