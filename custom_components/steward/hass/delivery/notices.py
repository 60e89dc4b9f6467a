"""The notifications that people have been given, kept true as alerts clear."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import blake2s

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from ...const import DOMAIN
from ...core.advisor.advice import Advice, Offer
from ...core.advisor.facts import MAX_LISTED, facts, plain_title, subject
from ...core.alerts.model import Alert
from ...core.phrasebook import Phrasebook
from ..alerts.settings import AlertSettings
from ..lookup import PANEL_PATH
from .message import Button, Channel, Message, Parcel
from .outbox import Outbox

ACTION_PREFIX = "STEWARD"
TAG_PREFIX = "steward_"
_MAX_EVENT_ENTITIES = 100


class Tap(StrEnum):
    """What a button does."""

    ACKNOWLEDGE = "ACKNOWLEDGE"
    SNOOZE = "SNOOZE"
    REMEDY = "REMEDY"
    OPT_OUT = "OPTOUT"


@dataclass(frozen=True, slots=True, kw_only=True)
class Notice:
    """A notification about alerts, of which those in `keys` are still open."""

    message: Message
    keys: tuple[str, ...]
    offer: Offer | None = None


class Notices:
    """Turns advice into messages, and sends each to the chosen destinations."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: AlertSettings,
        book: Phrasebook,
        outbox: Outbox,
        stored: Iterable[Notice],
    ) -> None:
        self._hass, self._book, self._outbox = hass, book, outbox
        self.open = {notice.message.tag: notice for notice in stored}
        self._destinations = [
            *([(Channel.PERSISTENT, "")] if settings.persistent_notification else ()),
            *([(Channel.PHONES, "")] if settings.notify_admin_phones else ()),
            *((Channel.PHONE, service) for service in settings.notify_phones),
            *((Channel.NOTIFY, entity_id) for entity_id in settings.notify_entities),
            *((Channel.SPEECH, entity_id) for entity_id in settings.announce_on),
            (Channel.EVENT, ""),
        ]

    @callback
    def async_send(self, message: Message, skip: Collection[Channel] = ()) -> None:
        """Send a message to every destination."""
        for channel, address in self._destinations:
            if channel not in skip:
                self._outbox.async_post(Parcel(message, channel, address))

    @callback
    def async_show(self, message: Message) -> None:
        """Put a message in the sidebar only, without telling anybody anew."""
        self.async_send(message, set(Channel) - {Channel.PERSISTENT})

    @callback
    def async_tell(self, advice: Advice, *, may_opt_out: bool) -> None:
        """Send advice, in place of earlier notifications about the same alerts."""
        keys = tuple(alert.key for alert in advice.alerts)
        tag, *spare = self._release(set(keys)) or [self._free_tag(advice)]
        for each in spare:
            persistent_notification.async_dismiss(self._hass, each)
        say, offer = self._book.say, advice.offer
        titles = {
            Tap.ACKNOWLEDGE: say("alerts.button_acknowledge"),
            Tap.SNOOZE: say("alerts.button_snooze"),
        }
        if offer and not offer.automatic:
            titles[Tap.REMEDY] = offer.remedy.name
        footer = ""
        if may_opt_out:
            leak = advice.alerts[0].sensor.device_class == "moisture"
            titles[Tap.OPT_OUT] = say(
                f"alerts.button_{'no_leak' if leak else 'opt_out'}"
            )
            panel = self._hass.data.get(PANEL_PATH, DOMAIN)
            page = f"/{panel}/rules/stop/{advice.alerts[0].sensor.entity_id}"
            footer = f"[{titles[Tap.OPT_OUT]}]({page})"
        entity_ids = filter(None, (alert.sensor.entity_id for alert in advice.alerts))
        message = Message(
            tag=tag,
            time=advice.time,
            title=advice.title,
            text=advice.message,
            severity=advice.severity,
            priority=advice.priority,
            silent=advice.silent,
            entity_ids=tuple(entity_ids)[:_MAX_EVENT_ENTITIES],
            buttons=tuple(
                Button(f"{ACTION_PREFIX}:{tap}:{tag}", title)
                for tap, title in titles.items()
            ),
            footer=footer,
        )
        self.open[tag] = Notice(message=message, keys=keys, offer=offer)
        self.async_send(message, [Channel.SPEECH] if advice.follow_up else [])

    @callback
    def async_prune(
        self, alert_of: Callable[[str], tuple[Alert | None, bool]], now: float
    ) -> bool:
        """Tell people what has cleared; `alert_of` gives an alert and if it is open."""
        changed = False
        for tag, notice in list(self.open.items()):
            known = {key: alert_of(key) for key in notice.keys}
            left = [alert for alert, is_open in known.values() if alert and is_open]
            if len(left) == len(known):
                continue
            changed = True
            over = [alert for alert, is_open in known.values() if alert and not is_open]
            message = self._after_clearing(notice.message, left, over, now)
            if left:
                keys = tuple(alert.key for alert in left)
                self.open[tag] = replace(notice, message=message, keys=keys)
            else:
                del self.open[tag]
                self._outbox.async_withdraw(tag, Channel.SPEECH)
            self.async_send(message, (Channel.EVENT, Channel.SPEECH))
        return changed

    @callback
    def async_returned(self, key: str) -> None:
        """Take from the sidebar the word that a sensor's alert has cleared."""
        if (tag := _own_tag(key)) not in self.open:
            persistent_notification.async_dismiss(self._hass, tag)

    @callback
    def async_rename(self, old: str, new: str) -> None:
        """Follow an alert to its new key."""
        for tag, notice in self.open.items():
            if old in notice.keys:
                keys = tuple(new if key == old else key for key in notice.keys)
                offer = notice.offer
                if offer and offer.key == old:
                    offer = replace(offer, key=new)
                self.open[tag] = replace(notice, keys=keys, offer=offer)

    def _after_clearing(
        self, told: Message, left: Sequence[Alert], over: Sequence[Alert], now: float
    ) -> Message:
        book = self._book
        names = [subject(alert.sensor) for alert in over[:MAX_LISTED]]
        if len(over) > MAX_LISTED:
            names.append(book.say("guard.others", count=len(over) - MAX_LISTED))
        cleared = book.say("alerts.cleared", names=book.listing(names) or told.title)
        message = replace(told, time=now, silent=True, footer="")
        if left:
            title = plain_title(left, told.severity, book)
            return replace(message, title=title, text=f"{facts(left, book)}\n{cleared}")
        what = (
            names[0] if len(over) == 1 else book.say("alerts.several", count=len(over))
        )
        title = book.say("alerts.title_cleared", what=what)
        return replace(message, title=title, text=cleared, buttons=(), priority=1)

    def _release(self, keys: set[str]) -> list[str]:
        """Take alerts out of their notices, and give the tags of those left empty."""
        emptied = []
        for tag, notice in list(self.open.items()):
            if rest := tuple(key for key in notice.keys if key not in keys):
                self.open[tag] = replace(notice, keys=rest)
            else:
                del self.open[tag]
                emptied.append(tag)
        return emptied

    def _free_tag(self, advice: Advice) -> str:
        own = _own_tag(advice.alerts[0].key)
        return f"{TAG_PREFIX}{advice.advice_id}" if own in self.open else own


def _own_tag(key: str) -> str:
    # A sensor keeps its tag, so its next alert replaces the word that it cleared.
    return f"{TAG_PREFIX}{blake2s(key.encode(), digest_size=8).hexdigest()}"
