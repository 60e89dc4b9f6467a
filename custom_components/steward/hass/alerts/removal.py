"""What goes when Steward is removed; the owner's rules stay."""

from functools import partial

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant

from ...core.alerts.codec import from_data
from .stored import Stored, alert_store


async def async_remove_alerts(hass: HomeAssistant) -> None:
    """Take down the notifications that nothing would clear, and the stored alerts."""
    store = alert_store(hass)
    stored = await store.async_load(partial(from_data, Stored)) or Stored()
    for notice in stored.notices:
        persistent_notification.async_dismiss(hass, notice.message.tag)
    await hass.async_add_executor_job(partial(store.path.unlink, missing_ok=True))
