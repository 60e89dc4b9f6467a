"""The one way in which Steward acts on the home."""
