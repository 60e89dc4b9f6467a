"""The home as the core sees it."""
