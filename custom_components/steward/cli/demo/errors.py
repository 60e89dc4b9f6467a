"""What can stop the demo."""

from ...core.errors import StewardError


class DemoError(StewardError):
    """The demo cannot start or carry on."""
