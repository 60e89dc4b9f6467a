"""Skills in Home Assistant."""
