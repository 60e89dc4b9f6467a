"""The front agent."""
