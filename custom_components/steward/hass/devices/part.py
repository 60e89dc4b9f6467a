"""The devices part of a request."""

from ..part import Part


class Devices(Part):
    """Finds the devices that a request is about."""
