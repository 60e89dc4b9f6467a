"""Skills: reading them, choosing them, and their commands."""
