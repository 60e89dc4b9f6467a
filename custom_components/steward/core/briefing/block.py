"""The pieces from which the fixed part and the briefing are put together."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """What a block holds; blocks are shown in this order."""

    ALERT = "alert"
    SKILL_LINE = "skill_line"
    SKILL = "skill"
    CONSOLE = "console"
    LESSON = "lesson"
    DEVICE = "device"


@dataclass(frozen=True, slots=True, kw_only=True)
class Block:
    """Text that is shown whole or not at all.

    The budget drops the lightest first and never a `required` block. Weights:
    90 alerts, 80 lessons that bear on the request, 70 the devices it names,
    50 to 69 consoles and skill pages, under 50 anything that is only likely.

    `key` is unique within a kind: an entity id, a skill's name, a lesson's id.
    Blocks with the same `heading` are listed together under it. A `once` block
    is not repeated in a conversation while its text stays the same.
    `entity_ids` are the entities that the text tells of, `title` is how the
    block is listed in a preview, and `private_to` is the only user who may see
    it in a record of the request. While a block is shown, the devices that it
    `replaces` get no line of their own.
    """

    kind: Kind
    key: str
    text: str
    reason: str
    weight: float = 0
    required: bool = False
    once: bool = False
    heading: str = ""
    title: str = ""
    entity_ids: tuple[str, ...] = ()
    private_to: str | None = None
    replaces: frozenset[str] = frozenset()
