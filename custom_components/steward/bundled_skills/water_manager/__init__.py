"""The Python of Water Manager."""
