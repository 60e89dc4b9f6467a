"""What the demo home consists of."""

from . import comfort, lighting, safety, utilities
from .thing import Thing

THINGS: tuple[Thing, ...] = (
    *lighting.things(),
    *safety.things(),
    *comfort.things(),
    *utilities.things(),
)
