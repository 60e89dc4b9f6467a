"""The devices that a request is about."""
