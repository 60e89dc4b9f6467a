"""Who is at home."""

from collections.abc import Iterable

from ..core.home.model import UNREADABLE, Entity, Home

PEOPLE = "domain:person"


def is_away(home: Home, person: Entity) -> bool:
    """Tell whether a person is known to be somewhere else."""
    state = home.state(person.entity_id)
    return state is not None and state.state not in {"home", *UNREADABLE}


def nobody_known_home(home: Home, people: Iterable[Entity]) -> bool:
    """Tell whether somebody is known to be away, and nobody to be in."""
    states = [state for person in people if (state := home.state(person.entity_id))]
    known = {state.state for state in states} - UNREADABLE
    return bool(known) and "home" not in known
