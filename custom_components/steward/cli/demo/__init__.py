"""The demo: a real Home Assistant with Steward set up in a made-up home."""
