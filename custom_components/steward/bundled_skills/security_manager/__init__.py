"""The Python of Security Manager."""
