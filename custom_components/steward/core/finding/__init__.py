"""Finding the entities that a request is about."""
