"""A stand-in for a Mealie server, for the demo and for tests."""
