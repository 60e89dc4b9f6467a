"""The root of Steward's errors."""


class StewardError(Exception):
    """Something went wrong; the message says what, and what to do about it."""
