"""The Python of Media Manager."""
