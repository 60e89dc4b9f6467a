"""The alerts part of a request."""

from ..part import Part


class Alerts(Part):
    """Watches the alerts."""
