"""The repairs that alerts raise."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ...const import DOMAIN
from ...core.text import inert

CONF_OPT_OUT = "opt_out"
NOT_A_LEAK = "not_a_leak"


@callback
def async_report(
    hass: HomeAssistant, problem: str, entity_id: str, facts: dict[str, str] | None
) -> None:
    """Raise a repair about an entity, or with no facts take it away."""
    issue_id = f"{problem}_{entity_id}".rstrip("_")
    if facts is None:
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        return
    fixable = problem == NOT_A_LEAK
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        data={CONF_OPT_OUT: entity_id} if fixable else None,
        is_fixable=fixable,
        severity=ir.IssueSeverity.WARNING if fixable else ir.IssueSeverity.ERROR,
        translation_key=problem,
        # The texts show each fact as code, which a backtick would end.
        translation_placeholders={
            key: inert(value, 400).replace("`", "'")
            for key, value in (facts | {"entity_id": entity_id}).items()
        },
    )
