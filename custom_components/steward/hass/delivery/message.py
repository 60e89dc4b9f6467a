"""What is sent, and to where."""

from dataclasses import dataclass
from enum import StrEnum

from ...core.alerts.model import Severity


class Channel(StrEnum):
    """A kind of destination; `phones` stands for each administrator's phone."""

    EVENT = "event"
    PERSISTENT = "persistent"
    PHONES = "phones"
    PHONE = "phone"
    NOTIFY = "notify"
    SPEECH = "speech"


@dataclass(frozen=True, slots=True)
class Button:
    """A button on a phone's notification."""

    action: str
    title: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    """A notification; it replaces an earlier one with the same `tag`.

    `footer` is Steward's own Markdown, for the persistent notification.
    """

    tag: str
    time: float
    title: str
    text: str
    severity: Severity = Severity.WARNING
    priority: int = 1
    silent: bool = False
    entity_ids: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    footer: str = ""


@dataclass(frozen=True, slots=True)
class Parcel:
    """A message on its way to one destination."""

    message: Message
    channel: Channel
    address: str = ""
