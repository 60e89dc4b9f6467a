"""The skills part of a request."""

from ..part import Part


class Skills(Part):
    """Keeps the library of skills."""

    def choices(self) -> dict[str, str]:
        """Give the title of each skill that a profile may choose, by name."""
        return {}
