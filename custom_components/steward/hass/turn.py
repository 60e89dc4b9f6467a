"""One request: who asks, from where, and what has come of it so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from homeassistant.core import Context

from ..core.guard.doors import DoorWords
from ..core.guard.rules import Consent
from ..core.home.sight import Sight
from ..core.phrasebook import Phrasebook
from ..core.routing.dialogue import Dialogue
from .settings import Profile

if TYPE_CHECKING:
    from .guard.step import Question


@dataclass(frozen=True, slots=True, kw_only=True)
class Speaker:
    """The user behind a request; a voice satellite has none."""

    user_id: str | None = None
    name: str | None = None
    is_admin: bool = False
    read_only: bool = False
    reads_all: bool = True


@dataclass(slots=True, kw_only=True)
class Conversation(Dialogue):
    """A dialogue, with the action that waits for a yes."""

    question: Question | None = None
    fixed_part: str | None = None
    direct_turn: tuple[int, Turn] | None = None


@dataclass(slots=True, kw_only=True)
class Turn:
    """Everything that a part or a tool needs to know about the request.

    `from_person` is true only where `text` is what a person just said: not for
    a scheduled command, an action call or an MCP client. A `preview` changes
    nothing. Steward speaks each sentence in `read_back` after the model's reply.
    A local reply that tells the person something that a model may not see sets
    `reply_for_model`, which stands in for it in the conversation's history.
    A `scheduled` turn is a delayed command being run.
    A turn whose words or reply hold a personal lesson is `private`.
    """

    text: str
    language: str
    book: Phrasebook
    now: datetime
    context: Context
    speaker: Speaker
    sight: Sight
    profile: Profile
    conversation: Conversation = field(default_factory=Conversation)
    conversation_id: str | None = None
    from_person: bool = False
    scheduled: bool = False
    door_words: DoorWords = field(default_factory=DoorWords)
    preview: bool = False
    agent_id: str | None = None
    device_id: str | None = None
    satellite_id: str | None = None
    area_id: str | None = None
    read_back: list[str] = field(default_factory=list)
    touched: list[str] = field(default_factory=list)
    # Something needed a yes, and nobody was there to give one.
    unconfirmed: bool = False
    tools_called: list[str] = field(default_factory=list)
    reply_for_model: str | None = None
    private: bool = False
    consent: Consent = field(default_factory=Consent)
    question: Question | None = None

    @property
    def own_words(self) -> list[str]:
        """What the person has said in this conversation, newest last."""
        if not self.from_person:
            return []
        earlier = self.conversation.exchanges
        return [*(each.text for each in earlier if each.from_person), self.text]
