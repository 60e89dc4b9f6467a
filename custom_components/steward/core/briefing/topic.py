"""What a request has been found to be about."""

from dataclasses import dataclass, field


@dataclass(slots=True, kw_only=True)
class Topic:
    """Filled in by each part in turn: devices, alerts, skills, then memory.

    `entity_ids` are best first; `certain_ids` are those that the words clearly
    mean rather than merely resemble. `area_ids` were named in the request.
    `kinds` are the domains and device classes that its words name, as `light`
    or `binary_sensor.door`, and `guessed_kinds` those of them that take a word for
    misspelt. `plain_words` name a kind, a place or a state, or turn up in any
    sentence. `guessed_ids` were only suggested: by no word of their names, nor by
    their kind, nor as the clear best. `alert_ids` are entities with an alert that is
    shown, and `skills` the names of the skills that it loads.
    """

    entity_ids: list[str] = field(default_factory=list)
    certain_ids: set[str] = field(default_factory=set)
    guessed_ids: set[str] = field(default_factory=set)
    area_ids: set[str] = field(default_factory=set)
    kinds: set[str] = field(default_factory=set)
    guessed_kinds: set[str] = field(default_factory=set)
    plain_words: set[str] = field(default_factory=set)
    alert_ids: set[str] = field(default_factory=set)
    skills: set[str] = field(default_factory=set)
